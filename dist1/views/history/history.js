import { listMessage } from '../lists.js';
import { rollLine } from '../rolls/roll.js';
import { ago, dotted, lines, mention, proseWithin } from '../text.js';
import { actionLines, actionText } from './wording.js';
export function rollsMessage(rolls) {
    if (rolls.length === 0)
        return { content: 'No rolls here yet. Make one with `/check` or `/roll`.' };
    return listMessage('**Latest rolls**, newest first', (detail) => rolls.map((roll) => dotted(ago(roll.at), rollLine(roll, detail))), 'Open one with the `roll` option, or get them all with `/history export`.');
}
export function changesMessage(actions, hereId) {
    if (actions.length === 0)
        return { content: 'No changes here yet.' };
    return listMessage('**Latest changes**, newest first', ({ full }) => actions.map((action) => dotted(ago(action.at), action.kind === 'upkeep' ? 'The bot' : mention(action.userId), proseWithin(actionText(action, hereId), full ? 600 : 200))));
}
/** A line for each thing that an action changed, and then what the rules have to add. */
export function announcement(actions, notes, hereId) {
    const rows = actions.flatMap((action) => actionLines(action, hereId));
    const ending = notes
        .map((note) => proseWithin(note, 400))
        .join('\n')
        .slice(0, 1500);
    if (rows.length <= 1 && ending.length < 450)
        return { content: lines(rows[0] && proseWithin(rows[0], 1500), ending) };
    return listMessage('', ({ nameRoom }) => rows.map((row) => proseWithin(row, rows.length === 1 ? 1500 : nameRoom * 3)), ending);
}
