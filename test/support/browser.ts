import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pino } from 'pino';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { openPracticeTable } from '../../src/practice/table.ts';
import { scriptable } from './dice.ts';
import { scratchFolder } from './game.ts';

const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
  ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
);
const executablePath = process.env.CHROMIUM_PATH || onPath.find(existsSync);

export const SCREENS = { desktop: { width: 1100, height: 800 }, phone: { width: 390, height: 800 } };

const UNWANTED_FEATURES = [
  // Each window would load two pages of Chromium's own, which cost as much as a short test.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'PreloadTopChromeWebUI',
  // From Playwright's list, which this one replaces.
  'AimEnabled',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];
const args = ['--disable-quic', '--disable-background-networking', `--disable-features=${UNWANTED_FEATURES}`];

/** A file's tests share one Chromium. Each page has its own storage. */
let browser;

async function closeBrowser() {
  await browser?.close();
  browser = undefined;
}

export function browserTest(name, play) {
  afterAll(closeBrowser);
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
  browser ??= await chromium.launch({ executablePath, args });
  const page = await browser.newPage({ viewport: SCREENS[screen], hasTouch: screen === 'phone' });
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => /Content.Security.Policy/.test(message.text()) && problems.push(message.text()));
  page.on('request', (request) => request.url().startsWith(table.url) || problems.push(request.url()));
  await page.goto(table.url);
  onTestFinished(async () => {
    await page.close();
    await table.close();
    expect([problems, dice.left()]).toEqual([[], []]);
  });

  const settled = () => page.waitForSelector('body:not([aria-busy=true])');
  const switchTo = async (role, name, state) => {
    const button = page.getByRole(role).getByRole('button', { name });
    await button.click();
    await button.and(page.locator(`[${state}=true]`)).waitFor();
  };
  const messages = page.locator('discord-message');
  /** A label is exact, or a RegExp. A list that takes several is left with just these ticked. */
  const pickFrom = async (closed, labels) => {
    await closed.click();
    const list = page.locator('.choices');
    await list.waitFor();
    const done = list.getByRole('button', { name: 'Done', exact: true });
    const takesSeveral = await done.isVisible();
    const ticked = list.getByRole('option', { selected: true });
    while (takesSeveral && (await ticked.count()) > 0) await ticked.first().click();
    for (const label of labels)
      await list.locator('[role=option] > span').getByText(label, { exact: true }).first().click();
    if (takesSeveral) await done.click();
    await settled();
  };
  const lastHolding = (text) => messages.filter({ hasText: text }).last();
  const person = {
    page,
    url: table.url,
    settled,
    standIn: () => table.standIn,
    commands: 0,
    taps: 0,
    rolling: dice.script,
    as: (name) => switchTo('group', name, 'aria-pressed'),
    go: (name) => switchTo('navigation', name, 'aria-current'),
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
    /** The last menu whose placeholder or present choice holds `name`. */
    async choose(name, ...labels) {
      person.taps++;
      await pickFrom(messages.locator('select-menu:not(.apps)').getByRole('button', { name }).last(), labels);
    },
    /** Runs a message command on the last message that holds `text`. */
    async runOn(text, name) {
      person.taps++;
      await pickFrom(lastHolding(text).locator('.apps .closed'), [name]);
    },
    /** In pixels, of the last message that holds `text`. */
    async heightOf(text = '') {
      await page.evaluate(() => new Promise(requestAnimationFrame));
      return (await lastHolding(text).boundingBox()).height;
    },
    /** A menu takes a label, or an array of them. */
    async submit(fields = {}) {
      for (const [label, value] of Object.entries(fields)) {
        const field = page.getByRole('dialog').getByLabel(label).first();
        if (await field.getAttribute('aria-haspopup')) await pickFrom(field, [value].flat());
        else await field.fill(value);
      }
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
