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
  return { interact, register: (commands) => codeOf('PUT', `/applications/${APPLICATION_ID}/commands`, commands) };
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
