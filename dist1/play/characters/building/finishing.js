import { isDeepStrictEqual } from 'node:util';
import { code } from '../../../text/prose.js';
import { refuse } from '../../../text/refusal.js';
import { createCharacter, ownershipFor } from '../creation.js';
import { reviseSheets } from '../sheets.js';
import { replay } from './replay.js';
export function finishCharacter(ctx, build, typed) {
    const { sheet } = replay(ctx, build, { typed, onlyLooks: true });
    ctx.store.builds.remove(build.id);
    const name = typed.name || build.state.name;
    return createCharacter(ctx, ownershipFor(ctx, {}), { name, game: build, sheet, isBlank: false, isExport: false });
}
export function finishGrowing(ctx, build, character, typed) {
    const { sheet, isRolled } = replay(ctx, build, { typed, onlyLooks: true });
    if (isDeepStrictEqual(sheet, character.sheet))
        refuse('nothing-to-do', `Nothing is chosen yet. Choose from a menu, or leave with ${code('Back')}.`);
    ctx.store.builds.remove(build.id);
    if (isRolled)
        ctx.journal.describe('rolled level');
    return reviseSheets(ctx, build.state.purpose === 'level' ? 'level' : 'purchase', [{ character, sheet }]);
}
