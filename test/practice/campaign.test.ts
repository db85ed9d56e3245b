import { browserTest, openInBrowser } from '../support/browser.ts';

const GAMES = [
  { game: 'Iron & Aether', skill: 'Climb', foe: 'Creature\nSTR 2\nHealth 8\nAttack Bite 1d6' },
  {
    game: 'Essence and Energy',
    skill: 'Survival',
    foe: 'Might 2\nHealth 8',
    asked: { Health: '24', Essence: '6', 'Mental Health': '15' },
  },
  { game: '5E', skill: 'Athletics', foe: 'STR 12\nHealth 8\nAttack Bite 1d6' },
];

for (const [index, { game, skill, foe, asked }] of GAMES.entries()) {
  browserTest(`a first evening of ${game} goes from an empty channel to a recap, on a phone`, async () => {
    const you = await openInBrowser('phone');
    const look = (name) => you.look(`campaign-${index}-${name}`);
    await you.go('no-table-yet');
    await you.as('GM');
    await you.run(`/table open system:${game} name:First evening`);
    await you.run('/library save');
    await you.press('NPC');
    await you.submit({ Name: 'Wolf', NPC: foe });
    await look('1-npc');
    await you.run('/library save kind:encounter name:Pack text:2 Wolves');
    await you.run(`/request skill:${skill} rating:90 hidden:True damage:2 note:The ledge crumbles save:Ledge`);

    await you.as('Player 1');
    await you.press('Build a character');
    await you.press('Surprise me');
    await you.press('Finish');
    await you.submit({ Name: 'Ash', ...asked });
    await you.sees(/Ash joins the table/);

    await you.as('GM');
    await you.run('/clock add name:Nightfall size:4');
    await you.press('Tick');
    await you.run('/library use name:Ledge due:2d');
    await you.press('Nudge');
    await you.sees(/waiting on Ash/);
    await look('2-trap');

    await you.as('Player 1');
    await you.run('/waiting');
    await look('3-waiting');
    await you.press('Roll');

    await you.as('GM');
    await you.run('/library list');
    await look('4-list');
    await you.choose('Open an entry', 'Pack');
    await you.press('Use');
    await you.sees(/Wolf 2/);
    await you.run('/damage amount:50 target:enemies');
    await you.run('/fight end');
    await you.run('/item add name:Pelt count:2 character:party');
    await you.run('/recap share:True');
    await you.sees(/Against Wolf ×2, for 1 round\. Every foe fell\.[\s\S]*Pelt ×2[\s\S]*Nightfall ●○○○ 1\/4/);
    await look('5-recap');
  });
}
