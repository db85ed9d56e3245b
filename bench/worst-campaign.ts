import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { snowflake } from '../dist/standin/world.js';
import { LIMITS } from '../dist/text/limits.js';
import { copyLatest } from './copying.ts';
import { NOTE, rows, times, upload } from './crowded-table.ts';
import { printTable } from './report.ts';
import { channelOf, skillAt, userAt } from './world.ts';

const REMINDERS = 10_000;
const CHANNELS = 200;

const stranger = ({ standIn }) =>
  standIn.visit({ id: snowflake(), name: 'stranger' }, { ...channelOf(0), id: snowflake() });

/** As many as a file has both room and bytes for. */
const fitting = (most, item) =>
  Math.min(most, Math.floor((LIMITS.campaignFileBytes - 100_000) / (Buffer.byteLength(JSON.stringify(item)) + 20)));

/** The longest that a random table can be, with dice and `more` in every line. */
const longTable = (more) => rows(LIMITS.tableRows, (row) => `${row + 1}: 2d6 ${more}`.padEnd(30, 'x')).join('\n');

function fileCases(acts, sheet) {
  const { run, press, quiet } = acts;
  const fullest = JSON.parse(sheet.data);
  const copies = (most, of) => rows(fitting(most, of), (row) => ({ ...of, name: `Copy ${row}` }));
  const library = (npcs, entries) =>
    upload('library.json', JSON.stringify({ format: 'tableside-library', version: 1, npcs, entries }));
  const table = (lists) =>
    upload(
      'table.json',
      JSON.stringify({
        format: 'tableside-table',
        version: 2,
        name: 'Moved',
        game: fullest.game,
        houseRules: {},
        clocks: rows(LIMITS.clocks, (row) => ({ name: `Clock ${row}`, size: 6, filled: 1, hidden: false })),
        ...lists,
      }),
    );
  const roster = upload(
    'roster.csv',
    ['Name,STR,AGI,Armor,Health', ...rows(LIMITS.entriesPerFile, (row) => `Beast ${row},3,2,1,20`)].join('\n'),
  );
  const lore = rows(LIMITS.lore, (row) => ({
    topic: `Topic ${row}`,
    skill: 'Climb',
    scale: rows(8, (rating) => ({ rating, text: 'x'.repeat(80) })),
  }));
  const importing = (label, line, file) => [
    `${line.split(' ', 2).join(' ')}, ${label}`,
    () => run(stranger(acts), line, file),
  ];
  const [collector, mover] = [stranger(acts), stranger(acts)];
  const fullLibrary = library(copies(LIMITS.entriesPerFile, fullest), []);
  const tables = copies(LIMITS.entriesPerFile, { kind: 'table', text: longTable('coins') });
  return [
    importing('250 rows', '/library import system:Iron & Aether', roster),
    importing('2 MiB of the longest random tables', '/library import', library([], tables)),
    ['/library import, 2 MiB of the fullest sheets', () => run(collector, '/library import', fullLibrary)],
    ['/library export of those', () => run(collector, '/library export').then(() => quiet())],
    importing('2 MiB of the fullest sheets', '/table import', table({ characters: copies(LIMITS.npcs, fullest) })),
    ['/table import, 2,000 lore topics', () => run(mover, '/table import', table({ lore }))],
    [
      '/table import, those topics again',
      async () => press(mover, await run(mover, '/table import', table({ lore })), 'Add it'),
    ],
  ];
}

/** Each of the longest tables leads to the next. */
function randomTableCases(acts) {
  const gm = stranger(acts);
  const chain = rows(LIMITS.linkedTables, (row) => `# T${row + 1}\n${longTable(row > 0 ? `[T${row}]` : 'coins')}`);
  async function setUp() {
    await acts.run(gm, '/table open system:Iron & Aether');
    await acts.run(gm, '/library import kind:table', upload('chain.md', chain.join('\n')));
  }
  return [
    [
      `/library use, ${LIMITS.draws} random tables deep`,
      () => acts.run(gm, `/library use name:T${LIMITS.draws}`),
      setUp,
    ],
    [
      `/library save, leading to ${LIMITS.linkedTables} random tables`,
      () => acts.run(gm, `/library save name:Top kind:table text:[T${LIMITS.linkedTables}]`),
    ],
  ];
}

/** Requests of table 1, in many channels. Sending them all takes minutes, so this comes last, and watches only the start. */
export function remindersCase(acts, { path }) {
  const { standIn, run, press, quiet } = acts;
  const label = `Campaign: ${REMINDERS.toLocaleString('en-US')} reminders falling due together`;
  async function prepare() {
    const first = BigInt(snowflake());
    for (let number = 0n; number < CHANNELS; number++)
      standIn.visit(userAt(1, 1), { ...channelOf(1), id: String(first + number) });
    await run(standIn.visit(userAt(1, 0), channelOf(1)), `/request skill:${skillAt(1)} due:24h`);
    await quiet();
    const sqlite = new Sqlite(path);
    const channel = `cast(${first} + n % ${CHANNELS} as text)`;
    copyLatest(sqlite, 'requests', REMINDERS, { channel_id: channel, message_id: 'null', due_at: '2' });
    sqlite.exec("insert into jobs (due_at, kind, subject_id) select 1, 'request', id from requests where due_at = 2");
    sqlite.close();
    // An erasure has the bot look at its jobs now, and not within a minute.
    const leaver = stranger(acts);
    await press(leaver, await run(leaver, '/privacy delete'), 'Delete my data');
    // Its own work is no part of the reminders', which go on for minutes.
    await sleep(2000);
  }
  async function watch() {
    const sent = [];
    standIn.on('request', ({ path: route }) => route.startsWith('/channels') && sent.push(performance.now()));
    await sleep(5000);
    if (sent.length === 0) throw new Error('No reminder was sent');
    const busiest = Math.max(...sent.map((from) => sent.filter((at) => at >= from && at < from + 1000).length));
    printTable(label, ['Requests in 5 s', 'Most in one second'], [[sent.length, busiest]]);
  }
  return [label, watch, prepare];
}

export function campaignCases(acts, { at, sheet }) {
  const [gm, player] = [at(0), at(1)];
  const { run } = acts;
  const loot = () => times(500, (row) => run(gm, `/item add name:${NOTE.slice(0, 50)} ${row % 90}x character:party`));
  return [
    ...fileCases(acts, sheet),
    ...randomTableCases(acts),
    ['/waiting', () => run(player, '/waiting')],
    ['/waiting, as GM', () => run(gm, '/waiting')],
    ['/recap', () => run(gm, '/recap since:start'), loot],
  ].map(([label, ...rest]) => [`Campaign: ${label}`, ...rest]);
}
