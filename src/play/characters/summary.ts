import { previewRoll } from '../../rules/plan.ts';
import { PARTS } from '../../rules/sheet/parts.ts';
import type { Section } from '../../rules/sheet/shown.ts';
import type { Character, Listing } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { isNpc, maySeeSheet } from '../disclose.ts';
import { sitsHere } from '../permissions.ts';
import { activeCharacter, knownCharacters } from './find.ts';
import { headlineOf } from './glance.ts';

// Read-only summaries, for a caller who is already known to be allowed them.

export type SheetSummary = Readonly<{
  name: string;
  headline: string;
  portrait?: string;
  sections: readonly Section[];
  pending: readonly string[];
}>;

/** All but its notes. */
export function summariseSheet(ctx: Pick<Context, 'bookFor'>, character: Character): SheetSummary {
  const book = ctx.bookFor(character);
  const { sheet } = character;
  const { sheets, name: gameName } = book.game;
  return {
    name: character.name,
    headline: [headlineOf(book, sheet), gameName].filter(Boolean).join(' · '),
    portrait: sheet.portrait,
    sections: [
      ...PARTS.flatMap((part) => part.describe?.(sheet, book) ?? []),
      ...sheets.describe(sheet.stats, book, (subject) => previewRoll(book, sheet, subject)),
    ],
    pending: pendingFor(ctx, character),
  };
}

export function pendingFor(ctx: Pick<Context, 'bookFor'>, character: Character): string[] {
  return isNpc(character) ? [] : (ctx.bookFor(character).game.advancement?.pending(character.sheet.stats) ?? []);
}

/** Where a character is, in a word or two. */
export function whereabouts(ctx: Context, character: Listing): string {
  if (isNpc(character)) return character.fightId === null ? 'NPC' : 'in a fight';
  if (sitsHere(ctx, character)) return character.ownerId === ctx.userId ? 'yours' : 'at this table';
  return `${ctx.bookFor(character).game.shortName}, ${character.tableId === null ? 'no table' : 'at another table'}`;
}

/** Enough to tell a character from another of the same name. */
export function distinguish(ctx: Context, listing: Listing): string {
  const character = maySeeSheet(listing, ctx.viewer) ? ctx.store.characters.get(listing.id) : undefined;
  const headline = character && ctx.bookFor(character).game.sheets.headline(character.sheet.stats);
  return [whereabouts(ctx, listing), headline].filter(Boolean).join(', ');
}

export type Roster = Readonly<{
  own: readonly Readonly<{ name: string; facts: string; isActive: boolean }>[];
  npcs: readonly string[];
}>;

export function rosterOf(ctx: Context): Roster {
  const activeId = activeCharacter(ctx)?.id;
  const known = knownCharacters(ctx);
  const own = known.filter(({ ownerId }) => ownerId === ctx.userId);
  return {
    own: own.map((each) => ({
      name: each.name,
      facts: sitsHere(ctx, each) ? 'at this table' : whereabouts(ctx, each),
      isActive: each.id === activeId,
    })),
    npcs: known.filter(isNpc).map(({ name }) => name),
  };
}
