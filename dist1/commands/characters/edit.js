import { actingCharacter, referenceTo } from '../../play/characters/find.js';
import { renameCharacter } from '../../play/characters/names.js';
import { rewriteSheet } from '../../play/characters/sheets.js';
import { summariseSheet } from '../../play/characters/summary.js';
import { requireRight } from '../../play/permissions.js';
import { writeSheet } from '../../rules/sheet/text.js';
import { LIMITS } from '../../text/limits.js';
import { code, grouped } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { remarksMessage } from '../../views/characters/remarks.js';
import { briefSheet } from '../../views/characters/sheet.js';
import { command } from '../framework/command.js';
import { fixable, withForm } from '../framework/forms.js';
import { character as characterOption, name, required } from '../options.js';
import { announce, changeReply, withPrivate } from '../replies.js';
export const sheetText = {
    type: 'text',
    description: 'Entries such as: STR 3, Warrior 5, PWS Medium, Stealth 3',
    max: LIMITS.sheetText,
    long: true,
};
export const sheetField = {
    key: 'sheet',
    label: 'Sheet',
    hint: 'One entry a line, such as Stealth 3',
    long: true,
};
const NOTES_STAY = 'The notes are too long to show here, and stay as they are';
function editable(ctx, typed) {
    const character = actingCharacter(ctx, typed);
    requireRight(ctx, character, 'edit');
    return character;
}
function rewrittenReply(ctx, character, ...change) {
    const { characters, remarks } = rewriteSheet(ctx, character, ...change);
    const reply = announce(ctx, [], { embeds: characters.map((each) => briefSheet(summariseSheet(ctx, each))) });
    const hasNotes = change[1] === 'set' && characters.some(({ sheet }) => sheet.notes !== character.sheet.notes);
    return withPrivate(reply, remarksMessage(remarks, hasNotes));
}
export const set = command({
    name: 'character set',
    description: 'Change some entries of a sheet',
    options: { sheet: required(sheetText), character: characterOption },
    run(args, ctx) {
        const character = editable(ctx, args.character);
        const form = { title: character.name, fields: [{ ...sheetField, label: 'Entries to change', value: args.sheet }] };
        ctx.dialogue.keep('character', referenceTo(character));
        return fixable(ctx, form, () => rewrittenReply(ctx, character, args.sheet, 'set'));
    },
});
export const edit = command({
    name: 'character edit',
    description: 'Open a whole sheet in a form',
    options: { character: characterOption },
    run(args, ctx) {
        const { dialogue } = ctx;
        const character = dialogue.fields ? actingCharacter(ctx, args.character) : editable(ctx, args.character);
        const book = ctx.bookFor(character);
        const whole = writeSheet(book, character.sheet);
        const unseenNotes = whole.length > LIMITS.sheetText ? character.sheet.notes : undefined;
        const value = unseenNotes ? writeSheet(book, { ...character.sheet, notes: [] }) : whole;
        if (value.length > LIMITS.sheetText && !dialogue.fields) {
            refuse('limit', `That sheet is longer than the ${grouped(LIMITS.sheetText)} characters that a form holds. Change it with ${code('/character set')}.`);
        }
        const form = {
            title: character.name,
            fields: [{ ...sheetField, ...(unseenNotes && { hint: NOTES_STAY }), value }],
        };
        dialogue.keep('character', referenceTo(character));
        dialogue.keep('revision', character.revision);
        return withForm(ctx, form, (field) => {
            if (Number(dialogue.answer('revision')) !== character.revision) {
                refuse('stale', `The sheet of ${character.name} changed after you opened the form, so nothing was saved. See what changed with ${code('/history changes')}. Fix has your text, and sending it will replace the sheet as it is now.`);
            }
            return rewrittenReply(ctx, character, field('sheet') || refuse('invalid', 'The form came back empty, so nothing was saved.'), 'replace', unseenNotes);
        });
    },
});
export const rename = command({
    name: 'character rename',
    description: 'Give a character a new name',
    options: { name: required(name('The new name')), character: characterOption },
    run: (args, ctx) => changeReply(ctx, renameCharacter(ctx, actingCharacter(ctx, args.character), args.name)),
});
