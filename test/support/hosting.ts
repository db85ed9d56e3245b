import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Sqlite from 'better-sqlite3';
import { scratchFolder } from './game.ts';

export const finished = async (run) => [await run.exited, run.output];

/** Settings under which the program, and any that it starts, first runs `code`: to fake a clock, a disk or a crash. */
export function preloading(code) {
  const file = join(scratchFolder(), 'preload.cjs');
  writeFileSync(file, `const fs = require('node:fs');\n${code}\nrequire('node:module').syncBuiltinESMExports();`);
  return { NODE_OPTIONS: `--import=${pathToFileURL(file)}` };
}

export function withDatabase(path, use) {
  const sqlite = new Sqlite(path);
  try {
    return use(sqlite);
  } finally {
    sqlite.close();
  }
}

/** Adds `count` copies of a table's last row that matches. `changed` gives some columns other values, in SQL. */
export function multiply(sqlite, table, where, count, changed = {}) {
  const columns = sqlite.prepare("select name from pragma_table_info(?) where name != 'id'").pluck().all(table);
  sqlite.exec(`
    with recursive copies(n) as (select 1 union all select n + 1 from copies where n < ${count})
    insert into ${table} (${columns.map((name) => `"${name}"`)})
    select ${columns.map((name) => changed[name] ?? `"${name}"`)}
    from (select * from ${table} where ${where} order by id desc limit 1), copies`);
}

/** Gives a user, who has a seated character and a roll, 50 large characters at 50 tables and a long history. */
export function lengthenHistory(sqlite, userId, count) {
  const lastId = (table) => sqlite.prepare(`select max(id) from ${table}`).pluck().get();
  const [table, action] = [lastId('tables'), lastId('actions')];
  multiply(sqlite, 'tables', 'true', 49);
  multiply(sqlite, 'characters', `owner_id = '${userId}'`, 49, {
    table_id: `${table} + n`,
    sheet: "json_set(sheet, '$.padding', hex(zeroblob(12500)))",
  });
  multiply(sqlite, 'rolls', `user_id = '${userId}'`, count, { table_id: `${table} + n % 50` });
  multiply(sqlite, 'actions', `user_id = '${userId}'`, count, { table_id: `${table} + n % 50` });
  multiply(sqlite, 'touches', `owner_id = '${userId}'`, count, { action_id: `${action} + n` });
}
