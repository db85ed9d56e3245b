import { request } from 'node:http';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { openPracticeTable } from '../../src/practice/table.ts';
import { browserTest, openInBrowser } from '../support/browser.ts';
import { scratchFolder } from '../support/game.ts';

browserTest('a scene is played in both games', async () => {
  const you = await openInBrowser('desktop');
  await you.look('opening');
  await you.run('/character create name:Lailyn sheet:STR 3, Warrior 5, PWS Medium, PWS Polearm');
  you.rolling(2, 5, 6, 7, 4, 10, 6);
  for (const weapon of ['flail', 'claymore', 'halberd advantage:1']) await you.run(`/attack weapon:${weapon}`);
  await you.sees(/3d6 \[2, 5, 6\] \+ 3 = 16.*1d8 \[7\] \+ 3 = 10.*1d6 \[4\] \+ 12 \+ 3 = 19/s);
  await you.as('GM');
  await you.run('/difficulty set rating:Moderate');
  await you.as('Player 1');
  await you.run('/check Climb');
  await you.sees('Lailyn · Climb: 1d10 [10] + 3 = 13 vs DR 16 · Partial success');
  await you.look('scene');

  await you.go('essence-and-energy');
  await you.page.getByRole('button', { name: '/check skill:Survival' }).click();
  await you.sees('Teodric · Survival: 1d10 [6] + 3 = 9');
});

browserTest('the command box completes commands, values and options, by touch and by keyboard', async () => {
  const { page, sees, look } = await openInBrowser('phone');
  const box = page.getByRole('combobox');
  await box.fill('/che');
  await page.getByRole('option', { name: '/check' }).click();
  await page.getByRole('option', { name: 'Stealth · 3d10+3.5' }).waitFor();
  await look('autocomplete');
  await box.press('ArrowDown');
  await box.press('Enter');
  await page.getByRole('button', { name: '+ visibility' }).click();
  await page.getByRole('option', { name: 'private: only you' }).click();
  expect(await box.inputValue()).toBe('/check skill:Sleight of Hand visibility:private ');
  await box.press('Enter');
  await sees('Wren · Sleight of Hand');

  await box.fill('/check');
  await box.press('Enter');
  await expect.poll(() => page.getByRole('alert').innerText()).toContain('needs skill');
  expect(await box.inputValue()).toBe('/check');
});

browserTest('private replies, charts, files and markup', async () => {
  const you = await openInBrowser('desktop');
  const { page } = you;
  await you.run('/odds skill:Stealth dr:Moderate');
  const chart = page.getByRole('img', { name: /Chart of the odds/ });
  await expect.poll(() => chart.evaluate((image) => image.naturalWidth)).toBe(720);
  const address = new URL(await chart.getAttribute('src'), you.url);
  await you.look('odds');

  await you.run('/character export');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: /wren.json/ }).click(),
  ]);
  await page.getByText('Dismiss message').last().click();
  await page.getByRole('link', { name: /wren.json/ }).waitFor({ state: 'detached' });
  await you.as('Player 2');
  expect(await you.text()).not.toContain('Odds for');
  address.search = '?user=300000000000000012';
  expect((await fetch(address)).status).toBe(404);

  await page.getByRole('combobox').fill('/character import name:<img src=x> **x**');
  await page.getByLabel('file').setInputFiles(await download.path());
  await page.getByRole('button', { name: 'Send' }).click();
  await you.sees('<img src=x> **x** joins the table');
});

browserTest('one of 30 Orks is chosen from a menu', async () => {
  const you = await openInBrowser('phone');
  await you.as('GM');
  for (const line of ['/fight start character:Ork count:15', '/fight add character:Ork count:15']) await you.run(line);
  await you.as('Player 1');
  await you.run('/attack weapon:Dagger target:ork');
  await you.look('orks');
  await you.choose('Choose', /^Ork 30/);
  await you.sees('→ Ork 30');
});

test('the server answers only its own origin', async () => {
  const { url, close } = await openPracticeTable({ folder: scratchFolder(), port: 0, log: pino({ level: 'silent' }) });
  onTestFinished(close);
  const statusWith = (headers) =>
    new Promise((resolve) =>
      request(`${url}api/view`, { headers }, (response) => resolve(response.resume().statusCode)).end(),
    );
  const attempts = [
    {},
    { origin: new URL(url).origin },
    { origin: 'http://other.example' },
    { origin: 'null' },
    { host: 'other.example' },
  ];
  expect(await Promise.all(attempts.map(statusWith))).toEqual([200, 200, 403, 403, 403]);
  expect(new URL(url).hostname).toBe('127.0.0.1');
});
