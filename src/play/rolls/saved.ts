import { parse } from '../../dice/index.ts';
import type { SavedRoll } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { NameIndex, named, withoutHints } from '../../text/names.ts';
import { code, quote } from '../../text/prose.ts';
import { refuse, unlessRefused } from '../../text/refusal.ts';
import { sameName } from '../characters/find.ts';
import type { Context } from '../context.ts';

const isNotation = (text: string): boolean => unlessRefused(() => parse(text)) !== undefined;

export const savedRollsOf = (ctx: Context): SavedRoll[] => ctx.store.savedRolls.ofUser(ctx.userId);

const indexOf = (saved: readonly SavedRoll[]) =>
  new NameIndex(
    'saved roll',
    saved.map((roll) => ({ ...named(roll.name), roll })),
  );

function lookUp(saved: readonly SavedRoll[], typed: string): SavedRoll | undefined {
  return (
    withoutHints(typed).flatMap((form) => saved.filter(({ name }) => sameName(name, form)))[0] ??
    indexOf(saved).match(typed)?.roll
  );
}

/** Notation always means itself; no saved roll can have such a name. */
export function findSavedRoll(ctx: Context, typed: string): SavedRoll | undefined {
  if (isNotation(typed)) return undefined;
  const saved = savedRollsOf(ctx);
  const found = lookUp(saved, typed);
  const isAWord = !found && /^\p{L}{3}[\p{L} ]*$/u.test(typed);
  return isAWord
    ? indexOf(saved).find(typed, `Dice look like ${code('2d6 + 3')}; for a skill, use ${code('/check')}.`).roll
    : found;
}

/** Returns the dice that this replaces, if the name was in use. */
export function saveRoll(ctx: Context, name: string, dice: string): string | undefined {
  if (isNotation(name)) {
    refuse('invalid', `${quote(name)} reads as dice, so it can't be a name. Use a word, such as ${code('fireball')}.`);
  }
  parse(dice);
  const saved = savedRollsOf(ctx);
  const old = saved.find((each) => sameName(each.name, name));
  ctx.journal.describe('saved roll');
  if (old) ctx.journal.update('savedRoll', old, { name, dice });
  else if (saved.length < LIMITS.savedRolls) ctx.journal.add('savedRoll', { userId: ctx.userId, name, dice });
  else
    refuse('limit', `You can keep ${LIMITS.savedRolls} saved rolls at most. Make room with ${code('/saved remove')}.`);
  return old?.dice;
}

export function removeSavedRoll(ctx: Context, typed: string): SavedRoll {
  const saved = savedRollsOf(ctx);
  const roll = lookUp(saved, typed) ?? indexOf(saved).find(typed, `${code('/saved list')} shows yours.`).roll;
  ctx.journal.describe('saved roll');
  ctx.journal.remove('savedRoll', roll);
  return roll;
}
