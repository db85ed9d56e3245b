import { MOST_LISTED } from '../../play/post/waiting.js';
import { clip } from '../../text/prose.js';
import { firstFew, listMessage } from '../lists.js';
import { ago, dotted, dueText, lines, linkTo, mention, plain, shortName } from '../text.js';
const namesOf = ({ late }) => firstFew(late.map(({ name }) => clip(name, 40)), 6, ', ');
export function reminderMessage({ guildId, wait, lateIds, gmIds }) {
    const pings = [...new Set([...lateIds, ...(gmIds ?? [])])];
    const state = gmIds
        ? `Time is up, and ${namesOf(wait)} still ${wait.late.length > 1 ? 'owe' : 'owes'}`
        : `The table is waiting on ${namesOf(wait)} for`;
    return {
        content: lines(`⏰ ${pings.map(mention).join(' ')} ${state} ${plain(wait.about)}.`, `-# ${dotted(wait.dueAt !== null && dueText(wait.dueAt), linkTo(guildId, wait))}`),
        pings,
    };
}
export function waitingMessage(all) {
    if (all.length === 0)
        return { content: 'Nothing is waiting for you, at any of your tables.' };
    const rowsAt = ({ nameRoom, full }) => all
        .slice(0, MOST_LISTED)
        .flatMap((each, index) => [
        ...(each.isTheirs === all[index - 1]?.isTheirs
            ? []
            : [each.isTheirs ? '**Waiting for you**' : '**You are waiting for**']),
        dotted(`${full ? namesOf(each) : shortName(each.late[0]?.name ?? '', nameRoom)}: ${shortName(each.about, nameRoom)}`, full && shortName(each.table, nameRoom), each.dueAt !== null && `due ${ago(each.dueAt)}`, linkTo(each.guildId, each)),
    ]);
    return listMessage('', rowsAt, all.length > MOST_LISTED ? '-# There is more, which shows once some of this is settled.' : undefined);
}
