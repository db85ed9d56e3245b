import type { Homebrew } from '../../rules/game.ts';
import { describeHomebrew, type HomebrewInput, withHomebrew } from '../../rules/homebrew.ts';
import { houseRulesOf, settingOf, withHouseRule } from '../../rules/house-rules.ts';
import type { Table } from '../../store/index.ts';
import { NameIndex } from '../../text/names.ts';
import { code, listOf } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { type Context, rulebookOf } from '../context.ts';
import { differences, recordChange } from '../journal/changes.ts';
import { requireGm } from '../permissions.ts';
import { requireGmOrOpenTable } from './tables.ts';

export const tableFields = ({ houseRules, homebrew }: Table) => ({ houseRules, homebrew });

/** Returns the summary, which is public. */
function changeTable(
  ctx: Context,
  table: Table,
  fields: Partial<ReturnType<typeof tableFields>>,
  summary: string,
): string {
  const after = ctx.store.tables.save({ ...table, ...fields });
  const edit = differences(tableFields(table), tableFields(after));
  recordChange(
    ctx,
    [{ subject: 'table', key: String(table.id), ownerId: null, audience: 'table', summary, ...edit }],
    'gm',
  );
  ctx.reload();
  return summary;
}

export function setHouseRule(ctx: Context, name: string, value: string): string {
  const table = requireGmOrOpenTable(ctx, 'change house rules');
  const book = rulebookOf(table);
  const rules = houseRulesOf(book.game);
  const rule = new NameIndex(`house rule of ${book.game.name}`, rules).find(
    name,
    `They are ${listOf(rules.map(({ id }) => code(id)))}.`,
  );
  const houseRules = withHouseRule(book, rule, value);
  const [was, is] = [settingOf(rule, book), settingOf(rule, { houseRules })];
  if (was === is) refuse('nothing-to-do', `${code(rule.name)} is already ${is}, so nothing changed.`);
  return changeTable(ctx, table, { houseRules }, `House rule ${rule.name}: ${was} → ${is}`);
}

export function addHomebrew(ctx: Context, type: Homebrew['type'], input: HomebrewInput): string {
  const table = requireGmOrOpenTable(ctx, 'add homebrew');
  const book = rulebookOf(table);
  const [homebrew, entry] = withHomebrew(book, type, input);
  const verb = book.game.skills(book).get(entry.id) ? 'corrected' : 'added';
  return changeTable(
    ctx,
    table,
    { homebrew },
    `Homebrew ${type} ${verb}: ${entry.name} (${describeHomebrew(entry, book)})`,
  );
}

export function removeHomebrew(ctx: Context, typed: string): string {
  const table = requireGm(ctx, 'remove homebrew');
  const entry = new NameIndex('homebrew entry', table.homebrew).find(
    typed,
    `${code('/table show')} lists this table's homebrew.`,
  );
  const homebrew = table.homebrew.filter((other) => other !== entry);
  return changeTable(ctx, table, { homebrew }, `Homebrew removed: ${entry.name}. Sheets keep what they had in it.`);
}
