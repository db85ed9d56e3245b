import type { Store } from '../store/index.ts';
import { KEPT_DAYS } from './tables/tables.ts';

const HOUR = 60 * 60 * 1000;
export const PENDING_LIFETIME = 24 * HOUR;
/** Far longer than Discord would ever take to send an event again. */
const RECEIPT_LIFETIME = 24 * HOUR;

/** Does one small piece of what has fallen due, and says whether there was any. */
export function tidySome(store: Store, now: number): boolean {
  if (store.receipts.pruneSome(now - RECEIPT_LIFETIME) + store.pending.pruneSome(now - PENDING_LIFETIME) > 0) {
    return true;
  }
  const table = store.tables.abandonedBefore(now - KEPT_DAYS * 24 * HOUR);
  if (!table) return false;
  if (store.tables.removeSomeHistory(table.id) === 0) {
    // Players' characters only lose their seats.
    store.tables.removeNpcs(table.id);
    store.tables.remove(table.id);
  }
  return true;
}
