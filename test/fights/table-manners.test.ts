import { expect, test } from 'vitest';
import { fightAt } from '../support/fight.ts';
import { ironTable, openGame } from '../support/game.ts';
import { viaOptions } from '../support/people.ts';

async function tableOf(system, hero, foe) {
  const game = await openGame();
  await game.gm.run(`/table open system:${system}`);
  await game.p1.run(`/character create name:Ana sheet:${hero}`);
  await game.gm.run(`/character create name:Rat npc:True sheet:${foe}`);
  return game;
}

test('a typed effect on NPCs in view is told to the table, as far as the card shows it', async () => {
  const game = await ironTable();
  const { gm } = game;
  await fightAt(game, '/fight start character:Ork count:2');
  await gm.run('/fight add character:Ork hidden:True');
  const said = async (line) => (await gm.run(line)).publicText;
  const slowed = await said('/effect add name:Cursed bonus:-7 rounds:2 character:enemies');
  expect(slowed).toContain('Ork 1 and Ork 2 are Cursed for 2 rounds.');
  expect(slowed).not.toContain('-7');
  expect(await said('/effect add name:Prone character:Ork 3')).toBe('');
  expect(await said('/effect add name:Mighty bonus:2 character:Ork 1')).not.toContain('Mighty');
  expect(await said('/effect add name:Prone character:Lailyn, Ork 2')).toContain('Lailyn is Prone\nOrk 2 is Prone.');
  expect(await gm.suggestions('/effect remove character:enemies name:', 'name')).toEqual(['Cursed', 'Mighty', 'Prone']);
  expect(await said('/effect remove name:Prone character:enemies')).toContain('Ork 2 is no longer Prone.');
});

test('a rest in a fight is refused before its kind is asked, and enemies are not offered one', async () => {
  const game = await ironTable();
  await fightAt(game, '/fight start character:Ork');
  await game.refuses(() => game.gm.run('/rest who:enemies'), /Nobody rests in a fight/);
  expect((await game.gm.suggestions('/rest who:', 'who')).join()).not.toContain('enemies');
});

test("a GM's damage and healing are not credited to a character that they play", async () => {
  const { gm, p1 } = await ironTable();
  await gm.run('/character create name:Gwen sheet:Warrior 1, Health 10');
  expect((await gm.run('/damage amount:3 target:Sandor')).publicText).toContain(`<@${gm.id}> · Damage → Sandor`);
  expect((await gm.run('/heal amount:1 target:Sandor')).publicText).not.toContain('Gwen');
  expect((await p1.run('/heal amount:1 target:Sandor')).publicText).toContain('Lailyn · Healing → Sandor');
});

test('an attack names its type, and undoing it names its targets in order and the shot given back', async () => {
  const game = await ironTable();
  await game.p1.run('/character set sheet:Attack Bomb 2d6 burn ranged uses Bombs, Item Bombs 2');
  await fightAt(game, '/fight start character:Ork count:2');
  game.rolling(4, 4);
  const thrown = await game.p1.run('/attack weapon:Bomb target:enemies');
  expect(thrown.publicText).toContain('2d6 [4, 4] = **8** burn');
  await thrown.press('Apply', game.gm);
  const { publicText } = await viaOptions(thrown, 'Void', game.gm);
  expect(publicText).toContain('Voided: Lailyn · Bomb → 2 targets');
  expect(publicText).toMatch(/Ork 1 is unhurt.\nOrk 2 is unhurt.\nLailyn gains 1 Bombs/);
});

test('someone whose saves are over is not said to be Enduring', async () => {
  const { gm } = await ironTable();
  expect((await gm.run('/damage amount:60 target:Sandor')).publicText).toContain(
    'They are **Out of saves (the GM decides)**.',
  );
});

test('in a game without Health a hit tells its damage and offers no Apply, until the target is given some', async () => {
  const game = await tableOf('Wild Die', 'Fight d8, Attack Sword 1d6', 'Armor 1');
  const { gm, p1 } = game;
  await fightAt(game, '/fight start character:Rat');
  game.rolling(5, 2, 3);
  const told = await p1.run('/attack weapon:Sword target:Rat');
  expect(told.publicText).toContain('Damage: 1d6 [3] = **3**');
  expect(told.buttons).not.toContain('Apply');
  expect(told.buttons).not.toContain('Adjust…');
  await game.refuses(() => gm.run('/damage amount:3 target:Ana'), /Ana has no Health in this game.*\/track/);
  await gm.run('/track name:Health change:9/9 character:Rat');
  game.rolling(5, 2, 3);
  const applied = await (await p1.run('/attack weapon:Sword target:Rat')).press('Apply', gm);
  expect(applied.privateText).toContain('Rat takes **2**');
});

test('piercing is a type that can be resisted, in a game that lists none', async () => {
  const game = await tableOf('5E', 'Attack Spear 1d6 piercing', 'HP 20, Resists piercing');
  game.rolling(15, 5);
  const hit = await game.gm.run('/attack weapon:Spear as:Ana target:Rat');
  expect((await hit.press('Apply')).privateText).toContain('Rat takes **2** (5 piercing, halved)');
});

test("a sheet's overview leaves out what is never rolled and still at its default, but not a defence", async () => {
  const { p1 } = await tableOf('5E', 'STR 16', 'HP 5');
  expect((await p1.run('/sheet')).text).toMatch(/CHA 10, AC 10$/m);
  await p1.run('/character set sheet:Critical From 19');
  expect((await p1.run('/sheet')).text).toContain('AC 10, Critical From 19');
});

test('a request for a seat shows the level, the defence and what was entered, and not every untrained skill', async () => {
  const { gm, p3 } = await ironTable();
  await gm.run('/table rule name:sheets value:locked');
  const { publicText } = await p3.run('/character create name:New sheet:Warrior 2, Stealth 2, Armor 4, Health 20');
  for (const part of ['Warrior 2', 'Stealth 2', 'DEF 6', 'Health 20/20']) expect(publicText).toContain(part);
  expect(publicText).not.toContain('Theology');
});

test('an attack from the card that is pushed into a hit lands at once, and Undo gives back both sides', async () => {
  const game = await tableOf('Count Sixes', 'Strength 3, Attack Axe 2', 'Strength 3');
  const fight = await fightAt(game, '/fight start character:Rat');
  await fight.until('1 Ana');
  game.rolling(1, 2, 3);
  const miss = await fight.attack(game.p1, 'Axe', 'Rat');
  game.rolling(6, 2);
  const hit = await miss.press('Push');
  expect(hit.publicText).toContain('Ana takes 1 damage');
  expect(['Ana', 'Rat'].map(fight.health)).toEqual([3, 2]);
  await hit.press('Undo', game.gm);
  expect(['Ana', 'Rat'].map(fight.health)).toEqual([4, 4]);
});

test('the card says when every enemy in sight is down, whether or not one is hidden', async () => {
  const game = await ironTable();
  const fight = await fightAt(game, '/fight start character:Ork count:2');
  await game.gm.run('/fight add character:Ork hidden:True');
  await game.gm.run('/damage amount:20 target:Ork 1');
  expect(fight.card.content).not.toContain('Every enemy');
  await game.gm.run('/damage amount:20 target:Ork 2');
  expect(fight.card.content).toContain('Every enemy in sight is down.');
});

test('a flat amount is shown once', async () => {
  const game = await ironTable();
  expect((await game.gm.run('/damage amount:3 target:Sandor')).publicText).toContain('→ Sandor: **3**\n');
});
