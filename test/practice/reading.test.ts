import { expect } from 'vitest';
import { PLACES } from '../../src/practice/samples.ts';
import { browserTest, openInBrowser, SCREENS } from '../support/browser.ts';

const post = (you, body) =>
  you.standIn().messages.create({ channelId: PLACES[0].id, onlyFor: null }, { body, uploads: [] });

const isInView = (element) => {
  const { top } = element.getBoundingClientRect();
  const main = element.closest('main').getBoundingClientRect();
  return top >= main.top - 1 && top < main.bottom;
};

browserTest('old messages are reached by paging and by link, however far back', async () => {
  const you = await openInBrowser('desktop');
  const { page } = you;
  const message = (text) => page.locator('discord-message', { hasText: text });
  const comesIntoView = (text) => expect.poll(() => message(text).evaluate(isInView), { timeout: 10_000 }).toBe(true);
  const click = (name) => page.getByRole('button', { name }).click();
  await you.as('GM');
  await you.run('/request skill:Stealth rating:Easy note:the sentries');
  await you.whileStopped(() => {});
  for (let number = 1; number <= 1050; number++) post(you, { content: `Chatter ${number}.` });
  await you.restart();
  await you.as('Player 1');
  await click('Show earlier messages');
  await message('Chatter 851.').waitFor();
  await comesIntoView('Chatter 951.');

  await you.run('/table show');
  await page.getByRole('link', { name: '#iron-and-aether' }).click();
  await comesIntoView('the sentries');
  await you.look('linked');
  await you.press('Roll');
  await you.sees('1 of 3');
  await click('Show later messages');
  await message('Chatter 149.').waitFor();
  await comesIntoView('Chatter 49.');
  await click('Jump to the latest');
  await page.getByRole('link', { name: '#iron-and-aether' }).click();
  await comesIntoView('the sentries');
  await you.run('/roll dice:7 note:back again');
  await comesIntoView('back again');
});

browserTest('a link leads to another channel, and says so when its message is gone', async () => {
  const you = await openInBrowser('phone');
  const { page } = you;
  await you.as('GM');
  await you.go('the old tower');
  await you.run('/request skill:Perception rating:7 note:a creak');
  await you.go('essence-and-energy');
  await you.run('/table show');
  await page.getByRole('link', { name: '#the old tower' }).click();
  await you.sees(/a creak.*Roll for the rest/s);

  await you.go('the market');
  await page.reload();
  const right = () => page.locator('[aria-current=true]').evaluate((each) => each.getBoundingClientRect().right);
  await expect.poll(right).toBeLessThan(SCREENS.phone.width + 1);

  const { messages } = you.standIn();
  messages.remove([...messages.byId.values()][0]);
  await you.go('essence-and-energy');
  await page.getByRole('link', { name: '#the old tower' }).click();
  expect(await page.getByRole('alert').innerText()).toContain('no longer there');
});

browserTest('a thumbnail is a placeholder, and its address is never fetched', async () => {
  const you = await openInBrowser('phone');
  const requests = [];
  you.page.on('request', (request) => requests.push(request.url()));
  const thumbnail = { url: `${you.url}portrait.png` };
  post(you, { embeds: [{ title: 'Wren', description: 'Rogue 3 · Health 22/22', thumbnail }] });
  await you.page.getByRole('img', { name: /A picture/ }).waitFor();
  await you.look('thumbnail');
  expect([...requests, await you.page.content()].join()).not.toContain('portrait.png');
});

browserTest('every control on a phone is at least 44 px each way', async () => {
  const you = await openInBrowser('phone');
  const { page } = you;
  const expectAllLarge = async (...among) => {
    const controls = await page
      .locator('button, a, input, textarea, [role=button]')
      .evaluateAll((all) =>
        all.map((each) => ({ name: each.textContent.trim() || each.type, ...each.getBoundingClientRect().toJSON() })),
      );
    expect(controls.filter(({ width, height }) => Math.min(width, height) < 44)).toEqual([]);
    for (const name of among) expect(controls.map((each) => each.name).join()).toContain(name);
  };
  for (let number = 0; number < 100; number++) post(you, { content: 'Chatter' });
  await you.as('GM');
  for (const line of ['/request Stealth', '/table export', '/table show']) await you.run(line);
  await you.look('controls');
  await page.getByRole('combobox').fill('/character import system:');
  await page.getByRole('option').first().waitFor();
  await expectAllLarge('Show earlier', 'Roll', 'KB', '💬', 'Dismiss', 'Edit command', '+ name', 'file');
  await you.look('import');
  await you.run('/character edit character:Ork');
  await expectAllLarge('Submit');
});
