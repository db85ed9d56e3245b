import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paged } from '../../src/play/history/logs.ts';
import { openDatabase } from '../../src/store/database.ts';
import { createStore } from '../../src/store/store.ts';

const USERS = ['a', 'b', 'c'];
const TABLES = [1, 2, null];
const step = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      user: fc.constantFrom(...USERS),
      table: fc.constantFrom(...TABLES),
      // Within a block, to its edge, and over several.
      gap: fc.constantFrom(1, 1, 1, 16_383, 16_384, 40_000),
    }),
  },
  fc.record({ change: fc.constantFrom('delete from rolls', 'update rolls set user_id = null'), pick: fc.nat() }),
);

test("a user's rolls are found whole and in order, whatever has been added, deleted or erased", () => {
  const sqlite = openDatabase(':memory:');
  const store = createStore(sqlite);
  const idsOf = (query, ...values) =>
    sqlite
      .prepare(query)
      .pluck()
      .all(...values);
  sqlite.exec(`insert into tables (id, guild_id, name, system, gm_generation, house_rules, homebrew)
    values (1, 'g', 'One', 's', 0, '{}', '[]'), (2, 'g', 'Two', 's', 0, '{}', '[]')`);
  const insert =
    sqlite.prepare(`insert into rolls (id, table_id, user_id, at, visibility, revealed, voided, shared, offers_seat, detail)
    values (?, ?, ?, 0, 'public', 0, 0, 0, 0, '{}')`);

  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      sqlite.exec('delete from rolls');
      const ids = [0];
      for (const { user, table, gap, change, pick } of steps) {
        if (change) sqlite.exec(`${change} where id = ${ids[pick % ids.length]}`);
        else insert.run(ids[ids.push(ids.at(-1) + gap) - 1], table, user);
      }
      for (const user of USERS) {
        for (const table of TABLES) {
          const found = [...paged(2, (...page) => store.rolls.byUser(user, table, ...page))].flat();
          const all = idsOf('select id from rolls where user_id = ? and table_id is ? order by id desc', user, table);
          expect(found.map(({ id }) => id)).toEqual(all);
        }
        const lastId = ids[ids.length >> 1];
        const toErase = store.traces.rollsMade.find(user, lastId, 100).map(({ id }) => id);
        expect(toErase).toEqual(
          idsOf('select id from rolls where user_id = ? and table_id not null and id <= ? order by id', user, lastId),
        );
      }
      // Nothing is kept of someone whose rolls have gone.
      expect(idsOf('select count(*) from rollers')).toEqual(
        idsOf(`select count(*) from (select distinct user_id, table_id, id / 16384 from rolls
          where user_id not null and table_id not null)`),
      );
    }),
  );
});
