import { DAY } from '../text/durations.ts';
import { eraseSome } from './history/erasure.ts';
import { trimSome } from './history/trimming.ts';
import type { Journal } from './journal/journal.ts';
import { deleteExpiredTable } from './tables/expiry.ts';

export const PENDING_LIFETIME = DAY;
const BUILD_LIFETIME = 30 * DAY;
/** Far longer than Discord would ever take to send an event again. */
const RECEIPT_LIFETIME = DAY;
/** For this long, restoring a backup erases again whoever has had their data deleted since. */
const ERASURE_LIFETIME = 365 * DAY;

/** Does one small piece of what has fallen due, and says whether there was any. */
export function tidySome(journal: Journal): boolean {
  const { store, now } = journal;
  const erasure = store.erasures.unfinished();
  if (erasure) {
    eraseSome(journal, erasure);
    return true;
  }
  store.erasures.prune(now - ERASURE_LIFETIME);
  if (store.builds.pruneSome(now - BUILD_LIFETIME) > 0) return true;
  if (store.receipts.pruneSome(now - RECEIPT_LIFETIME) + store.pending.pruneSome(now - PENDING_LIFETIME) > 0)
    return true;
  const [job] = store.jobs.due('delete table', now, 1);
  if (job && deleteExpiredTable(journal, job.subjectId)) store.jobs.remove(job.id);
  return job !== undefined || trimSome(store) || store.editions.removeSomeUnused() > 0;
}
