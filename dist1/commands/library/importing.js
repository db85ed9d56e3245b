import { readInWorker } from '../../files/in-worker.js';
import { joinRemarks } from '../../games/import/written-sheet.js';
import { settingFor } from '../../play/characters/drafts.js';
import { saveAll, unsavedNpcs } from '../../play/library/saving.js';
import { LIMITS } from '../../text/limits.js';
import { remarksMessage } from '../../views/characters/remarks.js';
import { command } from '../framework/command.js';
import { name, required, system } from '../options.js';
import { withPrivate } from '../replies.js';
import { kind } from './options.js';
import { savedMessage } from './writing.js';
export const importFile = command({
    name: 'library import',
    description: 'Add many entries from a file: stat blocks, a spreadsheet, random tables or an export',
    options: {
        file: required({
            type: 'file',
            description: `.xlsx, CSV, TSV, text, Markdown or JSON, up to ${LIMITS.campaignFileBytes / 2 ** 20} MiB`,
            max: LIMITS.campaignFileBytes,
            read: (file, ctx, args) => readInWorker('library', file, {
                setting: settingFor(ctx, args.system?.toString()),
                kind: args.kind,
            }),
        }),
        kind: { ...kind, description: 'What the file holds, if not NPCs or numbered tables' },
        name: name("What to call a file's only entry"),
        system,
    },
    run({ file, name: given }, ctx) {
        for (const edition of file.editions)
            ctx.store.editions.keep(edition);
        const isOne = file.drafts.length + file.texts.length === 1;
        const texts = file.texts.map((each) => ({
            ...each,
            name: (isOne && given) || each.name,
            system: null,
            edition: null,
            sheet: null,
        }));
        const saved = saveAll(ctx, [...unsavedNpcs(ctx, file.drafts, isOne ? given : undefined), ...texts]);
        const remarks = remarksMessage(joinRemarks(file.drafts.map((draft) => draft.remarks)), saved.some(({ sheet }) => sheet?.notes), file.encoding);
        return withPrivate({ private: savedMessage(ctx, saved) }, remarks);
    },
});
