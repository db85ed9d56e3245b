import { ownershipFor } from '../../play/characters/creation.js';
import { draftsOfText } from '../../play/characters/drafts.js';
import { select, takeIn } from '../../play/characters/importing.js';
import { summariseSheet } from '../../play/characters/summary.js';
import { isNpc } from '../../play/disclose.js';
import { sitsHere } from '../../play/permissions.js';
import { code } from '../../text/prose.js';
import { remarksMessage } from '../../views/characters/remarks.js';
import { briefSheet } from '../../views/characters/sheet.js';
import { lines, mention, plain, proseWithin } from '../../views/text.js';
import { command } from '../framework/command.js';
import { fixable, withForm } from '../framework/forms.js';
import { flag, name, system, user } from '../options.js';
import { announce, withPrivate } from '../replies.js';
import { seatRequestReply } from '../tables/seats.js';
import { sheetField, sheetText } from './edit.js';
export const forGms = {
    npc: flag('GM only: it belongs to the table, and its sheet is secret'),
    owner: user('GM only: the player that it is for'),
};
export const nameField = (value) => ({ key: 'name', label: 'Name', optional: true, value });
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
export function takenReply(ctx, { created, updated, remarks }, encoding) {
    const [only] = created;
    const all = [...created.map(({ character }) => character), ...updated];
    const reply = only && all.length === 1
        ? createdReply(ctx, only)
        : announce(ctx, all.some(isNpc) && created.length > 0 ? [NPCS] : []);
    return withPrivate(reply, remarksMessage(remarks, all.some(({ sheet }) => sheet.notes), encoding));
}
const NPCS = `The new ones are NPCs. To give one to a player instead, import it with ${code('name')} and ${code('owner')}.`;
export function createdReply(ctx, { character, seatRequest, notes }, card) {
    if (seatRequest)
        return seatRequestReply(ctx, seatRequest);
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
