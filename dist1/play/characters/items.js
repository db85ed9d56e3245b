import { tidy } from '../../dice/index.js';
import { checkSheet } from '../../rules/sheet/checks.js';
import { checkItems, findItem, withItem, withoutItem } from '../../rules/sheet/items.js';
import { withoutEmptyParts } from '../../rules/sheet/sheet.js';
import { code } from '../../text/prose.js';
import { Problems, refuse } from '../../text/refusal.js';
import { hasSeat, requireTable, sitsHere } from '../permissions.js';
import { actingCharacter, findAmong, isParty, knownCharacters } from './find.js';
import { actingCharacters, findSeveral } from './several.js';
import { reviseSheets, revisionsOf } from './sheets.js';
export const STASH = "the party's stash";
export const stashOf = ({ store, table }) => store.stashes.get(table.id)?.items ?? [];
function itemsOf(ctx, holder) {
    if (holder !== STASH)
        return holder.sheet.items ?? [];
    requireTable(ctx);
    return stashOf(ctx);
}
const nameOf = (holder) => (holder === STASH ? holder : holder.name);
const withItems = ({ sheet }, items) => withoutEmptyParts({ ...sheet, items });
/** Here `party` is the stash, and not everyone in it. */
const holdersOf = (ctx, typed) => isParty(typed) ? [STASH] : actingCharacters(ctx, typed);
function requireStashRight(ctx, kind) {
    requireTable(ctx);
    if (!ctx.isGm && !hasSeat(ctx))
        refuse('not-yours', "The stash is the party's, and you have no character at this table.");
    if (kind === 'edit' && ctx.isLockedOut)
        refuse('locked', 'Sheets are locked at this table, so ask a GM to add that.');
}
function changeItems(ctx, kind, holders, change) {
    if (!holders.includes(STASH)) {
        const revise = (character) => withItems(character, change(itemsOf(ctx, character), character.name));
        reviseSheets(ctx, kind, revisionsOf(holders, revise));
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
export const addItem = (ctx, whose, item) => changeItems(ctx, 'edit', holdersOf(ctx, whose), (items) => withItem(items, item));
export const removeItem = (ctx, whose, item) => changeItems(ctx, 'item move', holdersOf(ctx, whose), (items, holder) => withoutItem(items, item, holder));
/** Those who can be given something: the party, and a GM's NPCs. */
export const receiversHere = (ctx) => knownCharacters(ctx).filter((each) => sitsHere(ctx, each));
/** Each who is named gets `count`. */
export function giveItem(ctx, whose, to, { name, count }) {
    requireTable(ctx);
    const giver = isParty(whose) ? STASH : actingCharacter(ctx, whose);
    if (giver !== STASH && !sitsHere(ctx, giver))
        refuse('elsewhere', `${giver.name} has no seat at this table. ${code('/character use')} takes one.`);
    const known = receiversHere(ctx);
    const takers = isParty(to) ? [STASH] : findSeveral(ctx, to, known, (each) => findAmong(ctx, known, each));
    if (takers.some((taker) => (taker === STASH || giver === STASH ? taker === giver : taker.id === giver.id)))
        refuse('nothing-to-do', `That is where it is already. Name someone else in ${code('to')}.`);
    const item = { name: findItem(itemsOf(ctx, giver), name, nameOf(giver)).name, count };
    const all = { ...item, count: tidy(count * takers.length) };
    changeItems(ctx, 'item move', [giver], (items, holder) => withoutItem(items, all, holder));
    for (const taker of takers) {
        if (taker === STASH)
            changeItems(ctx, 'item move', [STASH], (items) => withItem(items, item));
        else
            receive(ctx, taker, item);
    }
}
/** It takes no right over a sheet to hand its character something. */
function receive(ctx, taker, item) {
    const sheet = withItems(taker, withItem(itemsOf(ctx, taker), item));
    ctx.journal.update('character', taker, { sheet: checkSheet(ctx.bookFor(taker), sheet, undefined, taker.sheet) });
}
