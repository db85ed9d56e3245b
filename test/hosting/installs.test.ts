import { expect, test } from 'vitest';
import { DAY, LAILYN, openGame } from '../support/game.ts';
import { textOf } from '../support/people.ts';
import { eventually, hostedGame, hostedTable } from '../support/process.ts';

test('a server with the commands alone has a working table, which a restart does not count as removed', async () => {
  const game = await hostedGame();
  const { gm, p1, standIn } = game;
  standIn.guildIds.clear();
  await game.start();
  await gm.run('/table open system:Iron & Aether');
  await eventually(() =>
    expect(standIn.messages.visibleTo(gm.id, game.channel.id).at(-1).content).toMatch(/not the bot itself/),
  );
  await p1.run(LAILYN);
  const request = await gm.run('/request skill:Climb');
  await p1.run('/check skill:Climb');
  await eventually(() => expect(textOf(request.posted)).toContain('1 of 1 rolled'));

  await game.bot.stop();
  await game.start();
  await game.bot.stop();
  expect(game.query('select removed_at from tables')).toEqual([null]);
});

test('such a table is kept while it is in use, and for a year after', async () => {
  const game = await openGame();
  await game.gm.run('/table open system:Iron & Aether');
  // The bot is removed, and the commands are added again without it.
  game.standIn.guildIds.clear();
  await game.restart();
  for (const days of [29, 364, 364]) {
    game.time += days * DAY;
    await game.restart();
    expect((await game.gm.run('/table show')).text).toContain('general');
  }
  game.time += 365 * DAY;
  await game.restart();
  expect(game.count('tables')).toBe(0);
});

test("another application's token is refused, and harms nothing, until the host adopts the database", async () => {
  const game = await hostedTable();
  await game.bot.stop();
  game.standIn.application.id = '100000000000000777';
  game.standIn.guildIds.clear();
  const wrong = game.launch('bot');
  expect([await wrong.exited, wrong.output]).toEqual([
    1,
    expect.stringMatching(/belongs to application 100000000000000001.*--adopt/),
  ]);
  expect([game.standIn.gateway.identifies, game.query('select removed_at from tables')]).toEqual([1, [null]]);

  await game.launch('bot', '--adopt').printed(/running/);
  expect((await game.p1.run('/check skill:Climb')).publicText).toContain('Lailyn');
});

test("registration keeps an Entry Point, and does not trust its fingerprint over Discord's list", async () => {
  const game = await hostedGame();
  const { application } = game.standIn;
  application.hasActivities = true;
  const registrations = () => game.requests.filter(({ method }) => method === 'PUT').length;
  for (const expected of [1, 1]) {
    await game.start();
    await game.bot.stop();
    expect(registrations()).toBe(expected);
  }
  application.register([]);
  await game.start();
  expect((await game.p1.run('/roll dice:7')).publicText).toContain(': **7**');
});
