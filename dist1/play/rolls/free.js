import { readLine } from '../../dice/index.js';
import { readRating } from '../../rules/difficulty.js';
import { planFreeRoll } from '../../rules/free-roll.js';
import { atLeast } from '../../rules/outcomes.js';
import { sheetValue } from '../../rules/plan.js';
import { LIMITS } from '../../text/limits.js';
import { clip } from '../../text/prose.js';
import { actingCharacter, activeCharacter } from '../characters/find.js';
import { isAtTable } from '../context.js';
import { rulebookOf } from '../rulebooks.js';
import { requireReader } from './circumstances.js';
import { recordRoll } from './record.js';
import { savedRollsOf, withWholeName } from './saved.js';
export function rollFreely(ctx, input) {
    const { plan, character, line, what } = planDice(ctx, input);
    const words = [line.names.join(', '), [...line.notes, input.note].filter(Boolean).join('; ')];
    const note = clip(words.filter(Boolean).join(': '), 3 * LIMITS.note) || undefined;
    const saved = line.used.length > 0 ? line.used.map(({ name, dice }) => ({ name, dice })) : undefined;
    return recordRoll(ctx, character, plan, { visibility: requireReader(ctx, input.visibility) }, { note, input: { ...input, what, saved } });
}
/** A character comes into it only if named, or if the dice use a sheet value. */
export function planDice(ctx, input, find = actingCharacter) {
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
