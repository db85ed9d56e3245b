import { refOf } from '../../games/registry.ts';
import type { GameRef } from '../../rules/game.ts';
import { checkExportedSheet, checkSheet, gmOnlyChanges } from '../../rules/sheet/checks.ts';
import { healthOf } from '../../rules/sheet/counters.ts';
import type { Sheet } from '../../rules/sheet/sheet.ts';
import type { Character, Listing, SeatRequest } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { code, counted } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { type Context, isAtTable } from '../context.ts';
import { sitsHere } from '../permissions.ts';
import { takeSeat } from '../tables/door.ts';
import { requireGmOrOpenTable } from '../tables/opening.ts';
import { askForSeat, needsApproval } from '../tables/seats.ts';
import { freeName, siblingsOf } from './names.ts';

/** Who a new character is for (nobody, if an NPC), and what they already have. */
export type Ownership = Readonly<{ ownerId: string | null; siblings: readonly Listing[] }>;

export function ownershipFor(ctx: Context, { npc, owner }: Readonly<{ npc?: boolean; owner?: string }>): Ownership {
  if (npc && owner) refuse('invalid', `An NPC has no player. Give either ${code('npc')} or ${code('owner')}.`);
  const ownerId = npc ? null : (owner ?? ctx.userId);
  if (ownerId !== ctx.userId) requireGmOrOpenTable(ctx, npc ? 'create NPCs' : 'create a character for someone else');
  return { ownerId, siblings: siblingsOf(ctx, ownerId) };
}

export function requireRoomForOne(ctx: Context, { ownerId, siblings }: Ownership): void {
  const makeRoom = `Make room with ${code('/character delete')}.`;
  if (ownerId === null) {
    if (siblings.filter(({ fightId }) => fightId === null).length >= LIMITS.npcs) {
      refuse('limit', `A table has ${LIMITS.npcs} NPCs at most. ${makeRoom}`);
    }
  } else if (siblings.length >= LIMITS.charactersPerUser) {
    refuse('limit', `One person has ${LIMITS.charactersPerUser} characters at most. ${makeRoom}`);
  } else if (ownerId !== ctx.userId && siblings.filter(isUnclaimed).length >= LIMITS.unclaimed) {
    // Or anyone could open a table and use up someone else's allowance.
    refuse(
      'limit',
      `GMs can make ${LIMITS.unclaimed} characters at most for one player, until they take some up with ${code('/character use')}.`,
    );
  }
}

/** Made by someone else, and never chosen by its owner. It ranks below the characters that they have chosen. */
const isUnclaimed = ({ recency }: Listing): boolean => recency <= 0;

function recencyFor(ctx: Context, { ownerId, siblings }: Ownership): number {
  const others = siblings.map(({ recency }) => recency);
  if (ownerId === null) return 0;
  return ownerId === ctx.userId ? Math.max(0, ...others) + 1 : Math.min(1, ...others) - 1;
}

export type NewCharacter = Readonly<{
  name: string | undefined;
  game: GameRef;
  sheet: Sheet;
  /** Nothing was entered but its name. */
  isBlank: boolean;
  /** It may hold what a GM elsewhere granted, so it asks for approval where a written sheet would be refused. */
  isExport: boolean;
}>;

/** With `seatRequest`, the character is made and a GM has yet to give it its seat. */
export type Created = Readonly<{ character: Character; seatRequest?: SeatRequest; notes: readonly string[] }>;

export function createCharacter(ctx: Context, ownership: Ownership, { isBlank, ...given }: NewCharacter): Created {
  const { ownerId, siblings } = ownership;
  requireRoomForOne(ctx, ownership);
  const book = ctx.bookFor({ ...given.game, ownerId });
  const { game } = book;
  const table = ctx.table?.system === game.id ? ctx.table : null;
  if (ownerId !== ctx.userId && !table) {
    refuse('against-rules', `This table does not play ${game.name}, so that character could not sit here.`);
  }
  if (game.edition && !ctx.store.editions.exists(game.edition)) refuse('gone', `${game.name} is no longer here.`);
  const name = freeName(given.name, siblings);
  // The table's homebrew may have changed since the sheet was read.
  const sheet = (given.isExport ? checkExportedSheet : checkSheet)(book, given.sheet);
  const forbidden = table && !ctx.isGm && !given.isExport ? gmOnlyChanges(book, sheet) : [];
  if (forbidden.length > 0) refuse('not-gm', ...forbidden);

  const company = ownerId === null ? [] : siblings.filter((each) => sitsHere(ctx, each));
  // A newcomer's blank sheet holds nothing for a GM to approve. Anyone else's would be a fresh set of points.
  const awaitsApproval =
    table !== null && needsApproval(ctx, sheet) && !(isBlank && !ctx.store.touches.ofSeat(ctx.userId, table.id));
  const tableId = table && !awaitsApproval ? table.id : null;

  ctx.journal.describe(ownerId === null ? 'npc creation' : ownerId === ctx.userId ? 'creation' : 'gift');
  const made = ctx.journal.add('character', {
    ownerId,
    name,
    sheet,
    ...refOf(game),
    gmGeneration: ctx.gmGeneration,
    recency: recencyFor(ctx, ownership),
    tableId: null,
    fightId: null,
    revision: 0,
  });
  const character = tableId === null ? made : takeSeat(ctx.journal, made, tableId);

  const notes: string[] = [];
  if (ctx.table && !table) notes.push(`This table plays another game, so ${name} has no seat here.`);
  if (ownerId === null && !healthOf(character.sheet.counters) && !game.combat.lacksHealth)
    notes.push(
      `${name} has no Health yet. Before a fight, add ${code('Health 20')} or the like with ${code('/character set')}.`,
    );
  if (tableId !== null && company.length > 0) {
    const others = company.length === 1 ? company[0]?.name : counted(company.length, 'other');
    notes.push(
      `The same player also has ${others} in the party. ${code('/character use')} switches, and ${code('/character leave')} gives up a seat.`,
    );
  }
  return { character, notes, seatRequest: awaitsApproval && isAtTable(ctx) ? askForSeat(ctx, character) : undefined };
}
