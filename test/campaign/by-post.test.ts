import { expect, test } from 'vitest';
import { PERMISSIONS } from '../../src/standin/world.ts';
import { fightAt } from '../support/fight.ts';
import { DAY, HOUR, ironTable } from '../support/game.ts';

/** A table whose reminders are collected, each as whom it pinged and what it said. */
async function postalTable() {
  const game = await ironTable();
  await game.p3.run('/character create name:Mira sheet:Climb 1, Health 10');
  const sent = new Set();
  game.standIn.on('message', (message) => message.content.startsWith('⏰') && sent.add(message));
  const namesOf = (ids) => ['gm', 'p1', 'p2', 'p3'].filter((name) => ids.includes(game[name].id)).join(' ');
  function reminders() {
    const all = [...sent].map(
      ({ pings, content }) => `${namesOf(pings)}: ${/Time is up/.test(content) ? 'late' : 'soon'}`,
    );
    sent.clear();
    return all;
  }
  async function after(time) {
    game.time += time;
    game.bot.keepHouse();
    await game.bot.idle();
    return reminders();
  }
  return Object.assign(game, { namesOf, reminders, after });
}

test('a week by post: each reminder goes once, to those who are late, and none for what is settled', async () => {
  const game = await postalTable();
  const { gm, p1, p2, p3 } = game;

  const climb = await gm.run('/request skill:Climb due:24h');
  expect(climb.publicText).toContain(`<t:${(game.time + DAY) / 1000}:f>`);
  await p1.press(climb.posted, 'Roll');
  expect(await game.after(17 * HOUR)).toEqual([]);
  await game.restart();
  expect(await game.after(HOUR)).toEqual(['p2 p3: soon']);
  await game.restart();
  await p2.press(climb.posted, 'Roll');
  expect(await game.after(HOUR)).toEqual([]);
  expect(await game.after(5 * HOUR)).toEqual(['gm: late']);
  await gm.press(climb.posted, 'Close');

  const answered = await gm.run('/request skill:Stealth who:Lailyn due:12h');
  await p1.run('/check skill:Stealth');
  await gm.press((await gm.run('/request skill:Climb due:12h')).posted, 'Close');
  await gm.run('/request skill:Climb due:12h');
  await gm.run('/undo');
  expect(answered.posted.content).toContain('1 of 1 rolled');
  expect(await game.after(DAY)).toEqual([]);

  // The bot is down for a day, over both the reminder and the deadline.
  await gm.run('/request skill:Climb who:Mira due:12h');
  await game.stop();
  game.time += DAY;
  await game.start();
  expect(game.reminders()).toEqual(['gm p3: late']);

  const fight = await fightAt(game, '/fight start who:Lailyn, Sandor due:1d');
  const players = fight.turn.includes('Lailyn') ? ['p1', 'p2'] : ['p2', 'p1'];
  expect(await game.after(10 * HOUR)).toEqual([]);
  await game[players[0]].press(fight.card, 'Next');
  expect(await game.after(10 * HOUR)).toEqual([]);

  // Then Discord is.
  const outage = { route: /POST.*channels/, status: 503, times: 1e6 };
  game.standIn.faults.push(outage);
  expect(await game.after(9 * HOUR)).toEqual([]);
  outage.times = 0;
  game.standIn.faults.length = 0;
  expect(await game.after(HOUR)).toEqual([`${players[1]}: soon`]);
  await gm.run('/fight end');
  await game.restart();
  expect(await game.after(3 * DAY)).toEqual([]);
  expect(game.count('jobs')).toBe(0);
  expect((await p3.run('/waiting')).privateText).toContain('a roll of Climb');
});

test('a thread asks only those named, and remembers them', async () => {
  const game = await postalTable();
  const thread = game.newThread();
  const gm = game.gm.in(thread);
  expect(game.namesOf((await gm.run('/request skill:Climb who:Sandor')).posted.pings)).toBe('p2');
  await game.restart();
  const again = await gm.run('/request skill:Stealth');
  expect(game.namesOf(again.posted.pings)).toBe('p2');
  await game.refuses(() => game.p1.in(thread).press(again.posted, 'Roll'), /asked others/);
  await game.p1.in(thread).run('/check skill:Stealth');
  expect(again.posted.content).toContain('0 of 1 rolled');
  const lore = await (await gm.run('/lore topic:The well skill:Climb')).submit({ scale: '1: Deep.' });
  await game.refuses(() => game.p1.in(thread).press(lore.posted, 'Recall'), /asked others/);
  expect((await gm.run('/fight start')).publicText).not.toContain('Lailyn');
  expect(game.namesOf((await game.gm.run('/request skill:Climb')).posted.pings)).toBe('p1 p2 p3');
  await gm.run('/request skill:Climb who:party');
  expect(game.namesOf((await gm.run('/request skill:Climb')).posted.pings)).toBe('p1 p2 p3');
});

test('Nudge pings the latecomers, once an hour', async () => {
  const game = await postalTable();
  const { posted } = await game.gm.run('/request skill:Climb');
  await game.p1.press(posted, 'Roll');
  await game.refuses(() => game.stranger.press(posted, 'Nudge'), /at this table/);
  await game.gm.press(posted, 'Nudge');
  expect(game.reminders()).toEqual(['p2 p3: soon']);
  await game.restart();
  game.time += HOUR - 60_000;
  await game.refuses(() => game.p1.press(posted, 'Nudge'), /1 minute/);
  game.time += 60_000;
  await game.p2.press(posted, 'Roll');
  await game.p1.press(posted, 'Nudge');
  expect(game.reminders()).toEqual(['p3: soon']);
});

test('due is refused where the bot could not remind anyone, and where it is no length of time', async () => {
  const game = await postalTable();
  await game.refuses(() => game.gm.run('/request skill:Climb due:soon'), /not a length of time/);
  await game.refuses(() => game.gm.run('/fight start due:6w'), /30 days/);
  game.channel.botPermissions = PERMISSIONS.viewChannel;
  await game.refuses(() => game.gm.run('/request skill:Climb due:1d'), /could not send reminders.*Send Messages/);
});

test('/waiting lists what waits at every table, with links, and for a GM whom they wait for', async () => {
  const game = await postalTable();
  const { gm, p1, p2 } = game;
  const second = game.newChannel();
  await gm.in(second).run('/table open system:Essence and Energy name:Old Tower');
  await p1.in(second).run('/character create name:Teodric sheet:Might 4');
  const here = await gm.run('/request skill:Climb');
  const there = await gm.in(second).run('/request skill:Survival due:2d');
  await p2.press(here.posted, 'Roll');
  const listed = (await p1.in(game.newChannel({ guildId: null })).run('/waiting')).privateText;
  expect(listed).toMatch(
    new RegExp(`Survival · Old Tower · due .*/${second.id}/${there.posted.id}\n.*Climb.*/${here.posted.id}`),
  );
  expect((await p2.run('/waiting')).privateText).toMatch(/^Nothing is waiting/);
  expect((await gm.run('/waiting')).privateText).toMatch(
    /You are waiting for[\s\S]*Teodric[\s\S]*Lailyn, Mira: a roll of Climb/,
  );
});

test('a reminder is still on record while it is sent, and one that is sent again is shown once', async () => {
  const game = await postalTable();
  await game.gm.run('/request skill:Climb due:24h');
  const jobs = () => game.sqlite.prepare('select * from jobs').all();
  const [job] = jobs();
  let whileSent;
  game.standIn.once('request', () => {
    whileSent = jobs();
  });
  expect(await game.after(18 * HOUR)).toEqual(['p1 p2 p3: soon']);
  expect(whileSent).toEqual([job]);

  // As a kill just after the sending would have left it.
  game.sqlite.prepare('update jobs set due_at = ?').run(job.due_at);
  await game.restart();
  expect(game.reminders()).toEqual([]);
  expect(await game.after(6 * HOUR)).toEqual(['gm: late']);
});

test('lore that was for a character stops naming its player when they leave', async () => {
  const game = await postalTable();
  const asking = await game.gm.run('/lore topic:The well skill:Climb who:Sandor');
  const { posted } = await asking.submit({ scale: '1: Deep.' });
  expect(posted.content).toContain(game.p2.id);
  await game.p2.run('/character leave');
  expect(posted.content).not.toContain(game.p2.id);
});
