import { type SQL, sql } from 'drizzle-orm';
import { rollers, rolls } from './schema.ts';

/** How many ids a block has. The migration's triggers have the same number. */
const BLOCK = sql.raw('16384');

/** For `rollers` joined to `rolls`, in that order: the user's rolls in each block, of those before an id. */
export const isInBlock = (beforeId: unknown): SQL => sql`
  ${rollers.block} <= ${beforeId} / ${BLOCK}
  and ${rolls.tableId} = ${rollers.tableId}
  and ${rolls.id} >= ${rollers.block} * ${BLOCK}
  and ${rolls.id} < min(${beforeId}, (${rollers.block} + 1) * ${BLOCK})
  and ${rolls.userId} = ${rollers.userId}`;
