import { type Line, type NamedRoll, readLine } from '../../dice/index.ts';
import { readRating } from '../../rules/difficulty.ts';
import { planFreeRoll } from '../../rules/free-roll.ts';
import { atLeast } from '../../rules/outcomes.ts';
import { type Plan, sheetValue } from '../../rules/plan.ts';
import type { Character, Roll, RollInput } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { clip } from '../../text/prose.ts';
import { actingCharacter, activeCharacter } from '../characters/find.ts';
import { type Context, isAtTable } from '../context.ts';
import { rulebookOf } from '../rulebooks.ts';
import { requireReader } from './circumstances.ts';
import { recordRoll } from './record.ts';
import { savedRollsOf, withWholeName } from './saved.ts';

/** `saved` is only given by Roll again, which rolls the same dice whatever has been saved or removed since. */
type DiceInput = Pick<RollInput, 'what' | 'as' | 'difficulty' | 'saved'>;

export function rollFreely(ctx: Context, input: RollInput): Roll {
  const { plan, character, line, what } = planDice(ctx, input);
  const words = [line.names.join(', '), [...line.notes, input.note].filter(Boolean).join('; ')];
  const note = clip(words.filter(Boolean).join(': '), 3 * LIMITS.note) || undefined;
  const saved = line.used.length > 0 ? line.used.map(({ name, dice }): NamedRoll => ({ name, dice })) : undefined;
  return recordRoll(
    ctx,
    character,
    plan,
    { visibility: requireReader(ctx, input.visibility) },
    { note, input: { ...input, what, saved } },
  );
}

/** A character comes into it only if named, or if the dice use a sheet value. */
export function planDice(
  ctx: Context,
  input: DiceInput,
  find = actingCharacter,
): { plan: Plan; character?: Character; line: Line; what: string } {
  const { as, difficulty } = input;
  let character = as === undefined ? undefined : find(ctx, as);
  const isStored = input.saved !== undefined;
  const saved = input.saved ?? savedRollsOf(ctx);
  const what = isStored ? input.what : withWholeName(saved, input.what);
  const game = difficulty !== undefined && isAtTable(ctx) ? rulebookOf(ctx).game : undefined;
  const line = readLine(what, {
    saved,
    isStored,
    target: difficulty === undefined ? undefined : atLeast(readRating(difficulty, game)),
    isSheetValue(name) {
      const whose = character ?? activeCharacter(ctx);
      // Adding 0 would change nothing, so the name of an untrained skill is only a word.
      return Boolean(whose && sheetValue(ctx.bookFor(whose), whose.sheet, name));
    },
  });
  const plan = planFreeRoll(line, () => {
    character ??= find(ctx, undefined);
    return [character.sheet, ctx.bookFor(character)];
  });
  return { plan, character, line, what };
}
