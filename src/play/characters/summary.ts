import type { Section } from '../../rules/game.ts';
import { previewRoll } from '../../rules/plan.ts';
import { PARTS } from '../../rules/sheet/parts.ts';
import type { Character, Listing } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { type Audience, discloseHealth, EVERYONE, isNpc, maySeeNotes, maySeeSheet } from '../disclose.ts';
import { requireTable, sitsHere } from '../permissions.ts';
import { rulebookOf } from '../rulebooks.ts';
import { activeCharacter, knownCharacters, requireParty } from './find.ts';

// Read-only summaries, for a caller who is already known to be allowed them.

export type SheetSummary = Readonly<{
  name: string;
  headline: string;
  portrait?: string;
  sections: readonly Section[];
  pending: readonly string[];
}>;

export function summariseSheet(
  ctx: Pick<Context, 'bookFor'>,
  character: Character,
  audience: Audience = EVERYONE,
): SheetSummary {
  const book = ctx.bookFor(character);
  const { sheet } = character;
  const { sheets, name: gameName } = book.game;
  const sectionsOf = (isPrivate?: true) =>
    PARTS.flatMap((part) => (part.isPrivate === isPrivate && part.describe?.(sheet, book)) || []);
  return {
    name: character.name,
    headline: [sheet.heritage, sheet.background, sheets.headline(sheet.stats), gameName].filter(Boolean).join(' · '),
    portrait: sheet.portrait,
    sections: [
      ...sectionsOf(),
      ...sheets.describe(sheet.stats, book, (subject) => previewRoll(book, sheet, subject)),
      ...(maySeeNotes(character, audience) ? sectionsOf(true) : []),
    ],
    pending: pendingFor(ctx, character),
  };
}

export function pendingFor(ctx: Pick<Context, 'bookFor'>, character: Character): string[] {
  return isNpc(character) ? [] : (ctx.bookFor(character).game.advancement?.pending(character.sheet.stats) ?? []);
}

export type PartyRow = Readonly<{ name: string; ownerId: string | null; facts: readonly string[] }>;

export function summariseParty(ctx: Context, skill: string | undefined): { label?: string; rows: PartyRow[] } {
  requireTable(ctx);
  const book = rulebookOf(ctx);
  const skills = book.game.skills(book);
  const subject = skill === undefined ? undefined : skills.find(skill);
  const rows = requireParty(ctx).map((character) => {
    const { name, ownerId, sheet } = character;
    if (subject) return { name, ownerId, facts: [previewRoll(book, sheet, subject)] };
    const { health } = discloseHealth(character, ctx.viewer);
    const best = book.game.sheets.highlights(sheet.stats, skills.all).slice(0, 3);
    const rolls = best.map((each) => `${each.name} ${previewRoll(book, sheet, each)}`);
    return {
      name,
      ownerId,
      facts: [book.game.sheets.headline(sheet.stats), health ? `Health ${health}` : '', ...rolls].filter(Boolean),
    };
  });
  return { label: subject?.name, rows };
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
