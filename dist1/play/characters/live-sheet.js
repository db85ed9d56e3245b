import { Steps } from '../../rules/building/steps.js';
import { dyingSaveOf } from '../../rules/combat/dying.js';
import { previewRoll } from '../../rules/plan.js';
import { GEAR_TITLE } from '../../rules/sheet/items.js';
import { groupedBy, inGroupsOf } from '../../text/lists.js';
import { refuse, unlessRefused } from '../../text/refusal.js';
import { maySeeNotes, maySeeSheet } from '../disclose.js';
import { controls, requireRight, sitsHere } from '../permissions.js';
import { requireCharacter } from './find.js';
import { glanceAt } from './glance.js';
import { attackOptions, likeliestSkills } from './rollables.js';
import { pendingFor, summariseSheet } from './summary.js';
// The pages of an open sheet, for a caller who is known to be allowed it.
export const OVERVIEW = 0;
const [GEAR, NOTES, SKILLS] = [1, 2, 3];
/** A message has five rows, and one is for turning the page. */
const [MENUS_ON_A_PAGE, OPTIONS] = [4, 25];
/** The game's own, and in an open game the rolls that this sheet names. */
export const checkable = (book, { stats }) => [
    ...book.game.skills(book).all,
    ...book.game.sheets.highlights(stats, []),
];
/** A group stays on one page where it fits on one. */
function skillPages(book, sheet) {
    const pages = [[]];
    let menus = 0;
    for (const [title, group] of groupedBy(checkable(book, sheet), (subject) => subject.group ?? 'Rolls')) {
        for (const subjects of inGroupsOf(MENUS_ON_A_PAGE * OPTIONS, group)) {
            const needed = Math.ceil(subjects.length / OPTIONS);
            if (menus + needed > MENUS_ON_A_PAGE) {
                pages.push([]);
                menus = 0;
            }
            pages.at(-1)?.push({ title, subjects });
            menus += needed;
        }
    }
    return pages;
}
function hasSomethingToBuy(book, sheet) {
    const steps = new Steps({ picks: {}, roll: () => [], hasRolled: () => false });
    book.game.building.spend?.(steps, sheet, book);
    return steps.answered.length > 0;
}
export function requireViewed(ctx, characterId) {
    const character = requireCharacter(ctx, characterId);
    const isInSight = character.ownerId === ctx.userId || (sitsHere(ctx, character) && maySeeSheet(character, ctx.viewer));
    return isInSight ? character : refuse('not-yours', 'That sheet is not yours to see from here.');
}
function abilitiesOver(ctx, character) {
    const has = (right) => unlessRefused(() => [requireRight(ctx, character, right)]) !== undefined;
    const mayRoll = controls(ctx, character) && (ctx.table?.system ?? character.system) === character.system;
    return { mayRoll, mayPlay: has('play'), mayEdit: has('edit') };
}
export function sheetPage(ctx, character, wanted) {
    const { id, name, sheet } = character;
    const book = ctx.bookFor(character);
    const pages = skillPages(book, sheet);
    const tabs = [
        { tab: OVERVIEW, name: 'Overview' },
        ...pages.map((page, index) => ({
            tab: SKILLS + index,
            name: index === 0 ? 'Skills' : `More skills: ${page[0]?.title}`,
        })),
        { tab: GEAR, name: 'Gear' },
        ...(maySeeNotes(character, ctx.viewer) ? [{ tab: NOTES, name: 'Notes' }] : []),
    ];
    const tab = tabs.some((each) => each.tab === wanted) ? wanted : OVERVIEW;
    const abilities = abilitiesOver(ctx, character);
    const common = { ...abilities, characterId: id, name, tab, tabs };
    const rollable = (subjects) => abilities.mayRoll
        ? subjects.map((subject) => ({ name: subject.name, preview: previewRoll(book, sheet, subject) }))
        : [];
    if (tab === GEAR)
        return { ...common, kind: 'gear', items: sheet.items ?? [] };
    if (tab === NOTES)
        return { ...common, kind: 'notes', notes: sheet.notes ?? [] };
    if (tab !== OVERVIEW) {
        const menus = (pages[tab - SKILLS] ?? []).map(({ title, subjects }) => ({ title, options: rollable(subjects) }));
        const sections = tab === SKILLS ? summariseSheet(ctx, character).sections.filter(({ title }) => title !== GEAR_TITLE) : [];
        return { ...common, kind: 'skills', sections, menus };
    }
    const pending = pendingFor(ctx, character);
    return {
        ...common,
        kind: 'overview',
        glance: glanceAt(book, name, sheet),
        pending,
        canSpend: pending.length > 0 && hasSomethingToBuy(book, sheet),
        skills: rollable(likeliestSkills(book, sheet)),
        attacks: abilities.mayRoll ? attackOptions(book, sheet) : [],
        save: dyingSaveOf(book, sheet),
    };
}
