import { counted, listOf } from '../../text/prose.js';
import { button, buttonRows } from '../buttons.js';
import { lines, mention, plain } from '../text.js';
import { TAKE_UP } from './buttons.js';
/** The table is told nothing of what a GM has brought. */
export const arrivedMessage = (table, gmId, { isNew, players }) => ({
    content: lines(isNew
        ? `**${plain(table)}** has moved here, with ${mention(gmId)} as GM.`
        : `${mention(gmId)} has added a file to **${plain(table)}**. \`/table show\` has its rules.`, players > 0 && 'Those who played in it can take up their own characters.'),
    components: buttonRows([players > 0 && button(TAKE_UP, {})]),
});
export const importedMessage = ({ npcs, lore, clocks, players, kept }) => ({
    content: lines(`Imported ${listOf([counted(npcs, 'NPC'), counted(lore, 'lore topic'), counted(clocks, 'clock')])}. History stays behind.`, players > 0 && `Waiting for their players: ${counted(players, 'character')}.`, kept > 0 && `${kept} of the file's things ${kept > 1 ? 'were' : 'was'} here already, and stayed the same.`, lore > 0 && '`/lore` suggests each topic, and fills in what is known of it.', clocks > 0 && '`/clock tick by:0` shows a clock.'),
});
