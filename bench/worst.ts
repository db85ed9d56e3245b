import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import writeWorkbook from 'write-excel-file/node';
import { snowflake } from '../dist/standin/world.js';
import { LIMITS } from '../dist/text/limits.js';
import { canPress, choiceIn, controlsOf, holderAmong } from './controls.ts';
import { BULKIEST_DICE, crowdTable, NOTE, rows, SCALE, times, upload } from './crowded-table.ts';
import { typeEverything } from './evening.ts';
import { printTable } from './report.ts';
import { startRig } from './rig.ts';
import { SKILLS, slowestGame, slowestSheet } from './slowest-game.ts';
import { channelOf, FULLEST } from './world.ts';
import { campaignCases, remindersCase } from './worst-campaign.ts';

/** Steps that are not timed themselves, and that note whose time to look up. */
function actsOn(rig) {
  const { standIn } = rig;
  const bystanders = new Set();
  const acts = { standIn, bystanders, ids: [], latest: [], lastHeard: 0 };
  standIn.on('message', (message) => {
    if (bystanders.has(message.channelId)) return;
    acts.lastHeard = performance.now();
    acts.latest.push(message);
  });
  async function act(begin) {
    const messages = [];
    acts.latest = messages;
    const exchange = await begin().answered;
    acts.ids.push(exchange.id);
    while (exchange.original?.isLoading) await sleep(5);
    return { exchange, messages, files: exchange.original?.files };
  }
  return Object.assign(acts, {
    wasRefused: (id) => rig.refused.has(id),
    run: (who, line, values) => act(() => who.run(line, values)),
    suggest: (who, line) => act(() => who.suggest(line)),
    submit: (who, { exchange }, values) => act(() => who.submit(exchange, values)),
    async choose(who, { messages }, route, label) {
      await holderAmong(standIn, messages, ({ custom_id }) => custom_id.startsWith(route));
      return act(() => who.choose(...choiceIn(messages, route, label)));
    },
    async press(who, { messages }, label) {
      const isIt = (control) => control.label === label;
      const message = await holderAmong(standIn, messages, isIt);
      return act(() => who.press(message, controlsOf(message).find(isIt).custom_id));
    },
    /** Until the bot has sent what it owes. Discord's 50 requests a second can hold that up for a second at a time. */
    async quiet(gap = 1200) {
      do await sleep(gap / 4);
      while (performance.now() - acts.lastHeard < gap);
    },
  });
}

/** A stranger rolls all through `work`. */
async function measure(rig, acts, work) {
  const channel = { id: snowflake(), name: 'elsewhere', guildId: channelOf(1).guildId };
  const bystander = rig.standIn.visit({ id: snowflake(), name: 'bystander' }, channel);
  acts.bystanders.add(channel.id);
  acts.ids = [];
  await rig.usage('reset');
  // The stand-in runs in this process, so a bystander also waits while it takes in an upload.
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  let [isOver, longestWait] = [false, 0];
  const rolling = (async () => {
    for (; !isOver; await sleep(5)) {
      const started = performance.now();
      await bystander.run('/roll dice:d20').answered;
      longestWait = Math.max(longestWait, performance.now() - started);
    }
  })();
  await work();
  await acts.quiet(120);
  isOver = true;
  await rolling;
  stalls.disable();
  const { longestBusy, peakMegabytes } = await rig.usage();
  const own = Math.max(0, ...acts.ids.map((id) => rig.ownTimes.get(id) ?? 0));
  const refused = acts.ids.some(acts.wasRefused) ? 'yes' : '';
  return [own, longestBusy, longestWait, stalls.max / 1e6, peakMegabytes, refused];
}

const filled = (name, opening, unit, bytes = LIMITS.fileBytes) => ({
  file: { name, data: Buffer.from(opening + unit.repeat((bytes - 100) / Buffer.byteLength(unit))) },
});

const ragged = filled('a.csv', 'Name,A\n', `${'a'.repeat(63)},,\n`);

/** As many characters as a file may hold, each with all the items and one more skill than it had `before`. */
const crowd = (before) =>
  upload(
    'crowd.csv',
    [
      ['Name', 'Climb', ...rows(LIMITS.items, (item) => `Item Thing ${item}x`)],
      ...rows(LIMITS.charactersPerFile, (row) => [`Extra ${row}`, before + 1, ...rows(LIMITS.items, () => 2)]),
    ].join('\n'),
  );
const bomb = upload('a.xlsx', await writeWorkbook(rows(5000, (row) => [row + 'a'.repeat(20_000)])).toBuffer());

/** The builder from a command, and the sheet of whoever `plays`. Each reports the slowest of its presses. */
function tappingCases({ run, press, choose }, { builds, line, plays }) {
  async function throughEveryStep(first) {
    for (let shown = first; canPress(shown, 'Next'); shown = await press(builds, shown, 'Next')) {
      if (canPress(shown, 'More…')) await press(builds, shown, 'More…');
    }
  }
  const onSheet = (label, act) => [`/sheet → ${label}`, async () => act(await run(plays, '/sheet'))];
  return [
    [`${line} → every step`, async () => throughEveryStep(await run(builds, line))],
    [
      `${line} → Start over, Surprise me, Back`,
      async () => {
        const shown = await run(builds, line);
        for (const label of ['Start over', 'Surprise me', 'Back']) await press(builds, shown, label);
      },
    ],
    onSheet('every page', async (shown) => {
      const pages = () => controlsOf(shown.messages[0]).find(({ custom_id }) => custom_id.startsWith('sheet-page'));
      for (const { label } of pages().options) {
        await choose(plays, shown, 'sheet-page', label);
        const parts = pages().options.filter((each) => each.label.startsWith(`${label}, part`));
        for (const part of parts) await choose(plays, shown, 'sheet-page', part.label);
      }
    }),
    onSheet('Roll a skill', (shown) => choose(plays, shown, 'sheet-check')),
    onSheet('Level up', (shown) => press(plays, shown, 'Level up')),
  ];
}

/** One of the party against 59 copies of the fullest sheet. The first case starts the fight, so they run together. */
function fightCases({ run, press, choose, submit, quiet }, gm) {
  let card;
  async function start() {
    for (const name of ['Giant', 'Hero 4']) await run(gm, `/character set character:${name} sheet:Wields Mace`);
    await quiet();
    card = await run(gm, '/fight start who:Hero 4 character:Giant count:59');
    for (const more of [' after:Giant 120', '']) await run(gm, `/fight move character:Hero 4${more}`);
    await quiet();
  }
  const line = (text) => [text, () => run(gm, text)];
  const fillIn = (label, values) => [`${label} → Submit`, async () => submit(gm, await press(gm, card, label), values)];
  const attack = (whom) => async () => choose(gm, await choose(gm, card, 'turn-attack'), 'pick-target', whom);
  return [
    ['an attack on one', attack('Giant'), start],
    ['an attack on 59', attack('All enemies')],
    line('/undo'),
    [
      '/attack on 59 → Apply',
      async () => press(gm, await run(gm, '/attack weapon:Mace as:Hero 4 target:enemies'), 'Apply'),
    ],
    line('/odds weapon:Mace as:Hero 4 target:enemies'),
    fillIn('Damage', { names: 'enemies', amount: '2d6' }),
    fillIn('Heal', { names: 'enemies', amount: '2d6' }),
    fillIn('Condition', { names: 'enemies', label: 'Stunned', lasts: ['2'] }),
    [
      'Next, Act, Back',
      async () => {
        const next = await press(gm, card, 'Next');
        await press(gm, next, 'Act');
        await press(gm, next, 'Back');
      },
    ],
    line('/fight end'),
    line('/damage amount:2d6 type:burn target:party'),
    line('/heal amount:1 target:party'),
  ].map(([label, ...rest]) => [`Fights: ${label}`, ...rest]);
}

/** At a table of its own, which whichever case comes first sets up. */
function slowestGameCases(acts) {
  const { standIn, run, press, suggest } = acts;
  const channel = { ...channelOf(0), id: snowflake() };
  const anyone = () => standIn.visit({ id: snowflake(), name: 'someone' }, channel);
  const [gm, ...players] = rows(1 + LIMITS.players, anyone);
  const [one] = players;
  const [skill] = SKILLS;
  const [slowest, countsOnly] = [{}, { outcomes: [], tags: [] }].map((changes) => slowestGame('Slowest', changes));
  const newVersion = async () => press(gm, await run(gm, '/game add', countsOnly), 'Use the new version');
  async function setUp() {
    acts.ids = [];
    await run(gm, '/game add', slowest);
    await run(gm, '/table open system:Slowest');
    for (const [seat, player] of players.entries())
      await run(player, `/character create name:Slow ${seat}`, { sheet: slowestSheet(seat) });
    if (acts.ids.some(acts.wasRefused)) throw new Error('A step towards the slowest game was refused');
    await acts.quiet();
  }
  let ready;
  const prepare = () => {
    ready ??= setUp();
    return ready;
  };
  const line = (who, text) => [text.replace(skill, '…'), () => run(who, text)];
  const odds = (more = '') =>
    ['', ' as:party'].map((as, index) => [
      `/odds${as}${more}`,
      () => run(players[index + 1], `/odds skill:${skill}${as}`),
    ]);
  return [
    ['/game add', () => run(anyone(), '/game add', slowest)],
    [
      '/game add, 32 KiB of brackets',
      () => run(anyone(), '/game add', filled('a.yaml', 'name: ', '[', LIMITS.gameBytes)),
    ],
    ['12 at once: /game add', () => Promise.all(rows(12, () => run(anyone(), '/game add', slowest)))],
    ...[`/check skill:${skill}`, '/sheet', '/party', '/game export', '/help topic:Slowest'].map((text) =>
      line(one, text),
    ),
    ['/check → Push', async () => press(one, await run(one, `/check skill:${skill}`), 'Push 0')],
    ...tappingCases(acts, { builds: one, line: '/character build', plays: one }),
    line(gm, `/check skill:${skill} as:party`),
    [
      'autocomplete of a skill',
      () => Promise.all(['', 'sk', `${skill.slice(0, -4)}xyz`].map((typed) => suggest(one, `/check skill:${typed}`))),
    ],
    ...odds(),
    ['/game add → Use the new version', newVersion],
    // Odds that are refused as too much work are quick, so these are of the same pools with no faces read.
    ...odds(', after that version'),
  ].map(([label, work]) => [`The slowest game: ${label}`, work, prepare]);
}

/** Each case is a label, what to time, and any preparation. They run in order, and the last ones take the table apart. */
function casesFor(acts, table) {
  const { at, sheet, inFights } = table;
  const { run, press, submit, quiet } = acts;
  const [gm, one, two, three] = [0, 1, 2, 3].map((seat) => at(seat));
  const annex = { ...channelOf(0), id: snowflake() };
  const away = (seat) => at(seat, { ...channelOf(0), id: snowflake() });
  const lines = (who, ...all) => all.map((line) => [line.slice(0, 56), () => run(who, line)]);
  const pressing = (who, line, ...labels) => [
    `${line.slice(0, 40)} → ${labels.join(', ')}`,
    async () => {
      const outcome = await run(who, line);
      for (const label of labels) await press(who, outcome, label);
    },
  ];
  const atOnce = (count, label, act) => [
    `${count} at once: ${label}`,
    () => Promise.all(Array.from({ length: count }, (_, number) => act(number))),
  ];
  const exporting = (who, line, count = 1) => [
    count > 1 ? `${count} at once: ${line}` : line,
    async () => {
      await Promise.all(Array.from({ length: count }, () => run(who, line)));
      await quiet(4000);
    },
  ];
  const redrawing = ([label, act]) => [label, () => act().then(() => quiet())];
  const mistakes = Array.from(
    { length: 60 },
    (_, number) => `Skill ${'x'.repeat(50)}${'abcdef'[number % 6]}${'ghijklmnop'[Math.floor(number / 6)]}zz 1`,
  ).join();
  const slowOdds = '/odds dice:50d100';
  return [
    ['Nothing', () => sleep(1000)],
    ['Every autocomplete', () => typeEverything(acts)],
    ...lines(one, `/check skill:Climb advantage:10 note:${NOTE}`, `/roll dice:${BULKIEST_DICE}`, '/roll dice:1000d2!'),
    ...lines(
      one,
      '/sheet',
      '/party',
      '/party skill:Climb',
      '/table show',
      '/character list',
      '/character export',
      '/help topic:Iron & Aether',
    ),
    ...lines(
      one,
      '/history rolls',
      '/history changes',
      '/history luck',
      '/odds dice:d6',
      slowOdds,
      '/odds skill:Climb as:party dr:20 advantage:10',
    ),
    ...lines(
      one,
      `/saved add name:Big dice:${BULKIEST_DICE}`,
      '/saved list',
      '/saved remove name:Big',
      '/character edit',
      '/difficulty show',
    ),
    ...lines(
      one,
      '/track name:Health change:-1',
      '/effect add name:Rage bonus:1',
      '/effect remove name:Rage',
      '/character set sheet:SP 99, Swim 1',
    ),
    ...tappingCases(acts, { builds: at(60), line: '/character build level:20', plays: one }),
    pressing(one, '/sheet', 'Spend points', 'Back'),
    pressing(one, '/help', 'My sheet'),
    pressing(gm, '/help', 'Ask for a roll'),
    ...lines(one, '/sheet share:True'),
    ...lines(one, '/advance level class:Rogue', '/advance skill skill:Swim', '/advance expertise skill:Large'),
    ['/character set, 60 near misses', () => run(one, '/character set', { sheet: mistakes })],
    ['/character create, 60 near misses', () => run(away(1), '/character create name:Slip', { sheet: mistakes })],
    ['/character import, the fullest sheet', () => run(away(1), '/character import name:Copy', { file: sheet })],
    [
      '/character import, 256 KiB of accents',
      () => run(away(1), '/character import', filled('a.txt', 'Name A\nGame a', '\uff9e\u0301')),
    ],
    ['/character import, 256 KiB of ragged CSV', () => run(away(1), '/character import', ragged)],
    ['/character import, a workbook of 100 MB unzipped', () => run(away(1), '/character import', bomb)],
    [
      '/character import, 50 characters with 100 items',
      () => run(at(0, annex), '/character import', crowd(1)),
      () => run(at(0, annex), '/table open system:Iron & Aether'),
    ],
    [
      '/character import, over those 50',
      async () => press(at(0, annex), await run(at(0, annex), '/character import', crowd(2)), 'Make the changes'),
    ],
    ...[
      ...lines(one, '/character rename name:Renamed', '/undo', '/character leave', '/character use character:Twin 25'),
    ].map(redrawing),
    ...lines(one, '/contest skill:Swim against:Hero 2'),
    ...lines(
      gm,
      '/award amount:1',
      '/undo',
      `/check skill:Climb as:party note:${NOTE}`,
      '/difficulty set rating:9',
      '/difficulty clear',
    ),
    pressing(gm, '/request skill:Swim visibility:blind', 'Roll for the rest', 'Results', 'Reveal', 'Close'),
    ['/lore → Submit', async () => submit(gm, await run(gm, `/lore topic:${NOTE} skill:Climb`), { scale: SCALE })],
    ...fightCases(acts, gm),
    pressing(gm, '/fight start character:Giant count:11', 'Next'),
    pressing(gm, '/attack weapon:Mace as:Hero 4 target:Hero 5', 'Apply'),
    ...lines(gm, '/fight show', '/fight remove character:Hero 6', '/fight add character:Hero 6', '/fight end', '/undo'),
    ...lines(
      gm,
      '/homebrew skill name:Hacking ability:INT',
      '/homebrew weapon name:Maul category:Large die:d10',
      '/homebrew remove name:Maul',
      '/table rule name:outcomes value:0 Success',
    ).map(redrawing),
    ...lines(gm, '/table gm add:@seat2', '/table gm remove:@seat2'),
    ...lines(away(0), '/table link'),
    ...lines(away(0), '/table open system:Iron & Aether'),
    [
      '/undo, past 25 awards that cannot be undone',
      () => run(gm, '/undo'),
      async () => {
        await run(gm, '/table gm add:@seat2');
        await times(25, () => run(gm, '/award amount:1'));
        await run(two, '/award amount:1 character:Twin 24');
      },
    ],
    ['/history changes, after those awards', () => run(gm, '/history changes')],
    atOnce(12, '/history luck', () => run(two, '/history luck')),
    atOnce(12, slowOdds, () => run(at(4), slowOdds)),
    atOnce(30, '/check as:party', () => run(gm, '/check skill:Climb as:party')),
    atOnce(30, '/character import, ragged CSV', () => run(away(5), '/character import', ragged)),
    atOnce(30, 'autocomplete of a rating', () => acts.suggest(gm, '/difficulty set rating:')),
    ...slowestGameCases(acts),
    ...campaignCases(acts, table),
    exporting(gm, '/table export'),
    exporting(at(6), '/history export'),
    exporting(three, '/privacy export', 12),
    [
      'Fights: /rest for the party',
      () => run(gm, '/rest kind:day'),
      async () => {
        for (const there of [gm, ...inFights]) await run(there, '/fight end');
        await run(gm, '/damage amount:9 target:party');
        await quiet();
      },
    ],
    ...[
      ...lines(gm, '/table unseat character:Hero 7'),
      pressing(at(8), '/character delete', 'Delete'),
      pressing(two, '/privacy delete', 'Delete my data'),
      pressing(gm, '/table close', 'Close the table'),
    ].map(redrawing),
    remindersCase(acts, table),
  ];
}

/** `ONLY=pattern` runs just the cases whose label matches. */
export async function timeWorst() {
  const rig = await startRig('tableside', FULLEST, { logLevel: 'debug', memory: 20_000 });
  const acts = actsOn(rig);
  const table = await crowdTable(rig, acts);
  const refusals = acts.ids.filter(acts.wasRefused);
  if (refusals.length > 0) throw new Error(`${refusals.length} steps towards the limits were refused`);
  await rig.usage('watch');
  const results = [];
  for (const [label, work, prepare] of casesFor(acts, table)) {
    if (!label.match(process.env.ONLY ?? '')) continue;
    await prepare?.();
    results.push([`\`${label.replace(/ \w+:語+/, '')}\``, ...(await measure(rig, acts, work))]);
  }
  await rig.stop();
  printTable(
    'The worst input of each command, at a table that is at every limit',
    [
      'Case',
      "The bot's own ms",
      'Longest busy stretch, CPU ms',
      "A bystander's longest wait, ms",
      "The stand-in's longest stall, ms",
      'Peak memory, MB',
      'Refused',
    ],
    results.sort((a, b) => b[2] - a[2]),
  );
}
