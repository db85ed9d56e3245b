import { exportSheet } from '../../games/import/files.ts';
import type { Character, Listing } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { knows, maySeeSheet, type SeenChange, type SeenRoll } from '../disclose.ts';
import { requireGm } from '../permissions.ts';
import { savedRollsOf } from '../rolls/saved.ts';
import { changeLog, type Pages, paged, rollLog, seenChanges, seenRolls } from './logs.ts';

/** Everything here is read later, a page at a time, as the files are written. */
export type Archive = Readonly<{
  document?(): object;
  characters?: Pages<object>;
  rolls: Pages<SeenRoll>;
  changes?: Pages<SeenChange>;
}>;

/** Small, since other people's commands wait while a page is written. */
const PAGE = 25;

export const exportCharacter = ({ name, system, sheet }: Character): object =>
  exportSheet({ name, gameId: system, sheet });

function* sheetsOf({ store }: Context, listings: readonly Listing[]): Pages<object> {
  for (const { id } of listings) {
    const character = store.characters.get(id);
    if (character) yield [{ ...exportCharacter(character), owner: character.ownerId }];
  }
}

export function historyArchive(ctx: Context): Archive {
  ctx.chargeCostlyWork();
  return { rolls: seenRolls(rollLog(ctx, PAGE), ctx.viewer) };
}

export function tableArchive(ctx: Context): Archive {
  const { id, name, system, houseRules, homebrew } = requireGm(ctx, 'export it');
  const { store, viewer } = ctx;
  const characters = [...store.characters.seated(id), ...store.characters.npcs(id)].filter((each) =>
    maySeeSheet(each, viewer),
  );
  return {
    ...historyArchive(ctx),
    changes: seenChanges(changeLog(ctx, PAGE), viewer),
    characters: sheetsOf(ctx, characters),
    document: () => ({
      format: 'tableside-table',
      version: 1,
      name,
      game: system,
      gms: store.gms.ofTable(id).map(({ userId }) => userId),
      channels: store.channels.ofTable(id).map((channel) => channel.id),
      houseRules,
      homebrew,
      lore: store.requests
        .loreAt(id)
        .filter((lore) => knows(viewer, lore))
        .map(({ label, detail: { topic, scale } }) => ({ topic, skill: label, scale })),
    }),
  };
}

/** A user's own data. Results that were kept from them, such as a blind roll's, stay out of it. */
export function personalArchive(ctx: Context): Archive {
  ctx.chargeCostlyWork();
  const { store, userId } = ctx;
  function* rolls(): Pages<SeenRoll> {
    for (const { tableId } of store.rolls.tablesOf(userId)) {
      const gm = tableId === null ? undefined : store.gms.get(tableId, userId);
      yield* seenRolls(
        paged(PAGE, (...page) => store.rolls.byUser(userId, tableId, ...page)),
        { userId, gmGenerations: gm?.active ? gm.gmGenerations : [] },
      );
    }
    yield* seenRolls(
      paged(PAGE, (...page) => store.rolls.madeFor(userId, ...page)),
      { userId, gmGenerations: [] },
    );
  }
  return {
    rolls: rolls(),
    changes: seenChanges(
      paged(PAGE, (...page) => store.changes.concerning(userId, ...page)),
      { userId, gmGenerations: [] },
    ),
    characters: sheetsOf(ctx, store.characters.ownedBy(userId)),
    document: () => ({
      format: 'tableside-user',
      version: 1,
      userId,
      savedRolls: savedRollsOf(ctx).map(({ name, dice }) => ({ name, dice })),
      gmOf: store.tables.runBy(userId).map(({ name, guildId }) => ({ table: name, server: guildId })),
    }),
  };
}

export function forgetCaller(ctx: Context): void {
  const isGm = ctx.store.tables.runBy(ctx.userId).length > 0;
  const prompt = `Delete your characters, saved rolls and changes, in every server? Tables keep your rolls without your name.${isGm ? ' You stop being a GM, so add another to your tables first.' : ''} This can't be undone.`;
  ctx.dialogue.confirm('forget', prompt, 'Delete my data');
  ctx.store.forgetUser(ctx.userId);
}
