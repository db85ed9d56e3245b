import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { StandIn } from '../src/standin/standin.ts';
import { APPLICATION_ID } from '../src/standin/world.ts';

// Every other test relies on the stand-in refusing what Discord refuses. These show that it does.

async function open(options) {
  const standIn = await new StandIn({ deadline: 500, ...options }).start();
  onTestFinished(() => standIn.stop());
  const codeOf = async (method, path, body) => {
    const response = await fetch(`${standIn.apiUrl}/v10${path}`, {
      method,
      body: JSON.stringify(body),
      headers: { authorization: `Bot ${standIn.token}` },
    });
    return response.ok ? 'ok' : (await response.json()).code;
  };
  const interact = (type = 2) => {
    const exchange = standIn.interact(
      { type, user: { id: '1', name: 'someone' }, channel: { id: '2', name: 'here', guildId: '3' } },
      {},
    );
    return {
      exchange,
      answer: (type, data) => codeOf('POST', `/interactions/${exchange.id}/${exchange.token}/callback`, { type, data }),
      followUp: (body) => codeOf('POST', `/webhooks/${APPLICATION_ID}/${exchange.token}`, body),
    };
  };
  return {
    standIn,
    codeOf,
    interact,
    register: (commands) => codeOf('PUT', `/applications/${APPLICATION_ID}/commands`, commands),
  };
}

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const button = (id) => ({ type: 2, style: 1, label: 'x', custom_id: `b${id}` });
const row = (...components) => ({ type: 1, components });
const label = (id) => ({ type: 18, label: 'x', component: { type: 4, style: 1, custom_id: `f${id}` } });

test('messages, forms and suggestions are held to their limits', async () => {
  const { interact } = await open();
  const select = { type: 3, custom_id: 's', options: [{ label: 'x', value: 'x' }] };
  const broken = [
    { content: 'x'.repeat(2001) },
    { contnet: 'x' },
    { content: 'x', flags: 32768 },
    { content: 'x', allowed_mentions: { parse: ['users'], users: ['1'] } },
    { embeds: many(2, () => ({ description: 'x'.repeat(3001) })) },
    { embeds: many(11, () => ({ title: 'x' })) },
    { embeds: [{ fields: [{ name: 'x', value: 'x'.repeat(1025) }] }] },
    { components: many(6, (index) => row(button(index))) },
    { components: [row(...many(6, button))] },
    { components: [row(button(1), button(1))] },
    { components: [row(button(1), select)] },
  ];
  for (const data of broken) expect(await interact().answer(4, data), JSON.stringify(data).slice(0, 80)).toBe(50035);
  expect(await interact().answer(4, { content: ' ' })).toBe(50006);
  expect(
    await interact().answer(4, { content: 'x'.repeat(2000), components: many(5, (index) => row(button(index))) }),
  ).toBe('ok');
  for (const [count, code] of [
    [5, 'ok'],
    [6, 50035],
  ])
    expect(await interact().answer(9, { custom_id: 'f', title: 'x', components: many(count, label) })).toBe(code);
  for (const choices of [many(26, () => ({ name: 'x', value: 'x' })), [{ name: 'x', value: 'x'.repeat(101) }]]) {
    expect(await interact(4).answer(8, { choices })).toBe(50035);
  }
});

test('an interaction takes one answer, of the right type, in time', async () => {
  const { interact } = await open();
  const once = interact();
  expect([
    await once.followUp({ content: 'x' }),
    await once.answer(4, { content: 'x' }),
    await once.answer(4, { content: 'x' }),
  ]).toEqual([10015, 'ok', 40060]);
  expect([
    await interact(2).answer(7, { content: 'x' }),
    await interact(5).answer(9, { custom_id: 'f', title: 'x', components: [label(1)] }),
  ]).toEqual([50035, 50035]);
  const late = interact();
  await sleep(600);
  expect(await late.answer(4, { content: 'x' })).toBe(10062);
});

test('a "private" follow-up after a public defer is public, and mentions ping unless told not to', async () => {
  const { exchange, answer, followUp } = (await open()).interact();
  await answer(5);
  await followUp({ content: '<@7> secret', flags: 64 });
  expect(exchange.original).toMatchObject({ content: '<@7> secret', onlyFor: null, pings: ['7'] });
});

test('commands are held to their limits', async () => {
  const { register } = await open();
  const option = (name, more) => ({ type: 3, name, description: 'x', ...more });
  const command = (more) => [{ name: 'x', description: 'x', ...more }];
  const choices = many(25, (index) => ({ name: 'x'.repeat(100), value: String(index).padEnd(100) }));
  const broken = [
    command({ name: 'Check' }),
    command({ description: undefined }),
    command({ options: [option('a'), option('b', { required: true })] }),
    command({ options: [option('a'), option('a')] }),
    command({ options: [option('a', { autocomplete: true, choices })] }),
    command({ options: [option('a', { choices }), option('b', { choices })] }),
    command({ options: [option('a'), option('b', { type: 1 })] }),
    many(101, (index) => ({ name: `c${index}`, description: 'x' })),
  ];
  for (const commands of broken) expect(await register(commands)).toBe(50035);
  expect(await register(command({ options: [option('a', { choices })] }))).toBe('ok');
});

const choice = (index, more) => ({ label: 'x', value: `v${index}`, ...more });
const menu = (more) => ({ type: 3, custom_id: 's', options: many(3, choice), ...more });
const formOf = (component, more) => ({
  custom_id: 'f',
  title: 'x',
  components: [{ type: 18, label: 'x', component, ...more }],
});
const BROKEN_MENUS = [
  menu({ options: [] }),
  menu({ options: many(26, choice) }),
  ...['label', 'value', 'description'].map((key) => menu({ options: [choice(1, { [key]: 'x'.repeat(101) })] })),
  menu({ options: [choice(1), choice(1)] }),
  menu({ placeholder: 'x'.repeat(151) }),
  menu({ min_values: 2 }),
  menu({ max_values: 0, min_values: 0 }),
  menu({ max_values: 4 }),
  menu({ options: many(2, (index) => choice(index, { default: true })) }),
];
const FULLEST_MENU = menu({
  placeholder: 'x'.repeat(150),
  max_values: 25,
  options: many(25, (index) => ({
    label: 'x'.repeat(100),
    value: String(index).padEnd(100),
    description: 'x'.repeat(100),
    default: true,
  })),
});

test('menus, link buttons and the edges of an embed are held to their limits', async () => {
  const { interact } = await open();
  const link = (url, more) => row({ type: 2, style: 5, label: 'x', url, ...more });
  const icon_url = 'https://pictures.example/a.png';
  const broken = [
    ...BROKEN_MENUS.map((each) => ({ components: [row(each)] })),
    { components: [row(menu(), menu({ custom_id: 't' }))] },
    { components: [row(menu({ custom_id: 'b1' })), row(button(1))] },
    { components: [link(icon_url, { custom_id: 'x' })] },
    { components: [link(icon_url.padEnd(513, 'x'))] },
    { components: [link('ftp://pictures.example')] },
    { embeds: [{ author: { name: 'x'.repeat(257) } }] },
    { embeds: [{ author: { name: 'x', icon_url: 'a picture' } }] },
    { embeds: [{ footer: { text: 'x'.repeat(2049) } }] },
    { embeds: [{ title: 'x', thumbnail: { url: icon_url.padEnd(2049, 'x') } }] },
    { embeds: [{ description: 'x'.repeat(4000), author: { name: 'x' }, footer: { text: 'x'.repeat(2000) } }] },
  ];
  for (const data of broken) expect(await interact().answer(4, data), JSON.stringify(data).slice(0, 200)).toBe(50035);
  const embeds = [
    { author: { name: 'x'.repeat(256), icon_url }, footer: { text: 'x'.repeat(2048) }, thumbnail: { url: icon_url } },
  ];
  expect(await interact().answer(4, { embeds, components: [row(FULLEST_MENU), link(icon_url)] })).toBe('ok');
});

test("a form's inputs are held to their limits", async () => {
  const { interact } = await open();
  const broken = [
    ...BROKEN_MENUS.map((each) => formOf(each)),
    formOf(menu({ disabled: true })),
    formOf(menu({ min_values: 0 })),
    formOf(menu(), { label: 'x'.repeat(46) }),
    formOf(menu(), { description: 'x'.repeat(101) }),
    formOf({ type: 4, style: 1, custom_id: 'f', value: 'two\nlines' }),
  ];
  for (const data of broken) expect(await interact().answer(9, data), JSON.stringify(data).slice(0, 200)).toBe(50035);
  for (const input of [FULLEST_MENU, menu({ min_values: 0, required: false })]) {
    expect(await interact().answer(9, formOf(input))).toBe('ok');
  }
});

test('message commands have limits of their own, and are not typed', async () => {
  const { standIn, register } = await open();
  const onMessage = (name, more) => ({ type: 3, name, ...more });
  const broken = [
    [onMessage('x'.repeat(33))],
    [onMessage('Look', { description: 'x' })],
    [onMessage('Look', { options: [] })],
    [onMessage('Look'), onMessage('Look')],
    many(16, (index) => onMessage(`Look ${index}`)),
  ];
  for (const commands of broken) expect(await register(commands)).toBe(50035);
  const most = [onMessage('look'), ...many(14, (index) => onMessage(`Look Again ${index}`))];
  expect(await register([...most, { name: 'look', description: 'x' }])).toBe('ok');
  expect(standIn.leaves).toEqual([{ name: 'look', description: 'x', options: [] }]);
});

test('choices, forms and message commands reach the bot as Discord sends them', async () => {
  const { standIn, codeOf, interact, register } = await open();
  await register([{ type: 3, name: 'Look Again' }]);
  const { exchange, answer } = interact();
  await answer(4, { content: 'Pick', flags: 64, components: [row(menu())] });
  const { original: message, trigger } = exchange;
  const visitor = standIn.visit(trigger.user, trigger.channel);

  expect(visitor.runOn(message, 'Look Again').payload).toMatchObject({
    type: 2,
    data: {
      type: 3,
      name: 'Look Again',
      target_id: message.id,
      resolved: { messages: { [message.id]: { content: 'Pick', author: { id: APPLICATION_ID } } } },
    },
  });
  const chosen = visitor.choose(message, 's', ['never offered']);
  expect(chosen.payload).toMatchObject({
    type: 3,
    message: { id: message.id },
    data: { component_type: 3, custom_id: 's', values: ['never offered'] },
  });

  const data = formOf(menu({ options: [choice(0), choice(1, { default: true })] }));
  await codeOf('POST', `/interactions/${chosen.id}/${chosen.token}/callback`, { type: 9, data });
  const sent = (answers) => visitor.submit(chosen, answers).payload.data.components[0].component;
  expect([sent(), sent({ s: ['v0'] })]).toEqual(
    [['v1'], ['v0']].map((values) => ({ type: 3, custom_id: 's', values })),
  );

  const other = standIn.visit({ id: '9', name: 'other' }, trigger.channel);
  expect(() => other.choose(message, 's', ['v0'])).toThrow('private');
  expect(() => other.runOn(message, 'Look Again')).toThrow('private');
  expect(() => visitor.runOn(message, 'Look Away')).toThrow('no message command');
});
