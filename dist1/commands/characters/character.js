import { deleteCharacter } from '../../play/characters/deletion.js';
import { actingCharacter } from '../../play/characters/find.js';
import { rosterOf } from '../../play/characters/summary.js';
import { EVERYONE, maySeeSheet } from '../../play/disclose.js';
import { exportCharacter } from '../../play/history/archives.js';
import { sitsHere } from '../../play/permissions.js';
import { code } from '../../text/prose.js';
import { rosterMessage } from '../../views/characters/sheet.js';
import { jsonFile } from '../../views/history/exports.js';
import { fileNameOf, oneFile } from '../../views/message.js';
import { notice } from '../../views/notices.js';
import { command } from '../framework/command.js';
import { character as characterOption } from '../options.js';
import { privately, publicly } from '../replies.js';
import { leave, use } from '../tables/seats.js';
import { build } from './build.js';
import { create } from './create.js';
import { edit, rename, set } from './edit.js';
import { importFile } from './importing.js';
const list = command({
    name: 'character list',
    description: "List your characters, and a GM's NPCs",
    run: (_, ctx) => ({ private: rosterMessage(rosterOf(ctx)) }),
});
const remove = command({
    name: 'character delete',
    description: 'Delete a character for good, after asking',
    options: { character: characterOption },
    run(args, ctx) {
        const character = actingCharacter(ctx, args.character);
        deleteCharacter(ctx, character);
        const isSeen = sitsHere(ctx, character) && maySeeSheet(character, EVERYONE);
        return (isSeen ? publicly : privately)(`${character.name} deleted`);
    },
});
const exportFile = command({
    name: 'character export',
    description: 'Get a character as a file',
    options: { character: characterOption },
    run(args, ctx) {
        const character = actingCharacter(ctx, args.character);
        ctx.chargeCostlyWork();
        const document = exportCharacter(ctx, character);
        const files = oneFile(() => jsonFile(fileNameOf(character.name, 'character'), document));
        return {
            private: {
                ...notice(`Here is ${character.name}. ${code('/character import')} reads this file back, whole.`),
                files,
            },
        };
    },
});
export const character = {
    name: 'character',
    description: 'Make and manage characters',
    commands: [build, create, set, edit, use, leave, list, rename, remove, importFile, exportFile],
};
