import { chooseDamageDice } from '../../rules/building/choices.ts';
import type { Scores } from '../../rules/building/numbers.ts';
import { chooseNumber, fitted, place, scoresOf, shareOut } from '../../rules/building/numbers.ts';
import { MOST_ROUNDS } from '../../rules/building/purchases.ts';
import type { Steps } from '../../rules/building/steps.ts';
import type { Building, Game, Rulebook } from '../../rules/game.ts';
import { previewRoll } from '../../rules/plan.ts';
import { splitEntries } from '../../rules/sheet/entries.ts';
import { withGamesCounters } from '../../rules/sheet/game-counters.ts';
import type { Sheet } from '../../rules/sheet/sheet.ts';
import { blankSheet } from '../../rules/sheet/sheet.ts';
import { readSheet } from '../../rules/sheet/text.ts';
import { refuse } from '../../text/refusal.ts';
import { allowedValues, valueText } from './bounds.ts';
import { type Catalog, type Entered, LEVEL, modifierKey, variableFor } from './catalog.ts';
import type { Bounds, Definition } from './definition.ts';
import type { FileSubject } from './subjects.ts';
import type { Stats } from './values.ts';
import { enteredOn } from './values.ts';

// A builder for any game file, from what it declares: `start` numbers, `points`, a level and an attack.

/** With the option of choosing nothing, this many fill a menu. */
const ONE_MENU = 24;

const withValues = (sheet: Sheet<Stats>, scores: Scores): Sheet<Stats> => ({
  ...sheet,
  stats: { ...sheet.stats, values: { ...sheet.stats.values, ...scores } },
});

export function buildingFor(
  definition: Definition,
  catalog: Catalog,
  subjects: readonly FileSubject[],
): Building<Stats> {
  const level = catalog.entered.find(({ id }) => id === LEVEL);
  const others = catalog.entered.filter((each) => each !== level);

  /** `d8`, or a rank's word. */
  function nameOfValue(entered: Entered, value: number): string {
    const words = entered.type === 'skill' ? Object.entries(definition.ranks.words) : [];
    return words.find(([, rank]) => rank === value)?.[0] ?? String(valueText(entered, value));
  }

  function placeStart(steps: Steps, members: readonly Entered[], { start }: Bounds, title: string): Scores {
    const [first] = members;
    if (!first || !start) return {};
    const values = start.filter((value) => allowedValues(first.bounds).includes(value)).slice(0, members.length);
    return place(steps, members, values, {
      key: `start ${first.id}`,
      title,
      nameOf: (value) => nameOfValue(first, value),
    });
  }

  function startingValues(steps: Steps, group: Definition['values'][number]): Scores {
    const members = others.filter(({ bounds }) => bounds === group);
    if (group.start || group.points === undefined) return placeStart(steps, members, group, 'Values');
    return shareOut(
      steps,
      members,
      fitted(
        members.map(() => group.min),
        group.points,
        group,
      ),
      group,
    );
  }

  /** Whatever the file leaves open: which numbers to change, and then a menu for each. A press chooses from one menu, so a longer list is offered again. */
  function changeValues(
    steps: Steps,
    sheet: Sheet<Stats>,
    candidates: readonly Entered[],
    prompt: string,
    round = 1,
  ): Sheet<Stats> {
    const textOf = (each: Entered) => nameOfValue(each, enteredOn(sheet.stats, each));
    const chosen = steps.some({
      key: `changes ${round}`,
      title: 'Other numbers',
      prompt,
      options: candidates.map((each) => ({ ...each, group: each.type === 'skill' ? 'Skills' : 'Values' })),
      most: 25,
      none: 'Nothing else',
      likely: [],
      hint: (each) => `Now ${textOf(each)}`,
    });
    const scores = chosen.map((each) =>
      chooseNumber(steps, {
        key: `value ${each.id}`,
        title: each.name,
        prompt: `It is ${textOf(each)} now.`,
        values: allowedValues(each.bounds),
        suggested: enteredOn(sheet.stats, each),
        nameOf: (value) => `${each.name} ${nameOfValue(each, value)}`,
      }),
    );
    const changed = withValues(sheet, scoresOf(chosen, scores));
    if (chosen.length === 0 || candidates.length <= ONE_MENU || round === MOST_ROUNDS) return changed;
    const rest = candidates.filter(({ id }) => !chosen.some((each) => each.id === id));
    return changeValues(steps, changed, rest, 'Is there anything else?', round + 1);
  }

  function chooseAttack(steps: Steps, sheet: Sheet<Stats>, book: Rulebook): Sheet<Stats> {
    const options = subjects.filter(({ roll }) => roll.name === definition.attack?.roll);
    const best = book.game.sheets.highlights(sheet.stats, options) as FileSubject[];
    const [skill] = steps.some({
      key: 'attack',
      title: 'Attack',
      prompt: 'What do they roll to hit with their usual weapon?',
      options,
      none: 'No attack yet',
      likely: [...best, ...options].slice(0, 1),
      hint: (each) => previewRoll(book, sheet, each),
    });
    if (!skill) return sheet;
    // A modifier is added to damage where it is added to the roll, and not where it is a number to roll under.
    const modifier = skill.value && !skill.comparedWith && catalog.find(modifierKey(skill.value.id));
    const dice = chooseDamageDice(steps, 'that weapon') + (modifier ? `+${variableFor(modifier)}` : '');
    return { ...sheet, attacks: [{ name: skill.name, damage: [{ dice, types: [] }], skill: skill.id }] };
  }

  function typeOwnRolls(steps: Steps, sheet: Sheet<Stats>, book: Rulebook): Sheet<Stats> {
    const hint = 'One a line, such as Stealth 2d6+1, Grit 2 or Health 12';
    const text =
      definition.open && steps.text({ key: 'rolls', label: 'Rolls and numbers', hint, long: true, optional: true });
    return text ? (readSheet(book, splitEntries(text), { mode: 'set', sheet }) as Sheet<Stats>) : sheet;
  }

  return {
    highestLevel: Math.max(1, level?.bounds.max ?? 1),
    create(steps, wanted, book) {
      let sheet = blankSheet(book.game as Game<Stats>);
      if (level) sheet = withValues(sheet, { [LEVEL]: Math.max(wanted, level.bounds.min) });
      for (const group of definition.values) sheet = withValues(sheet, startingValues(steps, group));
      const lowest = Math.min(...(definition.ranks.start ?? []));
      const skills = others.filter(({ type, usual }) => type === 'skill' && usual < lowest);
      sheet = withValues(sheet, placeStart(steps, skills, definition.ranks, 'Skills'));
      const isBudgeted = ({ bounds }: Entered) => 'points' in bounds && bounds.points !== undefined;
      const free = others.filter((each) => !isBudgeted(each));
      sheet = changeValues(steps, sheet, free, 'Does your game give them anything more? Choose what to set.');
      return typeOwnRolls(steps, withGamesCounters(book, chooseAttack(steps, sheet, book)) as Sheet<Stats>, book);
    },
    levelUp(steps, before, book) {
      const next = level && enteredOn(before.stats, level) + 1;
      if (level && next && next > level.bounds.max) refuse('limit', `Level ${level.bounds.max} is the highest.`);
      const sheet = changeValues(
        steps,
        next ? withValues(before, { [LEVEL]: next }) : before,
        others,
        'Choose what improves.',
      );
      return typeOwnRolls(steps, withGamesCounters(book, sheet, before) as Sheet<Stats>, book);
    },
  };
}
