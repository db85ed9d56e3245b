import { code, counted } from '../../text/prose.js';
import { listMessage, passageMessage } from '../lists.js';
import { fileNameOf, oneFile, textFile } from '../message.js';
import { notice } from '../notices.js';
import { dotted, plain } from '../text.js';
export function addedMessage({ game: { name }, changes, otherTables }) {
    const how = changes ? 'This table plays it now.' : `Play it with ${code(`/table open system:${name}`)}.`;
    const others = `${counted(otherTables, 'other table')} of yours will keep an older version until you add this file there.`;
    return notice([
        `${name} is among your games. ${how} ${code(`/help topic:${name}`)} shows how it was read.`,
        ...(otherTables > 0 ? [others] : []),
    ].join('\n'));
}
export const newVersionMessage = (name, changes) => passageMessage(`This table now plays a new version of **${plain(name)}**.`, changes.map((change) => `• ${change}`), 'changes.txt');
export const gamesMessage = (all, own, here) => listMessage('**Games**', () => all.map(({ id, name }) => dotted(`**${plain(name)}**`, own.some((each) => each.id === id) && 'yours', id === here && 'played here')), '`/table open` starts one, and `/help` has the rules of each. For your own, change what `/game export` gives, and `/game add` it.');
export const gameFileMessage = (name, source) => ({
    ...notice(`Here is ${name}. Change it in any text editor, and give it to ${code('/game add')}.`),
    files: oneFile(() => textFile(`${fileNameOf(name, 'game')}.${/^\s*\{/.test(source) ? 'json' : 'yaml'}`, source)),
});
