import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pino } from 'pino';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { openPracticeTable } from '../../src/practice/table.ts';
import { scriptable } from './dice.ts';
import { scratchFolder } from './game.ts';

const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
  ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
);
const executablePath = process.env.CHROMIUM_PATH || onPath.find(existsSync);

export const SCREENS = { desktop: { width: 1100, height: 800 }, phone: { width: 390, height: 800 } };

export function browserTest(name, play) {
  test(name, { timeout: 120_000 }, ({ skip }) => {
    if (!executablePath) console.warn(`Skipped "${name}": no Chromium on PATH or in CHROMIUM_PATH.`);
    skip(!executablePath, 'no Chromium');
    return play();
  });
}

/** The practice table in Chromium. With SCREENSHOTS set to a folder, `look` saves what it sees there. */
export async function openInBrowser(screen) {
  const dice = scriptable(11);
  const problems = [];
  const options = {
    folder: scratchFolder(),
    dice,
    log: pino({ level: 'warn' }, { write: (line) => problems.push(line) }),
  };
  let table = await openPracticeTable({ ...options, port: 0 });
  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-quic', '--disable-background-networking'],
  });
  const page = await browser.newPage({ viewport: SCREENS[screen], hasTouch: screen === 'phone' });
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => /Content.Security.Policy/.test(message.text()) && problems.push(message.text()));
  page.on('request', (request) => request.url().startsWith(table.url) || problems.push(request.url()));
  await page.goto(table.url);
  onTestFinished(async () => {
    await browser.close();
    await table.close();
    expect([problems, dice.left()]).toEqual([[], []]);
  });

  const settled = () => page.waitForSelector('body:not([aria-busy=true])');
  const choose = async (role, name, state) => {
    const button = page.getByRole(role).getByRole('button', { name });
    await button.click();
    await button.and(page.locator(`[${state}=true]`)).waitFor();
  };
  const messages = page.locator('discord-message');
  const person = {
    page,
    url: table.url,
    settled,
    standIn: () => table.standIn,
    commands: 0,
    taps: 0,
    rolling: dice.script,
    as: (name) => choose('group', name, 'aria-pressed'),
    go: (name) => choose('navigation', name, 'aria-current'),
    async run(line) {
      person.commands++;
      await page.getByRole('combobox').fill(line);
      await page.getByRole('button', { name: 'Send' }).click();
      await settled();
    },
    /** The last button of that name, on the last message that holds `text`. */
    async press(name, text = '') {
      person.taps++;
      await messages.filter({ hasText: text }).getByRole('button', { name, exact: true }).last().click();
      await settled();
    },
    async submit(fields) {
      for (const [label, value] of Object.entries(fields)) await page.getByRole('dialog').getByLabel(label).fill(value);
      await page.getByRole('button', { name: 'Submit' }).click();
      await settled();
    },
    text: async () => (await messages.allInnerTexts()).join('\n'),
    sees: (expected) => expect.poll(person.text, { timeout: 10_000 }).toMatch(expected),
    async look(name) {
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SCREENS[screen].width);
      if (process.env.SCREENSHOTS) {
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${screen}.png`) });
      }
    },
    /** Plays one task, and gives the commands and taps that it took. */
    async effort(task) {
      const [commands, taps] = [person.commands, person.taps];
      await task();
      return [person.commands - commands, person.taps - taps];
    },
    /** The page stays as it is. */
    async whileStopped(task) {
      await table.close();
      await task();
      table = await openPracticeTable({ ...options, port: Number(new URL(table.url).port) });
    },
    async restart() {
      await person.whileStopped(() => {});
      await page.reload();
    },
  };
  await page.getByRole('combobox').waitFor();
  return person;
}
