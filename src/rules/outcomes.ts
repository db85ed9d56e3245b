import { tidy } from '../dice/index.ts';
import { LIMITS } from '../text/limits.ts';
import { NameIndex, named } from '../text/names.ts';
import { NUMBER, readNumber, within } from '../text/numbers.ts';
import { code, isLongerThan, quote, signed } from '../text/prose.ts';
import { Problems, refuse } from '../text/refusal.ts';
import type { Band, Game, Rulebook } from './game.ts';
import { splitEntries } from './sheet/entries.ts';

export type Tone = 'success' | 'partial' | 'failure';
export type Outcome = Readonly<{ name: string; tone: Tone }>;

export const PASS_OR_FAIL: readonly Band[] = [{ name: 'Success', from: 0 }, { name: 'Failure' }];
const MOST_BANDS = 8;

export function bandsFor({ game, houseRules }: Rulebook, rating: number): readonly Band[] {
  return houseRules.outcomes ? readBands(houseRules.outcomes) : game.defaultBands(rating);
}

export function judge(total: number, rating: number, bands: readonly Band[]): Outcome {
  const margin = tidy(total - rating);
  return outcomeOf(bands.find(({ from }) => from === undefined || margin >= from) ?? { name: 'Failure' });
}

export function outcomeOf({ name, from }: Band): Outcome {
  if (from !== undefined && from >= 0) return { name, tone: 'success' };
  return { name, tone: from === undefined || /fail/i.test(name) ? 'failure' : 'partial' };
}

const MARGIN_FIRST = new RegExp(`^(${NUMBER})[\\s:=]+(.+)$`);
const MARGIN_LAST = new RegExp(`^(.+?)[\\s:=]+(${NUMBER})$`);

export function readBands(text: string): Band[] {
  const problems = new Problems();
  const bands = splitEntries(text).map(({ text: entry }): Band => {
    const [first, last] = [MARGIN_FIRST.exec(entry), MARGIN_LAST.exec(entry)];
    const name = first?.[2] ?? last?.[1] ?? entry;
    if (!/\p{L}/u.test(name)) problems.add('invalid', `${quote(entry)} needs a name, as in ${code('+10 Triumph')}.`);
    if (isLongerThan(name, 24)) {
      problems.add('invalid', `An outcome's name can be 24 characters at most, and ${quote(name)} is longer.`);
    }
    return { name, from: readNumber(first?.[1] ?? last?.[2] ?? '') };
  });
  if (bands.every(({ from }) => from !== undefined)) bands.push({ name: 'Failure' });
  const margins = bands.map(({ from }) => from);
  if (!margins.includes(0)) {
    problems.add('invalid', `One band has to start at 0, since meeting the DR succeeds: ${code('0 Success')}.`);
  }
  if (new Set(margins).size < bands.length) {
    problems.add('invalid', 'Each band needs a margin of its own, and only the worst goes without one.');
  }
  if (bands.length > MOST_BANDS) problems.add('invalid', `There can be ${MOST_BANDS} bands at most.`);
  problems.refuseIfAny();
  return bands.sort((a, b) => (b.from ?? -Infinity) - (a.from ?? -Infinity));
}

export const writeBands = (bands: readonly Band[]): string =>
  bands.map(({ name, from }) => (from === undefined ? name : `${from === 0 ? 0 : signed(from)} ${name}`)).join(', ');

const TRAILING_NUMBER = new RegExp(`^(\\D*?)[\\s:=]*(${NUMBER})$`);

/** A difficulty as typed: `16`, `DR 16`, `moderate`, or a suggestion's whole label. */
export function readRating(typed: string, game?: Game): number {
  const text = typed.split(' · ')[0] ?? '';
  const [, label = text, digits = ''] = TRAILING_NUMBER.exec(text) ?? [];
  const number = readNumber(digits);
  if (number !== undefined && /^(d[rc])?$/i.test(label)) {
    return within('A difficulty', number, { min: -LIMITS.rating, max: LIMITS.rating, step: 0.01 });
  }
  const rungs = game?.ladder.flatMap(({ name, rating }) => (name ? [{ ...named(name), rating }] : [])) ?? [];
  const advice = `Give a number, such as ${code('12')}${rungs.length > 0 ? `, or one of: ${rungs.map(({ name }) => name).join(', ')}` : ''}.`;
  const rung = new NameIndex('difficulty', rungs).find(label, advice);
  if (number !== undefined && number !== rung.rating) {
    refuse('invalid', `${rung.name} is ${rung.rating}, not ${number}. Give just one of them.`);
  }
  return rung.rating;
}

export const rungName = (game: Game, rating: number): string | undefined =>
  game.ladder.find((rung) => rung.rating === rating)?.name;
