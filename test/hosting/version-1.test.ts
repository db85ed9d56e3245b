import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { APPLICATION_ID } from '../../src/standin/world.ts';
import { openDatabase } from '../../src/store/database.ts';
import { DAY, openGame, scratchFolder } from '../support/game.ts';
import { buttonsOf, Person } from '../support/people.ts';

// Release 0.1.0 wrote this database in the middle of a game, and posted these messages.
const fixture = (extension) => new URL(`../fixtures/version-1-mid-game.${extension}`, import.meta.url);

async function upgraded() {
  const path = join(scratchFolder(), 'old.db');
  copyFileSync(fixture('db'), path);
  const game = await openGame({ path });
  const [here, closed] = [1, 2].map((number) => game.newChannel({ id: `40000000000000000${number}` }));
  for (const [index, name] of ['gm', 'p1', 'p2', 'p3', 'p4', 'p5'].entries()) {
    game[name] = new Person(game.gm.world, { id: `30000000000000000${index + 1}`, name }, here);
  }
  const old = JSON.parse(readFileSync(fixture('json'), 'utf8'));
  for (const message of Object.values(old))
    game.standIn.messages.byId.set(message.id, Object.assign(message, { files: [] }));
  return Object.assign(game, { old, closed });
}

test('its changes can be read, and undone one by one', async () => {
  const game = await upgraded();
  const { gm, p1, p2, old } = game;
  const { files } = await gm.run('/table export');
  expect(String(files.find(({ name }) => name === 'changes.csv').data)).toMatch(
    /Ork 1: Health 20\/20 → 5\/20.*Lailyn: SP 0 → 2 \(the bridge\).*Undone: Lailyn: Effect Mistake.*Pell left the table.*Lailyn created/s,
  );
  const undone = [];
  for (const person of [gm, gm, gm, gm, gm, p1, p2])
    undone.push([...new Set((await person.run('/undo')).text.match(/Undone.*/g))].join('; '));
  expect(undone).toEqual([
    'Undone, so roll #14 no longer hits; Undone, so Ork 1 is back to 20 of 20 Health',
    'Undone, so Lailyn is back to 0 SP; Undone, so Sandor the Bold is back to 0 SP',
    'Undone, so the difficulty is back to 12',
    'Undone, so the difficulty is cleared',
    'Undone, so the house rule wounds is back to off',
    'Undone, so Lailyn is back to Stealth 3 and 1 SP',
    'Undone, so Sandor the Bold is called Sandor again',
  ]);
  expect((await gm.run('/table show')).text).toContain('wounds: off');
  expect(old.fight.content).toMatch(/Sandor · ▰▰▰▰▰ 40\/40\n.*Ork 1\*\* · unhurt/);
  await game.refuses(() => gm.run('/undo'), /can't be undone: Ork added to the fight/);
});

test('its tables that never asked for wounds keep them off', async () => {
  const { sqlite } = await upgraded();
  const settings = sqlite.prepare("select house_rules ->> 'wounds' from tables where system = 'iron-and-aether'");
  expect(settings.pluck().all()).toEqual(['off', null]);
});

test('the buttons of its requests, lore, contests and fights work', async () => {
  const { gm, p1, p2, old, rolling } = await upgraded();
  rolling(9);
  await p1.press(old.request, 'Roll');
  expect(old.request.content).toMatch(/DR 10.*Sandor: 2d10.*Lailyn: 1d10 \[9\]/s);
  expect((await p2.press(old.lore, 'Recall')).privateText).toMatch(/the tower.*• It is old\.$/s);
  await p2.press(old.contest, 'Roll');
  expect(old.contest.content).toMatch(/wins by|a tie/);
  await gm.press(old.fight, 'Next');
  expect(old.fight.content).toContain("**Round 1** · Ork 2's turn");
  expect((await gm.press(old.partyRoll, 'Results')).privateText).toContain('across the river');
  await p1.press(old.orphanedContest, 'Results');
  expect((await gm.run('/table show')).text).not.toContain('contest');
});

test("the buttons on its rolls work, and a pressed roll's message is kept up from then on", async () => {
  const game = await upgraded();
  const { gm, p1, old } = game;
  await (await gm.press(old.blindRoll, 'See result')).press('Reveal');
  expect(old.blindRoll.content).toContain('= **');
  await gm.press(old.hit, 'Void');
  await gm.press(old.waitingHit, 'Apply');
  expect([game.sheetOf('Ork 1').counters[0].value, old.waitingHit.content]).toEqual([
    20,
    expect.stringMatching(/Ork 2 is \w+/),
  ]);
  expect((await p1.press(old.stealRoll, 'Roll again')).publicText).toContain('Lailyn · Steal:');
  await gm.run('/homebrew remove name:Steal');
  expect((await p1.press(old.stealRoll, 'Roll again')).privateText).toContain('no longer in the catalog');
});

test('its fight goes on by the new card, where its waiting hit can be adjusted and undone', async () => {
  const game = await upgraded();
  const { gm, p1, old } = game;
  const health = (name) => game.sheetOf(name).counters[0].value;
  await (await gm.press(old.waitingHit, 'Adjust…')).submit({ damage: '7' });
  expect(health('Ork 2')).toBe(13);
  await gm.press(old.waitingHit, 'Undo');
  expect(health('Ork 2')).toBe(20);
  await gm.press(old.hit, 'Void');
  await gm.run('/undo');
  expect(health('Ork 1')).toBe(5);

  await gm.press(old.fight, 'Next');
  const { posted: card } = await gm.press(old.fight, 'Next');
  expect([card.content, card.pings, buttonsOf(old.fight)]).toEqual([
    expect.stringContaining("**Round 2** · Lailyn's turn"),
    [p1.id],
    [],
  ]);
  await p1.run('/character set sheet:Wields Flail');
  game.rolling(6, 6, 6);
  await (await p1.choose(card, 'Flail')).choose('Ork 1');
  expect(health('Ork 1')).toBe(0);
  expect((await gm.run('/fight end')).publicText).toContain('Fallen: Ork 1');
});

test('what was waiting still is: a request for a seat, and a form with its text', async () => {
  const { gm, old } = await upgraded();
  expect((await gm.press(old.approval, 'Approve')).publicText).toContain('**Master** joins the table');
  expect(buttonsOf(old.approval)).toEqual([]);
  const form = await gm.press(old.fix, 'Fix');
  expect(form.formValues.sheet).toBe('CHA 4, Stelth 2');
  expect((await form.submit({ sheet: 'CHA 4' })).publicText).toContain('Lailyn raises CHA from 2 to 4');
});

test('a character that is away is reported as it should be, and a closed table still expires', async () => {
  const game = await upgraded();
  expect((await game.p3.run('/character use')).publicText).toContain('Changed while away: Pell gains 50 SP');
  const expiring = await upgraded();
  await game.gm.in(game.closed).run('/table link table:Old Road');
  expect((await game.p5.in(game.closed).run('/character use')).publicText).toMatch(
    /^\*\*Honest\*\* joins the table[^\n]*$/,
  );

  expiring.time += 31 * DAY;
  expiring.bot.keepHouse();
  await expiring.bot.idle();
  expect(expiring.count('tables')).toBe(1);
});

test('what 0.1.0 should have hidden or erased no longer shows', async () => {
  const game = await upgraded();
  expect((await game.p1.run('/history rolls')).text).not.toContain('DR 17');
  expect(['FORGOTTEN', 'WHOLEFILE', 'Lailyn'].map((text) => game.bytes().includes(text))).toEqual([false, false, true]);
  await (await game.p1.run('/privacy delete')).press('Delete my data');
  await game.scrubbed();
  expect(game.bytes().includes('Lailyn')).toBe(false);
});

test('a table that was played after its server seemed to remove the bot is not deleted', async () => {
  const path = join(scratchFolder(), 'old.db');
  copyFileSync(fixture('db'), path);
  new Sqlite(path).exec('update tables set removed_at = 1 where id = 2').close();
  const sqlite = openDatabase(path);
  const column = (query) => sqlite.prepare(query).pluck().all();
  expect(column('select removed_at from tables where id = 2')).toEqual([null]);
  expect(column('select due_at from jobs where subject_id = 2')).toEqual(
    column(`select max(at) + ${365 * DAY} from rolls where table_id = 2`),
  );
  expect(column("select value from settings where key = 'application'")).toEqual([APPLICATION_ID]);
  sqlite.close();
});
