import { type NamedRoll, parse, readLine } from '../../dice/index.ts';
import type { SavedRoll } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { findByName, idOf, indexByName, withoutHints } from '../../text/names.ts';
import { clip, code, listOf, quote } from '../../text/prose.ts';
import { refuse, unlessRefused } from '../../text/refusal.ts';
import { sameName } from '../characters/find.ts';
import type { Context } from '../context.ts';

const isNotation = (text: string): boolean => unlessRefused(() => parse(text)) !== undefined;

export const savedRollsOf = (ctx: Context): SavedRoll[] => ctx.store.savedRolls.ofUser(ctx.userId);

/** How a saved roll is suggested. Discord sometimes submits this in place of the name. */
export const savedLabel = ({ name, dice }: NamedRoll): string => clip(`${name} · ${dice}`, 100);

/** Words with no sign of dice in them can only be meant as a name. */
const ONLY_WORDS = /^\p{L}{3}[\p{L} '’]*$/u;

/** The text to read as dice: a saved roll's own name, if the text is its label or another spelling of all of it. */
export function withWholeName(saved: readonly NamedRoll[], typed: string): string {
  const meant = saved.find((roll) => sameName(roll.name, typed) || savedLabel(roll) === typed);
  if (meant || !ONLY_WORDS.test(typed)) return meant?.name ?? typed;
  const index = indexByName('saved roll', saved);
  const exact = index.exact(typed);
  const beginsWithName = saved.some(({ name }) => `${idOf(typed)} `.startsWith(`${idOf(name)} `));
  if (exact || beginsWithName || unlessRefused(() => readLine(typed, { saved }))) return exact?.name ?? typed;
  const near = index.search(typed).map(({ name }) => name);
  const advice =
    near.length > 0
      ? `Did you mean ${listOf(near.slice(0, 5), 'or')}?`
      : `Dice look like ${code('2d6 + 3')}; for a skill, use ${code('/check')}.`;
  refuse('unknown-name', `No saved roll is called ${quote(typed)}. ${advice}`);
}

/** Returns the dice that this replaces, if the name was in use. */
export function saveRoll(ctx: Context, name: string, dice: string): string | undefined {
  if (isNotation(name)) {
    refuse('invalid', `${quote(name)} reads as dice, so it can't be a name. Use a word, such as ${code('fireball')}.`);
  }
  const saved = savedRollsOf(ctx);
  const old = saved.find((each) => sameName(each.name, name));
  readLine(dice, { saved: [...saved.filter((each) => each !== old), { name, dice }], savingAs: name });
  ctx.journal.describe('saved roll');
  if (old) ctx.journal.update('savedRoll', old, { name, dice });
  else if (saved.length < LIMITS.savedRolls) ctx.journal.add('savedRoll', { userId: ctx.userId, name, dice });
  else
    refuse('limit', `You can keep ${LIMITS.savedRolls} saved rolls at most. Make room with ${code('/saved remove')}.`);
  return old?.dice;
}

export function removeSavedRoll(ctx: Context, typed: string): SavedRoll {
  const saved = savedRollsOf(ctx);
  const [exact] = withoutHints(typed).flatMap((form) => saved.filter(({ name }) => sameName(name, form)));
  const roll = exact ?? findByName('saved roll', saved, typed, `${code('/saved list')} shows yours.`);
  ctx.journal.describe('saved roll');
  ctx.journal.remove('savedRoll', roll);
  return roll;
}
