import { GEAR_TITLE } from '../../rules/sheet/items.js';
import { changesText } from '../../rules/sheet/sentences.js';
import { button, buttonRows } from '../buttons.js';
import { sheetMessage } from '../characters/sheet.js';
import { lines, mention, plain, proseWithin } from '../text.js';
import { APPROVE } from './buttons.js';
const absence = (name, changes) => changes.length > 0 && proseWithin(`Changed while away: ${changesText(name, changes)}`, 1500);
export const joinedMessage = (name, ownerId, changes) => ({
    content: lines(`**${plain(name)}** joins the table, played by ${mention(ownerId)}.`, absence(name, changes)),
});
export function seatRequestMessage(state) {
    if (state === 'approved')
        return { content: 'A GM has approved this request for a seat.' };
    if (state === 'lapsed')
        return { content: 'This request for a seat no longer stands. `/character use` asks again.' };
    const { ownerId, sheet, changes } = state;
    // What is the same on every sheet is left out, and nothing that a GM would want to check.
    const sections = sheet.sections.map((each) => each.title === GEAR_TITLE ? each : { ...each, lines: each.brief ?? each.lines });
    return {
        ...sheetMessage({ ...sheet, sections }),
        content: lines(`${mention(ownerId)} would like **${plain(sheet.name)}** to join. At this table, that sheet needs a GM's approval.`, plain(sheet.headline), absence(sheet.name, changes)),
        components: buttonRows([button(APPROVE, state)]),
    };
}
