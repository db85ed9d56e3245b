import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { DAY, essenceTable, ironTable, openGame, VAST, VAST_SKILLS } from '../support/game.ts';
import { buttonsOf, textOf } from '../support/people.ts';

describe('a request', () => {
  test('pings the party once, and tallies one roll each in place', async () => {
    const game = await ironTable();
    const { gm, p1, p2 } = game;
    const request = await gm.run('/request skill:Stealth rating:Easy');
    expect(request.posted.pings).toEqual([p1.id, p2.id]);
    game.rolling(4, 7, 9);
    expect((await request.press('Roll', p1)).messages).toEqual([request.posted]);
    await game.refuses(() => request.press('Roll', p1), /already rolled/);
    await game.refuses(() => request.press('Roll', game.stranger), /\/character create/);

    const form = await request.press('Roll with…', p2);
    const mistyped = await game.refuses(() => form.submit({ bonus: 'lots' }), /takes a number/);
    await (await mistyped.press('Fix')).submit({ disadvantage: '1', bonus: '+1,5' });
    expect(request.posted.content).toMatch(
      /Lailyn: 3d10 \[4, 7, 9\].*Success\n.*Sandor: 1 \+ 3.5 = \*\*4.5\*\* · Failure\n\*\*1 of 2 passed\*\*$/,
    );
    expect(request.posted.pings).toEqual([]);
  });

  test('keeps its terms for days and across a restart, and a matching /check counts', async () => {
    const game = await ironTable();
    const { gm, p1, p2 } = game;
    const request = await gm.run('/request skill:Climb rating:10 ability:DEX');
    await gm.run('/table rule name:outcomes value:0 Yes, No');
    await gm.run('/difficulty set rating:30');
    game.time += 5 * DAY;
    await game.restart();
    game.rolling(6);
    expect((await p1.run('/check skill:Climb')).message.content).toContain('= **8.5** vs DR 10 · Partial success');
    expect(request.posted.content).toContain('0 of 1 passed');
    expect((await p1.run('/check skill:Climb')).message.content).toContain('vs DR 30 · No');
    await p2.run('/check skill:Climb visibility:private');
    game.rolling(5, 5);
    await request.press('Roll', p2);
    expect(request.posted.content).toContain('1 of 2 passed');
  });

  test('lets the GM roll for the rest, void one, and close it', async () => {
    const game = await ironTable();
    const { gm, p1 } = game;
    const request = await (await gm.run('/request skill:Thieving Tools rating:5')).press('INT');
    await request.press('Roll for the rest');
    expect(game.count('rolls')).toBe(2);
    await (await request.press('Results')).press('Void Lailyn');
    expect(request.posted.content).toContain('⏳ Lailyn');
    const [roll] = buttonsOf(request.posted);
    await request.press('Close');
    await game.refuses(() => p1.pressId(request.posted, roll.custom_id), /closed/);
  });

  test('that is blind shows only "rolled" until it is revealed', async () => {
    const game = await ironTable();
    const request = await game.gm.run('/request skill:Climb rating:5 visibility:blind');
    game.rolling(9, 1, 1);
    const texts = [
      (await request.press('Roll', game.p1)).text,
      (await game.p2.run('/check skill:Climb visibility:public')).text,
    ];
    expect(texts.join()).not.toMatch(/= \*\*|Success|passed/);
    expect((await request.press('Results')).privateText).toContain('2 of 2 passed');
    await request.press('Reveal');
    expect(request.posted.content).toContain('= **12** · Success');
  });

  test('is found by /check behind a newer one, and a second try says why it does not count', async () => {
    const { gm, p1 } = await ironTable();
    for (const rating of [5, 30]) await gm.run(`/request skill:Climb rating:${rating}`);
    for (const expected of ['vs DR 30', 'vs DR 5', 'Not counted']) {
      expect((await p1.run('/check skill:Climb')).text).toContain(expected);
    }
  });

  test.each([
    ['its private answer is slow', 'hidden:True', { status: 429 }, []],
    ["its answer's response is lost", '', { status: 500, landed: true }, [40060]],
  ])('counts a /check made while %s', async (_, option, fault, rejections) => {
    const game = await ironTable();
    game.standIn.faults.push({ route: /callback/, ...fault });
    // Sent together, the check could go first, since a user whose last command was slow sits out a turn.
    const [request] = await Promise.all([
      game.gm.run(`/request skill:Climb rating:1 ${option}`),
      once(game.standIn, 'request').then(() => game.p1.run('/check skill:Climb')),
    ]);
    expect(request.publicText).toContain('1 of 1 passed');
    expect(game.takeRejections()).toEqual(rejections);
  });

  test('follows the party as it changes, and uses up a difficulty that it took', async () => {
    const { gm, p1, p2, p3 } = await ironTable();
    await gm.run('/difficulty set rating:12 lasts:the next roll');
    const request = await gm.run('/request skill:Swim');
    expect((await request.press('Roll', p1)).publicText).toContain('DR 12');
    expect((await p2.run('/check skill:Lore')).text).not.toContain('DR');
    await p3.run('/character create name:Pell');
    const contest = await p1.run('/contest skill:Climb against:Sandor');
    await (await p2.run('/character delete')).press('Delete');
    expect(request.posted.content.match(/⏳ \w+/g)).toEqual(['⏳ Pell']);
    expect(contest.posted.content).toContain('no roll');
  });

  test('stays in /table show behind any amount of lore', async () => {
    const { gm } = await ironTable();
    const request = await gm.run('/request skill:Swim');
    for (let topic = 0; topic < 12; topic++) await (await gm.run(`/lore topic:Topic ${topic} skill:Lore`)).submit();
    expect((await gm.run('/table show')).text).toContain(request.posted.id);
  });

  test('asks a roller what only they can answer, and still updates the tally', async () => {
    const game = await ironTable();
    const request = await game.gm.run('/request skill:Gunsword');
    await (await request.press('Roll', game.p1)).press('Medium');
    expect(request.posted.content).toContain('Lailyn: 3d10');
  });

  test('pressed twice at once by 25 players with long names leaves 25 rolls and a right tally', async () => {
    const game = await ironTable();
    for (const name of ['Lailyn', 'Sandor']) await game.gm.run(`/table unseat character:${name}`);
    const players = Array.from({ length: 25 }, (_, index) => game.person(`player${index}`));
    for (const [index, player] of players.entries()) {
      await game.gm.run(
        `/character create name:${'*_'.repeat(31)}${10 + index} owner:${player.id} sheet:Creature, Climb 10, Health 99`,
      );
    }
    const request = await game.gm.run(`/request skill:Climb rating:57 note:${'*'.repeat(200)}`);
    expect(request.posted.pings).toHaveLength(25);
    // The first update is held up, and lands after the others.
    game.standIn.faults.push({ route: /callback/, status: 429 });
    await Promise.all([...players, ...players].map((player) => request.press('Roll', player)));

    const passed = game.count('rolls', "detail ->> '$.rolled.total' >= 57");
    expect(game.count('rolls')).toBe(25);
    expect(request.posted.content).toContain(`**${passed} of 25 passed**`);
    expect(textOf(request.posted).match(/= \*\*\d+\*\*/g)).toHaveLength(25);
    for (const line of [
      '/party',
      '/check skill:Climb as:party',
      '/award amount:1',
      '/undo',
      '/odds skill:Climb dr:50 as:party',
      '/fight start',
      '/table show',
    ]) {
      expect((await game.gm.run(line)).text, line).toMatch(/^(?!.*…and \d+ more).*10\b.*34\b/s);
    }
  });
});

test('as:party rolls everyone against the standing difficulty', async () => {
  const game = await ironTable();
  await game.gm.run('/difficulty set rating:10 lasts:the next roll');
  game.rolling(10, 1, 1);
  expect((await game.gm.run('/check skill:Climb as:party')).publicText).toContain('1 of 2 passed');
  expect((await game.gm.run('/check skill:Climb as:party visibility:private')).publicText).toBe('');
  expect((await game.p1.run('/party skill:Climb')).text).toMatch(/Lailyn.*1d10\+3\n.*Sandor.*2d10\+3/);
});

test('as:party answers an open request for those who have yet to roll', async () => {
  const game = await ironTable();
  const request = await game.gm.run('/request skill:Climb rating:1');
  await request.press('Roll', game.p1);
  await game.gm.run('/check skill:Climb as:party');
  expect([request.posted.content, game.count('rolls')]).toEqual([expect.stringContaining('2 of 2 passed'), 2]);
});

describe('lore', () => {
  test('gives each player what their total reaches, the same each time', async () => {
    const game = await essenceTable();
    const { gm, p1, p2 } = game;
    const form = await gm.run('/lore topic:the tower skill:Survival');
    const mistyped = await game.refuses(() => form.submit({ scale: '8: old\n12 smugglers' }), /Line 2/);
    const lore = await (await mistyped.press('Fix')).submit({ scale: 'DR 12 - smugglers\n\n8+: old\n20. a dragon' });
    game.rolling(9);
    const recalled = await lore.press('Recall', p1);
    expect([recalled.publicText, recalled.privateText]).toEqual(['', expect.stringMatching(/• old\n• smugglers$/)]);
    await p1.run('/character create name:Second');
    expect((await lore.press('Recall', p1)).text).toBe(recalled.text);
    expect((await recalled.press('Share')).publicText).toMatch(/Teodric shares.*smugglers$/s);
    await game.refuses(() => recalled.press('Share'), /already shared/);
    await game.refuses(() => lore.press('Results', p2), /Only a GM/);
    expect((await lore.press('Results')).privateText).toContain('Teodric rolled 12 and knows 2 of 3');
  });

  test('that cannot be known looks like any failure', async () => {
    const game = await ironTable();
    const seen = [];
    for (const scale of ['', 'Difficult: a dragon']) {
      const lore = await (await game.gm.run('/lore topic:Ruins skill:Lore')).submit({ scale });
      game.rolling(10);
      const { text, buttons } = await lore.press('Recall', game.p1);
      seen.push([lore.publicText, buttonsOf(lore.posted).map(({ label }) => label), text, buttons]);
    }
    expect(seen[0]).toEqual(seen[1]);
  });
});

describe('a contest', () => {
  test('waits for the other player, and reports a tie as a tie', async () => {
    const game = await ironTable();
    game.rolling(5);
    const contest = await game.p1.run('/contest skill:Swim against:Sandor their_skill:Climb');
    expect(contest.posted.pings).toEqual([game.p2.id]);
    await game.refuses(() => contest.press('Roll', game.p1), /for Sandor/);
    game.rolling(2, 3);
    expect((await contest.press('Roll', game.p2)).publicText).toContain("It's a tie");
    await (await contest.press('Results', game.gm)).press('Void Sandor');
    game.rolling(9, 9);
    expect((await contest.press('Roll', game.p2)).publicText).toContain('Sandor wins by 13');
  });

  test("shows an NPC's total and not its dice", async () => {
    const game = await ironTable();
    game.rolling(9, 1);
    const contest = await (await game.p1.run('/contest skill:Climb against:Ork')).press('Go ahead');
    expect((await contest.press('Roll', game.gm)).publicText).toMatch(
      /Ork · Climb: total = \*\*5\*\*\n\*\*Lailyn wins by 7/,
    );
  });
});

test('a question with more choices than its menus hold has the rest under More…', async () => {
  const { gm } = await openGame();
  await gm.run('/game add', VAST);
  await gm.run('/table open system:Vast');
  const first = await (await gm.run('/help')).press('Ask for a roll');
  const second = await first.choose('More…');
  expect([first.options.length, first.options.at(-1)]).toEqual([125, 'More…']);
  expect([...first.options, ...second.buttons].filter((label) => label !== 'More…')).toEqual(VAST_SKILLS);
  expect((await second.press(VAST_SKILLS.at(-1))).publicText).toContain(VAST_SKILLS.at(-1));
});

test('results with more rolls than their menus hold have the rest under More rolls', async () => {
  const game = await ironTable();
  const request = await game.gm.run('/request skill:Climb');
  const names = Array.from({ length: 102 }, (_, index) => `Guest ${index + 1}`);
  for (const name of names) {
    const guest = game.person(name);
    await guest.run('/character create', { name, sheet: 'STR 1' });
    await request.press('Roll', guest);
    await guest.run('/character leave');
  }
  const first = await request.press('Results');
  const second = await first.press('More rolls');
  expect([first.options, second.options]).toEqual([names.slice(0, 100), names.slice(100)]);
  expect((await second.choose('Guest 102')).options).toEqual(['Guest 101']);
  expect(game.count('rolls', 'voided')).toBe(1);
  expect((await second.press('More rolls')).options).toEqual(first.options);
});
