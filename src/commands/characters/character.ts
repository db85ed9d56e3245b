import { deleteCharacter } from '../../play/characters/deletion.ts';
import { actingCharacter } from '../../play/characters/find.ts';
import { rosterOf } from '../../play/characters/summary.ts';
import { EVERYONE, maySeeSheet } from '../../play/disclose.ts';
import { exportCharacter } from '../../play/history/archives.ts';
import { sitsHere } from '../../play/permissions.ts';
import { code } from '../../text/prose.ts';
import { rosterMessage } from '../../views/characters/sheet.ts';
import { jsonFile } from '../../views/history/exports.ts';
import { fileNameOf, oneFile } from '../../views/message.ts';
import { notice } from '../../views/notices.ts';
import { type CommandGroup, command } from '../framework/command.ts';
import { character as characterOption } from '../options.ts';
import { privately, publicly } from '../replies.ts';
import { leave, use } from '../tables/seats.ts';
import { build } from './build.ts';
import { create } from './create.ts';
import { edit, rename, set } from './edit.ts';
import { importFile } from './importing.ts';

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

export const character: CommandGroup = {
  name: 'character',
  description: 'Make and manage characters',
  commands: [build, create, set, edit, use, leave, list, rename, remove, importFile, exportFile],
};
