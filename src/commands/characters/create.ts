import { readSheetFile } from '../../games/import/files.ts';
import { requireReadable, writtenSheetOf } from '../../games/import/written-sheet.ts';
import { type Created, createCharacter, ownershipFor } from '../../play/characters/creation.ts';
import { summariseSheet } from '../../play/characters/summary.ts';
import type { Context } from '../../play/context.ts';
import { isNpc } from '../../play/disclose.ts';
import { sitsHere } from '../../play/permissions.ts';
import { LIMITS } from '../../text/limits.ts';
import { briefSheet } from '../../views/characters/sheet.ts';
import { lines, mention, plain, proseWithin } from '../../views/text.ts';
import { command, type Reply, type Upload } from '../framework/command.ts';
import { fixable } from '../framework/forms.ts';
import { flag, name, required, system, user } from '../options.ts';
import { privately } from '../replies.ts';
import { seatRequestReply } from '../tables/seats.ts';
import { sheetField, sheetText } from './edit.ts';

const forGms = {
  npc: flag('GM only: it belongs to the table, and its sheet is secret'),
  owner: user('GM only: the player that it is for'),
};

export const create = command({
  name: 'character create',
  description: 'Make a character, from scratch or from the sheet that you have',
  options: { name: required(name('What they are called')), sheet: sheetText, system, ...forGms },
  run({ sheet = '', ...options }, ctx) {
    const ownership = ownershipFor(ctx, options);
    const form = {
      title: 'New character',
      fields: [
        { key: 'name', label: 'Name', value: options.name },
        { ...sheetField, optional: true, value: sheet },
      ],
    };
    const created = fixable(ctx, form, () => createCharacter(ctx, ownership, writtenSheetOf(sheet), options));
    return createdReply(ctx, created);
  },
});

export const importFile = command({
  name: 'character import',
  description: 'Make a character from an export, a text file or a two-column CSV',
  options: {
    file: required({
      type: 'file',
      description: `JSON, text or CSV, up to ${LIMITS.fileBytes / 1024} KiB`,
      read: ({ name, text }: Upload) => readSheetFile(name, text),
    }),
    name: name("A name, in place of the file's"),
    system,
    ...forGms,
  },
  run({ file, ...options }, ctx) {
    // Only without a table can a question come, and only a sheet may wait for the answer.
    if (!ctx.table && 'entries' in file) requireReadable(file, options.system);
    const created = createCharacter(ctx, ownershipFor(ctx, options), file, options);
    // A download is answered privately from the start, so whatever the table is to see is posted apart.
    return { ...privately(`${created.character.name} is imported.`), ...createdReply(ctx, created) };
  },
});

function createdReply(ctx: Context, { character, seatRequest, notes }: Created): Reply {
  if (seatRequest) return seatRequestReply(ctx, seatRequest);
  const who = `**${plain(character.name)}**`;
  const isSeated = sitsHere(ctx, character) && !isNpc(character);
  const heading = isNpc(character)
    ? `${who} is an NPC at this table. Roll for them with \`as\`, or use \`/fight add\`.`
    : `${who} ${isSeated ? `joins the table, played by ${mention(character.ownerId)}` : 'is ready'}. Roll with \`/check\`, and see the rest with \`/sheet\`.`;
  const message = {
    content: lines(heading, ...notes.map((note) => proseWithin(note, 500))),
    embeds: [briefSheet(summariseSheet(ctx, character))],
  };
  return isSeated ? { public: message } : { private: message };
}
