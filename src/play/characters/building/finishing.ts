import { isDeepStrictEqual } from 'node:util';
import type { Build, Character, FormFields } from '../../../store/index.ts';
import { code } from '../../../text/prose.ts';
import { refuse } from '../../../text/refusal.ts';
import type { Context } from '../../context.ts';
import type { Created } from '../creation.ts';
import { createCharacter, ownershipFor } from '../creation.ts';
import type { Changed } from '../sheets.ts';
import { reviseSheets } from '../sheets.ts';
import { replay } from './replay.ts';

export function finishCharacter(ctx: Context, build: Build, typed: FormFields): Created {
  const { sheet } = replay(ctx, build, { typed, onlyLooks: true });
  ctx.store.builds.remove(build.id);
  const name = typed.name || build.state.name;
  return createCharacter(ctx, ownershipFor(ctx, {}), { name, game: build, sheet, isBlank: false, isExport: false });
}

export function finishGrowing(ctx: Context, build: Build, character: Character, typed: FormFields): Changed {
  const { sheet, isRolled } = replay(ctx, build, { typed, onlyLooks: true });
  if (isDeepStrictEqual(sheet, character.sheet))
    refuse('nothing-to-do', `Nothing is chosen yet. Choose from a menu, or leave with ${code('Back')}.`);
  ctx.store.builds.remove(build.id);
  if (isRolled) ctx.journal.describe('rolled level');
  return reviseSheets(ctx, build.state.purpose === 'level' ? 'level' : 'purchase', [{ character, sheet }]);
}
