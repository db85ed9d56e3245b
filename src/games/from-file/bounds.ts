import { parse } from '../../dice/index.ts';
import { valuesWithin } from '../../rules/building/numbers.ts';
import type { Rulebook } from '../../rules/game.ts';
import { TOO_MANY_SKILLS } from '../../rules/sheet/entries.ts';
import { LIMITS } from '../../text/limits.ts';
import { idOf } from '../../text/names.ts';
import { boundsProblem } from '../../text/numbers.ts';
import { capitalised, code, listOf } from '../../text/prose.ts';
import { type Problem, Problems } from '../../text/refusal.ts';
import type { Entered } from './catalog.ts';
import type { Bounds, Definition } from './definition.ts';
import { variablesIn } from './formulas.ts';
import { ownNumber, type Planning } from './plan.ts';
import { readDice } from './read.ts';
import { ownOn, type Stats } from './values.ts';

const MOST_NAMED = 100;
const DIE_SIZES = [0, 2, 3, 4, 6, 8, 10, 12, 20, 100];

export const valueText = ({ bounds }: Entered, value: number): string | number =>
  bounds.die && value > 0 ? `d${value}` : value;

export const allowedValues = (bounds: Bounds): number[] =>
  bounds.die
    ? DIE_SIZES.filter((size) => size >= bounds.min && size <= bounds.max && (size > 3 || size === bounds.min))
    : valuesWithin({ ...bounds, min: Math.ceil(bounds.min / bounds.step) * bounds.step });

export function outOfBounds(entered: Entered, value: number, { ranks }: Definition): Problem[] {
  const { name, bounds, type } = entered;
  const sizes = bounds.die ? allowedValues(bounds) : [];
  if (bounds.die && !sizes.includes(value)) {
    const text = `${name} can be ${listOf(
      sizes.map((size) => String(valueText(entered, size))),
      'or',
    )}, and not ${value}.`;
    return [{ code: 'invalid', text, about: `${name} ${value}` }];
  }
  const words = type === 'skill' ? Object.keys(ranks.words).map((word) => code(`${name} ${word}`)) : [];
  const hint = words.length > 0 ? ` Write ${listOf(words, 'or')}.` : '';
  return boundsProblem(name, value, bounds).map((problem) => ({ ...problem, text: problem.text + hint }));
}

/** What no version of the game could take. `unbounded` are the values that are not held to this one's bounds. */
export function unusable(
  { catalog, values }: Planning,
  stats: Stats,
  unbounded: readonly [id: string, value: number][],
  book: Rulebook,
): Problem[] {
  const found = new Problems();
  for (const [id, value] of unbounded)
    found.addAll(boundsProblem(capitalised(id), value, { min: -1000, max: 1000, step: 0.25 }));
  for (const worked of catalog.worked) found.attempt(() => values.of(worked, stats, book));
  if (Object.keys(stats.values).length > LIMITS.skillsPerSheet) found.addAll([TOO_MANY_SKILLS]);
  if (ownOn(stats).length > MOST_NAMED)
    found.add('limit', `A sheet holds ${MOST_NAMED} named rolls and numbers at most.`);
  for (const [id, { name, dice }] of Object.entries(stats.named ?? {}).slice(0, MOST_NAMED)) {
    if (id !== idOf(name)) found.add('invalid', `${name} is filed under another name.`);
    const names = found.attempt(() => variablesIn(parse(readDice(name, dice)))) ?? [];
    const unknown = names.find((each) => (values.named(each, stats, book) ?? ownNumber(stats, each)) === undefined);
    if (unknown) found.add('unknown-name', `${name} adds @${unknown}, and the sheet has no such number.`);
  }
  return found.all;
}
