import { LIMITS } from '../../text/limits.ts';
import { idOf } from '../../text/names.ts';
import { boundsProblem, NUMBER, readNumber } from '../../text/numbers.ts';
import { code, quote, signed } from '../../text/prose.ts';
import { type Problems, refuse } from '../../text/refusal.ts';
import type { Entry, Rulebook } from '../game.ts';
import { describeSources, effectTargets, requireAdvantageRule } from '../plan.ts';
import { dormantId, labelOf, QUOTED } from './entries.ts';
import type { Effect } from './sheet.ts';

export type EffectInput = Readonly<{
  name: string;
  advantage?: number;
  disadvantage?: number;
  bonus?: number;
  on?: string;
}>;

export function effectOf(
  book: Rulebook,
  { name, advantage = 0, disadvantage = 0, bonus = 0, on }: EffectInput,
): Effect {
  const target =
    on === undefined ? null : (dormantId(on) ?? (book.game.skills(book).exact(on) ?? effectTargets(book).find(on)).id);
  return { name: labelOf(name), advantage, disadvantage, bonus, on: target };
}

export function withEffect(effects: readonly Effect[], effect: Effect): Effect[] {
  const id = idOf(effect.name);
  const index = effects.findIndex(({ name }) => idOf(name) === id);
  return index < 0 ? [...effects, effect] : effects.with(index, effect);
}

export function checkEffects(effects: readonly Effect[], book: Rulebook, problems: Problems): void {
  if (effects.length > LIMITS.effects) {
    problems.add(
      'limit',
      `A character has ${LIMITS.effects} effects at most. Remove one with ${code('/effect remove')}.`,
    );
  }
  for (const effect of effects) {
    const { name, advantage, disadvantage, bonus } = effect;
    problems.attempt(() => requireAdvantageRule(book, effect));
    problems.addAll([
      ...boundsProblem(`The advantage of ${name}`, advantage, { min: 0, max: LIMITS.sources }),
      ...boundsProblem(`The disadvantage of ${name}`, disadvantage, { min: 0, max: LIMITS.sources }),
      ...boundsProblem(`The bonus of ${name}`, bonus, { min: -LIMITS.bonus, max: LIMITS.bonus, step: 0.01 }),
    ]);
    if (!advantage && !disadvantage && !bonus) {
      problems.add(
        'invalid',
        `${name} would do nothing. Give it a ${code('bonus')}${book.game.hasAdvantage ? `, ${code('advantage')} or ${code('disadvantage')}` : ''}.`,
      );
    }
  }
}

const PART = `(?:(?:\\d+ )?(?:dis)?advantages?(?: \\d+)?|(?:bonus )?${NUMBER})`;
const EFFECT_ENTRY = new RegExp(
  `^effect[\\s:=]+(${QUOTED}|.+?)[\\s:=]+(${PART}(?: ${PART}){0,2})(?: on (.+?))?\\.?$`,
  'i',
);
const EFFECT_PART = new RegExp(
  `(?:(?<![-+−–])(\\d+) )?(dis)?(advantage)s?(?: (\\d+)(?! (?:dis)?advantages))?|(${NUMBER})`,
  'gi',
);

export const isEffectEntry = (entry: string): boolean => /^effect[\s:=]/i.test(entry);

export function readEffect(entry: string, book: Rulebook): Effect {
  const [, name, parts, on] = EFFECT_ENTRY.exec(entry) ?? [];
  if (!name || !parts) refuse('invalid', `${quote(entry)} should look like ${code('Effect Blessed +2 on checks')}.`);
  const amounts = { advantage: 0, disadvantage: 0, bonus: 0 };
  for (const [, before, dis, source, after, bonus] of parts.matchAll(EFFECT_PART)) {
    if (source) amounts[dis ? 'disadvantage' : 'advantage'] += Number(before ?? after ?? 1);
    else amounts.bonus += readNumber(bonus ?? '') ?? 0;
  }
  return effectOf(book, { name, on, ...amounts });
}

/** What an effect does, as sheet text says it: `advantage +2 on Stealth`. */
export function effectValue(effect: Effect, book: Rulebook): string {
  const { bonus, on } = effect;
  const target =
    on && (book.game.skills(book).get(on)?.name ?? (/^(check|attack|save)s$/.test(on) ? on : `Homebrew ${on}`));
  return [...describeSources(effect), bonus !== 0 && signed(bonus), target && `on ${target}`].filter(Boolean).join(' ');
}

export function writeEffect(effect: Effect, book: Rulebook): Entry {
  const isPlain = /^[\p{L} ]+$/u.test(effect.name) && !/advantage|bonus/i.test(effect.name);
  return { name: `Effect ${isPlain ? effect.name : `"${effect.name}"`}`, value: effectValue(effect, book) };
}
