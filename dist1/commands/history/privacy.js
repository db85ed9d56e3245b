import { personalArchive } from '../../play/history/archives.js';
import { eraseCaller } from '../../play/history/erasure.js';
import { archiveMessage } from '../../views/history/exports.js';
import { command } from '../framework/command.js';
import { privately } from '../replies.js';
const exportAll = command({
    name: 'privacy export',
    description: 'Get what the bot stores about you, as files',
    run: (_, ctx) => ({
        private: archiveMessage('Here is what the bot stores about you. `/privacy delete` deletes it.', personalArchive(ctx), 'account'),
    }),
});
const remove = command({
    name: 'privacy delete',
    description: 'Delete what the bot stores about you, after asking',
    run(_, ctx) {
        const state = eraseCaller(ctx) ? 'deleted' : 'being deleted, which takes a little while as there is a lot of it';
        return privately(`Your data is ${state}. Messages already in Discord's channels are not the bot's records, and stay.`);
    },
});
export const privacy = {
    name: 'privacy',
    description: 'Your data',
    anywhere: true,
    commands: [exportAll, remove],
};
