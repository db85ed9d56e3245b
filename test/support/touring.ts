import { REVEAL_CLOCK, TICK, UNTICK } from '../../src/views/clocks/buttons.ts';
import * as fightButtons from '../../src/views/fights/buttons.ts';
import * as libraryButtons from '../../src/views/library/buttons.ts';
import { NUDGE, TURN_NUDGE } from '../../src/views/post/buttons.ts';
import { TAKE_UP } from '../../src/views/tables/buttons.ts';
import { controlsOf } from './people.ts';

export const routeOf = ({ custom_id }) => custom_id?.split(':')[0];

/** These lead somewhere else with each option. Of any other menu, the first option stands for the rest. */
const TURNERS = ['sheet-page', 'help-topic'];

const usesOf = (message) =>
  controlsOf(message)
    .filter(({ disabled }) => !disabled)
    .flatMap((control) => {
      const { custom_id, options, min_values, label } = control;
      const route = routeOf(control);
      const choosing = (some) => (person) =>
        person.chooseIds(
          message,
          custom_id,
          some.map(({ value }) => value),
        );
      if (!options) return { key: `${route} ${label}`, use: (person) => person.pressId(message, custom_id) };
      if (!TURNERS.includes(route)) return { key: route, use: choosing(options.slice(0, min_values)) };
      return options.map((option) => ({ key: `${route} ${option.value}`, use: choosing([option]) }));
    });

/**
 * Uses each kind of button and menu that can be reached in private from `line`, starting afresh for each. Forms are
 * sent with `typed`, and the first option of any menu. Returns every outcome. In the place of a line, a function may set
 * the scene, and then the public buttons of the outcome that it returns are used too.
 */
export async function tour(person, line, typed = {}) {
  const isScene = typeof line === 'function';
  const start = isScene ? line : () => person.run(line);
  const outcomes = [];
  const tried = new Set();

  /** Returns the last outcome, and the uses that it leaves. */
  async function step(act, isFirst) {
    let outcome = await act?.(person);
    if (!outcome) return { uses: [] };
    outcomes.push(outcome);
    if (outcome.form) {
      const firsts = Object.entries(outcome.formOptions).map(([input, [first]]) => [input, first]);
      outcome = await outcome.submit({ ...Object.fromEntries(firsts), ...typed });
      outcomes.push(outcome);
    }
    const own = outcome.messages.filter(({ onlyFor }) => (onlyFor ? onlyFor === person.id : isScene && isFirst));
    return { outcome, uses: own.flatMap(usesOf) };
  }
  const follow = ({ uses }, key) => step(uses.find((each) => each.key === key)?.use);
  async function reach(path) {
    let place = await step(start, true);
    for (const key of path) place = await follow(place, key);
    return place;
  }

  const forks = [];
  function note(path, { uses }) {
    const keys = [...new Set(uses.map(({ key }) => key))].filter((key) => !tried.has(key));
    for (const key of keys) tried.add(key);
    forks.push({ path, keys });
  }
  note([], await reach([]));
  for (const { path, keys } of forks) {
    let place;
    for (const key of keys) {
      place ??= await reach(path);
      const next = await follow(place, key);
      note([...path, key], next);
      // A refusal changes nothing, so the next use starts from the same place.
      if (!next.outcome || !person.world.refusalOf(next.outcome)) place = undefined;
    }
  }
  return outcomes;
}

export const PREP_ROUTES = [
  ...Object.values(libraryButtons),
  TICK,
  UNTICK,
  REVEAL_CLOCK,
  NUDGE,
  TURN_NUDGE,
  TAKE_UP,
].map(({ name }) => name);

export const FIGHT_ROUTES = [...Object.values(fightButtons).map(({ name }) => name), 'sheet-save'];

/**
 * Tours each kind of turn card, and all else that deals harm, as each of `people`. `hero` is p1's character and `foe` an
 * NPC, each with two attacks and the Health given. `joining` is for one more NPC in each fight, as `/fight add` takes it.
 */
export async function tourFights(game, people, { hero, foe, skill, joining }, typed) {
  const { gm, p1 } = game;
  const setHealth = ({ name, health }, change = health) => gm.run('/track name:Health', { character: name, change });
  async function afresh() {
    game.time += 60_000;
    await gm.run('/fight end');
    await gm.run('/effect remove name:Dead', { character: hero.name });
    for (const each of [hero, foe]) await setHealth(each);
  }
  async function fightFrom({ name }) {
    await gm.run('/fight start', { character: foe.name, who: hero.name });
    if (joining) await gm.run('/fight add', joining);
    for (const character of [foe.name, name]) await gm.run('/fight move', { character });
  }
  const card = () => gm.run('/fight show');
  const scenes = [
    () => fightFrom(hero).then(card),
    () => fightFrom(foe).then(card),
    async () => (await fightFrom(hero).then(card)).press('Next', p1),
    () => setHealth(hero, '0').then(() => fightFrom(hero).then(card)),
    async () => {
      for (let blows = 0; blows < 4; blows++) await gm.run('/damage amount:999', { target: hero.name });
      return fightFrom(hero).then(card);
    },
    () => setHealth(hero, '0').then(() => p1.run('/sheet')),
    () => setHealth(hero, '1').then(() => fightFrom(hero).then(() => gm.run('/fight end'))),
    () => fightFrom(hero).then(() => p1.run('/damage amount:2d6', { target: `${hero.name}, ${foe.name}` })),
    () => gm.run('/damage amount:2d6', { target: foe.name }),
    async () => {
      const request = await gm.run('/request rating:99', { skill });
      await request.press('Roll', p1);
      return request;
    },
  ];
  const outcomes = new Map(people.map((person) => [person, []]));
  for (const scene of scenes) {
    for (const person of people) outcomes.get(person).push(...(await tour(person, () => afresh().then(scene), typed)));
  }
  return outcomes;
}

/** The kinds of button and menu that did something in these outcomes. */
export const routesUsed = (game, outcomes) => [
  ...new Set(outcomes.filter((each) => !game.refusalOf(each)).map(({ exchange }) => routeOf(exchange.payload.data))),
];
