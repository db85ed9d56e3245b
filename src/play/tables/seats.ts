import type { Sheet } from '../../rules/sheet/sheet.ts';
import { gmOnlyChanges, sheetChanges } from '../../rules/sheet/text.ts';
import type { Character, Listing, Table } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { findAmong, requireCharacter } from '../characters/find.ts';
import { type Context, rulebookOf } from '../context.ts';
import { characterEdit, recordChange } from '../journal/changes.ts';
import { requireGm, requireOwner, sitsHere, stillHere } from '../permissions.ts';

/**
 * Away from a table a sheet is its owner's to write. So a GM approves one that arrives at a locked table, or that
 * holds something only a GM may grant.
 */
export function needsApproval(ctx: Context, sheet: Sheet, leftWith?: Sheet): boolean {
  if (!ctx.table || ctx.isGm) return false;
  return ctx.isLockedOut || gmOnlyChanges(rulebookOf(ctx.table), sheet, leftWith).length > 0;
}

/** The sheet that a returning character had when it left this table. */
function sheetOnLeaving(ctx: Context, { id, ownerId }: Character): Sheet | undefined {
  return ctx.store.changes.departure(ownerId ?? '', ctx.tableId ?? 0, String(id))?.before as Sheet | undefined;
}

/** How a returning character's sheet changed while it was away. */
export function changesWhileAway(ctx: Context, character: Character): string[] {
  const leftWith = sheetOnLeaving(ctx, character);
  return leftWith ? sheetChanges(ctx.bookFor(character.system), leftWith, character.sheet) : [];
}

export function requireRoom(ctx: Context, tableId: number, ownerId: string): void {
  const seated = ctx.store.characters.seated(tableId);
  const players = new Set([ownerId, ...seated.map((each) => each.ownerId)]);
  if (players.size > LIMITS.players || seated.length >= LIMITS.seats) {
    refuse(
      'limit',
      `A table seats ${LIMITS.players} players and ${LIMITS.seats} characters at most. A GM can make room with ${code('/table unseat')}.`,
    );
  }
}

export function requireSameGame(ctx: Context, character: Listing): void {
  if (!ctx.table || ctx.table.system === character.system) return;
  const [theirs, ours] = [character.system, ctx.table.system].map((system) => ctx.bookFor(system).game.name);
  refuse(
    'against-rules',
    `${character.name} is for ${theirs}, and this table plays ${ours}. Make another with ${code('/character create')}.`,
  );
}

export type Seating = 'active' | 'seated' | 'awaits approval';

/** Makes a character the caller's active one, and gives it a seat if there is a table here. */
export function useCharacter(ctx: Context, character: Character): Seating {
  requireOwner(ctx, character, 'play them');
  requireSameGame(ctx, character);
  if (!ctx.table && character.tableId !== null) {
    refuse(
      'elsewhere',
      `${character.name} sits at a table, and there is none in this channel. Roll here with ${code('as')}, or free them with ${code('/character leave')}.`,
    );
  }
  const arrives = ctx.table !== null && !sitsHere(ctx, character);
  if (arrives && needsApproval(ctx, character.sheet, sheetOnLeaving(ctx, character))) return 'awaits approval';
  if (ctx.table && arrives) seat(ctx, ctx.table, character);
  else makeLatest(ctx, character);
  return arrives ? 'seated' : 'active';
}

export function approveSeat(ctx: Context, characterId: number, revision: number, tableId: number): Character {
  const table = requireGm(ctx, 'approve a character');
  stillHere(ctx, { tableId }, 'question');
  const character = requireCharacter(ctx, characterId);
  if (sitsHere(ctx, character)) refuse('nothing-to-do', `${character.name} already sits at this table.`);
  if (character.revision !== revision) {
    refuse(
      'stale',
      `That character has changed since it was shown. Its player can ask again with ${code('/character use')}.`,
    );
  }
  requireSameGame(ctx, character);
  seat(ctx, table, character);
  return character;
}

function makeLatest(ctx: Context, character: Character): Character {
  const [latest] = ctx.store.characters.ownedBy(character.ownerId ?? '');
  return ctx.store.characters.save({ ...character, recency: (latest?.recency ?? 0) + 1 });
}

function seat(ctx: Context, table: Table, character: Character): void {
  requireRoom(ctx, table.id, character.ownerId ?? '');
  if (character.tableId !== null) logDeparture(ctx, character);
  const seated = makeLatest(ctx, { ...character, tableId: table.id, revision: character.revision + 1 });
  const changes = changesWhileAway(ctx, character);
  const summary = `${character.name} joined the table${changes.length > 0 ? `, changed while away: ${changes.join(', ')}` : ''}`;
  recordChange(ctx, [characterEdit(ctx, seated, summary)], 'never');
}

function logDeparture(ctx: Context, character: Character): void {
  const edit = characterEdit(ctx, character, `${character.name} left the table`, {
    before: character.sheet,
    after: null,
  });
  recordChange(ctx, [{ ...edit, audience: 'table', tableId: character.tableId }], 'never');
}

function unseat(ctx: Context, character: Character): void {
  logDeparture(ctx, character);
  ctx.store.characters.save({ ...character, tableId: null, revision: character.revision + 1 });
}

export function leaveTable(ctx: Context, character: Character): void {
  requireOwner(ctx, character, `take them away. A GM can use ${code('/table unseat')}`);
  if (character.tableId === null) {
    refuse('nothing-to-do', `${character.name} is not at any table. ${code('/character use')} takes a seat.`);
  }
  unseat(ctx, character);
}

export function unseatByGm(ctx: Context, typed: string): Character {
  const { id } = requireGm(ctx, 'unseat a character');
  const character = findAmong(ctx, ctx.store.characters.seated(id), typed);
  unseat(ctx, character);
  return character;
}
