import { anyCheck } from './check.ts';
import { percentile, printTable } from './report.ts';
import { load, startRig } from './rig.ts';
import { anyOf, below, channelOf, LARGE, PLAYERS, skillAt, userAt } from './world.ts';

const SHARDS = 8;
const MINUTES = Number(process.env.MINUTES ?? 5);

/** A middling server: 30 channels and 20 roles. */
function guildDetails(guildId) {
  const ids = (count, offset) =>
    Array.from({ length: count }, (_, index) => String(BigInt(guildId) + BigInt(offset + index)));
  return {
    channels: ids(30, 100).map((id, position) => ({
      id,
      type: 0,
      name: `channel-${position}`,
      position,
      topic: 'A channel about something',
      permission_overwrites: [],
    })),
    roles: ids(20, 0).map((id, position) => ({
      id,
      name: `role-${position}`,
      position,
      permissions: '1071698660929',
      color: 0,
    })),
  };
}

/** Mostly checks and typing, with some of everything else, on any of the 10,000 tables. */
async function anyInteraction(rig) {
  const table = below(LARGE.tables);
  const [gm, player] = [0, 1 + below(PLAYERS)].map((seat) => rig.standIn.visit(userAt(table, seat), channelOf(table)));
  const skill = skillAt(table);
  const share = below(200);
  if (share < 70) return anyCheck(rig, LARGE.tables);
  if (share < 140) return player.suggest(`/check skill:${skill.slice(0, below(4))}`).answered;
  if (share === 140) return player.run(`/odds skill:${skill} dr:10`).answered;
  if (share < 150) {
    return gm.run(
      anyOf([`/difficulty set rating:${5 + below(20)}`, '/award amount:1', `/check skill:${skill} as:party`, '/undo']),
    ).answered;
  }
  const lines = [
    '/sheet',
    '/party',
    '/history rolls',
    '/roll dice:4d6kh3+2',
    '/attack weapon:Flail',
    `/track name:Health change:${below(400)}`,
    '/character edit',
    '/check skill:Nonsense',
  ];
  const { original } = await player.run(anyOf(lines)).answered;
  const button = original?.components[0]?.components[0];
  return button && player.press(original, button.custom_id).answered;
}

export async function manyServers() {
  const rig = await startRig('tableside', LARGE, { shards: SHARDS, guildDetails });
  // A shard answers only after it has read every server that came before.
  for (let table = 0; table < SHARDS; table++) {
    await rig.standIn.visit(userAt(table, 1), channelOf(table)).run('/help').answered;
  }
  const seconds = (performance.now() - rig.started) / 1000;
  const { megabytes, cpuMicroseconds } = await rig.usage();
  printTable(
    `Start-up with 10,000 servers on ${SHARDS} shards`,
    ['Until every shard answers, s', "The bot's CPU, s", 'Memory, MB'],
    [[seconds, cpuMicroseconds / 1e6, megabytes]],
  );

  const rows = [];
  for (let minute = 1; minute <= MINUTES; minute++) {
    const result = await load(rig, 64, 60, () => anyInteraction(rig));
    rows.push([
      minute,
      result.rate,
      result.cpu,
      percentile(result.latencies, 0.99),
      result.megabytes,
      result.peakMegabytes,
    ]);
  }
  await rig.stop();
  printTable(
    'A mixed load on those servers, 64 clients',
    ['Minute', 'Actions a second', 'CPU each, µs', 'p99, ms', 'Memory, MB', 'Peak so far, MB'],
    rows,
  );
}
