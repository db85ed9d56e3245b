import { isHiddenIn, whoseTurnBy } from '../fights/order.js';
import { waitingFor } from '../requests/tally.js';
import { gmIdsOf } from '../tables/gms.js';
import { isAskedBy } from './terms.js';
export function waitOfRequest(store, request, seated) {
    const { kind, label, detail, tableId, channelId, messageId, dueAt, closed } = request;
    const about = kind === 'lore' ? `lore on ${detail.topic}` : `${kind === 'contest' ? 'a contest of' : 'a roll of'} ${label}`;
    const wait = { about, tableId, channelId, messageId, dueAt };
    if (closed)
        return { ...wait, late: [] };
    if (kind === 'contest')
        return { ...wait, late: waitingFor(store, request, store.rolls.everInRequest(request.id)) };
    const answered = new Set(store.rolls.answersTo(request.id).map(({ characterId }) => characterId));
    const party = seated ?? store.characters.seated(tableId);
    return { ...wait, late: party.filter((each) => isAskedBy(request, each) && !answered.has(each.id)) };
}
export function waitOfFight(store, fight) {
    const { round, tableId, channelId, messageId, dueAt } = fight;
    const current = whoseTurnBy(fight, store.characters.get);
    const late = current
        ? [{ name: isHiddenIn(fight, current) ? 'the GM' : current.name, ownerId: current.ownerId }]
        : [];
    return { about: `a turn in round ${round}`, late, tableId, channelId, messageId, dueAt };
}
export function waitOf(store, { kind, id }) {
    const [request, fight] = kind === 'request' ? [store.requests.get(id)] : [undefined, store.fights.get(id)];
    return request ? waitOfRequest(store, request) : fight && waitOfFight(store, fight);
}
export const lateUsers = (store, { late, tableId }) => [
    ...new Set(late.flatMap(({ ownerId }) => ownerId ?? gmIdsOf(store, tableId))),
];
