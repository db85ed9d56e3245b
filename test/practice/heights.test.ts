import { expect } from 'vitest';
import { browserTest, openInBrowser } from '../support/browser.ts';

// In pixels, on this page at a phone's width, when a roll's embed listed its dice and every roll had buttons.
const ONCE = { unjudged: 247, judged: 269 };

browserTest('a plain check is at most 60% of the height that it once had, and a portrait adds little', async () => {
  const you = await openInBrowser('phone');
  await you.as('Player 1');
  async function heightOf(line, shown) {
    you.rolling(4, 7, 9);
    await you.run(line);
    const message = you.page.locator('discord-message').last();
    expect(await message.innerText()).toMatch(shown);
    return (await message.boundingBox()).height;
  }
  const unjudged = () => heightOf('/check Stealth', /= 23.5\s+DEX \+3.5 · Adept$/);
  const judged = () => heightOf('/check Stealth dr:16', /Success\s+(✅ )?7.5 over · DEX \+3.5 · Adept$/);
  expect(await unjudged()).toBeLessThanOrEqual(0.6 * ONCE.unjudged);
  expect(await judged()).toBeLessThanOrEqual(0.6 * ONCE.judged);
  await you.look('checks');

  await you.run('/character set sheet:Portrait https://example.com/wren.png');
  // A picture takes an embed, whose padding alone is a fifth of that height.
  expect(await unjudged()).toBeLessThanOrEqual(0.75 * ONCE.unjudged);
  expect(await judged()).toBeLessThanOrEqual(0.7 * ONCE.judged);
  await you.look('checks-with-portrait');
});
