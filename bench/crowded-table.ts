import Sqlite from 'better-sqlite3';
import { snowflake } from '../dist/standin/world.js';
import { LIMITS } from '../dist/text/limits.js';
import { copyLatest } from './copying.ts';
import { channelOf, userAt } from './world.ts';

export const NOTE = '語'.repeat(LIMITS.note);
export const SCALE = Array.from({ length: LIMITS.scaleLines }, (_, line) => `${line}: ${'語'.repeat(74)}`).join('\n');
/** The most that one roll can store. */
export const BULKIEST_DICE = `100x${Array(10).fill('d2min9dl').join('+')}`;

/** As near to the limit on notes, gear and attacks as leaves room for one more entry. */
const FULLEST_PARTS = {
  items: Array.from({ length: LIMITS.items }, (_, number) => ({ name: `Thing ${number}`, count: 2 })),
  notes: ['a', 'b', 'c'].map((start) => start.padEnd(LIMITS.sheetNote, '語')),
};

export const upload = (name, data) => ({ file: { name, data: Buffer.from(data) } });
export const rows = (count, cells) => Array.from({ length: count }, (_, row) => cells(row));

export const times = async (count, act) => {
  for (let number = 0; number < count; number++) await act(number);
};

/** Takes table 0 of the fullest database to every other limit. What would take hours to play is copied in SQL. */
export async function crowdTable({ standIn, path }, { run, press, submit, quiet }) {
  const sqlite = new Sqlite(path);
  const home = channelOf(0);
  const at = (seat, channel = home) => standIn.visit(userAt(0, seat), channel);
  const thread = () => ({ ...home, id: snowflake(), parentId: home.id });
  const gm = at(0);
  const unposted = { message_id: 'null' };

  sqlite
    .prepare(
      'update characters set revision = revision + 1, sheet = json_patch(sheet, ?) where table_id = 1 and owner_id is not null',
    )
    .run(JSON.stringify(FULLEST_PARTS));
  const [sheet] = (await run(at(1), '/character export')).files;
  await times(25, (seat) => run(at(1 + (seat % 24)), `/character import name:Twin ${seat + 1}`, { file: sheet }));
  await run(gm, '/character import name:Giant npc:True', { file: sheet });

  await run(at(2), '/roll dice:d20');
  copyLatest(sqlite, 'rolls', LIMITS.history - 5000);
  await run(at(2), '/track name:Health change:-1');
  await run(gm, `/check skill:Climb as:party note:${NOTE}`);
  copyLatest(sqlite, 'requests', LIMITS.finished - 1, unposted);
  await submit(gm, await run(gm, `/lore topic:${NOTE} skill:Climb`), { scale: SCALE });
  copyLatest(sqlite, 'requests', LIMITS.openLore - 3, unposted);
  copyLatest(sqlite, 'requests', LIMITS.lore - LIMITS.openLore, { ...unposted, closed: '1' });

  await times(LIMITS.difficulties, () => run(at(0, thread()), '/difficulty set rating:9'));
  const inFights = Array.from({ length: LIMITS.fights - 1 }, () => at(0, thread()));
  for (const there of inFights) await run(there, '/fight start character:Giant count:11');
  await times(LIMITS.openContests, () => run(at(1), '/contest skill:Swim against:Hero 2'));
  await times(LIMITS.openRequests, async () => {
    const there = at(0, thread());
    await press(there, await run(there, `/request skill:Climb note:${NOTE}`), 'Roll for the rest');
  });
  await run(gm, '/table rule name:sheets value:locked');
  await times(LIMITS.seatRequests, (number) => run(at(30 + number), '/character import name:Hopeful', { file: sheet }));
  await run(gm, '/table rule name:sheets value:open');
  await run(at(3), `/roll dice:${BULKIEST_DICE}`);
  copyLatest(sqlite, 'rolls', 500);
  await quiet();
  sqlite.close();
  return { at, sheet, inFights, path };
}
