import { expect, test } from 'vitest';
import { CLOSED_TALLIES_KEPT } from '../../src/play/live/redraws.ts';
import { ironTable } from '../support/game.ts';
import { buttonsOf, viaOptions } from '../support/people.ts';

const labelsOf = (message) => buttonsOf(message).map(({ label }) => label);

test('Void and Reveal from a private view change the original message, and that view', async () => {
  const game = await ironTable();
  const { gm, p1, p2 } = game;
  const blind = await p1.run('/check skill:Swim visibility:blind');
  const view = await blind.press('See result', gm);
  await view.press('Reveal');
  expect([blind.posted.content, labelsOf(view.message)]).toEqual([expect.stringContaining('= **'), ['Void']]);

  const request = await gm.run('/request skill:Climb');
  const check = await p1.run('/check skill:Climb');
  await request.press('Roll', p2);
  await game.restart();
  const results = await request.press('Results');
  await results.press('Void Lailyn');
  expect([check.posted.content, request.posted.content]).toEqual([
    expect.stringContaining('**Void**'),
    expect.stringContaining('⏳ Lailyn'),
  ]);
  expect(buttonsOf(results.message)).toMatchObject([
    { label: 'Voided Lailyn', disabled: true },
    { label: 'Void Sandor' },
  ]);
});

test('an undone hit no longer says that its target is hurt, and can be applied again', async () => {
  const { gm, p1, rolling } = await ironTable();
  await gm.run('/fight start character:Ork');
  rolling(2, 2, 2);
  const attack = await p1.run('/attack weapon:Flail target:Ork');
  await attack.press('Apply', gm);
  expect(attack.posted.content).toContain('Ork is hurt');
  await gm.run('/undo');
  expect([attack.posted.content.includes('hurt'), labelsOf(attack.posted)[1]]).toEqual([false, 'Apply']);
});

/** Whichever comes first is held up, so that it lands last. */
async function race(game, first, second) {
  game.standIn.faults.push({ route: /callback/, status: 429 });
  await Promise.all([first(), second()]);
}

test('Reveal racing Void, and Next racing the end of the fight, leave the right message', async () => {
  const game = await ironTable();
  const { gm, p1 } = game;
  for (const order of [
    ['Reveal', 'Void'],
    ['Void', 'Reveal'],
  ]) {
    const { posted } = await p1.run('/check skill:Swim visibility:blind');
    const under = { Reveal: posted, Void: (await gm.runOn(posted, 'Roll options')).message };
    await race(game, ...order.map((label) => () => gm.press(under[label], label)));
    expect([posted.content, labelsOf(posted)]).toEqual([expect.stringMatching(/= \*\*.*Void/), []]);
  }
  for (const [line, retired, live] of [
    ['/fight show', "-# Round 1 · Lailyn's turn", [expect.stringContaining("Sandor's turn")]],
    ['/fight end', "-# Round 1 · Sandor's turn", []],
  ]) {
    const { posted } = await gm.run(line === '/fight show' ? '/fight start' : '/fight show');
    await race(
      game,
      () => gm.press(posted, 'Next'),
      () => gm.run(line),
    );
    expect([posted.content, labelsOf(posted)]).toEqual([retired, []]);
    const cards = game.standIn.messages
      .visibleTo(p1.id, game.channel.id)
      .filter((each) => labelsOf(each).includes('Next'));
    expect(cards.map(({ content }) => content)).toEqual(live);
  }
});

test('a message that is undone before Discord has taken it is put right afterwards', async () => {
  const game = await ironTable();
  game.standIn.faults.push({ route: /callback/, status: 429 });
  const [request] = await Promise.all([game.gm.run('/request skill:Swim'), game.gm.run('/undo')]);
  expect([request.message.content, labelsOf(request.message)]).toEqual(['This was withdrawn.', []]);
});

test('a tally follows renames and whoever comes or goes, behind any amount of lore', async () => {
  const { gm, p1, p2, p3 } = await ironTable();
  const { posted: tally } = await gm.run('/request skill:Swim');
  for (let topic = 0; topic < 12; topic++) await (await gm.run(`/lore topic:Topic ${topic} skill:Lore`)).submit();
  const waiting = () => tally.content.match(/(?<=⏳ )\w+/g);
  await p1.run('/character rename name:Lai');
  await p3.run('/character create name:Pell');
  expect(waiting()).toEqual(['Lai', 'Sandor', 'Pell']);
  await (await p3.run('/undo')).press('Delete');
  await (await p2.run('/privacy delete')).press('Delete my data');
  expect(waiting()).toEqual(['Lai']);
});

test('a contest ends when the side that it waits for has gone', async () => {
  const game = await ironTable();
  const { posted } = await game.p1.run('/contest skill:Climb against:Sandor');
  await (await game.p2.run('/character delete')).press('Delete');
  expect([labelsOf(posted), game.count('requests', 'not closed')]).toEqual([['Results'], 0]);
});

test('a contest goes on when the side that has rolled deletes their data', async () => {
  const { p1, p2 } = await ironTable();
  const contest = await p1.run('/contest skill:Climb against:Sandor');
  await (await p1.run('/privacy delete')).press('Delete my data');
  expect((await contest.press('Roll', p2)).publicText).toMatch(/Someone · Climb.*(wins by|a tie)/s);
});

test("a closed table's messages lose their buttons, the oldest when they are next pressed", async () => {
  const game = await ironTable();
  const { gm, p3 } = game;
  const oldest = await gm.run('/check skill:Swim as:party');
  for (let count = 0; count < CLOSED_TALLIES_KEPT; count++) await gm.run('/check skill:Swim as:party');
  await p3.in(game.newChannel()).run('/character create name:Master sheet:Climb 6');
  const shown = [
    await gm.run('/check skill:Swim as:party'),
    await gm.run('/request skill:Climb'),
    await (await gm.run('/lore topic:Ruins skill:Lore')).submit(),
    await gm.run('/fight start'),
    await p3.run('/character use'),
  ];
  await (await gm.run('/table close')).press('Close the table');
  expect(shown.flatMap(({ posted }) => labelsOf(posted))).toEqual([]);
  expect((await oldest.press('Results')).privateText).toContain('not in this channel');
  expect(labelsOf(oldest.posted)).toEqual([]);
});

test('an answered question loses its buttons, whatever comes of it', async () => {
  const { gm, p1, p3 } = await ironTable();
  const answered = async (asked, answer) => {
    await answer(asked);
    return labelsOf(asked.message);
  };
  expect([
    await answered(await p1.run('/check skill:Thieving Tools'), (asked) => asked.press('DEX')),
    await answered(await gm.run('/odds skill:Thieving Tools as:Lailyn'), (asked) => asked.press('DEX')),
    await answered(await p3.run('/character create name:Pell sheet:STR 9'), async (asked) =>
      (await asked.press('Fix')).submit({ sheet: '' }),
    ),
    await answered(await gm.run('/table close'), (asked) => asked.press('Close the table')),
  ]).toEqual([[], [], [], []]);
});

test('a request for a seat is settled by approval, by a change to the sheet, or by another request', async () => {
  const game = await ironTable();
  const { gm, p3 } = game;
  await gm.run('/table rule name:sheets value:locked');
  const asks = [await p3.run('/character create name:Pell sheet:STR 3')];
  await p3.run('/character set sheet:STR 4');
  asks.push(await p3.run('/character use'), await p3.run('/character use'));
  const [, , last] = asks.map(({ message }) => message);
  expect((await gm.press(last, 'Approve')).publicText).toContain('**Pell** joins the table');
  expect(asks.map(({ message }) => [/no longer stands|approved/.exec(message.content)[0], labelsOf(message)])).toEqual([
    ['no longer stands', []],
    ['no longer stands', []],
    ['approved', []],
  ]);
});

test('Void says so when it gives back a roll against a difficulty', async () => {
  const { gm, p1 } = await ironTable();
  await gm.run('/difficulty set rating:917 hidden:True lasts:the next roll');
  const voided = await viaOptions(await p1.run('/check skill:Climb'), 'Void', gm);
  expect(voided.publicText).toMatch(/gives back a roll against the difficulty: \*\*hidden DR/);
});
