import { readInWorker } from '../../files/in-worker.js';
import { joinRemarks } from '../../games/import/written-sheet.js';
import { ownershipFor } from '../../play/characters/creation.js';
import { draftsOfText, settingFor } from '../../play/characters/drafts.js';
import { select, takeIn } from '../../play/characters/importing.js';
import { LIMITS } from '../../text/limits.js';
import { notice } from '../../views/notices.js';
import { command } from '../framework/command.js';
import { fixable } from '../framework/forms.js';
import { name, required, system } from '../options.js';
import { forGms, nameField, takenReply } from './create.js';
import { sheetField } from './edit.js';
export const importFile = command({
    name: 'character import',
    description: 'Make or update characters from a spreadsheet, a text file or an export',
    options: {
        file: required({
            type: 'file',
            description: `.xlsx, CSV, TSV, text, Markdown or JSON, up to ${LIMITS.fileBytes / 1024} KiB`,
            read: (file, ctx, args) => readInWorker('sheets', file, { setting: settingFor(ctx, args.system?.toString()) }),
        }),
        name: name("Which of the file's characters, or a name in place of the file's"),
        system,
        ...forGms,
    },
    run({ file, ...options }, ctx) {
        const ownership = ownershipFor(ctx, options);
        for (const edition of file.editions)
            ctx.store.editions.keep(edition);
        const fromFile = select(ctx, file.drafts, ownership, options);
        const fixed = ctx.dialogue.fields?.sheet;
        const take = () => {
            if (fixed === undefined)
                return takeIn(ctx, fromFile, true);
            const taken = takeIn(ctx, { ...fromFile, drafts: draftsOfText(ctx, fixed, options.system) }, true);
            return { ...taken, remarks: joinRemarks([...fromFile.drafts.map(({ remarks }) => remarks), taken.remarks]) };
        };
        const form = formFor(fromFile);
        const taken = form ? fixable(ctx, form, take) : take();
        // A download is answered privately from the start, so whatever the table is to see is posted apart.
        const reply = takenReply(ctx, taken, file.encoding);
        return { ...reply, private: reply.private ?? notice('The file is imported.') };
    },
});
/** The file as sheet text, if it was not an export and a form can hold it. */
function formFor({ drafts, name: chosen }) {
    const [first] = drafts;
    const value = drafts.map(({ text }) => text).join('\n\n');
    if (first?.text === undefined || value.length > LIMITS.sheetText)
        return undefined;
    const naming = chosen || !first.name ? [nameField(chosen ?? first.title)] : [];
    return { title: 'Import', fields: [...naming, { ...sheetField, optional: true, value }] };
}
