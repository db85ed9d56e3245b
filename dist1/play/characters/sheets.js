import { isDeepStrictEqual } from 'node:util';
import { attempt } from '../../games/import/drafts.js';
import { sheetsInTypedText } from '../../games/import/text.js';
import { upAgain } from '../../rules/combat/dying.js';
import { checkSheet, gmOnlyChanges } from '../../rules/sheet/checks.js';
import { UNDO_RIGHTS } from '../../store/facts.js';
import { NameIndex } from '../../text/names.js';
import { code, listOf } from '../../text/prose.js';
import { Problems, refuse } from '../../text/refusal.js';
import { requireRight, sitsHere } from '../permissions.js';
import { requirePlaced } from './drafts.js';
import { sameName } from './find.js';
/** The one way that a caller changes sheets: all of them, within the rules and their rights, or none. */
export function reviseSheets(ctx, kind, revisions, notes = []) {
    const problems = new Problems();
    ctx.journal.describe(kind);
    // Of several, some may be that way already.
    const changing = revisions.filter(({ character, sheet }) => !isDeepStrictEqual(sheet, character.sheet));
    const characters = (changing.length > 0 ? changing : revisions).flatMap((revision) => {
        const whose = revisions.length > 1 ? `${revision.character.name}: ` : '';
        return problems.attempt(() => revise(ctx, revision, UNDO_RIGHTS[kind]), whose) ?? [];
    });
    problems.refuseIfAny();
    return { characters, notes };
}
/** What one change would make of each sheet. Among several, a refusal says whose it is. */
export function revisionsOf(characters, change) {
    if (characters.length === 1)
        return characters.map((character) => ({ character, sheet: change(character) }));
    const problems = new Problems();
    const revisions = characters.flatMap((character) => problems.attempt(() => ({ character, sheet: change(character) }), `${character.name}: `) ?? []);
    // Healing a party passes over whoever is unhurt.
    if (revisions.length === 0 || problems.all.some(({ code }) => code !== 'nothing-to-do'))
        problems.refuseIfAny();
    return revisions;
}
function revise(ctx, { character, sheet }, right) {
    requireRight(ctx, character, right);
    const book = ctx.bookFor(character);
    const problems = new Problems();
    if (sitsHere(ctx, character) && !ctx.isGm)
        problems.add('not-gm', ...gmOnlyChanges(book, sheet, character.sheet));
    checkSheet(book, sheet, problems, character.sheet);
    if (isDeepStrictEqual(sheet, character.sheet)) {
        refuse('nothing-to-do', `That is what the sheet of ${character.name} already says, so nothing changed.`);
    }
    return ctx.journal.update('character', character, { sheet: upAgain(sheet) });
}
/** `set` changes the entries given, and `replace` takes the text as the whole sheet. `unseenNotes` were not in the text, and stay. */
export function rewriteSheet(ctx, character, text, mode, unseenNotes) {
    const book = ctx.bookFor(character);
    const [written, another] = sheetsInTypedText(text, [book]);
    const { remarks } = written;
    if (written.game && !new NameIndex('game', [book.game]).match(written.game)) {
        refuse('against-rules', `${character.name} plays ${book.game.name}, and a character can't change game.`);
    }
    if (another || (written.name && !sameName(written.name, character.name))) {
        refuse('invalid', `A name is changed with ${code('/character rename')}. Take the Name entry out.`);
    }
    if (remarks.blank.length > 0)
        refuse('invalid', `Give a value for ${listOf(remarks.blank)}, or take it out.`);
    const [{ sheet, kept }] = requirePlaced(ctx, [attempt(book, written, { mode, sheet: character.sheet })]);
    const notes = unseenNotes && [...new Set([...unseenNotes, ...(sheet.notes ?? [])])];
    return {
        ...reviseSheets(ctx, 'edit', [{ character, sheet: notes ? { ...sheet, notes } : sheet }]),
        remarks: { ...remarks, noted: [...remarks.noted, ...kept] },
    };
}
