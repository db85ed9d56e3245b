import { readInWorker } from '../../files/in-worker.js';
import { settingFor } from '../../play/characters/drafts.js';
import { referenceTo } from '../../play/characters/find.js';
import { requireGm } from '../../play/permissions.js';
import { takeUp } from '../../play/tables/arrivals.js';
import { importTable } from '../../play/tables/importing.js';
import { LIMITS } from '../../text/limits.js';
import { TAKE_UP } from '../../views/tables/buttons.js';
import { arrivedMessage, importedMessage } from '../../views/tables/imported.js';
import { createdReply } from '../characters/create.js';
import { command, press } from '../framework/command.js';
import { required } from '../options.js';
import { use } from './seats.js';
export const importTableFile = command({
    name: 'table import',
    description: 'Open a campaign here from its exported table.json, or as GM add a file to this one',
    options: {
        file: required({
            type: 'file',
            description: `From /table export, up to ${LIMITS.campaignFileBytes / 2 ** 20} MiB`,
            max: LIMITS.campaignFileBytes,
            read(file, ctx) {
                if (ctx.table)
                    requireGm(ctx, 'import into it');
                return readInWorker('table', file, { setting: settingFor(ctx, undefined) });
            },
        }),
    },
    run({ file }, ctx) {
        const imported = importTable(ctx, file);
        return { public: arrivedMessage(ctx.table?.name ?? '', ctx.userId, imported), private: importedMessage(imported) };
    },
});
export const takeUpPress = press({
    button: TAKE_UP,
    run(_, ctx) {
        const taken = takeUp(ctx);
        return 'character' in taken ? createdReply(ctx, taken) : use.run({ character: referenceTo(taken) }, ctx);
    },
});
