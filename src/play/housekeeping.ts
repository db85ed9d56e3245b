import type { Job } from '../store/index.ts';
import { eraseSome } from './history/erasure.ts';
import { trimSome } from './history/trimming.ts';
import type { Journal } from './journal/journal.ts';
import { deleteExpiredTable } from './tables/expiry.ts';

const HOUR = 60 * 60 * 1000;
export const PENDING_LIFETIME = 24 * HOUR;
const BUILD_LIFETIME = 30 * 24 * HOUR;
/** Far longer than Discord would ever take to send an event again. */
const RECEIPT_LIFETIME = 24 * HOUR;
/** For this long, restoring a backup erases again whoever has had their data deleted since. */
const ERASURE_LIFETIME = 365 * 24 * HOUR;

/** Each does a slice of a job, and says whether the job is finished. */
const JOBS: Readonly<Record<Job['kind'], (journal: Journal, subjectId: number) => boolean>> = {
  'delete table': deleteExpiredTable,
};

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
  const job = store.jobs.firstDue(now);
  if (job && JOBS[job.kind](journal, job.subjectId)) store.jobs.remove(job.id);
  return job !== undefined || trimSome(store) || store.editions.removeSomeUnused() > 0;
}
