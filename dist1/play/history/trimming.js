import { LIMITS } from '../../text/limits.js';
const KEPT = [
    ['rolls', LIMITS.history],
    ['actions', LIMITS.history],
    ['requests', LIMITS.finished],
    ['seatRequests', LIMITS.finished],
];
/** Does one slice, and says whether there was any to do. */
export const trimSome = (store) => KEPT.some(([log, kept]) => trimLog(store, log, kept));
function trimLog({ trimming, settings }, name, kept) {
    const log = trimming[name];
    const key = `${name} trimmed up to`;
    const mark = settings.get(key);
    // A history that was already longer is left as it is until it grows.
    if (!mark)
        return settings.set(key, String(log.latest()?.id ?? 0)) > 0;
    const rows = log.after(Number(mark.value));
    const last = rows.at(-1);
    if (!last)
        return false;
    const histories = new Map(rows.map((row) => [row.tableId ?? row.userId, row]));
    const wasOver = [...histories.values()].some(({ tableId, userId }) => tableId === null ? userId !== null && log.away(userId, kept) > 0 : log.atTable(tableId, kept) > 0);
    if (!wasOver)
        settings.set(key, String(last.id));
    return true;
}
