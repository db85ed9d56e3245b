import { expect, test } from 'vitest';
import { PERMISSIONS } from '../../src/standin/world.ts';
import { buttonsOf, textOf } from '../support/people.ts';
import { eventually, hostedTable } from '../support/process.ts';

/** The public messages of the game's channel that match. */
const shown = ({ standIn, stranger, channel }, pattern) =>
  standIn.messages.visibleTo(stranger.id, channel.id).filter((message) => pattern.test(textOf(message)));
const appears = (game, pattern) =>
  eventually(() => {
    expect(shown(game, pattern)).toHaveLength(1);
    return shown(game, pattern)[0];
  });
const toldPrivately = ({ standIn, channel }, person, pattern) =>
  eventually(() => {
    const own = standIn.messages.visibleTo(person.id, channel.id).filter(({ onlyFor }) => onlyFor);
    expect(own.map(textOf).join('\n')).toMatch(pattern);
  });
const allDelivered = (game) => eventually(() => expect(game.query('select count(*) from outbox')).toEqual([0]));
const ENDLESS = Number.POSITIVE_INFINITY;

test('a dropped socket or four quick 503s do not keep a roll from its answer', async () => {
  const game = await hostedTable();
  for (const fault of [{}, { status: 503, times: 4 }]) {
    game.standIn.faults.push({ route: /callback/, ...fault });
    expect((await game.p1.run('/check skill:Climb')).message.content).toContain('Lailyn · Climb');
  }
  await allDelivered(game);
  expect([shown(game, /Climb/).length, game.query('select count(*) from rolls')]).toEqual([2, [2]]);
});

test('a roll that outlasts every retry is posted once Discord is back', async () => {
  const game = await hostedTable({ deadline: 2000 });
  const outage = { route: /POST/, status: 503, times: ENDLESS };
  game.standIn.faults.push(outage);
  game.p1.visitor.run('/check skill:Climb');
  await game.bot.printed(/overdue/);
  outage.times = 0;
  await appears(game, /Lailyn · Climb/);
  await appears(game, /did take effect/);
  await allDelivered(game);
});

test('what a kill kept from the channel is posted after the restart, and a blind request still works', async () => {
  const game = await hostedTable({ deadline: 2000 });
  await allDelivered(game);
  const outage = { route: /POST/, status: 503, times: ENDLESS };
  game.standIn.faults.push(outage);
  game.gm.visitor.run('/request skill:Climb rating:17 hidden:True visibility:blind');
  game.gm.visitor.run('/award amount:3');
  await eventually(() => expect(game.query('select count(*) from outbox')).toEqual([2]));
  await game.bot.stop('SIGKILL');
  outage.times = 0;
  await game.start();

  const request = await appears(game, /Roll Climb/);
  await appears(game, /gains 3 SP \(now 4\)/);
  await allDelivered(game);
  await game.p1.run('/check skill:Climb');
  await eventually(() => expect(textOf(request)).toContain('1 of 1 rolled'));
  expect(shown(game, /DR 17/)).toEqual([]);
  game.takeRejections();
});

test.each([
  ['before the press is answered', /POST/],
  ['once the old card has been retired', /POST.*(webhooks|channels)/],
])('a kill between a Next and its new card, %s, leaves one card that pings and works', async (_, route) => {
  const game = await hostedTable({ deadline: 2000 });
  const { gm, p1, p2 } = game;
  await p2.run('/character create name:Sandor');
  const { posted: old } = await gm.run('/fight start');
  await allDelivered(game);
  const next = buttonsOf(old).find(({ label }) => label === 'Next').custom_id;
  const outage = { route, status: 503, times: ENDLESS };
  game.standIn.faults.push(outage);
  p1.visitor.press(old, next);
  await eventually(() => expect(game.query('select count(*) from outbox')).toEqual([1]));
  if (!route.test('POST')) await eventually(() => expect(buttonsOf(old)).toEqual([]));
  await game.bot.stop('SIGKILL');
  outage.times = 0;
  await game.start();

  const card = await appears(game, /Round 1\*\* · Sandor's turn/);
  await allDelivered(game);
  await eventually(() => expect([card.pings, buttonsOf(old)]).toEqual([[p2.id], []]));
  expect((await p1.pressId(old, next)).privateText).toContain('already ended');
  await p2.press(card, 'Next');
  await appears(game, /Round 2\*\* · Lailyn's turn/);
  await eventually(() => expect(buttonsOf(card)).toEqual([]));
  game.takeRejections();
});

test("after AutoMod, a message goes without the user's words, and stays that way when it is redrawn", async () => {
  const game = await hostedTable();
  const { gm, p1, p2, standIn } = game;
  await p2.run('/character create name:Gadzooks');
  standIn.messages.blockedWords = /gadzooks/i;
  expect((await p1.run('/check skill:Climb note:gadzooks')).publicText).toMatch(/^Lailyn · Climb/);
  const bare = await p2.run('/roll dice:7 as:Gadzooks');
  expect([bare.publicText, bare.buttons]).toEqual([
    expect.stringMatching(/rolled \*\*7\*\*.*AutoMod/s),
    ['Roll again'],
  ]);
  expect((await gm.run('/award amount:1 reason:gadzooks')).publicText).toMatch(/went through.*AutoMod/s);

  const request = await gm.run('/request skill:Swim note:gadzooks');
  await p1.run('/check skill:Swim');
  await eventually(() => expect(textOf(request.posted)).toContain(`<@${p1.id}> rolled`));
  await allDelivered(game);
  expect(new Set(game.takeRejections())).toEqual(new Set([200000]));
});

test('a request or a contest that can never be shown is withdrawn, and a roll stands', async () => {
  const game = await hostedTable({ deadline: 500 });
  const { gm, p1, p2, standIn } = game;
  await p2.run('/character create name:Sandor');
  game.channel.botPermissions = PERMISSIONS.viewChannel | PERMISSIONS.embedLinks;
  await gm.run('/request skill:Climb rating:9 hidden:True visibility:blind');
  await toldPrivately(game, gm, /needs Send Messages here.*withdrawn/s);
  standIn.faults.push({ route: /callback/, status: 404, code: 10062, times: 2 });
  await p1.run('/contest skill:Swim against:Sandor');
  await p1.run('/check skill:Swim');
  await allDelivered(game);
  expect([game.query('select closed from requests'), game.query('select voided from rolls')]).toEqual([
    [1, 1],
    [0, 0],
  ]);
  expect((await p1.run('/check skill:Climb')).publicText).toContain('= **');
  expect(new Set(game.takeRejections())).toEqual(new Set([50013]));
});

test('commands that a resume brings too late are said to have taken effect, with no secret', async () => {
  const game = await hostedTable({ deadline: 500 });
  const { gm, p1, standIn } = game;
  await gm.run('/character create name:Ork npc:True sheet:Health 20');
  const before = shown(game, /./).length;
  standIn.gateway.resumeOutage = { tries: 0 };
  standIn.gateway.drop(4000);
  await Promise.all([
    eventually(() => expect(standIn.gateway.resumeOutage.tries).toBeGreaterThan(0)),
    gm.run('/track name:Health change:-7 character:Ork'),
    p1.run('/check skill:Climb visibility:private'),
    p1.run('/sheet'),
  ]);
  standIn.gateway.resumeOutage = undefined;

  const notice = await appears(game, /did take effect/);
  await allDelivered(game);
  expect([notice.pings, textOf(notice).replace(gm.id, '')]).toEqual([
    [gm.id],
    expect.not.stringMatching(/Ork|7|track/),
  ]);
  expect([
    shown(game, /./).length,
    game.query("select sheet ->> '$.counters[0].value' from characters where name = 'Ork'"),
  ]).toEqual([before + 1, [13]]);
  expect(new Set(game.takeRejections())).toEqual(new Set([10062]));
});

test('while the resume address answers 5xx, it backs off and then logs in afresh', { timeout: 120_000 }, async () => {
  const game = await hostedTable();
  const { gateway } = game.standIn;
  gateway.resumeOutage = { tries: 0 };
  gateway.drop(4000);
  await expect.poll(() => gateway.identifies, { timeout: 100_000 }).toBe(2);
  expect(gateway.resumeOutage.tries).toBeLessThanOrEqual(6);
  expect((await game.p1.run('/check skill:Climb')).publicText).toContain('Lailyn');
});

test("in a channel that the bot can't view, messages follow by their own tokens, and then the GM is told", async () => {
  const game = await hostedTable();
  const channel = game.newChannel({ botPermissions: PERMISSIONS.sendMessages | PERMISSIONS.embedLinks });
  const [gm, p1] = [game.gm.in(channel), game.p1.in(channel)];
  const there = { ...game, channel };
  await gm.run('/table link');
  await toldPrivately(there, gm, /needs View Channel here/);

  const fight = await gm.run('/fight start');
  await p1.run('/track name:Health change:-1');
  await eventually(() => expect(textOf(fight.posted)).toContain('29/30'));
  await allDelivered(game);
  await game.bot.stop();
  await game.start();

  await p1.run('/track name:Health change:-1');
  expect((await appears(there, /out of date.*View Channel/)).pings).toEqual([gm.id]);
  await gm.press(fight.posted, 'Next');
  const card = await appears(there, /Round 2.*28\/30/s);
  await p1.run('/track name:Health change:-1');
  await eventually(() => expect(textOf(card)).toContain('27/30'));
  expect(game.takeRejections()).toEqual([50001]);
});

test('a request whose message was deleted does not capture a check', async () => {
  const game = await hostedTable();
  const request = await game.gm.run('/request skill:Climb visibility:blind');
  await allDelivered(game);
  game.standIn.messages.byId.delete(request.posted.id);
  const check = await game.p1.run('/check skill:Climb');
  expect([check.publicText, check.message.onlyFor]).toEqual([expect.stringContaining('= **'), null]);
  expect([game.query('select request_id from rolls'), game.query('select closed from requests')]).toEqual([
    [null],
    [1],
  ]);
  expect(game.takeRejections()).toEqual([10008]);
});

test('words that wait to be posted go when their user deletes their data', async () => {
  const game = await hostedTable({ deadline: 2000 });
  await allDelivered(game);
  const outage = { route: /POST/, status: 503, times: ENDLESS };
  game.standIn.faults.push(outage);
  game.p1.visitor.run('/character rename name:Marker');
  await game.bot.printed(/overdue/);
  Object.assign(outage, { route: /POST \/channels/ });
  await (await game.p1.run('/privacy delete')).press('Delete my data');
  expect(game.query('select owed from outbox').join()).not.toContain('Marker');
  outage.times = 0;
  await allDelivered(game);
  expect(shown(game, /Marker/)).toEqual([]);
});
