import type { APIEmbed } from 'discord.js';
import { type Created, ownershipFor } from '../../play/characters/creation.ts';
import { draftsOfText } from '../../play/characters/drafts.ts';
import { select, type Taken, takeIn } from '../../play/characters/importing.ts';
import { summariseSheet } from '../../play/characters/summary.ts';
import type { Context } from '../../play/context.ts';
import { isNpc } from '../../play/disclose.ts';
import { sitsHere } from '../../play/permissions.ts';
import type { Field } from '../../store/index.ts';
import { code } from '../../text/prose.ts';
import { remarksMessage } from '../../views/characters/remarks.ts';
import { briefSheet } from '../../views/characters/sheet.ts';
import { lines, mention, plain, proseWithin } from '../../views/text.ts';
import { command, type Reply } from '../framework/command.ts';
import { fixable, withForm } from '../framework/forms.ts';
import { flag, name, system, user } from '../options.ts';
import { announce, withPrivate } from '../replies.ts';
import { seatRequestReply } from '../tables/seats.ts';
import { sheetField, sheetText } from './edit.ts';

export const forGms = {
  npc: flag('GM only: it belongs to the table, and its sheet is secret'),
  owner: user('GM only: the player that it is for'),
};

export const nameField = (value: string | undefined): Field => ({ key: 'name', label: 'Name', optional: true, value });

export const create = command({
  name: 'character create',
  description: 'Make a character, from scratch or from a sheet or stat block that you paste',
  options: { name: name('What they are called'), sheet: sheetText, system, ...forGms },
  run({ sheet = '', ...options }, ctx) {
    const ownership = ownershipFor(ctx, options);
    const fields = [nameField(options.name), { ...sheetField, optional: true, value: sheet }];
    const make = () => takeIn(ctx, select(ctx, draftsOfText(ctx, sheet, options.system), ownership, options), false);
    // Only a form keeps the lines of what is pasted into it.
    const taken = (options.name || sheet ? fixable : withForm)(ctx, { title: 'New character', fields }, make);
    return takenReply(ctx, taken);
  },
});

export function takenReply(ctx: Context, { created, updated, remarks }: Taken, encoding?: string): Reply {
  const [only] = created;
  const all = [...created.map(({ character }) => character), ...updated];
  const reply =
    only && all.length === 1
      ? createdReply(ctx, only)
      : announce(ctx, all.some(isNpc) && created.length > 0 ? [NPCS] : []);
  return withPrivate(
    reply,
    remarksMessage(
      remarks,
      all.some(({ sheet }) => sheet.notes),
      encoding,
    ),
  );
}

const NPCS = `The new ones are NPCs. To give one to a player instead, import it with ${code('name')} and ${code('owner')}.`;

export function createdReply(ctx: Context, { character, seatRequest, notes }: Created, card?: APIEmbed): Reply {
  if (seatRequest) return seatRequestReply(ctx, seatRequest);
  const who = `**${plain(character.name)}**`;
  const isSeated = sitsHere(ctx, character) && !isNpc(character);
  const heading = isNpc(character)
    ? `${who} is an NPC at this table. Roll for them with \`as\`, or use \`/fight add\`.`
    : `${who} ${isSeated ? `joins the table, played by ${mention(character.ownerId)}` : 'is ready'}. Play from \`/sheet\`, or roll with \`/check\`.`;
  const message = {
    content: lines(heading, ...notes.map((note) => proseWithin(note, 500))),
    embeds: [card ?? briefSheet(summariseSheet(ctx, character))],
  };
  return isSeated ? { public: message } : { private: message };
}
