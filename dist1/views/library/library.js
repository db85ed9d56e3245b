import { code, grouped, withTags } from '../../text/prose.js';
import { button, buttonRows } from '../buttons.js';
import { listMessage, passageMessage } from '../lists.js';
import { menuRows } from '../menus.js';
import { fileNameOf, MAX } from '../message.js';
import { notice } from '../notices.js';
import { dotted, plain, shortName } from '../text.js';
import { LIBRARY_EDIT, LIBRARY_OPEN, LIBRARY_PAGE, LIBRARY_REMOVE, LIBRARY_USE } from './buttons.js';
/** A button carries a kind as its place here. */
export const SHELVES = [undefined, 'npc', 'encounter', 'lore', 'trap', 'table'];
export function libraryMessage(entries, total, place) {
    if (total === 0)
        return notice(`Nothing like that is in your library yet. Add to it with ${code('/library save')} or ${code('/library import')}.`);
    const pages = Math.ceil(total / MAX.options);
    const turn = (by, label) => button(LIBRARY_PAGE, { ...place, page: Math.max(0, place.page + by) }, { label, disabled: place.page + by < 0 || place.page + by >= pages });
    const heading = dotted('**Your library**', `${grouped(total)} in all`, pages > 1 && `page ${place.page + 1} of ${pages}`);
    return {
        ...listMessage(heading, ({ nameRoom }) => entries.map(({ name, what }) => dotted(shortName(name, nameRoom), plain(what)))),
        components: [
            ...menuRows(LIBRARY_OPEN, place, {
                options: entries.map(({ id, name, what }) => ({ name, value: String(id), hint: what })),
            }),
            ...buttonRows(pages > 1 ? [turn(-1, 'Earlier'), turn(1, 'Later')] : []),
        ],
    };
}
export function preparedMessage({ id: entryId, name, what }, text, heading = '') {
    return {
        ...passageMessage(`${heading}**${plain(name)}** · ${plain(what)}`, [text], `${fileNameOf(name, 'entry')}.txt`),
        components: buttonRows([
            ...[LIBRARY_USE, LIBRARY_EDIT, LIBRARY_REMOVE].map((kind) => button(kind, { entryId })),
            button(LIBRARY_PAGE, { kind: 0, page: 0 }),
        ]),
    };
}
export const drawnMessage = (name, { die, face, text }) => passageMessage(`🎲 **${plain(name)}** · ${plain(die)}: ${face}`, [withTags(text)], 'result.txt');
