import type { Gm } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Context, TableContext } from '../context.ts';
import { requireGm, requireTable } from '../permissions.ts';

function appoint({ store, journal, table }: TableContext, userId: string, gmGenerations: readonly number[]): void {
  const before = store.gms.get(table.id, userId);
  if (!before) journal.put('gm', { tableId: table.id, userId, gmGenerations, active: true });
  else
    journal.update('gm', before, {
      active: true,
      gmGenerations: [...new Set([...before.gmGenerations, ...gmGenerations])],
    });
}

/** Those who go keep the secrets that they had, in case they come back, and get none that are made from now on. */
function dismiss(ctx: TableContext, leaving: readonly Gm[], successors: readonly string[]): void {
  const { gmGeneration } = ctx.journal.update('table', ctx.table, { gmGeneration: ctx.table.gmGeneration + 1 });
  for (const gm of leaving) ctx.journal.update('gm', gm, { active: false });
  for (const userId of successors) appoint(ctx, userId, [gmGeneration]);
}

/** A GM adds a co-GM. Anyone else needs Manage Channels, and replaces the GMs. */
export function addGm(ctx: Context, userId: string): 'added' | 'replaced' {
  requireTable(ctx);
  const { id, gmGeneration } = ctx.table;
  const gms = ctx.store.gms.ofTable(id);
  ctx.journal.describe('gms');
  if (!ctx.isGm && ctx.caller.managesChannels) {
    const prompt =
      'You are not a GM here, but Manage Channels lets you replace them. Everyone is told, and the NPCs and other secrets so far stay hidden.';
    ctx.dialogue.confirm(`replace ${id} ${gmGeneration}`, prompt, 'Replace the GM');
    dismiss(ctx, gms, [userId]);
    return 'replaced';
  }
  requireGm(ctx, 'add a GM');
  if (gms.some((gm) => gm.userId === userId)) refuse('nothing-to-do', 'They are already a GM here.');
  if (gms.length >= LIMITS.gms) refuse('limit', `A table has ${LIMITS.gms} GMs at most. Remove one first.`);
  appoint(ctx, userId, ctx.viewer.gmGenerations);
  return 'added';
}

export function removeGm(ctx: Context, userId: string): void {
  requireGm(ctx, 'remove a GM');
  const gms = ctx.store.gms.ofTable(ctx.table.id);
  const leaving =
    gms.find((gm) => gm.userId === userId) ??
    refuse('nothing-to-do', `They are not a GM here. ${code('/table show')} says who is.`);
  if (gms.length === 1)
    refuse('invalid', `A table needs a GM. Add another first, or end it with ${code('/table close')}.`);
  ctx.journal.describe('gms');
  dismiss(
    ctx,
    [leaving],
    gms.filter((gm) => gm !== leaving).map((gm) => gm.userId),
  );
}
