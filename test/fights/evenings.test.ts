import { expect, test } from 'vitest';
import { fightAt } from '../support/fight.ts';
import { openGame } from '../support/game.ts';
import { buttonsOf, menusOf, textOf } from '../support/people.ts';

const GAMES = [
  {
    system: 'Iron & Aether',
    hero: 'STR 3, AGI 3, DEX 2, CON 3, Warrior 3, PWS Medium, Wields Flail, Attack Bomb 2d6 burn ranged uses Bombs, Item Bombs 2, Health 200',
    goblin: 'Creature, AGI 1, DEX 1, Attack Bite 1d6+4, Health 60',
    attacks: ['Flail', 'Bomb'],
    condition: 'Stunned',
    dying: 'Enduring',
    save: 'Enduring save',
    rest: ["Night's rest"],
  },
  {
    system: 'Essence and Energy',
    hero: 'Level 3, Fighting 4, Might 3, Agility 10, Reaction 5, One-Handed 3, Fire 1, Attack Sword 1d8+@Might with One-Handed, Attack Blaze 2d4 fire ranged with Fire, Health 200',
    goblin: 'Agility 0, Reduction 1, Attack Bite 1d4+@Might, Health 60',
    attacks: ['Sword', 'Blaze'],
    condition: 'Dazed',
    dying: 'Dying',
    rest: ['Rest', '50%'],
  },
  {
    system: '5E',
    hero: 'Level 3, STR 16, DEX 30, AC 14, Attack Sword 1d8+@STRmod slashing, Attack Volley 1d6 ranged, HP 200',
    goblin: 'DEX 1, AC 10, Attack Scimitar 1d6+2, HP 60',
    attacks: ['Sword', 'Volley'],
    condition: 'Prone',
    dying: 'Dying',
    save: 'Death Save',
    rest: ['Long rest'],
  },
];

test.each(GAMES)('$system: four rounds of four against five, with no command after the first', async (setup) => {
  const game = await openGame();
  const { gm } = game;
  const heroes = { Ana: game.p1, Bo: game.p2, Cy: game.p3, Dee: game.person('p4') };
  await gm.run(`/table open system:${setup.system}`);
  for (const [name, player] of Object.entries(heroes))
    await player.run(`/character create name:${name} sheet:${setup.hero}`);
  await gm.run(`/character create name:Goblin npc:True sheet:${setup.goblin}`);
  const fight = await fightAt(game, '/fight start character:Goblin count:5');
  const commands = () =>
    game.logs.filter(({ route }) => /^(fight|attack|damage|heal|effect|rest)\b/.test(route) && !route.includes('-'))
      .length;
  const typed = commands();
  const [usual, area] = setup.attacks;
  const stepsOf = (person) => fight.steps.get(person) ?? 0;

  /** Plays one turn, and holds it to its steps and its public messages. */
  async function turnOf(person, most, play, extraMessages = 0) {
    const [own, gms, messages] = [stepsOf(person), stepsOf(gm), fight.posted.length];
    await play();
    expect(stepsOf(person) - own).toBeLessThanOrEqual(most);
    if (person !== gm) expect(stepsOf(gm)).toBe(gms);
    expect(fight.posted.length - messages).toBeLessThanOrEqual(2 + extraMessages);
  }

  async function heroTurn(name, round) {
    const player = heroes[name];
    expect(fight.card.content).toContain(`<@${player.id}>`);
    const next = () => fight.press(player, 'Next');
    if (name === 'Dee' && round === 3) {
      expect(fight.card.content).toMatch(new RegExp(`Dee.*0/200 · ${setup.dying}`));
      expect(menusOf(fight.card)).toEqual([]);
      return turnOf(player, 1, () => (setup.save ? fight.press(player, setup.save) : next()));
    }
    if (name === 'Ana' && round === 1)
      return turnOf(player, 3, () => fight.attack(player, area, 'All enemies').then(next));
    if (name === 'Bo' && round === 1)
      return turnOf(player, 3, () =>
        fight.form(player, 'Condition', { whom: 'Goblin 1', condition: setup.condition, lasts: '2 rounds' }).then(next),
      );
    if (name === 'Cy' && round === 1 && setup.system !== 'Essence and Energy') {
      return turnOf(player, 4, async () => {
        const panel = await fight.panel(player, usual);
        await fight.press(player, 'Advantage', panel);
        expect((await fight.choose(player, panel, 'Goblin 3')).publicText).toMatch(/advantage/i);
        await fight.press(player, 'Next', panel);
      });
    }
    return turnOf(player, 3, () => fight.attack(player, usual, `Goblin ${round + 1}`).then(next));
  }

  let panel;
  async function goblinTurn(name, round) {
    const isFirstOfRun = !panel || menusOf(panel).length === 0;
    await turnOf(gm, isFirstOfRun ? 3 : 2, async () => {
      if (isFirstOfRun) panel = await fight.panel(gm);
      expect(panel.content).toContain(name);
      await fight.choose(gm, panel, round === 1 ? 'Ana' : 'Bo');
      await fight.press(gm, 'Next', panel);
    });
  }

  for (let round = 1; round <= 4; round++) {
    if (round === 2) expect(fight.card.content).toContain(`${setup.condition} (1)`);
    if (round === 3) {
      expect(fight.card.content).not.toContain(`${setup.condition} (`);
      await fight.form(gm, 'Damage', { whom: 'Dee', amount: '200' });
    }
    if (round === 4) {
      const name = fight.turn.slice(2);
      await fight.form(heroes[name], 'Heal', { whom: 'Dee', amount: '2d6' });
      expect(fight.health('Dee')).toBeGreaterThan(0);
    }
    for (let turns = 0; fight.turn.startsWith(`${round} `); turns++) {
      const name = fight.turn.slice(2);
      await (name in heroes ? heroTurn(name, round) : goblinTurn(name, round));
      expect(turns).toBeLessThan(10);
    }
  }
  expect(fight.posted.filter((message) => textOf(message).match(/^→ Goblin/gm)?.length === 5)).toHaveLength(1);
  expect(fight.posted.filter((message) => buttonsOf(message).some(({ label }) => label === 'Next'))).toHaveLength(1);

  const ended = await (await fight.press(gm, 'End fight')).press('End it');
  expect(ended.publicText).toMatch(/The fight is over.*Dee lost \d+ Health/s);
  const hurt = fight.health('Dee');
  let resting = await ended.press('Rest…');
  for (const answer of setup.rest) resting = await resting.press(answer);
  expect(fight.health('Dee')).toBe(setup.system === '5E' ? 200 : hurt + 100);
  expect(commands()).toBe(typed);
});
