import { LIBRARY_FORMAT, TABLE_FORMAT } from '../../files/formats.ts';
import { exportSheet } from '../../games/import/exports.ts';
import type { GameRef } from '../../rules/game.ts';
import type { PrepKind } from '../../rules/prep/kinds.ts';
import type { Character, Listing } from '../../store/index.ts';
import { inGroupsOf } from '../../text/lists.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { stashOf } from '../characters/items.ts';
import { clocksHere } from '../clocks/clocks.ts';
import type { Context, TableContext } from '../context.ts';
import { type Audience, discloseAction, knows, maySeeSheet, type SeenAction, type SeenRoll } from '../disclose.ts';
import { sizeOfLibrary } from '../library/find.ts';
import { requireGm } from '../permissions.ts';
import { savedRollsOf } from '../rolls/saved.ts';
import { rulebookOf } from '../rulebooks.ts';
import { gmIdsOf } from '../tables/gms.ts';
import { actionLog, type Pages, paged, rollLog, seenActions, seenRolls } from './logs.ts';

/** A file that comes in as many parts as it takes for each to be imported by itself. Each has the `head`. */
export type Volumes = Readonly<{ name: string; head: object; lists: Readonly<Record<string, Pages<object>>> }>;

/** Everything here is read later, a page at a time, as the files are written. */
export type Archive = Readonly<{
  /** Who asked for it. */
  userId: string;
  document?(): object;
  characters?: Pages<object>;
  volumes?: Volumes;
  rolls?: Pages<SeenRoll>;
  changes?: Pages<SeenAction>;
}>;

/** Small, since other people's commands wait while a page is written. */
const PAGE = 25;

/** The file of a game that does not come with the bot. */
const gameFileOf = (ctx: Context, { edition }: GameRef): string | undefined =>
  edition === null ? undefined : ctx.store.editions.sourceOf(edition)?.source;

export const exportCharacter = (ctx: Context, character: Character): object =>
  exportSheet({ ...character, gameFile: gameFileOf(ctx, character) });

/** The first character of each game carries it for them all. */
function* sheetsOf(ctx: Context, listings: readonly Listing[], known: readonly (string | null)[] = []): Pages<object> {
  const carried = new Set(known);
  for (const { id } of listings) {
    const character = ctx.store.characters.get(id);
    if (!character) continue;
    yield [
      {
        ...(carried.has(character.edition) ? exportSheet(character) : exportCharacter(ctx, character)),
        owner: character.ownerId,
      },
    ];
    carried.add(character.edition);
  }
}

function* loreOf({ store, table, viewer }: TableContext): Pages<object> {
  // Open ones first, so that a topic which closes meanwhile is not missed.
  for (const read of [store.requests.loreAt.open, store.requests.loreAt.closed]) {
    for (const page of paged(PAGE, (...page) => read(table.id, ...page))) {
      yield page
        .filter((lore) => knows(viewer, lore))
        .map(({ label, ability, detail: { topic, scale } }) => ({
          topic,
          skill: label,
          ability: ability ?? undefined,
          scale,
        }));
    }
  }
}

/** A part can begin at any page, so each page carries its own games. */
function* libraryPages(ctx: Context, isWanted: (kind: PrepKind) => boolean): Pages<object> {
  for (const listings of inGroupsOf(
    5,
    ctx.store.library.ofUser(ctx.userId).filter(({ kind }) => isWanted(kind)),
  )) {
    const entries = listings.flatMap(({ id }) => ctx.store.library.get(id) ?? []);
    yield entries.map((entry, index) => {
      if (entry.kind !== 'npc') return { kind: entry.kind, name: entry.name, text: entry.text };
      const isFirst = entries.findIndex(({ edition }) => edition === entry.edition) === index;
      return exportSheet({ ...entry, gameFile: isFirst ? gameFileOf(ctx, entry) : undefined });
    });
  }
}

const libraryVolumes = (ctx: Context): Volumes => ({
  name: 'library',
  head: LIBRARY_FORMAT,
  lists: { npcs: libraryPages(ctx, (kind) => kind === 'npc'), entries: libraryPages(ctx, (kind) => kind !== 'npc') },
});

export function libraryArchive(ctx: Context): Archive {
  if (sizeOfLibrary(ctx) === 0)
    refuse('nothing-to-do', `Your library is empty. Add to it with ${code('/library save')}.`);
  ctx.chargeCostlyWork();
  return { userId: ctx.userId, volumes: libraryVolumes(ctx) };
}

export function historyArchive(ctx: Context): Archive {
  ctx.chargeCostlyWork();
  return { userId: ctx.userId, rolls: seenRolls(rollLog(ctx, PAGE), ctx.viewer) };
}

export function tableArchive(ctx: Context): Archive {
  requireGm(ctx, 'export it');
  const { id, name, system, houseRules } = ctx.table;
  const { store, viewer } = ctx;
  const characters = [...store.characters.seated(id), ...store.characters.npcs(id)].filter((each) =>
    maySeeSheet(each, viewer),
  );
  return {
    ...historyArchive(ctx),
    changes: actionLog(ctx, PAGE),
    characters: sheetsOf(ctx, characters),
    volumes: {
      name: 'table',
      head: {
        ...TABLE_FORMAT,
        name,
        game: system,
        gameFile: gameFileOf(ctx, ctx.table),
        gms: gmIdsOf(store, id),
        channels: store.channels.ofTable(id).map((channel) => channel.id),
        houseRules,
        homebrew: rulebookOf(ctx, viewer).homebrew.map(({ gmGeneration, ...entry }) => ({
          ...entry,
          hidden: gmGeneration === undefined ? undefined : true,
        })),
        stash: stashOf(ctx),
        clocks: clocksHere(ctx).map(({ name: called, size, filled, hidden }) => ({
          name: called,
          size,
          filled,
          hidden,
        })),
      },
      // The head has their game.
      lists: {
        characters: sheetsOf(
          ctx,
          characters.filter(({ fightId }) => fightId === null),
          [ctx.table.edition],
        ),
        lore: loreOf(ctx),
      },
    },
  };
}

/** A user's own data. Results that were kept from them, such as a blind roll's, stay out of it. */
export function personalArchive(ctx: Context): Archive {
  ctx.chargeCostlyWork();
  const { store, userId } = ctx;
  const asPlayer = { userId, gmGenerations: [] };
  const viewerAt = (tableId: number | null): Audience => {
    const gm = tableId === null ? undefined : store.gms.get(tableId, userId);
    return gm?.active ? gm : asPlayer;
  };
  function* rolls(): Pages<SeenRoll> {
    for (const { tableId } of [{ tableId: null }, ...store.rolls.tablesOf(userId)]) {
      yield* seenRolls(
        paged(PAGE, (...page) => store.rolls.byUser(userId, tableId, ...page)),
        viewerAt(tableId),
      );
    }
    yield* seenRolls(
      paged(PAGE, (...page) => store.rolls.madeFor(userId, ...page)),
      asPlayer,
    );
  }
  /** Their own actions, and then what others did to what is theirs. */
  function* changes(): Pages<SeenAction> {
    for (const { tableId } of store.actions.tablesOf(userId)) {
      yield* seenActions(
        store,
        paged(PAGE, (...page) => store.actions.byUser(userId, tableId, ...page)),
        asPlayer,
      );
    }
    for (const touches of paged(PAGE, (...page) => store.touches.ownedBy(userId, ...page))) {
      yield touches.flatMap((touch) => {
        const action = store.actions.get(touch.actionId);
        return action && action.userId !== userId ? discloseAction(action, [touch], asPlayer) : [];
      });
    }
  }
  return {
    userId,
    volumes: sizeOfLibrary(ctx) > 0 ? libraryVolumes(ctx) : undefined,
    rolls: rolls(),
    changes: changes(),
    characters: sheetsOf(ctx, store.characters.ownedBy(userId)),
    document: () => ({
      format: 'tableside-user',
      version: 1,
      userId,
      savedRolls: savedRollsOf(ctx).map(({ name, dice }) => ({ name, dice })),
      games: store.ownGames.ofUser(userId).map((own) => ({ name: own.name, file: gameFileOf(ctx, own) })),
      unfinished: store.builds.ofUser(userId).map(({ system, state }) => ({ game: system, ...state })),
      toTakeUp: store.arrivals.ofUser(userId).map(({ name, sheet }) => ({ name, ...sheet })),
      gmOf: store.tables.ofGm(userId).map(({ name, guildId }) => ({ table: name, server: guildId })),
    }),
  };
}
