import { inGroupsOf } from '../../text/lists.js';
import { button, buttonRows } from '../buttons.js';
import { menuRows } from '../menus.js';
import { MAX } from '../message.js';
import { dotted } from '../text.js';
import { RESULTS, VOID_CHOSEN, VOID_ENTRY } from './buttons.js';
const MOST_BUTTONS = 5;
/** One row is kept for the button that turns the page. */
const PAGE = (MAX.rows - 1) * MAX.options;
/** A button for each of a few rolls, and menus for more. */
export function voidControls({ id: requestId, rolls, voided }, wantedPage) {
    const all = [...rolls, ...voided].filter(({ visibility }) => visibility !== 'private').sort((a, b) => a.id - b.id);
    if (all.length <= MOST_BUTTONS)
        return buttonRows(all.map((roll) => voidButton(roll, requestId)));
    const options = all
        .filter((roll) => !roll.voided)
        .map(({ id, name, result }) => ({
        name: name ?? 'Someone',
        value: String(id),
        hint: dotted(`#${id}`, result?.totals.join(', '), result?.verdict?.outcome.name),
    }));
    const pages = inGroupsOf(PAGE, options);
    const page = pages[wantedPage] ? wantedPage : 0;
    const next = { requestId, page: (page + 1) % pages.length };
    return [
        ...menuRows(VOID_CHOSEN, { requestId, page }, { options: pages[page] ?? [] }),
        ...buttonRows([pages.length > 1 && button(RESULTS, next, { label: 'More rolls' })]),
    ];
}
/** A voided roll keeps its button, switched off, so that a second tap does not land on the next one. */
const voidButton = ({ id: rollId, name, voided }, requestId) => button(VOID_ENTRY, { rollId, requestId }, { label: `${voided ? 'Voided' : 'Void'} ${name ?? 'roll'}`, disabled: voided || undefined });
