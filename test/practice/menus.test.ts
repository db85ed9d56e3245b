import { expect } from 'vitest';
import { PEOPLE, PLACES } from '../../src/practice/samples.ts';
import { browserTest, openInBrowser } from '../support/browser.ts';

// The page alone: these tests answer in the bot's place, so as to reach every shape that Discord allows.

const row = (...components) => ({ type: 1, components });
const menu = (placeholder, labels, more) => ({
  type: 3,
  custom_id: placeholder,
  placeholder,
  options: labels.map((label) => ({ label, value: label.toLowerCase(), description: `About <b>${label}</b>` })),
  ...more,
});
const SKILLS = ['Climb', 'Swim', 'Stealth', 'Lore'];

async function openScripted(screen) {
  const you = await openInBrowser(screen);
  const standIn = you.standIn();
  const script = {
    heard: [],
    answer: { type: 6 },
    post: (body, onlyFor = null) =>
      standIn.messages.create({ channelId: PLACES[0].id, onlyFor }, { body, uploads: [] }),
  };
  standIn.send = (exchange) => {
    script.heard.push(exchange.payload.data);
    exchange.callback({ body: script.answer, uploads: [] });
  };
  return [you, script];
}

browserTest('a single choice is sent at once, and several on Done, within their bounds', async () => {
  const [you, { post, heard }] = await openScripted('phone');
  const { page } = you;
  const orks = Array.from({ length: 25 }, (_, index) => `Ork ${index + 1}`);
  const menus = [
    menu('Target, of which there are more than one line has room to tell', orks),
    menu('Skills', SKILLS, { min_values: 2, max_values: 3 }),
    menu('Spent', SKILLS, { disabled: true }),
  ];
  post({ content: 'Choose', components: menus.map((each) => row(each)) });
  await you.choose('Target', 'Ork 25');
  expect(await page.getByRole('button', { name: 'Spent' }).isDisabled()).toBe(true);
  await you.look('menus');

  await page.getByRole('button', { name: 'Skills' }).tap();
  const option = (name) => page.getByRole('option', { name });
  const done = page.getByRole('button', { name: 'Done' });
  await option('Climb About <b>Climb</b>').tap();
  expect(await done.isDisabled()).toBe(true);
  post({ content: 'Meanwhile' });
  await you.sees('Meanwhile');
  for (const name of ['Swim', 'Lore']) await option(name).tap();
  expect(await option('Stealth').isDisabled()).toBe(true);
  await you.look('menu-ticks');
  await done.tap();
  await you.settled();

  await page.getByRole('button', { name: 'Target' }).tap();
  await you.look('menu-long');
  await page.mouse.click(20, 20);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await you.choose('Skills', 'Swim', /^Ste/);
  expect(heard.map(({ values }) => values)).toEqual([['ork 25'], ['climb', 'swim', 'lore'], ['swim', 'stealth']]);
});

browserTest('a menu is worked by keyboard', async () => {
  const [you, { post, heard }] = await openScripted('desktop');
  const { page } = you;
  post({ components: [row(menu('Skill', SKILLS))] });
  const closed = page.getByRole('button', { name: 'Skill', exact: true });
  for (const keys of [['Escape'], ['End', 'ArrowDown', 'ArrowDown', 'Enter']]) {
    // A key that a button takes twice in a moment counts once, so the mouse goes between.
    await page.mouse.click(600, 100);
    await closed.press('Enter');
    await page.getByRole('option', { name: 'Lore' }).waitFor();
    for (const key of keys) await page.keyboard.press(key);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await you.settled();
    expect(await closed.evaluate((each) => each === document.activeElement)).toBe(true);
  }
  expect(heard).toEqual([{ component_type: 3, custom_id: 'Skill', values: ['swim'] }]);
});

browserTest('a message command takes no room, and its form has menus', async () => {
  const [you, script] = await openScripted('phone');
  const { page } = you;
  const standIn = you.standIn();
  standIn.register([]);
  const roll = script.post({ content: 'A roll' });
  const height = await you.heightOf('A roll');
  standIn.register([{ type: 3, name: 'Look Again' }]);
  script.post({ content: 'Another' });
  await you.sees('Another');
  expect(await you.heightOf('A roll')).toBe(height);
  await you.look('apps');

  const labelled = (label, component) => ({ type: 18, label, component });
  const size = menu('size', [], {
    options: [
      { label: 'Small', value: 's' },
      { label: 'Large', value: 'l', default: true },
    ],
  });
  const components = [
    labelled('Name', { type: 4, style: 1, custom_id: 'name' }),
    labelled('Size', size),
    labelled('Best', menu('best', SKILLS)),
    labelled('Others', menu('others', SKILLS, { required: false, max_values: 2 })),
  ];
  script.answer = { type: 9, data: { custom_id: 'form', title: 'Again', components } };
  await you.runOn('A roll', 'Look Again');
  await you.submit({ Name: 'Pell', Others: ['Swim', 'Lore'] });
  expect(await page.getByRole('alert').innerText()).toBe('Best needs a choice.');
  await you.look('form-menus');
  script.answer = { type: 4, data: { content: 'Taken' } };
  await you.submit({ Best: 'Climb' });
  await you.sees('Taken');
  const [command, form] = script.heard;
  expect(command).toMatchObject({ name: 'Look Again', target_id: roll.id });
  expect(form.components.map(({ component }) => component.values ?? component.value)).toEqual([
    'Pell',
    ['l'],
    ['climb'],
    ['swim', 'lore'],
  ]);
});

browserTest('a private message that edits itself stays in place and in view', async () => {
  const [you, script] = await openScripted('phone');
  const chatter = () => Array.from({ length: 15 }, () => script.post({ content: 'Chatter' }));
  const step = (lines) => ({ content: 'Step\n'.repeat(lines), components: [row(menu('Skill', SKILLS))] });
  const isWhollyInView = (element) => {
    const [own, main] = [element, element.closest('main')].map((each) => each.getBoundingClientRect());
    return own.top >= main.top - 1 && own.bottom <= main.bottom + 1;
  };
  chatter();
  const { id } = script.post(step(1), PEOPLE[1].id);
  chatter();
  await expect.poll(() => you.page.locator('discord-message').count()).toBe(31);
  const message = you.page.locator('discord-message').nth(15);
  const expectInPlace = async () =>
    expect([await message.getAttribute('id'), await message.evaluate(isWhollyInView)]).toEqual([id, true]);
  for (const lines of [14, 1]) {
    script.answer = { type: 7, data: step(lines) };
    await you.choose('Skill', 'Swim');
    await expectInPlace();
  }
  const components = [{ type: 18, label: 'Name', component: { type: 4, style: 1, custom_id: 'name' } }];
  script.answer = { type: 9, data: { custom_id: 'form', title: 'Name', components } };
  await you.choose('Skill', 'Lore');
  script.answer = { type: 7, data: step(10) };
  await you.submit({ Name: 'Pell' });
  await expectInPlace();
});

browserTest('bylines, inline fields, small text, times and link buttons', async () => {
  const [you, { post, heard }] = await openScripted('desktop');
  const { page } = you;
  const icon_url = `${you.url}portrait.png`;
  const noon = Date.UTC(2021, 5, 15, 12) / 1000;
  const inThreeHours = Math.round(Date.now() / 1000) + 3 * 3600;
  const embed = {
    author: { name: '**Wren** <i>', icon_url },
    description: `## 13\n-# DEX +2\n-# Adept\n<t:${noon}:D> <t:${noon}> <t:${noon}:t> <t:${inThreeHours}:R> <t:99999999999999999:F>`,
    fields: ['STR', 'DEX', 'CON', 'INT'].map((name) => ({ name, value: '3', inline: true })),
    footer: { text: '_Page 1_', icon_url },
  };
  post({ embeds: [embed], components: [row({ type: 2, style: 5, label: 'Rules', url: `${you.url}rules` })] });
  await you.sees(/\*\*Wren\*\* <i>.*_Page 1_/s);
  expect(await page.locator('.subtext').allInnerTexts()).toEqual(['DEX +2', 'Adept']);
  expect(await page.locator('discord-embed time').allInnerTexts()).toEqual(
    [/^June 1\d, 2021$/, /2021.*\d:\d\d/, /^\d+:\d\d\s[AP]M$/, /^in 3 hours$/, /Invalid/].map((each) =>
      expect.stringMatching(each),
    ),
  );
  const tops = await page.locator('.field').evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top));
  expect(tops.map((top) => top === tops[0])).toEqual([true, true, true, false]);
  expect(await page.content()).not.toContain('portrait.png');
  await you.press('Rules');
  expect([await page.getByRole('alert').innerText(), heard]).toEqual([`On Discord, this opens ${you.url}rules`, []]);
  await you.look('embed');
});
