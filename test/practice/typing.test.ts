import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { PEOPLE, PLACES } from '../../src/practice/samples.ts';
import { browserTest, openInBrowser, SCREENS } from '../support/browser.ts';
import { scratchFolder } from '../support/game.ts';

async function sitDown(screen = 'desktop') {
  const you = await openInBrowser(screen);
  const { page } = you;
  return {
    ...you,
    box: page.getByRole('combobox'),
    alert: page.getByRole('alert'),
    button: (name) => page.getByRole('button', { name, exact: true }).last(),
    /** What the bot was sent, but for autocomplete. */
    sent: () => [...you.standIn().exchanges.values()].map(({ payload }) => payload).filter(({ type }) => type !== 4),
  };
}

const isUncovered = (element) => {
  const { left, top, bottom } = element.getBoundingClientRect();
  return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + 9, y)));
};

/** Holds back the page's requests to `path`, until the function that it returns is called. */
async function hold(page, path) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(`**/api/${path}?*`, (route) => released.then(() => route.continue()));
  return release;
}

for (const screen of Object.keys(SCREENS)) {
  browserTest(`a line that can't be sent stays, under its reason, on a ${screen}`, async () => {
    const { page, run, box, alert, sent, look } = await sitDown(screen);
    const before = sent().length;
    for (const [line, reason] of [
      ['/character create name:Mira Sheet:STR 3', 'Did you mean “sheet:”'],
      ['/roll dice:1d20 note:sneak visibilty:private', 'Did you mean “visibility:”'],
      ['/check skill:', 'needs skill'],
    ]) {
      await run(line);
      await page.locator('.popup').waitFor();
      expect(await alert.innerText()).toContain(reason);
      expect([await alert.evaluate(isUncovered), await box.inputValue()]).toEqual([true, line]);
    }
    await page.getByRole('option', { name: /Stealth/ }).waitFor();
    await look('error');
    expect(sent()).toHaveLength(before);
  });
}

browserTest('a double click, a double tap and Enter twice each count once', async () => {
  const { page, as, run, box, button, sent, settled } = await sitDown('phone');
  const once = async (task) => {
    const before = sent().length;
    await task();
    await settled();
    expect(sent().length - before).toBe(1);
  };
  // The second comes after the bot has answered the first, as it does under a real hand.
  const slowDoubleClick = async (target) => {
    await target.click();
    await settled();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  };
  const enterTwice = (target) => target.press('Enter').then(() => page.keyboard.press('Enter'));
  for (const twice of [(target) => target.dblclick(), slowDoubleClick, enterTwice]) {
    await box.fill('/roll dice:7');
    await once(() => twice(button('Send')));
    await once(() => twice(button('/sheet')));
    await run('/character edit');
    await once(() => twice(button('Submit')));
  }
  await box.fill('/roll dice:7');
  await once(() => enterTwice(box));
  await button('/check skill:Stealth').scrollIntoViewIfNeeded();
  const { x, y } = await button('/check skill:Stealth').boundingBox();
  await once(() => page.touchscreen.tap(x + 20, y + 20).then(() => page.touchscreen.tap(x + 20, y + 20)));

  await as('GM');
  await run('/fight start character:Ork count:3');
  for (const twice of [slowDoubleClick, enterTwice]) await once(() => twice(button('Next')));
  // However long the bot takes, an impatient second press adds nothing.
  const release = await hold(page, 'act');
  await once(async () => {
    await button('Next').click();
    await button('Next').click();
    release();
  });
});

browserTest("a command that the bot refuses comes back by its reply's button, or by the Up key", async () => {
  const { page, run, box, press, sees, restart, look, url } = await sitDown();
  const line = '/character create name:Mira sheet:STR 3\nStelth 2';
  await run('/roll dice:7');
  await run(line);
  await sees('Stealth?');
  await box.press('ArrowUp');
  expect(await box.inputValue()).toBe(line);
  for (const _ of line.split('\n')) await box.press('ArrowUp');
  expect(await box.inputValue()).toBe('/roll dice:7');
  await restart();
  await press('Edit command');
  expect(await box.inputValue()).toBe(line);
  await look('refused');
  expect(await page.locator('.popup').count()).toBe(0);
  expect(await (await fetch(`${url}api/view?user=300000000000000012`)).text()).not.toContain('/roll dice:7');
});

browserTest('a form keeps its text when it is too long, the table is stopped, or the bot refuses it', async () => {
  const { page, as, run, submit, press, alert, sees, whileStopped, look, standIn } = await sitDown('phone');
  const [label, scale] = ['What they know', '5: It was a watchtower.\nnonsense'];
  const field = page.getByRole('dialog').getByLabel(label);
  await as('GM');
  await run('/lore topic:the tower skill:Lore');
  await submit({ [label]: 'x'.repeat(4001) });
  expect([await alert.innerText(), await field.inputValue()]).toEqual([
    expect.stringContaining('characters at most'),
    'x'.repeat(4001),
  ]);
  await whileStopped(() => submit({ [label]: `soon\n${scale}` }));
  expect(await alert.innerText()).toContain('not running');
  expect([await alert.evaluate(isUncovered), await field.inputValue()]).toEqual([true, `soon\n${scale}`]);
  await look('form-error');

  await submit({});
  await press('Fix');
  expect(await field.inputValue()).toBe(`soon\n${scale}`);

  // The bot forgets a form once its owner has opened many more, and then has no Fix to offer.
  const elsewhere = standIn().visit(PEOPLE[0], PLACES[0]);
  for (let count = 0; count < 25; count++) await elsewhere.run('/lore topic:more skill:Lore').answered;
  await submit({ [label]: '5: It was a watchtower.' });
  await sees('Run the command again');
  await press('Reopen form');
  expect(await field.inputValue()).toBe('5: It was a watchtower.');
});

browserTest('a paste keeps its lines, and Shift+Enter adds one', async () => {
  const { page, box, sent, sees, look } = await sitDown('phone');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText('Name: Mira\r\nSTR: 3\r\nWarrior 5'));
  await box.fill('/character create name:Mira sheet:');
  await box.press('ControlOrMeta+v');
  await box.press('Shift+Enter');
  await box.pressSequentially('Climb 3');
  await look('paste');
  await box.press('Enter');
  await sees('Mira joins');
  expect(sent().at(-1).data.options[0].options[1].value).toBe('Name: Mira\nSTR: 3\nWarrior 5\nClimb 3');
});

browserTest('suggestions for an earlier line, or for someone else, are never picked', async () => {
  const { page, as, box, sees } = await sitDown();
  await box.fill('/check skill:');
  await page.getByRole('option', { name: 'Stealth · 3d10+3.5' }).waitFor();
  await as('Player 2');
  await box.press('ArrowDown');
  await page.getByRole('option', { name: /^Climb · 3d10/ }).waitFor();

  const release = await hold(page, 'complete');
  await box.pressSequentially('Perc');
  expect(await page.getByRole('option').first().isDisabled()).toBe(true);
  for (const key of ['ArrowDown', 'Tab', 'Enter']) await box.press(key);
  release();
  await sees('Sandor · Perception');
  expect(await page.locator('discord-command').getAttribute('title')).toBe('skill:Perception');
});

browserTest('a file of any kind reaches the bot byte for byte', async () => {
  const { page, box, button, alert, sent, settled } = await sitDown();
  const upload = async (file, meanwhile) => {
    await box.fill('/character import');
    await page.getByLabel('file').setInputFiles(file);
    await box.pressSequentially(' name:Mira');
    await box.press('Escape');
    meanwhile?.();
    await button('Send').click();
    await settled();
  };
  for (const [name, buffer] of Object.entries({
    'Éowyn, 2.xlsx': Buffer.from(Array.from({ length: 70_000 }, (_, index) => index % 256)),
    'utf-16.txt': Buffer.from('\ufeffSTR\t3\r\n', 'utf16le'),
    'windows.csv': Buffer.from('Name,Éowyn\r\n', 'latin1'),
    empty: Buffer.alloc(0),
  })) {
    await upload({ name, buffer, mimeType: 'application/octet-stream' });
    const [{ filename, url }] = Object.values(sent().at(-1).data.resolved.attachments);
    expect([filename, buffer.equals(Buffer.from(await (await fetch(url)).arrayBuffer()))]).toEqual([name, true]);
  }

  await upload({ name: 'huge.csv', buffer: Buffer.alloc(8_000_000), mimeType: 'text/csv' });
  expect(await alert.innerText()).toContain('too large');
  const path = join(scratchFolder(), 'moved.csv');
  writeFileSync(path, 'STR,3');
  await upload(path, () => rmSync(path));
  expect(await alert.innerText()).toContain('Choose it again');
  expect(await box.inputValue()).toBe('/character import name:Mira');
});
