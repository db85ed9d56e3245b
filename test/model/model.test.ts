import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { presses } from '../../src/commands/index.ts';
import { UNDO_RIGHTS } from '../../src/store/facts.ts';
import { seeded } from '../support/dice.ts';
import { essenceTable, file, ironTable, openGame } from '../support/game.ts';
import { routeOf } from '../support/touring.ts';
import { gameText, Moves } from './moves.ts';
import { checkCards, checkErased, checkUndo, LiveMessages, Points, stateOf, withoutNewDice } from './rules.ts';

const IRON = {
  open: ironTable,
  GAME: 'Iron & Aether',
  SKILL: ['Climb', 'Swim', 'Masonry'],
  RICHES: 'SP 50, Health 99',
  ABILITY: 'INT',
};
const ESSENCE = {
  open: essenceTable,
  GAME: 'Essence and Energy',
  SKILL: ['Survival', 'Acting', 'Psyche'],
  RICHES: 'Talents 50, Health 99',
  ABILITY: 'Mental',
};
const HOMEMADE = {
  async open() {
    const game = await openGame();
    await game.gm.run('/game add', { file: file('a.yaml', gameText('Homemade', 1)) });
    await game.gm.run('/table open system:Homemade');
    return game;
  },
  GAME: 'Homemade',
  SKILL: ['Climb', 'Swim', 'Brawl'],
  RICHES: 'Might 5, Health 99, Attack Club 1d6',
  ABILITY: 'Might',
  isOwn: true,
};
const STEPS = Number(process.env.STEPS ?? 900);
const allSeeds = fc.sample(fc.noBias(fc.nat()), 12);
const [seeds, spareSeeds] = [allSeeds.slice(0, 4), allSeeds.slice(4)];

/** Plays at random, and checks every rule after each step. Returns what it got to. */
async function play({ open, ...words }, seed, { sabotage, worked, isDone } = {}) {
  const game = await open();
  game.coGm = game.person('coGm');
  sabotage?.(game);
  const dice = seeded(seed);
  await game.gm.run('/character create name:Guest npc:True sheet:Health 20');
  const { files } = await game.gm.run('/character export character:Guest');
  const EXPORTED = JSON.parse(files.find(({ name }) => name.endsWith('.json')).data);
  const moves = new Moves(game, dice, { ...words, EXPORTED }, worked);
  const [live, points] = [new LiveMessages(game), new Points()];
  const reached = { undone: 0, erased: 0, restarts: 0, worked: moves.worked };
  const lives = new Map();
  const markerOf = ({ id, user }) => `Zq${user.name}x${lives.get(id) ?? 0}x`;
  const story = [];

  async function take({ person, act, what }) {
    story.push(`${person.user.name} in ${moves.places.indexOf(person.channel)}: ${what}`);
    const before = stateOf(game);
    const isErasing = what.endsWith('Delete my data');
    const showing = isErasing ? live.showing(person.id) : undefined;
    const outcome = await act();
    const isRefused = game.refusalOf(outcome) !== undefined;
    expect([outcome.exchange.callbackType, game.takeErrors()]).toEqual([expect.any(Number), []]);
    live.check(showing);
    checkCards(game, isRefused ? undefined : outcome.exchange.payload.data.custom_id);
    const after = stateOf(game);
    points.check(person, before, after, what.startsWith('/character create') && !what.includes('sheet'));
    const route = routeOf(outcome.exchange.payload.data);
    if (!isRefused) moves.worked.set(route, (moves.worked.get(route) ?? 0) + 1);

    if (isErasing && !isRefused) {
      await checkErased(game, [person.id, markerOf(person)]);
      lives.set(person.id, (lives.get(person.id) ?? 0) + 1);
      points.forget(person.id);
      moves.worked.set('Delete my data', ++reached.erased);
    }
    const isAction =
      !outcome.text.includes('Undone') &&
      route !== 'turn-back' &&
      !isDeepStrictEqual({ ...withoutNewDice(after, before), requests: after.requests }, before);
    if (isAction && dice.roll(3) === 1) {
      story.push('and /undo');
      // These also end the turn, which is an action of its own.
      if (['turn-save', 'turn-stable', 'turn-dead'].includes(route) && !isDeepStrictEqual(after.fights, before.fights))
        await person.run('/undo');
      reached.undone += Number(await checkUndo(game, person, before));
      live.check();
      checkCards(game);
      points.check(person, after, stateOf(game));
      return undefined;
    }
    return moves.reply(person, outcome);
  }

  try {
    for (let step = 0, reply; step < STEPS && !isDone?.(); step++) {
      game.time += 20_000;
      if (dice.roll(150) === 1 || step === Math.floor(STEPS / 2)) {
        await game.restart();
        reached.restarts++;
      }
      reply = await take(reply ?? (await moves.next(markerOf)));
    }
  } catch (error) {
    error.message += `\nStep ${story.length}, after:\n${story
      .slice(-8)
      .map((line) => line.slice(0, 150))
      .join('\n')}`;
    throw error;
  }
  expect(game.sqlite.pragma('foreign_key_check')).toEqual([]);
  return reached;
}

test('random play by a GM, a co-GM and players keeps every rule, and gets to every button', {
  timeout: 600_000,
}, async () => {
  const pressed = new Map();
  const missed = () => [...presses.keys()].filter((name) => !pressed.has(name));
  for (const [index, words] of [IRON, IRON, ESSENCE, HOMEMADE].entries()) {
    const { undone, erased, restarts, worked } = await play(words, seeds[index]);
    expect([undone > 20, erased > 0, restarts > 0]).toEqual([true, true, true]);
    for (const [route, times] of worked) pressed.set(route, times);
  }
  // Any change to the bot sends the walks elsewhere, so further ones make for what chance has passed by.
  const isDone = () => missed().length === 0;
  for (const seed of spareSeeds) if (!isDone()) await play(IRON, seed, { worked: pressed, isDone });
  expect(missed()).toEqual([]);
});

const trigger = (sql) => (game) => game.sqlite.exec(`create trigger sabotage ${sql}; end`);

function unlockEdits() {
  const { edit } = UNDO_RIGHTS;
  UNDO_RIGHTS.edit = 'play';
  onTestFinished(() => void Object.assign(UNDO_RIGHTS, { edit }));
}

test.each([
  ['live messages', trigger('before insert on roll_messages begin select raise(ignore)')],
  [
    'undo',
    trigger("after insert on actions when new.kind = 'request' begin update actions set stands = 0 where id = new.id"),
  ],
  ['points', unlockEdits],
  ['erasure', trigger('before delete on touches begin select raise(ignore)')],
])('it notices when the mechanism behind %s is broken', { timeout: 200_000 }, async (rule, sabotage) => {
  // Not every walk comes upon what is broken.
  const playAll = async () => {
    for (const seed of seeds) await play(IRON, seed, { sabotage });
  };
  await expect(playAll()).rejects.toThrow(new RegExp(`^${rule}:`));
});
