import { expect } from 'vitest';
import { browserTest, openInBrowser, SCREENS } from '../support/browser.ts';

// Two evenings of play. Each task is held to the [commands, taps] that it takes.

const PLAYERS = ['Player 1', 'Player 2', 'Player 3'];

async function eachPlayer(you, act) {
  for (const [index, player] of PLAYERS.entries()) {
    await you.as(player);
    await act(index);
  }
  await you.as('GM');
}

async function ironEvening(screen) {
  const you = await openInBrowser(screen);
  const takes = async (effort, task) => expect(await you.effort(task)).toEqual(effort);
  await you.go('no-table-yet');

  await takes([2, 0], async () => {
    await you.run(
      '/character create name:Lailyn sheet:STR 3, DEX 2.5, Warrior 5, PWS Medium, PWS Polearm, Stealth 3, Thieving Tools 2, Health 30',
    );
    await you.run('/check Stealth');
    await you.sees('Lailyn · Stealth: 3d10');
  });
  await takes([3, 0], async () => {
    await you.as('GM');
    await you.run('/table open Iron & Aether');
    await you.run('/difficulty set Easy');
    await you.as('Player 1');
    await you.run('/check Climb');
    await you.sees('vs DR 10');
  });
  await you.look('iron-1-first-roll');
  await you.press('Join');

  await takes([3, 0], async () => {
    await you.as('Player 2');
    await you.run(
      '/character create name:Brannoch sheet:Str 3; Int 3,5; Warrior 3 / Elemancer 2; PWS: Large, Archery; Arcana 3; Armor 2; HP 38',
    );
    await you.as('Player 3');
    await you.run(
      '/character create name:Pell sheet:DEX 4, AGI 3½, Level 4 Rogue, PWS Small, Stelth 4, Perception 3, Health 26',
    );
    await you.sees('Did you mean Stealth?');
    await you.as('GM');
    await you.run('/character create name:Odo owner:@Absent sheet:CON 4, Mutant 4, PWS Unarmed, Climb 3, Health 48');
  });
  await you.as('Player 3');
  await you.press('Fix');
  await you.look('iron-2-fix');
  await you.submit({ Sheet: 'DEX 4, AGI 3½, Level 4 Rogue, PWS Small, Stealth 4, Perception 3, Health 26' });
  await you.sees(/Brannoch joins.*Elemancy: Journeyman.*Odo joins.*Pell joins/s);

  await takes([1, 1], async () => {
    await you.as('Player 1');
    await you.run('/check thieving');
    await you.press('DEX');
    await you.sees("DEX (player's choice)");
  });
  await you.look('iron-3-tool');

  await takes([2, 0], async () => {
    await you.as('GM');
    await you.run('/difficulty set rating:23 hidden:True skill:Perception lasts:one roll each');
    await you.look('iron-4-trap-gm');
    await you.as('Player 3');
    you.rolling(9, 8, 7);
    await you.run('/check Perception');
    await you.sees('= 26 vs a hidden DR · Success');
    expect(await you.text()).not.toContain('DR 23');
  });
  await you.look('iron-4-trap-player');

  await takes([1, 4], async () => {
    await you.as('GM');
    await you.run('/request Stealth rating:Easy note:past the sentries');
    you.rolling(4, 7, 9, 3, 6, 6, 2, 8, 9);
    await eachPlayer(you, () => you.press('Roll'));
    await you.press('Roll for the rest');
    await you.sees('3 of 4 passed');
  });
  await you.look('iron-5-stealth');

  await takes([2, 0], async () => {
    await you.run(
      '/character create name:Ork npc:True sheet:Creature, STR 4, AGI 1, DEX 1, Large 2, Armor 2, Health 14',
    );
    await you.run('/fight start character:Ork count:3');
  });
  for (const round of [1, 2, 3]) {
    await you.sees(`Round ${round} · Pell's turn`);
    await takes([1, 1], async () => {
      await you.as('Player 1');
      you.rolling(6, 5, 4);
      await you.run(`/attack flail target:Ork ${round}`);
      await you.as('GM');
      await you.press('Apply');
      await you.sees(`Ork ${round} · down`);
    });
    if (round === 1) await you.look('iron-6-fight-gm');
    if (round === 3) break;
    await you.run('/attack greataxe as:Ork 3 target:Brannoch');
    await you.press('Apply');
    await you.run('/fight show');
    for (let turn = 0; turn < 7 - round; turn++) await you.press('Next');
  }
  await eachPlayer(you, async (index) => {
    expect(await you.text()).not.toMatch(/\/14|DEF 3\b/);
    if (index === 1) await you.look('iron-6-fight-player');
  });
  await you.run('/fight end');

  await you.as('Player 2');
  await takes([3, 1], async () => {
    await you.run('/advance level');
    await you.press('Elemancer');
    await you.run('/track name:Health change:+6 max');
    await you.run('/advance skill Arcana');
    await you.sees(/reaches Elemancer 3, and gains 1 SP.*\+6 max.*of 44 Health.*raises Arcana to 4/s);
  });
  await takes([1, 0], async () => {
    await you.run('/undo');
    await you.sees('Undone, so Brannoch is back to Arcana 3 and 1 SP');
  });
  await you.look('iron-7-level');
}

async function essenceEvening(screen) {
  const you = await openInBrowser(screen);
  const takes = async (effort, task) => expect(await you.effort(task)).toEqual(effort);
  await you.as('GM');

  await you.go('the old tower');
  await takes([1, 4], async () => {
    await you.run('/lore topic:the old tower skill:Survival');
    await you.submit({
      'What they know': '5: It was a watchtower.\n10: Smugglers use its cellar.\n16: The stair is hollow.',
    });
    you.rolling(8, 2, 6);
    await eachPlayer(you, (index) => you.press('Recall').then(() => you.look(`essence-1-lore-${index + 1}`)));
    await you.as('Player 1');
    await you.press('Share');
    await you.sees(/Teodric shares.*Smugglers use its cellar/s);
    expect(await you.text()).not.toContain('hollow');
  });
  await you.as('GM');
  await you.press('Results');
  await you.look('essence-1-lore-gm');
  await you.run('/request Perception rating:7 visibility:gm');

  await you.go('the market');
  await you.run('/difficulty set 9 note:a wary fence');
  await you.as('Player 3');
  you.rolling(5);
  await you.run('/check Influence');
  await you.sees('= 10 vs DR 9 · Success');

  await takes([0, 1], async () => {
    await you.restart();
    await you.go('the old tower');
    you.rolling(4);
    await you.press('Roll');
    await you.sees(/Oru: rolled.*= 7 vs DR 7 · Success/s);
  });
  await you.look('essence-2-restart');

  await you.go('essence-and-energy');
  await takes([1, 0], async () => {
    await you.as('GM');
    await you.run('/table gm add:@Player 3');
  });
  await you.as('Player 3');
  await you.run('/table rule name:prices value:basic point 1, instinct point 3');
  await you.run('/award amount:3 reason:the tower');
  await you.as('Player 1');
  await takes([2, 1], async () => {
    await you.run('/advance skill Survival points:2');
    await you.run('/advance expertise Hide');
    await you.press('Mental · total 3');
    await you.sees(/Survival.*d10\+5.*cost 2 talents.*learns Hide.*d10\+3.*cost 2 talents/s);
  });
  await you.look('essence-3-talents');

  await you.as('Player 2');
  await takes([1, 0], () => you.run('/character leave'));
  await takes([2, 0], async () => {
    await you.run('/character create name:Ansa sheet:Agility 4, Fighting 4, Archery 1, Acrobatics 0, Picks 5');
    await you.go('the old tower');
    await you.run('/check Perception');
    await you.sees(/Ansa: rolled.*2 of 3 rolled/s);
  });
  await you.go('essence-and-energy');
  await you.run('/table show');
  await you.sees(/Maren leaves.*Ansa joins.*Perception request/s);
  await you.look('essence-4-table');
}

for (const screen of Object.keys(SCREENS)) {
  browserTest(`an evening of Iron & Aether, on a ${screen}`, () => ironEvening(screen));
  browserTest(`Essence and Energy by post, on a ${screen}`, () => essenceEvening(screen));
}
