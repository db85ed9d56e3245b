import { createHash } from 'node:crypto';
import { draftsOf } from '../../games/import/drafts.js';
import { sheetsInTypedText } from '../../games/import/text.js';
import { draftsOfText } from '../../play/characters/drafts.js';
import { kindText } from '../../play/library/find.js';
import { saveAll, textOfPrepared, unsavedNpcs, unsavedText } from '../../play/library/saving.js';
import { npcBookFor } from '../../play/rulebooks.js';
import { inLines, PREP_KINDS } from '../../rules/prep/kinds.js';
import { LIMITS } from '../../text/limits.js';
import { groupedBy } from '../../text/lists.js';
import { capitalised, code, counted, listOf } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { button, buttonRows } from '../../views/buttons.js';
import { LIBRARY_PAGE } from '../../views/library/buttons.js';
import { preparedMessage } from '../../views/library/library.js';
import { withForm } from '../framework/forms.js';
// The forms in which entries are written.
const EXAMPLES = {
    npc: { hint: 'A stat block, or one entry a line', placeholder: 'STR 3\nHealth 20\nAttack Club 1d6+3' },
    encounter: { hint: 'NPCs of your library, or of the table', placeholder: '3 Ork\nOrk Chief (hidden)\n1d4 Wolf' },
    lore: {
        hint: 'The skill, and then what is known at each DR',
        placeholder: 'Skill: History\n6: It is a watchtower.\n10: Smugglers use its cellar.',
    },
    trap: {
        hint: 'Only the skill is needed',
        placeholder: 'Skill: Acrobatics\nDR: 12\nHidden: yes\nDamage: 2d6 fire\nNote: The floor gives way',
    },
    table: {
        hint: 'A line each, with ranges or without. [Name] rolls on another table.',
        placeholder: '1-3: Nothing\n4-5: 1d4 wolves\n6: A chest with [Treasure]',
    },
};
export const formFor = (kind, name, text) => ({
    title: capitalised(PREP_KINDS[kind]),
    fields: [
        { key: 'name', label: 'Name', value: name, optional: kind === 'npc' },
        { key: 'text', label: capitalised(PREP_KINDS[kind]), ...EXAMPLES[kind], long: true, value: text },
    ],
});
export const unsavedFrom = (ctx, kind, name, text, system) => kind === 'npc'
    ? unsavedNpcs(ctx, draftsOfText(ctx, text, system), name)
    : [unsavedText({ kind, name, text: inLines(kind, text) })];
export const shownOf = (entry) => ({ id: entry.id, name: entry.name, what: kindText(entry) });
export const entryMessage = (ctx, entry, heading) => 
// A sheet with a line for each entry would fill a phone's screen.
preparedMessage(shownOf(entry), textOfPrepared(ctx, entry).replaceAll('\n', entry.kind === 'npc' ? ', ' : '\n'), heading);
export function savedMessage(ctx, saved) {
    const [only, another] = saved;
    if (only && !another)
        return entryMessage(ctx, only, 'Saved ');
    const kinds = [...groupedBy(saved, ({ kind }) => PREP_KINDS[kind])].map(([kind, { length }]) => counted(length, kind === 'lore' ? 'lore topic' : kind));
    return {
        content: `Saved ${listOf(kinds)} to your library.`,
        components: buttonRows([button(LIBRARY_PAGE, { kind: 0, page: 0 })]),
    };
}
/** For a command that saves what it would otherwise post. */
export const saveReply = (ctx, written) => ({
    private: savedMessage(ctx, saveAll(ctx, [unsavedText(written)])),
});
export function editReply(ctx, entry) {
    const text = textOfPrepared(ctx, entry);
    if (text.length > LIMITS.sheetText)
        refuse('limit', `${entry.name} is too long for a form. Get it with ${code('/library export')}, change the file, and import that.`);
    ctx.dialogue.requireSame('entry', createHash('sha256').update(`${entry.id} ${text}`).digest('base64'));
    return withForm(ctx, formFor(entry.kind, entry.name, text), (field) => {
        const name = field('name') || entry.name;
        const edited = entry.kind === 'npc'
            ? editedNpc(ctx, entry, name, field('text'))
            : unsavedText({ kind: entry.kind, name, text: inLines(entry.kind, field('text')) });
        return { screen: savedMessage(ctx, saveAll(ctx, [edited], entry)) };
    });
}
/** In its own game, which the caller may have at no table. */
function editedNpc(ctx, npc, name, text) {
    const setting = { books: [npcBookFor(ctx, npc)], system: npc.system };
    const [edited, another] = unsavedNpcs(ctx, draftsOf(sheetsInTypedText(text, setting.books), setting), name);
    return edited && !another
        ? edited
        : refuse('invalid', `That reads as several NPCs. Add others with ${code('/library save')}.`);
}
