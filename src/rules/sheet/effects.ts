import { LIMITS } from '../../text/limits.ts';
import { idOf } from '../../text/names.ts';
import { boundsProblem, NUMBER, readNumber } from '../../text/numbers.ts';
import { code, quote, signed } from '../../text/prose.ts';
import { type Problems, refuse } from '../../text/refusal.ts';
import type { Rulebook } from '../game.ts';
import { describeSources, effectTargets, requireAdvantageRule } from '../plan.ts';
import { dormantId, labelOf, narrowOutsideQuotes, QUOTED, quotedIfNeeded } from './entries.ts';
import { field } from './fields.ts';
import { checkCount, type Part } from './part.ts';
import type { Effect, Sheet } from './sheet.ts';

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
  const target = on === undefined ? null : (dormantId(on) ?? findTarget(book, on));
  return { name: labelOf(name), advantage, disadvantage, bonus, on: target };
}

/** Where sheets name their own rolls, the game has a skill by any id. */
function findTarget(book: Rulebook, on: string): string {
  const skills = book.game.skills(book);
  const exact = skills.exact(on);
  if (exact) return exact.id;
  const targets = effectTargets(book);
  return (targets.match(on) ?? skills.get(idOf(on)) ?? targets.find(on)).id;
}

export function withEffect(effects: readonly Effect[], effect: Effect): Effect[] {
  const id = idOf(effect.name);
  const index = effects.findIndex(({ name }) => idOf(name) === id);
  return index < 0 ? [...effects, effect] : effects.with(index, effect);
}

function check({ effects }: Sheet, problems: Problems, book: Rulebook): void {
  checkCount(effects, LIMITS.effects, 'effects', problems);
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
const EFFECT_ENTRY = new RegExp(`^(${QUOTED}|.+?)[\\s:=]+(${PART}(?: ${PART}){0,2})(?: on (.+?))?\\.?$`, 'i');
const EFFECT_PART = new RegExp(
  `(?:(?<![-+−–])(\\d+) )?(dis)?(advantage)s?(?: (\\d+)(?! (?:dis)?advantages))?|(${NUMBER})`,
  'gi',
);

function readEffect(text: string, book: Rulebook): Effect {
  const [, name, parts, on] = EFFECT_ENTRY.exec(narrowOutsideQuotes(text)) ?? [];
  if (!name || !parts)
    refuse('invalid', `${quote(`Effect ${text}`)} should look like ${code('Effect Blessed +2 on checks')}.`);
  const amounts = { advantage: 0, disadvantage: 0, bonus: 0 };
  for (const [, before, dis, source, after, bonus] of parts.matchAll(EFFECT_PART)) {
    if (source) amounts[dis ? 'disadvantage' : 'advantage'] += Number(before ?? after ?? 1);
    else amounts.bonus += readNumber(bonus ?? '') ?? 0;
  }
  return effectOf(book, { name, on, ...amounts });
}

/** What an effect does, as sheet text says it: `advantage +2 on Stealth`. */
function effectValue(effect: Effect, book: Rulebook): string {
  const { bonus, on } = effect;
  const target =
    on && (book.game.skills(book).get(on)?.name ?? (/^(check|attack|save)s$/.test(on) ? on : `Homebrew ${on}`));
  return [...describeSources(effect), bonus !== 0 && signed(bonus), target && `on ${target}`].filter(Boolean).join(' ');
}

export const effectsPart: Part = {
  key: 'effects',
  fields: [field('phrase', 'Effect', 'Effects')],
  read(rest, { effects }, reading) {
    const effect = readEffect(rest, reading.book);
    return { effects: withEffect(effects, reading.claim(`Effect ${effect.name}`, effect)) };
  },
  write: ({ effects }, book) =>
    effects.map((effect) => ({
      name: `Effect ${quotedIfNeeded(effect.name, /advantage|bonus/i)}`,
      value: effectValue(effect, book),
      about: { kind: 'effect', name: effect.name },
    })),
  check,
  describe({ effects }, book) {
    const lines = effects.map((effect) => `${effect.name}: ${effectValue(effect, book)}`);
    return { title: 'Effects', lines, brief: lines };
  },
};
