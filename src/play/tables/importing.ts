import { isDeepStrictEqual } from 'node:util';
import type { Member, TableFile } from '../../files/table-file.ts';
import type { Rulebook } from '../../rules/game.ts';
import { withHomebrew } from '../../rules/homebrew.ts';
import { withItem } from '../../rules/sheet/items.ts';
import { findNamed } from '../../rules/sheet/part.ts';
import type { Item } from '../../rules/sheet/sheet.ts';
import { LIMITS } from '../../text/limits.ts';
import { groupedBy } from '../../text/lists.ts';
import { named } from '../../text/names.ts';
import { refuse } from '../../text/refusal.ts';
import { requireRoomForOne } from '../characters/creation.ts';
import { sameName } from '../characters/find.ts';
import { stashOf } from '../characters/items.ts';
import { freeName, siblingsOf } from '../characters/names.ts';
import { newNpc } from '../characters/npcs.ts';
import { addClock, clockCalled } from '../clocks/clocks.ts';
import type { Context, TableContext } from '../context.ts';
import { requireGm } from '../permissions.ts';
import { topicsHere } from '../requests/lore.ts';
import { addRequest } from '../requests/requests.ts';
import { gameOf, rulebookOf } from '../rulebooks.ts';
import { offerCharacters } from './arrivals.ts';
import { openTable } from './tables.ts';

/** How much came, and how much was here already and stayed as it was. */
export type TableImport = Readonly<
  Record<'npcs' | 'lore' | 'clocks' | 'players' | 'kept', number> & { isNew: boolean }
>;

/** Opens a table from its file, or adds the file to the table here. Whoever the file names as GMs are not. */
export function importTable(ctx: Context, file: TableFile): TableImport {
  const isNew = !ctx.table;
  if (file.edition) ctx.store.editions.keep(file.edition);
  if (isNew) openTable(ctx, gameOf(ctx.store, file.game), file.name);
  requireGm(ctx, 'import into it');
  const { table } = ctx;
  if (table.system !== file.game.system)
    refuse(
      'against-rules',
      `That file is for ${gameOf(ctx.store, file.game).name}, which this table does not play. Import it in another channel.`,
    );
  if (!isNew) {
    ctx.dialogue.concern(...file.members.map(({ owner }) => ({ ownerId: owner })));
    const rules = file.rules ? " Its house rules and homebrew take the place of this table's where both have one." : '';
    ctx.dialogue.confirm(
      `import ${table.id}`,
      `Add that file to ${table.name}?${rules} NPCs, lore, clocks and items that are here already stay as they are. This can't be undone.`,
      'Add it',
    );
  }
  ctx.journal.close();
  ctx.journal.describe('import');
  if (file.rules) takeRules(ctx, file.rules);
  takeStash(ctx, file.stash);
  const counts = {
    npcs: takeNpcs(ctx, file.members),
    lore: takeLore(ctx, file.lore),
    clocks: takeClocks(ctx, file.clocks),
    players: offerCharacters(ctx, file.members),
  };
  const kept =
    file.members.length +
    file.lore.length +
    file.clocks.length -
    Object.values(counts).reduce((sum, count) => sum + count);
  return { ...counts, kept, isNew };
}

function takeRules({ journal, table }: TableContext, rules: Omit<Rulebook, 'game'>): void {
  const own = rules.homebrew.map((entry) =>
    entry.gmGeneration === undefined ? entry : { ...entry, gmGeneration: table.gmGeneration },
  );
  journal.update('table', table, {
    houseRules: { ...table.houseRules, ...rules.houseRules },
    homebrew: own.reduce(withHomebrew, table.homebrew),
  });
}

function takeStash(ctx: TableContext, items: readonly Item[]): void {
  const held = stashOf(ctx);
  const all = items.reduce((some, item) => (findNamed(some, item.name) ? some : withItem(some, item)), held);
  if (all.length > LIMITS.items) refuse('limit', `The stash holds ${LIMITS.items} things at most.`);
  if (all !== held) ctx.journal.update('stash', { id: ctx.table.id, items: held }, { items: all });
}

/** Their sheets have been checked, under the rules that have just come with them. */
function takeNpcs(ctx: TableContext, members: readonly Member[]): number {
  const siblings = siblingsOf(ctx, null);
  const before = siblings.length;
  for (const { name, owner, sheet } of members) {
    if (owner !== null || siblings.some((each) => sameName(each.name, name))) continue;
    requireRoomForOne(ctx, { ownerId: null, siblings });
    siblings.push(ctx.journal.add('character', newNpc(ctx.table, freeName(name, []), sheet)));
  }
  return siblings.length - before;
}

/** It comes closed and unposted, as the GM's to set out again. */
function takeLore(ctx: TableContext, lore: TableFile['lore']): number {
  const book = rulebookOf(ctx);
  const known = groupedBy(topicsHere(ctx), ({ name }) => name);
  const isHere = ({ topic, scale }: TableFile['lore'][number]) =>
    known.get(topic)?.some(({ id }) => isDeepStrictEqual(ctx.store.requests.get(id)?.detail, { topic, scale }));
  const fresh = lore.filter((each) => !isHere(each));
  // The file has the newest first.
  for (const { topic, skill, ability, scale } of fresh.toReversed()) {
    const subject = book.game.skills(book).exact(skill) ?? named(skill);
    addRequest(ctx, subject, {
      kind: 'lore',
      closed: true,
      visibility: 'gm',
      ability: book.game.abilities.get(ability ?? '')?.id ?? null,
      detail: { topic, scale },
    });
  }
  return fresh.length;
}

const takeClocks = (ctx: TableContext, clocks: TableFile['clocks']): number =>
  clocks.filter((clock) => !clockCalled(ctx, clock.name) && addClock(ctx, clock)).length;
