import { expect } from 'vitest';
import { browserTest, openInBrowser, SCREENS } from '../support/browser.ts';

/** What is left of a phone's screen under the page's own bars. */
const roomOn = (you) => you.page.locator('main').evaluate((main) => main.clientHeight);

browserTest('an Iron & Aether character is built, played and levelled on a phone', async () => {
  const you = await openInBrowser('phone');
  await you.go('no-table-yet');
  await you.as('GM');
  await you.run('/help');
  await you.look('build-1-help');
  await you.press('Open a table');
  await you.press('Iron & Aether');
  await you.as('Player 3');
  const effort = await you.effort(async () => {
    await you.run('/character build name:Wren');
    await you.look('build-2-class');
    await you.choose('Class', 'Warrior');
    await you.choose('Abilities', 'Focused');
    await you.choose('Size', 'Big');
    await you.look('build-3-background');
    await you.choose('Sailor', 'Soldier');
    await you.restart();
    await you.choose('Heritage', 'Dwarf');
    await you.choose('Heritage', 'CON +0.5', 'Natural Armor 2');
    await you.choose('Action Skills', 'Perception', 'Climb', 'Survival');
    await you.choose('Tools', 'Blacksmithing Tools', 'Cooking Supplies');
    await you.choose('Weapon Skills', 'Medium', 'Archery');
    await you.look('build-4-weapon');
    await you.choose('Your weapons', 'Flail');
    await you.choose('Armor', 'Thick cloth');
    await you.look('build-5-review');
    await you.press('Finish');
  });
  expect(effort).toEqual([1, 12]);
  await you.sees('Wren joins the table');
  await you.look('build-6-card');

  await you.run('/sheet');
  await you.look('sheet-1-overview');
  expect(await you.heightOf('Turn to')).toBeLessThan(Math.min(SCREENS.phone.height, await roomOn(you)));
  await you.choose('Roll a skill', 'Climb');
  await you.sees('Wren · Climb');
  await you.press('Level up');
  await you.choose('Class', 'Warrior');
  await you.choose('Health', /^Take/);
  await you.choose('ability increase', 'AGI');
  await you.look('sheet-2-level');
  await you.choose('Action Skills', 'Stealth');
  await you.press('Finish');
  await you.sees('Warrior 2');
  await you.look('sheet-3-levelled');
  for (const page of ['Skills', 'Gear', 'Notes']) {
    await you.choose('Turn to', page);
    await you.look(`sheet-4-${page}`);
  }
  await you.as('GM');
  await you.run('/party');
  await you.run('/help');
  await you.look('sheet-5-party');
});

browserTest('Surprise me makes an Essence and Energy character on a phone, in three steps', async () => {
  const you = await openInBrowser('phone');
  await you.go('essence');
  await you.as('Player 3');
  await you.run('/character build');
  await you.look('surprise-1-start');
  await you.press('Surprise me');
  await you.press('Finish');
  await you.look('surprise-2-form');
  await you.submit({ Name: 'Pip', Health: '24', Essence: '6', 'Mental Health': '15' });
  await you.sees('Pip joins the table');
  await you.look('surprise-3-card');
});
