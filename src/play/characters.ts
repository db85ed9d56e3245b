import type { Game } from '../rules/game.ts';
import { findGame, games } from '../rules/games.ts';
import { LIMITS } from '../rules/limits.ts';
import { choicesOf } from '../rules/names.ts';
import { code, isLongerThan, listOf, oneLine, quote } from '../rules/prose.ts';
import { both, Problems, refuse } from '../rules/refusal.ts';
import type { Exported } from '../rules/sheet/files.ts';
import { gameOfPaper, type Paper } from '../rules/sheet/paper.ts';
import type { Sheet } from '../rules/sheet/sheet.ts';
import { checkSheet, readSheet } from '../rules/sheet/text.ts';
import type { Change, Character, Listing } from '../store/index.ts';
import { requireOwner, requireRight, runTable } from './authority.ts';
import { isParty, sameName } from './cast.ts';
import { characterEdit, characterFields, recordChange } from './changes.ts';
import type { Context } from './context.ts';
import { isNpc, maySeeSheet } from './disclose.ts';
import { needsApproval, requireRoom } from './seats.ts';
import { type Changed, skippedTitles } from './sheets.ts';

export type Creation = Readonly<{
  source(): Paper | Exported;
  name?: string;
  system?: string;
  npc?: boolean;
  owner?: string;
}>;

/** `awaitsApproval`: the character is made, and a GM has yet to give it its seat. */
export type Created = Readonly<{ character: Character; awaitsApproval: boolean; notes: readonly string[] }>;

/** `reading` wraps the steps that can fail on what was typed, as opposed to who is asking. */
export function createCharacter(ctx: Context, creation: Creation, reading = <T>(step: () => T): T => step()): Created {
  const { npc, owner = ctx.userId } = creation;
  if (npc && creation.owner) refuse(`An NPC has no player. Give either ${code('npc')} or ${code('owner')}.`);
  const isForTheTable = npc || owner !== ctx.userId;
  if (isForTheTable) runTable(ctx, npc ? 'create NPCs' : 'create a character for someone else');
  const source = reading(creation.source);
  const game = gameFor(ctx, source, creation.system);
  const table = ctx.table?.system === game.id ? ctx.table : null;
  if (isForTheTable && !table) refuse(`This table does not play ${game.name}, so that character could not sit here.`);

  const ownerId = npc ? null : owner;
  const siblings = siblingsOf(ctx, ownerId);
  requireRoomFor(ownerId, siblings, ctx);
  const [name, sheet] = reading(() =>
    both(
      () => freeName(creation.name ?? source.name, siblings),
      () => sheetFrom(ctx, source, game, table !== null),
    ),
  );

  const isBlank = 'entries' in source && source.entries.length === 0;
  const awaitsApproval = table !== null && !isBlank && needsApproval(ctx, sheet);
  const seat = table && !awaitsApproval ? table.id : null;
  if (seat !== null && ownerId !== null) requireRoom(ctx, seat, ownerId);
  // A character made for someone else does not displace the one that they are playing.
  const recencies = siblings.map(({ recency }) => recency);
  const recency = npc ? 0 : isForTheTable ? Math.min(1, ...recencies) - 1 : Math.max(0, ...recencies) + 1;
  const character = ctx.store.characters.add({
    ownerId,
    tableId: seat,
    fightId: null,
    era: ctx.era,
    system: game.id,
    name,
    recency,
    revision: 0,
    sheet,
  });
  const edit = characterEdit(ctx, character, `${name} created`, { before: null, after: characterFields(character) });
  recordChange(ctx, [edit], isForTheTable ? 'gm' : 'spend');

  const alsoHere = siblings.filter(({ tableId }) => seat !== null && !npc && tableId === seat).map((each) => each.name);
  const company =
    alsoHere.length > 0
      ? [
          `The same player also has ${listOf(alsoHere.slice(0, 3))} in the party. ${code('/character use')} switches, and ${code('/character leave')} gives up a seat.`,
        ]
      : [];
  const elsewhere = ctx.table && !table ? [`This table plays another game, so ${name} has no seat here.`] : [];
  return {
    character,
    awaitsApproval,
    notes: [...company, ...elsewhere, ...('titles' in source ? skippedTitles(source.titles) : [])],
  };
}

function gameFor(ctx: Context, source: Paper | Exported, system: string | undefined): Game {
  const named = system === undefined ? undefined : findGame(system);
  if (named && source.game && named !== source.game)
    refuse(`That sheet is for ${source.game.name}, not ${named.name}.`);
  const known =
    named ??
    source.game ??
    (ctx.table ? ctx.bookFor(ctx.table.system).game : 'entries' in source && gameOfPaper(source));
  return known || findGame(ctx.ask('system', 'Which game is this character for?', choicesOf(games)));
}

function sheetFrom(ctx: Context, source: Paper | Exported, game: Game, isAtTable: boolean): Sheet {
  const book = ctx.bookFor(game.id);
  if ('sheet' in source) return checkSheet(book, source.sheet);
  const sheet = readSheet(book, source.entries, { mode: 'create' });
  const problems = new Problems();
  if (isAtTable && !ctx.isGm) problems.add(...(game.sheets.gmOnly?.(game.sheets.blank(), sheet.stats, book) ?? []));
  problems.refuseIfAny();
  return sheet;
}

/** Those whose names a character may not share: its owner's others, or the table's NPCs. */
export function siblingsOf(ctx: Context, ownerId: string | null): Listing[] {
  if (ownerId !== null) return ctx.store.characters.ownedBy(ownerId);
  return ctx.table ? ctx.store.characters.npcs(ctx.table.id).filter((npc) => maySeeSheet(npc, ctx.viewer)) : [];
}

function requireRoomFor(ownerId: string | null, siblings: readonly Listing[], ctx: Context): void {
  const makeRoom = `Make room with ${code('/character delete')}.`;
  if (ownerId === null && siblings.filter(({ fightId }) => fightId === null).length >= LIMITS.npcs) {
    refuse(`A table has ${LIMITS.npcs} NPCs at most. ${makeRoom}`);
  }
  if (ownerId !== null && siblings.length >= LIMITS.charactersPerUser) {
    refuse(
      `One person has ${LIMITS.charactersPerUser} characters at most. ${ownerId === ctx.userId ? makeRoom : 'That player has to delete one first.'}`,
    );
  }
}

export function freeName(typed: string | undefined, siblings: readonly Listing[]): string {
  const name = oneLine(typed ?? '');
  if (name === '')
    refuse(
      `The character needs a name. Add an entry such as ${code('Name Lailyn')}, or use the ${code('name')} option.`,
    );
  if (isLongerThan(name, LIMITS.name))
    refuse(`A name can be ${LIMITS.name} characters at most, and ${quote(name)} is longer.`);
  if (isParty(name) || /^#\d+$/.test(name))
    refuse(`${quote(name)} means something else in commands. Choose another name.`);
  if (siblings.some((other) => sameName(other.name, name))) {
    refuse(
      `There is already a character called ${quote(name)}. Give another ${code('name')}, or change that one with ${code('/character set')}.`,
    );
  }
  return name;
}

export function renameCharacter(ctx: Context, character: Character, typed: string): Changed {
  requireRight(ctx, character, 'spend');
  const name = freeName(
    typed,
    siblingsOf(ctx, character.ownerId).filter(({ id }) => id !== character.id),
  );
  if (name === character.name) refuse(`${name} is already called that.`);
  const renamed = ctx.store.characters.save({ ...character, name, revision: character.revision + 1 });
  const edit = characterEdit(ctx, renamed, `Name: ${character.name} → ${name}`, {
    before: { name: character.name },
    after: { name },
  });
  return { characters: [renamed], changes: recordChange(ctx, [edit], 'spend'), notes: [] };
}

export function deleteCharacter(ctx: Context, character: Character): Change[] {
  if (!isNpc(character)) requireOwner(ctx, character, `delete them. A GM can use ${code('/table unseat')}`);
  ctx.confirm(
    `delete ${character.id}`,
    `Delete ${character.name} for good? This can't be undone; ${code('/character export')} keeps a copy.`,
    'Delete',
  );
  ctx.store.characters.remove(character.id);
  return recordChange(ctx, [characterEdit(ctx, character, `${character.name} deleted`)], null);
}
