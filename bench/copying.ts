/** Adds copies of a table's latest row. `changed` gives some columns in SQL, in which `n` counts the copies from 1. */
export function copyLatest(sqlite, table, copies, changed = {}) {
  const columns = sqlite.pragma(`table_info(${table})`).flatMap(({ name }) => (name === 'id' ? [] : name));
  sqlite.exec(`with recursive counter(n) as (select 1 union all select n + 1 from counter where n < ${copies})
    insert into ${table} (${columns.map((name) => `"${name}"`)})
    select ${columns.map((name) => changed[name] ?? `"${name}"`)} from counter, (select * from ${table} order by id desc limit 1)`);
}
