import { PREP_KINDS } from '../../rules/prep/kinds.js';
import { keyOf, withoutHints } from '../../text/names.js';
import { code, quote } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { referenceIn } from '../characters/find.js';
import { builtInGames } from '../rulebooks.js';
const EVERY_KIND = Object.keys(PREP_KINDS);
export const shelfOf = (kind) => ({ kinds: kind && [kind] });
const filterOf = ({ kinds = EVERY_KIND, system }) => [kinds.join(), system ?? null];
export const sizeOfLibrary = ({ store, userId }, shelf = {}) => store.library.count(userId, ...filterOf(shelf))?.count ?? 0;
export const searchLibrary = ({ store, userId }, typed, shelf) => store.library.search(userId, keyOf(typed), ...filterOf(shelf));
export const pageOfLibrary = ({ store, userId }, shelf, skipped) => store.library.page(userId, ...filterOf(shelf), skipped);
export const preparedCalled = ({ store, userId }, name, { kinds, system }) => store.library
    .called(userId, keyOf(name))
    .filter((each) => (kinds?.includes(each.kind) ?? true) && (!system || (each.system ?? system) === system));
/** A library has one entry of a name for each kind, and for NPCs one for each game. */
export const namesakeOf = (ctx, { name, kind, system }) => preparedCalled(ctx, name, { kinds: [kind], system: system ?? undefined })[0];
export function preparedById(ctx, id) {
    const found = ctx.store.library.get(id);
    return found?.userId === ctx.userId ? found : refuse('gone', 'That is not in your library.');
}
export function randomTableCalled(ctx, name) {
    const found = namesakeOf(ctx, { name, kind: 'table', system: null });
    return found && preparedById(ctx, found.id);
}
/** What tells it from others of its name. */
export const kindText = ({ kind, system }) => system === null ? PREP_KINDS[kind] : `NPC, ${builtInGames.get(system)?.name ?? system}`;
/** By its reference, its name, or the start of that. Of namesakes, those of other games than this table's come last. */
export function findPrepared(ctx, typed, shelf) {
    const reference = preparedCalled(ctx, typed, shelf).length > 0 ? undefined : referenceIn(typed);
    if (reference)
        return preparedById(ctx, Number(reference.slice(1)));
    const exact = withoutHints(typed)
        .map((form) => preparedCalled(ctx, form, shelf))
        .find(({ length }) => length > 0);
    const all = exact ?? searchLibrary(ctx, typed, shelf);
    const here = all.filter(({ system }) => !ctx.table || system === null || system === ctx.table.system);
    const fitting = here.length > 0 ? here : all;
    const [first, second] = fitting;
    if (!first)
        refuse('unknown-name', `Your library has nothing called ${quote(typed)}. ${code('/library list')} shows what it has.`);
    if (!second && (exact || first.key.startsWith(keyOf(typed))))
        return preparedById(ctx, first.id);
    const choices = fitting.map((each) => ({ name: `${each.name} · ${kindText(each)}`, value: String(each.id) }));
    return preparedById(ctx, Number(ctx.dialogue.ask(`which ${typed}`, 'Which one?', choices)));
}
