import { tidy } from '../../dice/index.ts';
import { checkSheet } from '../../rules/sheet/checks.ts';
import { checkItems, findItem, withItem, withoutItem } from '../../rules/sheet/items.ts';
import type { Item, Sheet } from '../../rules/sheet/sheet.ts';
import { withoutEmptyParts } from '../../rules/sheet/sheet.ts';
import type { Character, Listing } from '../../store/index.ts';
import { code } from '../../text/prose.ts';
import { Problems, refuse } from '../../text/refusal.ts';
import type { Context, TableContext } from '../context.ts';
import { hasSeat, requireTable, sitsHere } from '../permissions.ts';
import { actingCharacter, isParty, knownCharacters } from './find.ts';
import { actingCharacters, severalAmong } from './several.ts';
import { reviseSheets, revisionsOf } from './sheets.ts';

export const STASH = "the party's stash";

/** Where gear is kept. */
type Holder = Character | typeof STASH;

export const stashOf = ({ store, table }: TableContext): readonly Item[] => store.stashes.get(table.id)?.items ?? [];

function itemsOf(ctx: Context, holder: Holder): readonly Item[] {
  if (holder !== STASH) return holder.sheet.items ?? [];
  requireTable(ctx);
  return stashOf(ctx);
}

const nameOf = (holder: Holder): string => (holder === STASH ? holder : holder.name);

const withItems = ({ sheet }: Character, items: readonly Item[]): Sheet => withoutEmptyParts({ ...sheet, items });

/** Here `party` is the stash, and not everyone in it. */
const holdersOf = (ctx: Context, typed: string | undefined): Holder[] =>
  isParty(typed) ? [STASH] : actingCharacters(ctx, typed);

function requireStashRight(ctx: Context, kind: 'edit' | 'item move'): asserts ctx is TableContext {
  requireTable(ctx);
  if (!ctx.isGm && !hasSeat(ctx))
    refuse('not-yours', "The stash is the party's, and you have no character at this table.");
  if (kind === 'edit' && ctx.isLockedOut) refuse('locked', 'Sheets are locked at this table, so ask a GM to add that.');
}

function changeItems(
  ctx: Context,
  kind: 'edit' | 'item move',
  holders: readonly Holder[],
  change: (items: readonly Item[], holder: string) => Item[],
): void {
  if (!holders.includes(STASH)) {
    const revise = (character: Character) => withItems(character, change(itemsOf(ctx, character), character.name));
    reviseSheets(ctx, kind, revisionsOf(holders as Character[], revise));
    return;
  }
  requireStashRight(ctx, kind);
  const stash = { id: ctx.table.id, items: stashOf(ctx) };
  const [items, problems] = [change(stash.items, STASH), new Problems()];
  checkItems(items, problems);
  problems.refuseIfAny();
  ctx.journal.describe(kind);
  // A table that has never had a stash has an empty one.
  ctx.journal.update('stash', stash, { items });
}

/** Gear is worth something, so where sheets are locked it is a GM's to add. */
export const addItem = (ctx: Context, whose: string | undefined, item: Item): void =>
  changeItems(ctx, 'edit', holdersOf(ctx, whose), (items) => withItem(items, item));

export const removeItem = (ctx: Context, whose: string | undefined, item: Item): void =>
  changeItems(ctx, 'item move', holdersOf(ctx, whose), (items, holder) => withoutItem(items, item, holder));

/** Those who can be given something: the party, and a GM's NPCs. */
export const receiversHere = (ctx: Context): Listing[] => knownCharacters(ctx).filter((each) => sitsHere(ctx, each));

/** Each who is named gets `count`. */
export function giveItem(ctx: Context, whose: string | undefined, to: string, { name, count }: Item): void {
  requireTable(ctx);
  const giver = isParty(whose) ? STASH : actingCharacter(ctx, whose);
  if (giver !== STASH && !sitsHere(ctx, giver))
    refuse('elsewhere', `${giver.name} has no seat at this table. ${code('/character use')} takes one.`);
  const takers: Holder[] = isParty(to) ? [STASH] : severalAmong(ctx, receiversHere(ctx), to);
  if (takers.some((taker) => (taker === STASH || giver === STASH ? taker === giver : taker.id === giver.id)))
    refuse('nothing-to-do', `That is where it is already. Name someone else in ${code('to')}.`);
  const item = { name: findItem(itemsOf(ctx, giver), name, nameOf(giver)).name, count };
  const all = { ...item, count: tidy(count * takers.length) };
  changeItems(ctx, 'item move', [giver], (items, holder) => withoutItem(items, all, holder));
  for (const taker of takers) {
    if (taker === STASH) changeItems(ctx, 'item move', [STASH], (items) => withItem(items, item));
    else receive(ctx, taker, item);
  }
}

/** It takes no right over a sheet to hand its character something. */
function receive(ctx: Context, taker: Character, item: Item): void {
  const sheet = withItems(taker, withItem(itemsOf(ctx, taker), item));
  ctx.journal.update('character', taker, { sheet: checkSheet(ctx.bookFor(taker), sheet, undefined, taker.sheet) });
}
