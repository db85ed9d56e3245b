import { HOUR } from '../text/durations.js';
import { eraseSome } from './history/erasure.js';
import { trimSome } from './history/trimming.js';
import { deleteExpiredTable } from './tables/expiry.js';
export const PENDING_LIFETIME = 24 * HOUR;
const BUILD_LIFETIME = 30 * 24 * HOUR;
/** Far longer than Discord would ever take to send an event again. */
const RECEIPT_LIFETIME = 24 * HOUR;
/** For this long, restoring a backup erases again whoever has had their data deleted since. */
const ERASURE_LIFETIME = 365 * 24 * HOUR;
/** Does one small piece of what has fallen due, and says whether there was any. */
export function tidySome(journal) {
    const { store, now } = journal;
    const erasure = store.erasures.unfinished();
    if (erasure) {
        eraseSome(journal, erasure);
        return true;
    }
    store.erasures.prune(now - ERASURE_LIFETIME);
    if (store.builds.pruneSome(now - BUILD_LIFETIME) > 0)
        return true;
    if (store.receipts.pruneSome(now - RECEIPT_LIFETIME) + store.pending.pruneSome(now - PENDING_LIFETIME) > 0)
        return true;
    const [job] = store.jobs.due('delete table', now, 1);
    if (job && deleteExpiredTable(journal, job.subjectId))
        store.jobs.remove(job.id);
    return job !== undefined || trimSome(store) || store.editions.removeSomeUnused() > 0;
}
