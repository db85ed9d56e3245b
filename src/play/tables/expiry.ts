import type { Table } from '../../store/index.ts';
import type { Journal } from '../journal/journal.ts';
import { leaveSeat, removeCharacter } from './door.ts';
import { removeFight } from './scenes.ts';

/** How long a closed table, or one in a server that removed the bot, is kept. */
export const KEPT_DAYS = 30;
const KEPT = KEPT_DAYS * 24 * 60 * 60 * 1000;

/** Nothing cancels this: the job looks at the table when it falls due. */
export function scheduleDeletion({ store, now }: Journal, table: Table): void {
  store.jobs.add({ kind: 'delete table', subjectId: table.id, dueAt: now + KEPT });
}

export function noteBotRemoved(journal: Journal, guildId: string): void {
  for (const table of journal.store.tables.withBot(guildId)) {
    scheduleDeletion(journal, journal.update('table', table, { removedAt: journal.now }));
  }
}

export function noteBotPresent(journal: Journal, guildId: string): void {
  for (const table of journal.store.tables.withoutBot(guildId)) journal.update('table', table, { removedAt: null });
}

/** Does one slice of the work, and says whether it is finished. Players' characters only lose their seats. */
export function deleteExpiredTable(journal: Journal, tableId: number): boolean {
  const { store, now } = journal;
  const table = store.tables.get(tableId);
  if (!table || ![table.closedAt, table.removedAt].some((at) => at !== null && at + KEPT <= now)) return true;
  if (store.tables.removeSomeHistory(tableId) > 0) return false;

  for (const fight of store.fights.atTable(tableId)) removeFight(journal, fight);
  for (const character of store.characters.party(tableId)) leaveSeat(journal, character);
  for (const { id } of store.characters.npcs(tableId)) {
    const npc = store.characters.get(id);
    if (npc) removeCharacter(journal, npc);
  }
  // That much goes with the table's journal. Its deletion is an action at no table.
  journal.close();
  journal.describe('upkeep');
  journal.remove('table', table);
  return true;
}
