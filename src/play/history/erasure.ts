import { requireCharacter } from '../characters/find.ts';
import type { Context } from '../context.ts';
import { removeCharacter } from '../tables/door.ts';

export function eraseCaller(ctx: Context): void {
  const { store, journal, userId } = ctx;
  const isGm = store.tables.ofGm(userId).length > 0;
  const prompt = `Delete your characters, saved rolls and changes, in every server? Tables keep your rolls without your name.${isGm ? ' You stop being a GM, so add another to your tables first.' : ''} This can't be undone.`;
  ctx.dialogue.confirm('erase', prompt, 'Delete my data');

  // Through the journal first, so that fights and requests go on without them. What it records goes with the rest.
  journal.describe('deletion');
  for (const { id } of store.characters.ownedBy(userId)) removeCharacter(journal, requireCharacter(ctx, id));
  for (const gm of store.gms.ofUser(userId)) journal.remove('gm', gm);
  journal.close();
  store.eraseUser(userId);
}
