import { evaluate } from '../../dice/index.js';
import { readEncounter } from '../../rules/prep/encounter.js';
import { checkSheet } from '../../rules/sheet/checks.js';
import { keyOf, withoutHints } from '../../text/names.js';
import { quote } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { createCharacter, ownershipFor } from '../characters/creation.js';
import { knownCharacters, readableNpcs, requireCharacter, sameName } from '../characters/find.js';
import { splitNames } from '../characters/several.js';
import { addFresh, addOne, addToFight } from '../fights/fights.js';
import { requireGm, sitsHere } from '../permissions.js';
import { gameOf, npcBookFor, rulebookOf } from '../rulebooks.js';
import { namesakeOf, preparedById, preparedCalled } from './find.js';
// Bringing a library's NPCs into play. They always come fresh.
/** Ends a name that means the library's, where the table has an NPC of its own by it. */
export const FROM_LIBRARY = ' · library';
export const recruitsShelf = ({ table }) => ({
    kinds: ['npc', 'encounter'],
    system: table.system,
});
function requireThisGame(ctx, npc) {
    if (npc.system !== ctx.table.system)
        refuse('against-rules', `${npc.name} is for ${gameOf(ctx.store, npc).name}, which this table does not play.`);
}
export function addToTable(ctx, npc) {
    requireThisGame(ctx, npc);
    const arrival = { name: npc.name, game: ctx.table, sheet: npc.sheet, isBlank: false, isExport: true };
    return createCharacter(ctx, ownershipFor(ctx, { npc: true }), arrival);
}
function addNpc(ctx, npc, entrance) {
    requireThisGame(ctx, npc);
    const sheet = checkSheet(npcBookFor(ctx, ctx.table), npc.sheet, undefined, undefined, true);
    return addFresh(ctx, npc.name, sheet, entrance);
}
/** An encounter's names are the library's first, and then the table's. "3 Wolves" finds the Wolf. */
function addSquad(ctx, name, entrance) {
    for (const form of new Set([
        name,
        name.replace(/s$/i, ''),
        name.replace(/es$/i, ''),
        name.replace(/ves$/i, 'f'),
        name.replace(/ies$/i, 'y'),
    ])) {
        const saved = namesakeOf(ctx, { name: form, kind: 'npc', system: ctx.table.system });
        if (saved)
            return addNpc(ctx, preparedById(ctx, saved.id), entrance);
        const own = readableNpcs(ctx).find((npc) => npc.fightId === null && keyOf(npc.name) === keyOf(form));
        if (own)
            return addOne(ctx, requireCharacter(ctx, own.id), entrance);
    }
    refuse('unknown-name', `Neither your library nor this table has an NPC called ${quote(name)} for ${rulebookOf(ctx).game.name}.`);
}
/** To the fight that is on here. */
export function addPrepared(ctx, entry, { count = 1, ally, hidden }) {
    if (entry.kind === 'npc')
        return addNpc(ctx, entry, { count, ally, hidden });
    return readEncounter(entry.text).flatMap((squad) => {
        const many = count * evaluate(squad.count, ctx.services.dice).total;
        return many < 1
            ? []
            : addSquad(ctx, squad.name, { count: many, ally: ally || squad.ally, hidden: hidden || squad.hidden });
    });
}
/** A name is the table's own if it has one by it, and else the library's. */
export function recruit(ctx, typed, entrance) {
    requireGm(ctx, 'add to a fight');
    const known = knownCharacters(ctx).filter(({ fightId }) => fightId === null);
    const savedAs = (name) => {
        const isOwn = !name.endsWith(FROM_LIBRARY) &&
            known.some((each) => sitsHere(ctx, each) && withoutHints(name).some((form) => sameName(each.name, form)));
        return isOwn ? undefined : preparedCalled(ctx, name.split(' · ')[0] ?? '', recruitsShelf(ctx))[0];
    };
    const names = savedAs(typed) && !/ · .*,/.test(typed) ? [typed] : splitNames(typed, known);
    if (!names.some(savedAs))
        return addToFight(ctx, typed, entrance);
    return names.flatMap((name) => {
        const saved = savedAs(name);
        return saved ? addPrepared(ctx, preparedById(ctx, saved.id), entrance) : addToFight(ctx, name, entrance);
    });
}
