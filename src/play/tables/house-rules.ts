import { isDeepStrictEqual } from 'node:util';
import type { Homebrew } from '../../rules/game.ts';
import { type HomebrewInput, homebrewEntry, withHomebrew } from '../../rules/homebrew.ts';
import { houseRulesOf, settingOf, withHouseRule } from '../../rules/house-rules.ts';
import type { Table } from '../../store/index.ts';
import { NameIndex } from '../../text/names.ts';
import { code, listOf } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Context, TableContext } from '../context.ts';
import { requireGm } from '../permissions.ts';
import { rulebookOf } from '../rulebooks.ts';
import { requireGmOrOpenTable } from './opening.ts';

function changeRules({ journal, table }: TableContext, rules: Partial<Pick<Table, 'houseRules' | 'homebrew'>>): void {
  journal.describe('rules');
  journal.update('table', table, rules);
}

export function setHouseRule(ctx: Context, name: string, value: string): void {
  requireGmOrOpenTable(ctx, 'change house rules');
  const book = rulebookOf(ctx);
  const rules = houseRulesOf(book.game);
  const rule = new NameIndex(`house rule of ${book.game.name}`, rules).find(
    name,
    `They are ${listOf(rules.map(({ id }) => code(id)))}.`,
  );
  const houseRules = withHouseRule(book, rule, value);
  const [was, is] = [settingOf(rule, book), settingOf(rule, { houseRules })];
  if (was === is) refuse('nothing-to-do', `${code(rule.name)} is already ${is}, so nothing changed.`);
  changeRules(ctx, { houseRules });
}

/** A hidden entry stays so until `hidden` is false. */
export function addHomebrew(ctx: Context, type: Homebrew['type'], input: HomebrewInput, hidden?: boolean): void {
  requireGmOrOpenTable(ctx, 'add homebrew');
  const book = rulebookOf(ctx, ctx.viewer);
  const seen = homebrewEntry(book, type, input);
  const old = book.homebrew.find(({ id }) => id === seen.id);
  if (hidden && old?.gmGeneration === undefined && book.game.skills(book).get(seen.id))
    refuse('invalid', `The table already knows of ${seen.name}, so only something with a new name can be hidden.`);
  const gmGeneration = hidden === false ? undefined : (old?.gmGeneration ?? (hidden ? ctx.gmGeneration : undefined));
  const entry = gmGeneration === undefined ? seen : { ...seen, gmGeneration };
  if (isDeepStrictEqual(old, entry)) {
    refuse('nothing-to-do', `That is what this table's catalog already says of ${entry.name}, so nothing changed.`);
  }
  changeRules(ctx, { homebrew: withHomebrew(ctx.table.homebrew, entry) });
}

export function removeHomebrew(ctx: Context, typed: string): void {
  requireGm(ctx, 'remove homebrew');
  const entry = new NameIndex('homebrew entry', rulebookOf(ctx, ctx.viewer).homebrew).find(
    typed,
    `${code('/table show')} lists this table's homebrew.`,
  );
  const homebrew = ctx.table.homebrew.filter((other) => other !== entry);
  changeRules(ctx, { homebrew });
}
