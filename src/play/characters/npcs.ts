import type { Sheet } from '../../rules/sheet/sheet.ts';
import type { Character, Table } from '../../store/index.ts';

/** The row of an NPC whose name and sheet have been checked. With a `fightId`, it lasts as long as that fight. */
export function newNpc(table: Table, name: string, sheet: Sheet, fightId: number | null = null): Omit<Character, 'id'> {
  const { id: tableId, system, edition, gmGeneration } = table;
  return { ownerId: null, tableId, fightId, gmGeneration, system, edition, name, recency: 0, revision: 0, sheet };
}
