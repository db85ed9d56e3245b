import { fileURLToPath } from 'node:url';
import { browserTest, openInBrowser } from '../support/browser.ts';

browserTest('5E is ready to play at the practice table', async () => {
  const you = await openInBrowser('phone');
  await you.go('5e');
  await you.as('GM');
  await you.run('/request skill:DEX Save rating:Medium');
  await you.as('Player 1');
  you.rolling(10);
  await you.press('Roll');
  await you.sees('Pim: 1d20 [10] + 5 = 15 · Success');
  you.rolling(20);
  await you.run('/check skill:Melee Attack');
  await you.sees('Critical hit');
  await you.look('5e-1-rolls');
  await you.run('/sheet');
  await you.look('5e-2-sheet');
});

browserTest("a GM's own game is added and played on a phone", async () => {
  const you = await openInBrowser('phone');
  await you.go('no-table-yet');
  await you.as('GM');
  await you.page.getByRole('combobox').fill('/game add');
  await you.page.getByLabel('file').setInputFiles(fileURLToPath(new URL('../games/twin-stars.yaml', import.meta.url)));
  await you.page.getByRole('button', { name: 'Send' }).click();
  await you.sees('Twin Stars is among your games');
  await you.run('/table open system:Twin Stars');
  await you.look('own-1-added');

  await you.as('Player 1');
  await you.run('/character create name:Vega sheet:Level 2, Finesse 2, Might -1, Hide');
  you.rolling(2, 4);
  await you.run('/check skill:Hide');
  await you.sees('Dark failure');
  await you.look('own-2-roll');
  await you.restart();
  await you.press('Spend hope');
  await you.sees(/12 vs DR 12 · Dark success.*spends 1 Hope \(1 of 6 left\)/s);
  await you.look('own-3-pushed');
  await you.run('/odds skill:Hide');
  await you.sees('Stars align 8.3%');
  await you.look('own-4-odds');
});
