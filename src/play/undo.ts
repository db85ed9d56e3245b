import { isDeepStrictEqual } from 'node:util';
import { code } from '../rules/prose.ts';
import { refuse } from '../rules/refusal.ts';
import { sheetChanges } from '../rules/sheet/text.ts';
import type { Change, Character, Difficulty } from '../store/index.ts';
import { requireGm, requireRight, sitsHere } from './authority.ts';
import { characterFields, recordChange } from './changes.ts';
import { freeName, siblingsOf } from './characters.ts';
import type { Context } from './context.ts';
import type { Changed } from './sheets.ts';
import { tableFields } from './table-rules.ts';

/** Takes back the caller's last change here, whole, or not at all. */
export function undoLast(ctx: Context): Changed {
  const last = ctx.store.changes.lastToUndo(ctx.userId, ctx.tableId);
  if (!last) refuse(`You have no change here to undo. Rolls are never undone, but a GM can ${code('Void')} one.`);
  if (last.undo === 'gm') requireGm(ctx, 'undo that change');
  const characters: Character[] = [];
  const edits = ctx.store.changes.batch(last.batch ?? last.id).map((change) => {
    const summary = `Undone: ${change.subject === 'character' ? revertCharacter(ctx, change, characters) : revertScene(ctx, change)}`;
    ctx.store.changes.save({ ...change, undo: null });
    const { subject, key, audience, ownerId, era } = change;
    return { subject, key, audience, ownerId, era, summary, before: null, after: null };
  });
  return { characters, changes: recordChange(ctx, edits, null), notes: [] };
}

function changedSince(change: Change, reason = 'has been changed since'): never {
  refuse(
    `Your last change here was: ${change.summary}. That ${reason}, so it can't be undone. ${code('/history changes')} shows what happened.`,
  );
}

function requireUnchanged(change: Change, now: Readonly<Record<string, unknown>> | undefined): void {
  const { after } = change;
  const isAsLeft =
    after && now ? Object.keys(after).every((key) => isDeepStrictEqual(now[key], after[key])) : !after && !now;
  if (!isAsLeft) changedSince(change);
}

function revertScene(ctx: Context, change: Change): string {
  const { store } = ctx;
  const table = requireGm(ctx, 'undo that change');
  if (change.subject === 'table') {
    requireUnchanged(change, tableFields(table));
    store.tables.save({ ...table, ...change.before });
  } else {
    requireUnchanged(change, store.difficulties.inChannel(change.key));
    store.difficulties.clear(change.key);
    if (change.before) store.difficulties.save(change.before as Difficulty);
  }
  return change.summary;
}

function revertCharacter(ctx: Context, change: Change, touched: Character[]): string {
  const character = ctx.store.characters.get(Number(change.key)) ?? changedSince(change, 'character no longer exists');
  // A change made away from the table must not come back into play at it, nor the other way round.
  if ((change.audience === 'own') === sitsHere(ctx, character))
    changedSince(change, 'character has changed seats since');
  requireRight(ctx, character, change.undo === 'spend' ? 'spend' : 'edit');
  requireUnchanged(change, characterFields(character));

  if (!change.before) {
    touched.push(character);
    ctx.store.characters.remove(character.id);
    return `${change.summary}, and now deleted`;
  }
  const { name, ...parts } = { ...characterFields(character), ...change.before };
  if (name !== character.name)
    freeName(
      name,
      siblingsOf(ctx, character.ownerId).filter(({ id }) => id !== character.id),
    );
  const sheet = { ...character.sheet, ...parts };
  touched.push(ctx.store.characters.save({ ...character, name, sheet, revision: character.revision + 1 }));
  const changes = sheetChanges(ctx.bookFor(character.system), character.sheet, sheet);
  return name === character.name ? `${name}: ${changes.join(', ')}` : `Name: ${character.name} → ${name}`;
}
