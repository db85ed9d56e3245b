import { afterSave, bookForDying, dyingOf, dyingState, withFate } from '../../rules/combat/dying.js';
import { isDown } from '../../rules/combat/effects.js';
import { FAILURE } from '../../rules/outcomes.js';
import { isPlan, planRoll } from '../../rules/plan.js';
import { refuse } from '../../text/refusal.js';
import { reviseSheets } from '../characters/sheets.js';
import { requireGm, requireRight } from '../permissions.js';
import { recordRoll } from '../rolls/record.js';
/** One save, and what it does to the count. Void takes that back, as it does a hit. */
export function makeDyingSave(ctx, character) {
    requireRight(ctx, character, 'play');
    const { name, sheet } = character;
    const book = bookForDying(ctx.bookFor(character));
    const [dying, { saves, name: label }] = [dyingOf(book, sheet), book.game.combat.dying];
    if (!dying || !saves || dyingState(sheet) !== 'dying')
        refuse('nothing-to-do', `${name} has no such save to make.`);
    const plan = planRoll(book, sheet, saves.subject(sheet.stats, book), {}, { isUnhampered: true });
    if (!isPlan(plan))
        refuse('against-rules', `${name} can't roll that.`);
    const { rating } = dying;
    const difficulty = rating === undefined ? undefined : { rating, hidden: false, gmGeneration: ctx.gmGeneration };
    const named = rating === undefined ? plan : { ...plan, label: `${label} (${plan.label})` };
    const roll = recordRoll(ctx, character, named, { book, visibility: 'public', difficulty, isFinal: true }, {});
    const after = afterSave(book, sheet, dying, roll.detail.outcome ?? FAILURE);
    ctx.journal.describe('hit');
    ctx.journal.update('character', character, { sheet: after });
    return ctx.journal.update('roll', roll, {
        hit: { targetId: character.id, lost: isDown(after) ? 0 : -1, dyingBefore: dying },
    });
}
export function decideFate(ctx, character, fate) {
    requireGm(ctx, `say that someone is ${fate}`);
    const state = dyingState(character.sheet);
    if (state !== 'dying' && state !== 'failed')
        refuse('nothing-to-do', `${character.name} is not dying.`);
    ctx.journal.describe('hit');
    return reviseSheets(ctx, 'edit', [{ character, sheet: withFate(ctx.bookFor(character), character.sheet, fate) }]);
}
