import { compute, diceNamedBy, type Expression, hasDice, parse, plus, resolve, type Scope } from '../../dice/index.ts';
import type { Rulebook } from '../../rules/game.ts';
import type { Counter } from '../../rules/sheet/sheet.ts';
import type { Adjustments, RollDraft, Unavailable } from '../../rules/subjects.ts';
import { keyOf, own } from '../../text/names.ts';
import { code, quote } from '../../text/prose.ts';
import { isRefusal } from '../../text/refusal.ts';
import { type Catalog, type Declared, modifierKey } from './catalog.ts';
import type { FileSubject } from './subjects.ts';
import type { Stats, Values } from './values.ts';

/** A party's rolls are stored and shown together, so one of them is far smaller than free dice may be. */
const MOST_DICE = 100;

export type Planning = Readonly<{ catalog: Catalog; values: Values }>;

/** A formula can fail on one sheet, as by dividing by its 0, and that must not take the rest of the sheet with it. */
export function plan(...given: Parameters<typeof planOrThrow>): RollDraft | Unavailable {
  try {
    return planOrThrow(...given);
  } catch (error) {
    if (isRefusal(error)) return { refusal: error.message, isBroken: true };
    throw error;
  }
}

function planOrThrow(
  { catalog, values }: Planning,
  stats: Stats,
  subject: FileSubject,
  { advantage = 0, disadvantage = 0, bonus = 0, ability }: Adjustments,
  book: Rulebook,
  counters: readonly Counter[],
): RollDraft | Unavailable {
  const { roll, skill } = subject;
  const score = (ability !== undefined && subject.takesAbility && catalog.find(ability)) || subject.value;
  const numberOf = (declared: Declared | undefined): number =>
    declared ? values.of(declared, stats, book, counters) : 0;
  const value = (score && catalog.find(modifierKey(score.id))) ?? score;
  const known = new Map<string, number>();
  const ofTheRoll: Readonly<Record<string, number>> = {
    advantage,
    disadvantage,
    bonus,
    value: numberOf(value),
    score: numberOf(score),
    skill: numberOf(skill),
  };
  const scope: Scope = {
    value(name) {
      const key = keyOf(name);
      const formula = roll.lets.get(key)?.formula;
      if (formula && !known.has(key)) known.set(key, compute(formula, scope));
      return (
        known.get(key) ?? own(ofTheRoll, key) ?? values.named(key, stats, book, counters) ?? ownNumber(stats, key) ?? 0
      );
    },
  };

  // Any of each cancel, as they do in most games. A file that counts them has @advantage and @disadvantage.
  const side = advantage > 0 === disadvantage > 0 ? 'plain' : advantage > 0 ? 'advantage' : 'disadvantage';
  const formula = subject.isOwn
    ? ownDice(stats, subject)
    : (roll.dice[side] ?? (roll.reads.has(side) ? roll.dice.plain : undefined));
  if (!formula && subject.isOwn) {
    return {
      refusal: `The sheet has no roll called ${quote(subject.name)}. Add one with ${code(`/character set sheet:${subject.name} 2d6+1`)}.`,
    };
  }
  if (!formula || (subject.isOwn && side !== 'plain'))
    return { refusal: `${subject.name} has no ${side}. Use ${code('bonus')} instead.` };
  const dice = resolve(formula, scope);
  if (diceNamedBy(dice) > MOST_DICE)
    return { refusal: `That is ${diceNamedBy(dice)} dice, and a check has ${MOST_DICE} at most.`, isBroken: true };

  const isRead = (key: string, declared: Declared | undefined) =>
    declared && roll.reads.has(key) && `${declared.name} ${ofTheRoll[key]}`;
  const reasons = [
    isRead('value', value),
    isRead('score', score),
    isRead('skill', skill),
    side !== 'plain' && side,
  ].filter((reason) => typeof reason === 'string');
  const target = roll.under ?? roll.target;
  return {
    dice,
    modifiers: [],
    reasons,
    target: target && { operator: roll.under ? '<=' : '>=', value: compute(target, scope) },
    ruling: {
      roll: roll.name,
      edition: book.game.edition,
      values: Object.fromEntries(roll.judgedBy.map((name) => [name, scope.value(name)])),
    },
  };
}

function ownDice({ named = {} }: Stats, { id, roll }: FileSubject): Expression | undefined {
  const entry = own(named, id);
  const formula = entry && parse(entry.dice);
  // A number by itself is added to the game's own dice.
  return (
    formula && (hasDice(formula) ? plus(formula, { kind: 'variable', name: 'bonus' }) : plus(roll.dice.plain, formula))
  );
}

export function ownNumber({ named = {} }: Stats, name: string): number | undefined {
  const key = keyOf(name);
  const number = Number(Object.values(named).find((entry) => keyOf(entry.name) === key)?.dice);
  return Number.isNaN(number) ? undefined : number;
}
