import { isDeepStrictEqual } from 'node:util';
import { withHomebrew } from '../../rules/homebrew.js';
import { withItem } from '../../rules/sheet/items.js';
import { findNamed } from '../../rules/sheet/part.js';
import { LIMITS } from '../../text/limits.js';
import { groupedBy } from '../../text/lists.js';
import { named } from '../../text/names.js';
import { refuse } from '../../text/refusal.js';
import { requireRoomForOne } from '../characters/creation.js';
import { sameName } from '../characters/find.js';
import { stashOf } from '../characters/items.js';
import { freeName, siblingsOf } from '../characters/names.js';
import { addClock, clockCalled } from '../clocks/clocks.js';
import { requireGm } from '../permissions.js';
import { topicsHere } from '../requests/lore.js';
import { addRequest } from '../requests/requests.js';
import { gameOf, rulebookOf } from '../rulebooks.js';
import { offerCharacters } from './arrivals.js';
import { openTable } from './tables.js';
/** Opens a table from its file, or adds the file to the table here. Whoever the file names as GMs are not. */
export function importTable(ctx, file) {
    const isNew = !ctx.table;
    if (file.edition)
        ctx.store.editions.keep(file.edition);
    if (isNew)
        openTable(ctx, gameOf(ctx.store, file.game), file.name);
    requireGm(ctx, 'import into it');
    const { table } = ctx;
    if (table.system !== file.game.system)
        refuse('against-rules', `That file is for ${gameOf(ctx.store, file.game).name}, which this table does not play. Import it in another channel.`);
    if (!isNew) {
        ctx.dialogue.concern(...file.members.map(({ owner }) => ({ ownerId: owner })));
        const rules = file.rules ? " Its house rules and homebrew take the place of this table's where both have one." : '';
        ctx.dialogue.confirm(`import ${table.id}`, `Add that file to ${table.name}?${rules} NPCs, lore, clocks and items that are here already stay as they are. This can't be undone.`, 'Add it');
    }
    ctx.journal.close();
    ctx.journal.describe('import');
    if (file.rules)
        takeRules(ctx, file.rules);
    takeStash(ctx, file.stash);
    const counts = {
        npcs: takeNpcs(ctx, file.members),
        lore: takeLore(ctx, file.lore),
        clocks: takeClocks(ctx, file.clocks),
        players: offerCharacters(ctx, file.members),
    };
    const kept = file.members.length +
        file.lore.length +
        file.clocks.length -
        Object.values(counts).reduce((sum, count) => sum + count);
    return { ...counts, kept, isNew };
}
function takeRules({ journal, table }, rules) {
    const own = rules.homebrew.map((entry) => entry.gmGeneration === undefined ? entry : { ...entry, gmGeneration: table.gmGeneration });
    journal.update('table', table, {
        houseRules: { ...table.houseRules, ...rules.houseRules },
        homebrew: own.reduce(withHomebrew, table.homebrew),
    });
}
function takeStash(ctx, items) {
    const held = stashOf(ctx);
    const all = items.reduce((some, item) => (findNamed(some, item.name) ? some : withItem(some, item)), held);
    if (all.length > LIMITS.items)
        refuse('limit', `The stash holds ${LIMITS.items} things at most.`);
    if (all !== held)
        ctx.journal.update('stash', { id: ctx.table.id, items: held }, { items: all });
}
/** Their sheets have been checked, under the rules that have just come with them. */
function takeNpcs(ctx, members) {
    const { id: tableId, system, edition, gmGeneration } = ctx.table;
    const siblings = siblingsOf(ctx, null);
    const before = siblings.length;
    for (const { name, owner, sheet } of members) {
        if (owner !== null || siblings.some((each) => sameName(each.name, name)))
            continue;
        requireRoomForOne(ctx, { ownerId: null, siblings });
        const npc = {
            ownerId: null,
            tableId,
            fightId: null,
            gmGeneration,
            system,
            edition,
            recency: 0,
            revision: 0,
            sheet,
        };
        siblings.push(ctx.journal.add('character', { ...npc, name: freeName(name, []) }));
    }
    return siblings.length - before;
}
/** It comes closed and unposted, as the GM's to set out again. */
function takeLore(ctx, lore) {
    const book = rulebookOf(ctx);
    const known = groupedBy(topicsHere(ctx), ({ name }) => name);
    const isHere = ({ topic, scale }) => known.get(topic)?.some(({ id }) => isDeepStrictEqual(ctx.store.requests.get(id)?.detail, { topic, scale }));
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
const takeClocks = (ctx, clocks) => clocks.filter((clock) => !clockCalled(ctx, clock.name) && addClock(ctx, clock)).length;
