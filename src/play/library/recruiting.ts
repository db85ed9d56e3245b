import { evaluate } from '../../dice/index.ts';
import { readEncounter } from '../../rules/prep/encounter.ts';
import { checkExportedSheet } from '../../rules/sheet/checks.ts';
import type { Listing } from '../../store/characters.ts';
import type { Character, Prepared, PreparedListing, PreparedNpc } from '../../store/index.ts';
import { keyOf, withoutHints } from '../../text/names.ts';
import { quote } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Created } from '../characters/creation.ts';
import { createCharacter, ownershipFor } from '../characters/creation.ts';
import { knownCharacters, readableNpcs, requireCharacter, sameName } from '../characters/find.ts';
import { splitNames } from '../characters/several.ts';
import type { Context, TableContext } from '../context.ts';
import type { Entrance } from '../fights/fights.ts';
import { addFresh, addOne, addToFight } from '../fights/fights.ts';
import { requireGm, sitsHere } from '../permissions.ts';
import { gameOf, npcBookFor, rulebookOf } from '../rulebooks.ts';
import type { Shelf } from './find.ts';
import { namesakeOf, preparedById, preparedCalled } from './find.ts';

// Bringing a library's NPCs into play. They always come fresh.

/** Ends a name that means the library's, where the table has an NPC of its own by it. */
export const FROM_LIBRARY = ' · library';

export const recruitsShelf = ({ table }: TableContext): Shelf => ({
  kinds: ['npc', 'encounter'],
  system: table.system,
});

function requireThisGame(ctx: TableContext, npc: PreparedNpc): void {
  if (npc.system !== ctx.table.system)
    refuse('against-rules', `${npc.name} is for ${gameOf(ctx.store, npc).name}, which this table does not play.`);
}

export function addToTable(ctx: TableContext, npc: PreparedNpc): Created {
  requireThisGame(ctx, npc);
  const arrival = { name: npc.name, game: ctx.table, sheet: npc.sheet, isBlank: false, isExport: true };
  return createCharacter(ctx, ownershipFor(ctx, { npc: true }), arrival);
}

function addNpc(ctx: TableContext, npc: PreparedNpc, entrance: Entrance): Character[] {
  requireThisGame(ctx, npc);
  const sheet = checkExportedSheet(npcBookFor(ctx, ctx.table), npc.sheet);
  return addFresh(ctx, npc.name, sheet, entrance);
}

/** An encounter's names are the library's first, and then the table's. "3 Wolves" finds the Wolf. */
function addSquad(ctx: TableContext, name: string, entrance: Entrance): Character[] {
  for (const form of new Set([
    name,
    name.replace(/s$/i, ''),
    name.replace(/es$/i, ''),
    name.replace(/ves$/i, 'f'),
    name.replace(/ies$/i, 'y'),
  ])) {
    const saved = namesakeOf(ctx, { name: form, kind: 'npc', system: ctx.table.system });
    if (saved) return addNpc(ctx, preparedById(ctx, saved.id) as PreparedNpc, entrance);
    const own = readableNpcs(ctx).find((npc) => npc.fightId === null && keyOf(npc.name) === keyOf(form));
    if (own) return addOne(ctx, requireCharacter(ctx, own.id), entrance);
  }
  refuse(
    'unknown-name',
    `Neither your library nor this table has an NPC called ${quote(name)} for ${rulebookOf(ctx).game.name}.`,
  );
}

/** To the fight that is on here. */
export function addPrepared(ctx: TableContext, entry: Prepared, { count = 1, ally, hidden }: Entrance): Character[] {
  if (entry.kind === 'npc') return addNpc(ctx, entry, { count, ally, hidden });
  return readEncounter(entry.text).flatMap((squad) => {
    const many = count * evaluate(squad.count, ctx.services.dice).total;
    return many < 1
      ? []
      : addSquad(ctx, squad.name, { count: many, ally: ally || squad.ally, hidden: hidden || squad.hidden });
  });
}

/** The library is read only if they are asked for. An encounter whose name reads as a list has to stand alone. */
function* recruitNames(ctx: TableContext, typed: string, known: readonly Listing[]): Generator<Pick<Listing, 'name'>> {
  yield* known;
  for (const { kind, name, system } of ctx.store.library.ofUser(ctx.userId)) {
    const forms = [name, name + FROM_LIBRARY];
    const isRecruit = kind === 'encounter' ? forms.some((form) => sameName(form, typed)) : system === ctx.table.system;
    if (isRecruit) yield* forms.map((form) => ({ name: form }));
  }
}

/** A name is the table's own if it has one by it, and else the library's. */
export function recruit(ctx: Context, typed: string, entrance: Entrance): Character[] {
  requireGm(ctx, 'add to a fight');
  const known = knownCharacters(ctx).filter(({ fightId }) => fightId === null);
  const savedAs = (name: string): PreparedListing | undefined => {
    const isOwn =
      !name.endsWith(FROM_LIBRARY) &&
      known.some((each) => sitsHere(ctx, each) && withoutHints(name).some((form) => sameName(each.name, form)));
    return isOwn ? undefined : preparedCalled(ctx, name.split(' · ')[0] ?? '', recruitsShelf(ctx))[0];
  };
  const names = splitNames(typed, recruitNames(ctx, typed, known));
  if (!names.some(savedAs)) return addToFight(ctx, typed, entrance);
  return names.flatMap((name) => {
    const saved = savedAs(name);
    return saved ? addPrepared(ctx, preparedById(ctx, saved.id), entrance) : addToFight(ctx, name, entrance);
  });
}
