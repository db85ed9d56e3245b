import { execFileSync, spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { loginDelay } from '../../src/discord/login.ts';
import { PERMISSIONS } from '../../src/standin/world.ts';
import { eventually, hostedGame, hostedTable } from '../support/process.ts';

/** Rolls and awards from 16 clients until `stop`, noting which were answered. */
function underLoad({ gm, p1 }, round) {
  const answered = { rolls: [], awards: [] };
  let [sent, isRunning] = [0, true];
  const clients = Array.from({ length: 16 }, async (_, client) => {
    while (isRunning && sent < 20_000) {
      const label = `${round}-${sent++}`;
      const exchange =
        client % 4
          ? p1.visitor.run(`/check skill:Climb note:${label}`)
          : gm.visitor.run(`/award amount:1 reason:${label}`);
      if ((await exchange.answered).callbackType) answered[client % 4 ? 'rolls' : 'awards'].push(label);
    }
  });
  const stop = async () => {
    isRunning = false;
    await Promise.all(clients);
  };
  return { answered, stop };
}

const savedAwards = (game) => game.query("select note from actions where kind = 'award'");

test('SIGKILL under load loses nothing that was answered, and applies nothing by half', {
  timeout: 180_000,
}, async () => {
  const game = await hostedTable({ deadline: 600 });
  await game.p2.run('/character create name:Sandor sheet:Climb 2, SP 1');
  for (let round = 0; round < 12; round++) {
    const load = underLoad(game, round);
    await eventually(() => expect(load.answered.awards.length).toBeGreaterThan(3));
    await sleep(round * 13);
    await game.bot.stop('SIGKILL');
    await load.stop();
    await game.start();

    const [rolls, awards] = [new Set(game.query('select note from rolls')), savedAwards(game)];
    expect(load.answered.rolls.filter((label) => !rolls.has(label))).toEqual([]);
    expect(load.answered.awards.filter((label) => !awards.includes(label))).toEqual([]);
    expect(game.query("select sheet ->> '$.stats.sp' from characters")).toEqual([1 + awards.length, 1 + awards.length]);
    expect(game.query('pragma integrity_check')).toEqual(['ok']);
  }
  // A request cut off by the kill, or a slow answer, is no fault of the bot's.
  expect(game.takeRejections().filter((code) => code !== 50109 && code !== 10062)).toEqual([]);
});

test('SIGTERM answers everything that it saved, and exits 0', async () => {
  const game = await hostedTable({ deadline: 2000 });
  const load = underLoad(game, 0);
  await eventually(() => expect(load.answered.rolls.length).toBeGreaterThan(100));
  expect(await game.bot.stop()).toBe(0);
  await load.stop();
  expect(game.query('select note from rolls').sort()).toEqual(load.answered.rolls.sort());
  expect(savedAwards(game).sort()).toEqual(load.answered.awards.sort());
});

async function expectOutageAndRecovery(game, begin, end) {
  begin();
  const outcomes = await Promise.all([game.p1.run('/check skill:Climb'), game.gm.run('/award amount:5')]);
  for (const { message } of outcomes) {
    expect(message).toMatchObject({
      onlyFor: expect.any(String),
      content: expect.stringContaining('nothing was saved'),
    });
  }
  expect(await game.p1.suggestions('/check skill:steal')).toEqual(['Stealth · 3d10+2.5']);
  expect((await game.p1.run('/help topic:rolling')).text).toContain('/check');
  expect((await game.p1.run('/sheet')).text).toContain('Stealth');
  expect((await game.gm.run('/table export')).files.length).toBeGreaterThan(0);
  end();
  expect((await game.gm.run('/award amount:1')).publicText).toContain('gains 1 SP (now 2)');
  expect([game.query('select count(*) from rolls'), game.query('pragma integrity_check')]).toEqual([[0], ['ok']]);
  await game.bot.printed(/Nothing was saved/);
}

test('a locked database saves nothing, says so, and recovers', async () => {
  const game = await hostedTable();
  const other = new Sqlite(game.path);
  await expectOutageAndRecovery(
    game,
    () => other.exec('begin immediate'),
    () => other.close(),
  );
});

// A limit on file size makes writes fail as a full disk does, and needs no privileges.
test.skipIf(spawnSync('prlimit', ['--version']).error)(
  'a full disk saves nothing, says so, still reads, and recovers',
  async () => {
    const game = await hostedTable();
    const limit = (size) => execFileSync('prlimit', [`--pid=${game.bot.child.pid}`, `--fsize=${size}:`]);
    await expectOutageAndRecovery(
      game,
      () => limit(0),
      () => limit('unlimited'),
    );
  },
);

test('an event that arrives twice takes effect once, across a restart too', async () => {
  const game = await hostedTable();
  const award = game.gm.visitor.run('/award amount:1');
  game.standIn.send(award);
  await award.answered;
  const refused = await game.p1.visitor.run('/advance skill skill:Swim points:3').answered;
  await game.bot.stop();
  await game.start();
  await game.gm.run('/award amount:1');
  game.standIn.send(award);
  game.standIn.send(refused);
  expect((await game.gm.run('/award amount:1')).publicText).toContain('gains 1 SP (now 4)');
});

test('a dropped gateway resumes, and answers what it missed', async () => {
  const game = await hostedTable();
  for (const code of [undefined, 4000]) {
    game.standIn.gateway.drop(code);
    expect((await game.p1.run('/check skill:Climb')).publicText).toContain('Lailyn');
  }
  expect([
    game.standIn.gateway.identifies,
    game.standIn.gateway.resumes,
    game.query('select count(*) from rolls'),
  ]).toEqual([1, 2, [2]]);
});

test('429, 5xx, 40060 and 10062 never roll twice, and the log holds no token', async () => {
  const game = await hostedTable({ settings: { LOG_LEVEL: 'debug' } });
  const { standIn, p1 } = game;
  const shown = (note) =>
    standIn.messages
      .visibleTo(game.p2.id, game.channel.id)
      .filter(({ embeds }) => embeds[0]?.description?.includes(note)).length;
  const faults = {
    limited: { status: 429, times: 2 },
    failing: { status: 502, times: 2 },
    landed: { status: 500, landed: true },
    late: { status: 404, code: 10062 },
  };
  for (const [note, fault] of Object.entries(faults)) {
    standIn.faults.push({ route: /callback/, ...fault });
    p1.visitor.run(`/check skill:Climb note:${note}`);
    await eventually(() => expect(shown(note)).toBe(1));
    if (fault.landed) await eventually(() => expect(game.takeRejections()).toEqual([40060]));
  }
  standIn.faults.push({ route: /POST \/channels/, status: 500, landed: true });
  await p1.run('/check skill:Swim visibility:gm note:secretly');
  expect(await game.bot.stop()).toBe(0);

  expect(Object.keys(faults).map(shown)).toEqual([1, 1, 1, 1]);
  expect(
    standIn.messages.visibleTo(game.p2.id, game.channel.id).filter(({ content }) => content.includes('in secret')),
  ).toHaveLength(1);
  expect(game.query('select note from rolls')).toEqual([...Object.keys(faults), 'secretly']);
  expect(game.bot.output).toContain('10062');
  expect(game.bot.output).not.toMatch(new RegExp(`${standIn.token}|token-|secretly`));
});

test('a deleted channel, or a missing permission, does not stop play', async () => {
  const game = await hostedTable();
  const { gm, p1, standIn } = game;
  const toldOf = (pattern) =>
    eventually(() =>
      expect([...standIn.messages.byId.values()].at(-1)).toMatchObject({
        onlyFor: gm.id,
        content: expect.stringMatching(pattern),
      }),
    );
  game.channel.botPermissions = PERMISSIONS.sendMessages | PERMISSIONS.embedLinks;
  await gm.run('/difficulty set rating:9 hidden:True');
  await toldOf(/needs View Channel here/);
  game.channel.deleted = true;
  await gm.run('/difficulty set rating:8 hidden:True');
  await toldOf(/did not take the message/);
  expect(game.takeRejections()).toEqual([50001, 10003]);

  standIn.gateway.dispatch('CHANNEL_DELETE', { id: game.channel.id, guild_id: game.guildId }, game.guildId);
  const elsewhere = game.newChannel();
  await gm.in(elsewhere).run('/table link');
  expect((await p1.in(elsewhere).run('/check skill:Climb')).publicText).toContain('Lailyn');
  expect(game.query('select id from channels')).toEqual([elsewhere.id]);
});

test.each([
  [4004, /rejected the token/],
  [4014, /4014 \(DisallowedIntents\)/],
])('close code %d exits non-zero with the reason', async (code, reason) => {
  const game = await hostedTable();
  game.standIn.gateway.drop(code);
  expect([await game.bot.exited, game.bot.output]).toEqual([1, expect.stringMatching(reason)]);
});

test('with few logins left, a start waits and uses none', async () => {
  const game = await hostedGame();
  game.standIn.logins.remaining = 101;
  const bot = game.launch('bot');
  await bot.printed(/Waiting before the next/);
  expect([await bot.stop(), game.standIn.gateway.identifies]).toEqual([0, 0]);
});

test.each([1, 4, 16])('a day-long crash loop on %d shards leaves a tenth of the logins', (shards) => {
  let remaining = 1000;
  for (let left = 86_400_000; left > 0; left -= 1000) {
    left -= loginDelay({ shards, session_start_limit: { total: 1000, remaining, reset_after: left } });
    if (left > 0) remaining -= shards;
  }
  expect(remaining).toBeGreaterThanOrEqual(100);
});
