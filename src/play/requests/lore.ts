import type { Subject } from '../../rules/game.ts';
import { reachedBy, readScale, type Scale } from '../../rules/lore.ts';
import type { Roll, RollRequest, Table } from '../../store/index.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { type Context, rulebookOf } from '../context.ts';
import { disclose, discloseAll, type SeenRoll } from '../disclose.ts';
import { requireSecretOf } from '../rolls/void-and-reveal.ts';
import { addRequest, findOpenRequest, findRequest, pressersCharacter, rollForRequest } from './requests.ts';

export function openLore(
  ctx: Context,
  table: Table,
  subject: Subject,
  ability: string | null,
  topic: string,
  text: string,
): RollRequest {
  return addRequest(ctx, table, subject, {
    kind: 'lore',
    ability,
    note: topic,
    visibility: 'gm',
    scale: readScale(text, rulebookOf(table).game),
  });
}

/** What one character knows. It never says whether there was more. */
export type Recollection = Readonly<{ loreId: number; topic: string; roll: SeenRoll; known: readonly string[] }>;

/** One attempt for each player, or a new character would be a second try that nobody sees. */
function attemptBy(ctx: Context, lore: RollRequest): Roll | undefined {
  return ctx.store.rolls.inRequest(lore.id).find(({ userId }) => userId === ctx.userId);
}

function recollectionOf(ctx: Context, lore: RollRequest, roll: Roll): Recollection {
  const seen = disclose(roll, ctx.viewer) ?? refuse('not-yours', 'That roll is not yours to see.');
  return {
    loreId: lore.id,
    topic: lore.note ?? '',
    roll: seen,
    known: reachedBy(roll.detail.rolled.total, lore.scale ?? []),
  };
}

export function recall(ctx: Context, loreId: number): Recollection {
  const lore = findRequest(ctx, loreId);
  return recollectionOf(
    ctx,
    lore,
    attemptBy(ctx, lore) ?? rollForRequest(ctx, findOpenRequest(ctx, loreId), pressersCharacter(ctx)),
  );
}

export function shareLore(ctx: Context, loreId: number): Recollection {
  const lore = findRequest(ctx, loreId);
  const roll =
    attemptBy(ctx, lore) ?? refuse('nothing-to-do', `You have nothing to share yet. Press ${code('Recall')} first.`);
  const recollection = recollectionOf(ctx, lore, roll);
  if (recollection.known.length === 0)
    refuse('nothing-to-do', 'You recall nothing of this, so there is nothing to share.');
  if (roll.shared) refuse('nothing-to-do', 'You have already shared this.');
  ctx.store.rolls.save({ ...roll, shared: true });
  return recollection;
}

export type LoreResults = Readonly<{
  loreId: number;
  topic: string;
  closed: boolean;
  scale: Scale;
  rolls: readonly SeenRoll[];
}>;

export function loreResults(ctx: Context, lore: RollRequest): LoreResults {
  requireSecretOf(ctx, lore, 'see the results');
  const rolls = discloseAll(ctx.store.rolls.inRequest(lore.id), ctx.viewer);
  return { loreId: lore.id, topic: lore.note ?? '', closed: lore.closed, scale: lore.scale ?? [], rolls };
}
