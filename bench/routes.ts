import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { readLine } from '../dist/standin/command-line.js';
import { playCampaign, stockCampaign } from './campaign.ts';
import { anyCheck } from './check.ts';
import { canPress, choiceIn, controlsOf, firstAmong, holderAmong } from './controls.ts';
import { playEvening, typeEverything } from './evening.ts';
import { playFights } from './fighting.ts';
import { median, percentile, printTable } from './report.ts';
import { startRig } from './rig.ts';
import { channelOf, FULLEST, LARGE, NEW, userAt } from './world.ts';

/** `ROUNDS=5` makes a shorter, noisier run. */
const ROUNDS = Number(process.env.ROUNDS ?? 30);
const [WARM_UP, WITH_EXPORTS] = [Math.ceil(ROUNDS / 3), Math.ceil(ROUNDS / 10)];

/** `ONLY=pattern` plays just those whose name matches. */
const SCENES = Object.entries({
  evening: playEvening,
  fights: playFights,
  campaign: playCampaign,
  typing: typeEverything,
}).flatMap(([name, play]) => (name.match(process.env.ONLY ?? '') ? play : []));

/** The fullest sheets are too long for a form and have no room for a class's pools, and the spreadsheet has a column that is no entry. */
const mayRefuse = (label) =>
  ['/character edit', '/sheet → Level up', '/character import, a spreadsheet → Mira'].includes(label);

/** Times steps one at a time. Each waits until the bot has sent everything, so that none runs into the next. */
function stepsOn(rig) {
  const { standIn } = rig;
  const samples = [];
  async function step(label, begin, kind = 'command') {
    const messages = new Set();
    const collect = (message) => messages.add(message);
    standIn.on('message', collect);
    const started = performance.now();
    const exchange = await begin().answered;
    while (exchange.original?.isLoading) await once(standIn, 'message');
    const roundTrip = performance.now() - started;
    for (let seen = -1; kind === 'command' && seen !== messages.size; await sleep(label.includes('export') ? 400 : 3)) {
      seen = messages.size;
    }
    standIn.off('message', collect);
    // A refusal is quicker than the real thing, and must not be timed in its place.
    if (rig.refused.has(exchange.id) && !mayRefuse(label))
      throw new Error(`${label} was refused: ${exchange.original.content}`);
    const files = [...messages].flatMap((message) => message.files);
    samples.push({
      label,
      ids: [exchange.id],
      roundTrip,
      kind: files.length > 0 && /odds|luck|export/.test(label) ? 'file' : kind,
    });
    return { label, exchange, files, messages: [...messages] };
  }
  return {
    standIn,
    samples,
    /** Also reports the sum of some steps. */
    together: (label, outcomes) =>
      samples.push({ label, ids: outcomes.map(({ exchange }) => exchange.id), kind: 'command' }),
    run: (who, line, values, label = `/${readLine(line, standIn.leaves).leaf.name}`) =>
      step(label, () => who.run(line, values)),
    suggest: (who, line, label) => step(label, () => who.suggest(line), 'autocomplete'),
    submit: (who, { label, exchange }, values) => step(`${label} → Submit`, () => who.submit(exchange, values)),
    /** `button` tells the message from a late edit of an earlier one. */
    async runOn(who, { label, messages }, name, button) {
      const isIt = (message) => !message.onlyFor && (!button || canPress({ messages: [message] }, button));
      const message = await firstAmong(standIn, messages, isIt);
      return step(`${label} → ${name}`, () => who.runOn(message, name));
    },
    async choose(who, { label, messages }, route, option) {
      await holderAmong(standIn, messages, ({ custom_id, options }) => options && custom_id.startsWith(route ?? ''));
      return step(`${label} → ${option ?? route ?? 'a menu'}`, () => who.choose(...choiceIn(messages, route, option)));
    },
    async press(who, { label, messages }, name) {
      const isIt = (button) => button.label === name;
      const message = await holderAmong(standIn, messages, isIt);
      return step(`${label} → ${name}`, () => who.press(message, controlsOf(message).find(isIt).custom_id));
    },
  };
}

/** How long other people's checks take while the largest table is being exported. */
async function checksDuringExport(rig) {
  const latencies = [];
  const exchange = await rig.standIn.visit(userAt(0, 0), channelOf(0)).run('/table export').answered;
  while (exchange.original.isLoading) {
    const started = performance.now();
    await anyCheck(rig, LARGE.tables);
    latencies.push(performance.now() - started);
  }
  return latencies;
}

export async function timeRoutes() {
  const rigs = [];
  for (const database of [NEW, LARGE, FULLEST]) rigs.push(await startRig('tableside', database, { logLevel: 'debug' }));
  const steps = rigs.map(stepsOn);
  await Promise.all(rigs.map((rig, index) => stockCampaign(rig, steps[index])));
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    for (const each of steps) {
      if (round === 0) each.samples.length = 0;
      for (const play of SCENES) await play(each, round >= ROUNDS - WITH_EXPORTS);
    }
  }
  const during = SCENES.includes(playEvening) && (await checksDuringExport(rigs[1]));
  for (const rig of rigs) await rig.stop();

  const rowsOf = (kind, measure) =>
    [...new Set(steps[0].samples.filter((sample) => sample.kind === kind).map(({ label }) => label))].map((label) => {
      const [fresh, large, fullest] = steps.map(({ samples }, index) =>
        median(samples.filter((sample) => sample.label === label).map((sample) => measure(sample, rigs[index]))),
      );
      return [`\`${label}\``, fresh, large, large / fresh, fullest];
    });
  const ownTime = ({ ids }, rig) => ids.reduce((sum, id) => sum + rig.ownTimes.get(id), 0);
  const columns = ['Route', 'New', 'Large', 'Large ÷ new', 'Fullest'];
  const slowestFirst = (rows) => rows.sort((a, b) => b[2] - a[2]);
  printTable("Commands, buttons and forms: the bot's own ms", columns, slowestFirst(rowsOf('command', ownTime)));
  printTable("Autocomplete: the bot's own ms", columns, slowestFirst(rowsOf('autocomplete', ownTime)));
  printTable(
    'Charts and files: ms until the first arrives',
    columns,
    slowestFirst(rowsOf('file', ({ roundTrip }) => roundTrip)),
  );
  if (!during) return;
  printTable(
    "Others' checks during an export of 100,000 rolls",
    ['p50, ms', 'p99, ms', 'Slowest, ms'],
    [[median(during), percentile(during, 0.99), percentile(during, 1)]],
  );
}
