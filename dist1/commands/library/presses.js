import { pageOfLibrary, preparedById, shelfOf, sizeOfLibrary } from '../../play/library/find.js';
import { removePrepared } from '../../play/library/saving.js';
import { code } from '../../text/prose.js';
import { LIBRARY_EDIT, LIBRARY_OPEN, LIBRARY_PAGE, LIBRARY_REMOVE, LIBRARY_USE } from '../../views/library/buttons.js';
import { libraryMessage, SHELVES } from '../../views/library/library.js';
import { MAX } from '../../views/message.js';
import { notice } from '../../views/notices.js';
import { press } from '../framework/command.js';
import { useReply } from './using.js';
import { editReply, entryMessage, shownOf } from './writing.js';
export function pageMessage({ kind: shelfNumber, page: wanted }, ctx) {
    const shelf = shelfOf(SHELVES[shelfNumber]);
    const total = sizeOfLibrary(ctx, shelf);
    const page = Math.max(0, Math.min(wanted, Math.ceil(total / MAX.options) - 1));
    return libraryMessage(pageOfLibrary(ctx, shelf, page * MAX.options).map(shownOf), total, { kind: shelfNumber, page });
}
export function removed(ctx, entry) {
    removePrepared(ctx, entry);
    return notice(`${entry.name} is gone from your library. ${code('/undo')} brings it back.`);
}
export const libraryPresses = [
    press({ button: LIBRARY_PAGE, run: (place, ctx) => ({ screen: pageMessage(place, ctx) }) }),
    press({
        button: LIBRARY_OPEN,
        view: pageMessage,
        run: (_, ctx, [id]) => ({ screen: entryMessage(ctx, preparedById(ctx, Number(id))) }),
    }),
    press({
        button: LIBRARY_USE,
        run({ entryId }, ctx) {
            const entry = preparedById(ctx, entryId);
            const { private: told, ...shown } = useReply(ctx, entry);
            // The button goes, so that a second tap can't spring it twice. A table is there to be rolled again.
            return entry.kind === 'table' ? shown : { ...shown, screen: told };
        },
    }),
    press({ button: LIBRARY_EDIT, run: ({ entryId }, ctx) => editReply(ctx, preparedById(ctx, entryId)) }),
    press({ button: LIBRARY_REMOVE, run: ({ entryId }, ctx) => ({ screen: removed(ctx, preparedById(ctx, entryId)) }) }),
];
