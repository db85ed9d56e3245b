import { refOf } from '../../games/registry.js';
import { LIMITS } from '../../text/limits.js';
import { clip, code } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { createCharacter, ownershipFor } from '../characters/creation.js';
import { requireCharacter, sameName } from '../characters/find.js';
import { freeName } from '../characters/names.js';
import { requireTable } from '../permissions.js';
import { rulebookOf } from '../rulebooks.js';
// A file can't give anyone a character or a seat, so those that it holds wait for their players.
/** Says how many are new here. */
export function offerCharacters({ store, table }, members) {
    const waiting = store.arrivals.atTable(table.id);
    const here = [
        ...waiting,
        ...store.characters.seated(table.id).map(({ ownerId, name }) => ({ userId: ownerId, name })),
    ];
    let count = 0;
    for (const { owner: userId, name, sheet } of members) {
        if (userId === null || here.some((each) => each.userId === userId && sameName(each.name, name)))
            continue;
        if (waiting.length + ++count > LIMITS.seats)
            refuse('limit', `A table has ${LIMITS.seats} seats at most.`);
        here.push(store.arrivals.add({ tableId: table.id, userId, name: freeName(name, []), sheet }));
    }
    return count;
}
export const arrivalsFor = ({ store, table, userId }) => store.arrivals.atTable(table.id).filter((each) => each.userId === userId);
/** One of the caller's. Someone who still has that character, as after a move within one host, can bring that instead. */
export function takeUp(ctx) {
    requireTable(ctx);
    const theirs = arrivalsFor(ctx);
    const [first, second] = theirs;
    if (!first)
        refuse('nothing-to-do', `No character from the table's file is waiting for you. ${code('/character build')} makes one.`);
    const choices = theirs.map(({ id, name }) => ({ name, value: String(id) }));
    const id = second || ctx.dialogue.answer('arrival') ? Number(ctx.dialogue.ask('arrival', 'Which one?', choices)) : first.id;
    const { name, sheet } = ctx.store.arrivals.get(id) ?? refuse('gone', 'That character has been taken up already.');
    const ownership = ownershipFor(ctx, {});
    const isTaken = (wanted) => ownership.siblings.some((each) => sameName(each.name, wanted));
    let free = name;
    for (let number = 2; isTaken(free); number++)
        free = `${clip(name, LIMITS.name - 4)} ${number}`;
    const own = ownership.siblings.find((each) => sameName(each.name, name) && each.system === ctx.table.system);
    const ways = [
        { name: `Bring my ${name}`, value: 'own' },
        { name: `Take a copy, as ${free}`, value: 'copy' },
    ];
    const bringsOwn = own && ctx.dialogue.ask('way', `You already have a character called ${name}.`, ways) === 'own';
    ctx.store.arrivals.remove(id);
    if (own && bringsOwn)
        return requireCharacter(ctx, own.id);
    // Undoing it would lose the only copy.
    ctx.journal.describe('seat');
    return createCharacter(ctx, ownership, {
        name: free,
        game: refOf(rulebookOf(ctx).game),
        sheet,
        isBlank: false,
        isExport: true,
    });
}
