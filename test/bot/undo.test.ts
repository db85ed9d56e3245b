import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ironTable } from '../support/game.ts';
import { buttonsOf, viaOptions } from '../support/people.ts';

test('takes back changes one by one, but not past a later change to the same thing', async () => {
  const game = await ironTable();
  const { gm, p1 } = game;
  await p1.run('/advance skill skill:Stealth');
  await gm.run('/track name:Health change:-3 character:Lailyn');
  await gm.run('/award amount:1');
  await game.refuses(() => p1.run('/undo'), /raises Stealth to 4.*changed since/);
  await gm.run('/undo');
  expect((await p1.run('/undo')).publicText).toBe('Undone, so Lailyn is back to Stealth 3 and 1 SP');
  expect((await p1.run('/history changes')).text).toMatch(
    /Undone, so Lailyn is back to Stealth 3.*27 of 30 Health.*raises Stealth to 4/s,
  );
  await game.refuses(() => game.p3.run('/undo'), /no change here/);
});

test('covers rules, homebrew, difficulties and a new character', async () => {
  const game = await ironTable();
  await game.gm.run('/difficulty set rating:5');
  const state = () =>
    JSON.stringify(
      ['tables', 'difficulties', 'characters'].map((name) => game.sqlite.prepare(`select * from ${name}`).all()),
    );
  const before = state();
  const lines = [
    '/table rule name:wounds value:off',
    '/homebrew skill name:Hacking ability:INT',
    '/difficulty set rating:9',
    '/difficulty clear',
    '/character create name:Wolf npc:True',
  ];
  for (const line of lines) await game.gm.run(line);
  await (await game.refuses(() => game.gm.run('/undo'), /Delete Wolf for good/)).press('Delete');
  for (const _ of lines.slice(1)) expect((await game.gm.run('/undo')).text).toContain('Undone');
  expect(state()).toBe(before);
});

test('leaves a later change to another part alone, unless that depends on it', async () => {
  const game = await ironTable();
  const { gm, p1 } = game;
  await p1.run('/character set sheet:STR 4');
  await p1.run('/track name:Arrows change:10/10');
  await gm.run('/character set character:Lailyn sheet:CHA 4, Health 9');
  expect((await p1.run('/undo')).publicText).toBe('Undone, so Lailyn stops counting Arrows');
  expect((await p1.run('/undo')).publicText).toBe('Undone, so Lailyn is back to STR 3');
  expect(game.sheetOf('Lailyn')).toMatchObject({ stats: { abilities: { cha: 4 } }, counters: [{ value: 9 }] });
  await gm.run('/character set character:Lailyn sheet:Creature');
  await p1.run('/character set sheet:STR 9');
  await game.refuses(() => gm.run('/undo'), /Later changes depend/);
});

test('any change followed by /undo restores the sheet', async () => {
  const game = await ironTable();
  await game.gm.run('/award amount:200');
  const skill = fc.constantFrom('Stealth', 'Climb', 'Art', 'Medicine Kit');
  const change = fc.oneof(
    skill.map((name) => `/advance skill skill:${name}`),
    fc
      .tuple(skill, fc.nat(5))
      .map(([name, value]) => `/character set sheet:${name} ${value}, CON ${value}, Counter Gold ${value}`),
    fc.constantFrom(
      '/advance level class:Rogue',
      '/effect add name:Rage bonus:1',
      '/effect add name:Rage advantage:1',
      '/effect remove name:Rage',
      '/track name:Health change:-1',
      '/track name:Gold change:remove',
    ),
  );
  await fc.assert(
    fc.asyncProperty(change, fc.boolean(), async (line, isKept) => {
      const before = game.sheetOf('Lailyn');
      const { publicText } = await game.p1.run(line);
      if (publicText && isKept) return;
      if (publicText) await game.p1.run('/undo');
      expect(game.sheetOf('Lailyn')).toEqual(before);
    }),
    { numRuns: 150 },
  );
});

const healthOf = (game, name) => game.sheetOf(name).counters[0].value;

async function hit(game, target, face, applier = game.gm) {
  // Against someone who is down, advantage leaves no die to roll.
  if (healthOf(game, target) > 0) game.rolling(face, face, face);
  const attack = await game.p1.run(`/attack weapon:Flail target:${target} bonus:-3`);
  await attack.press('Apply', applier);
  return attack;
}

test.each([
  ['that its defence soaks', 1, 20],
  ['on a downed Ork', 5, 0],
])('takes back a hit %s, and not the one before', async (_, face, health) => {
  const game = await ironTable();
  await game.gm.run('/fight start character:Ork count:2');
  await game.gm.run(`/track name:Health change:${health} character:Ork 2`);
  await hit(game, 'Ork 1', 5);
  await hit(game, 'Ork 2', face);
  await game.gm.run('/undo');
  expect([healthOf(game, 'Ork 1'), healthOf(game, 'Ork 2'), game.count('rolls', 'hit is null and id = 2')]).toEqual([
    8,
    health,
    1,
  ]);
});

test('Void gives back the Health that a hit took, after later hits too, and can itself be undone', async () => {
  const game = await ironTable();
  await game.gm.run('/fight start character:Ork');
  const [first, fatal] = [await hit(game, 'Ork', 5), await hit(game, 'Ork', 6)];
  expect(healthOf(game, 'Ork')).toBe(0);
  await viaOptions(first, 'Void', game.gm);
  expect(healthOf(game, 'Ork')).toBe(12);
  await viaOptions(fatal, 'Void', game.gm);
  expect([healthOf(game, 'Ork'), fatal.posted.content]).toEqual([20, expect.not.stringContaining('is down')]);
  await game.gm.run('/undo');
  expect([healthOf(game, 'Ork'), game.count('rolls', 'voided')]).toEqual([12, 1]);
});

test('takes back a Next, whose old button stays stale', async () => {
  const game = await ironTable();
  const { gm, p1 } = game;
  await p1.run('/advance skill skill:Stealth');
  const { posted: tracker } = await gm.run('/fight start');
  const [old] = buttonsOf(tracker);
  await p1.press(tracker, 'Next');
  await p1.run('/undo');
  expect(game.sheetOf('Lailyn').stats.skills.stealth).toBe(4);
  await game.refuses(() => p1.pressId(tracker, old.custom_id), /already ended.*turn of Lailyn/);
});

test('withdraws a request, or closes one that has answers', async () => {
  const game = await ironTable();
  const { gm, p1 } = game;
  await gm.run('/table rule name:sheets value:locked');
  await gm.run('/request skill:Swim');
  expect((await gm.run('/undo')).publicText).toContain('the Swim request is withdrawn');
  await (await gm.run('/request skill:Climb')).press('Roll', p1);
  expect((await gm.run('/undo')).publicText).toContain('the Climb request is closed');
  expect([game.count('requests', 'not closed'), game.count('rolls'), (await gm.run('/table show')).text]).toEqual([
    0,
    1,
    expect.stringContaining('sheets: locked'),
  ]);
});

test('brings back a saved roll, in a DM too', async () => {
  const game = await ironTable();
  for (const player of [game.p1, game.p2.in(game.newChannel({ guildId: null }))]) {
    await player.run('/saved add name:Zap dice:8d6');
    await player.run('/saved remove name:Zap');
    const undone = await player.run('/undo');
    expect([undone.publicText, (await player.run('/saved list')).text]).toEqual(['', expect.stringContaining('8d6')]);
  }
});

test('brings back a fight that was ended, with its copies and their wounds', async () => {
  const game = await ironTable();
  await game.gm.run('/fight start character:Ork count:2');
  await hit(game, 'Ork 1', 5);
  await game.gm.run('/fight end');
  await game.gm.run('/undo');
  expect((await game.gm.run('/fight show')).privateText).toMatch(/Ork 1 · ▰▰▱▱▱ 8\/20\n.*Ork 2 · ▰▰▰▰▰ 20\/20/);
});

test.each([
  ['a character made for a player', /Pell is created/, ({ gm }) => gm.run('/character create name:Pell owner:@p3')],
  ['a seat', /Sandor leaves the table/, ({ gm }) => gm.run('/table unseat character:Sandor')],
  ['a roll for the party', /a roll for the party/, ({ gm }) => gm.run('/check skill:Swim as:party')],
  ['a new GM', /<@\d+> is now a GM/, ({ gm }) => gm.run('/table gm add:@p3')],
  [
    'an award to someone who has deleted their data',
    /an award.*no longer exists/,
    async ({ gm, p2 }) => {
      await gm.run('/award amount:1 character:Sandor');
      await (await p2.run('/privacy delete')).press('Delete my data');
    },
  ],
])('asks before it reaches past %s', async (_, named, act) => {
  const game = await ironTable();
  await game.gm.run('/table rule name:sheets value:locked');
  await act(game);
  const asked = await game.refuses(
    () => game.gm.run('/undo'),
    /can't be undone.*instead\? The house rule sheets is now locked/s,
  );
  expect(asked.text).toMatch(named);
  expect((await asked.press('Undo that')).publicText).toBe('Undone, so the house rule sheets is back to open');
});

test('asks in the channel of a table that was just closed, and after a player leaves from afar', async () => {
  const game = await ironTable();
  const away = game.p1.in(game.newChannel());
  await away.run('/saved add name:Zap dice:8d6');
  await away.run('/character leave character:Lailyn');
  await game.refuses(() => away.run('/undo'), /can't be undone: Lailyn leaves the table/);
  await game.gm.in(away.channel).run('/saved add name:Zap dice:8d6');
  await (await game.gm.run('/table close')).press('Close the table');
  await game.refuses(() => game.gm.run('/undo'), /can't be undone: The table closes/);
});

test("tells a removed co-GM nothing of the GM's secrets", async () => {
  const game = await ironTable();
  const { gm, p3: former } = game;
  await gm.run('/table gm add:@p3');
  await former.run('/track name:Health change:-1 character:Ork');
  await gm.run('/table gm remove:@p3');
  await gm.run('/character rename character:Ork name:The Traitor');
  expect((await game.refuses(() => former.run('/undo'), /can't be undone/)).text).not.toMatch(/Traitor|Ork|19/);
});

test('an old question does not undo what has been done since', async () => {
  const game = await ironTable();
  await game.gm.run('/character create name:Wolf npc:True');
  const asked = await game.gm.run('/undo');
  await game.gm.run('/table rule name:sheets value:locked');
  await game.refuses(() => asked.press('Delete'), /changed since/);
});

test.each([
  ['/check as:party', ({ gm }) => gm.run('/check skill:Climb as:party')],
  ['Roll for the rest', (_, request) => request.press('Roll for the rest')],
])('asks before going past %s on a request', async (_, roll) => {
  const game = await ironTable();
  const request = await game.gm.run('/request skill:Climb');
  await game.gm.run('/award amount:2');
  await roll(game, request);
  await game.refuses(() => game.gm.run('/undo'), /Rolls are never undone.*earlier one instead/s);
});

test('says so when it takes something back in another thread', async () => {
  const game = await ironTable();
  const thread = game.newThread();
  await game.gm.in(thread).run('/difficulty set rating:20');
  expect((await game.gm.run('/undo')).publicText).toBe(`Undone, so the difficulty is cleared, in <#${thread.id}>`);
});

test("a hit stays when its target has gone, and a fight stays over when its NPCs' names are taken", async () => {
  const game = await ironTable();
  const { gm, p1, p3: coGm } = game;
  await gm.run(`/table gm add:${coGm.id}`);
  await gm.run('/fight start');
  await gm.run('/fight add character:Ork count:2');
  await (await p1.run('/attack weapon:Flail target:Ork 1')).press('Apply', gm);
  await coGm.run('/fight end');
  await game.refuses(() => gm.run('/undo'), /target is no longer here/);
  await gm.in(game.newThread()).run('/character create name:Ork 1 npc:True');
  await game.refuses(() => coGm.run('/undo'), /Another NPC is called Ork 1/);
});

test('a request for a seat that was taken back cannot be approved', async () => {
  const game = await ironTable();
  await game.gm.run('/table rule name:sheets value:locked');
  await game.p1.run('/character leave');
  const asked = await game.p1.run('/character use character:Lailyn');
  await game.p1.run('/undo');
  await game.refuses(() => asked.press('Approve', game.gm), /no longer stands/);
});
