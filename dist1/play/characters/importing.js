import { joinRemarks } from '../../games/import/written-sheet.js';
import { sheetChanges } from '../../rules/sheet/differences.js';
import { findNamed, withNamed } from '../../rules/sheet/part.js';
import { changesText } from '../../rules/sheet/sentences.js';
import { withoutEmptyParts } from '../../rules/sheet/sheet.js';
import { code } from '../../text/prose.js';
import { Problems, refuse } from '../../text/refusal.js';
import { requireRight } from '../permissions.js';
import { createCharacter, ownershipFor } from './creation.js';
import { chooseDrafts, chooseGame, requirePlaced } from './drafts.js';
import { requireCharacter, sameName } from './find.js';
import { reviseSheets } from './sheets.js';
/** Unless they say otherwise, a GM's stat block or batch of characters is for NPCs. */
export function select(ctx, all, asked, options) {
    const drafts = chooseDrafts(ctx, all, options.name);
    const isCast = ctx.isGm && options.npc === undefined && !options.owner && (drafts.length > 1 || drafts[0]?.isStatBlock);
    return { drafts, name: options.name, ownership: isCast ? ownershipFor(ctx, { npc: true }) : asked };
}
/** Makes a character of each draft. With `mayUpdate`, one whose name is taken changes that character, after asking. */
export function takeIn(ctx, { drafts, ownership, name }, mayUpdate) {
    const attempts = drafts.map((draft) => chooseGame(ctx, draft));
    const placed = requirePlaced(ctx, attempts, drafts.map((draft) => draft.name ?? 'No name'));
    const arrivals = drafts.map((draft, index) => ({
        name: name ?? draft.name ?? draft.title,
        game: attempts[index]?.game,
        sheet: placed[index]?.sheet,
        isBlank: draft.isBlank,
        isExport: draft.text === undefined,
    }));
    const namesakeOf = (arrival) => ownership.siblings.find((each) => mayUpdate && each.system === arrival.game.system && sameName(each.name, arrival.name ?? ''));
    const updates = arrivals.flatMap((arrival) => {
        const namesake = namesakeOf(arrival);
        return namesake ? { character: requireCharacter(ctx, namesake.id), arrival } : [];
    });
    const created = createAll(ctx, ownership, arrivals.filter((arrival) => !namesakeOf(arrival)));
    const kept = { noted: placed.flatMap((each) => each.kept), blank: [], skipped: [] };
    return {
        created,
        updated: updates.length > 0 ? update(ctx, updates, created.length > 0) : [],
        remarks: joinRemarks([...drafts.map(({ remarks }) => remarks), kept]),
    };
}
function createAll(ctx, { ownerId, siblings: before }, arrivals) {
    const siblings = [...before];
    const problems = new Problems();
    const created = arrivals.flatMap((arrival) => {
        const whose = arrivals.length > 1 ? `${arrival.name ?? 'No name'}: ` : '';
        const made = problems.attempt(() => createCharacter(ctx, { ownerId, siblings }, arrival), whose);
        if (made)
            siblings.push(made.character);
        return made ?? [];
    });
    problems.refuseIfAny();
    return created;
}
/** An export is the whole character. Any other file leaves alone what it does not speak of, such as gear won in play. */
function merged(held, { sheet, isExport }) {
    if (isExport)
        return sheet;
    const both = (some = [], others = []) => [
        ...new Map([...some, ...others].map((each) => [JSON.stringify(each), each])).values(),
    ];
    // A file that gives the same maximum, and no less, says nothing of the wounds taken since.
    const isNews = ({ name, value, max }) => value !== max || findNamed(held.counters, name)?.max !== max;
    return withoutEmptyParts({
        ...held,
        ...sheet,
        effects: sheet.effects.reduce(withNamed, held.effects),
        counters: sheet.counters.filter(isNews).reduce(withNamed, held.counters),
        attacks: sheet.attacks?.reduce(withNamed, held.attacks ?? []) ?? held.attacks,
        items: sheet.items?.reduce(withNamed, held.items ?? []) ?? held.items,
        wields: both(held.wields, sheet.wields),
        resistances: both(held.resistances, sheet.resistances),
        notes: both(held.notes, sheet.notes),
    });
}
function update(ctx, updates, hasOthers) {
    const revisions = updates.flatMap(({ character, arrival }) => {
        requireRight(ctx, character, 'edit');
        const sheet = merged(character.sheet, arrival);
        const changes = sheetChanges(ctx.bookFor(character), character.sheet, sheet);
        return changes.length > 0 ? { character, sheet, line: changesText(character.name, changes) } : [];
    });
    const another = `To make another character instead, import it with a new ${code('name')}.`;
    if (revisions.length === 0) {
        return hasOthers
            ? []
            : refuse('nothing-to-do', `That is what the sheet already says, so nothing changed. ${another}`);
    }
    // A sheet that changes meanwhile is asked about again, with its new changes.
    const state = revisions.map(({ character }) => `${character.id}.${character.revision}`).join();
    const prompt = [`That name is taken. ${another} Or make these changes?`, ...revisions.map(({ line }) => line)];
    ctx.dialogue.confirm(`import ${state}`, prompt.join('\n'), 'Make the changes');
    return reviseSheets(ctx, 'edit', revisions).characters;
}
