import { expect } from 'vitest';
import { browserTest, openInBrowser } from '../support/browser.ts';

const TABLES = [
  {
    place: 'iron-and-aether',
    foe: 'Ork',
    heroes: { Wren: 'Shortbow', Sandor: 'Halberd', Isolde: 'Flame Burst' },
    rest: ["Night's rest"],
  },
  {
    place: 'essence',
    foe: 'Ghoul',
    heroes: { Teodric: 'Maul', Maren: 'Bow', Oru: 'Fire Bolt' },
    rest: ['Rest', '50%'],
  },
  {
    place: '5e',
    foe: 'Bandit',
    heroes: { Pim: 'Shortbow', Hrolf: 'Longsword', Ysolt: 'Fire Bolt' },
    rest: ['Long rest'],
  },
];

for (const { place, foe, heroes, rest } of TABLES) {
  browserTest(`a round of a fight in ${place} is played by tapping on a phone, as each person`, async () => {
    const you = await openInBrowser('phone');
    const names = Object.keys(heroes);
    const turn = async () => [...(await you.text()).matchAll(/Round (\d+) · (.*)'s turn \(/g)].at(-1).slice(1);
    await you.go(place);
    await you.as('GM');
    await you.run(`/fight start character:${foe} count:3`);
    const { commands } = you;

    for (let [round, name] = await turn(), number = 1; round === '1'; [round, name] = await turn(), number++) {
      const isHero = names.includes(name);
      await you.as(isHero ? `Player ${names.indexOf(name) + 1}` : 'GM');
      await you.look(`fight-${place}-${number}a-card`);
      if (isHero) await you.choose('Attack with', heroes[name]);
      else await you.press('Act');
      await you.look(`fight-${place}-${number}b-panel`);
      await you.choose('Whom?', isHero ? (name === names[2] ? 'All enemies' : new RegExp(`^${foe}`)) : names[1]);
      await you.look(`fight-${place}-${number}c-hit`);
      await you.press('Next', 'That is rolled');
      await expect.poll(turn).not.toEqual([round, name]);
    }

    await you.as('GM');
    await you.press('Damage');
    await you.look(`fight-${place}-7-form`);
    await you.submit({ Whom: [new RegExp(`^${names[0]}`)], 'How much': '5' });
    await you.press('End fight');
    await you.press('End it');
    await you.press('Rest…');
    for (const answer of rest) await you.press(answer);
    await you.sees(new RegExp(`The fight is over.*${names[0]} heals`, 's'));
    await you.look(`fight-${place}-8-over`);
    expect(you.commands).toBe(commands);
  });
}
