import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deserialize } from 'node:v8';
import { expect, test } from 'vitest';
import { PEOPLE } from '../../src/practice/samples.ts';
import { scratchFolder } from '../support/game.ts';
import { eventually, launch } from '../support/process.ts';

const [GM, PLAYER] = PEOPLE;

async function start(cwd) {
  const run = launch(['practice'], { PORT: '0' }, { cwd });
  const [url] = await run.printed(/http:\/\/127\.0\.0\.1:\d+\//);
  const call = async (path, { id }, body) =>
    (await fetch(`${url}api/${path}?user=${id}`, body && { method: 'POST', body: JSON.stringify(body) })).json();
  return {
    ...run,
    url,
    act: (who, act) => call('act', who, act),
    run: (who, line) => call('act', who, { kind: 'command', line }),
    messages: async (who) => (await call('view', who)).messages,
  };
}

test.each([
  ['SIGHUP', 0],
  ['SIGKILL', null],
])('after %s the messages are as they were, and a request can be answered', async (signal, code) => {
  const cwd = scratchFolder();
  const first = await start(cwd);
  await first.run(GM, '/request skill:Stealth rating:Easy');
  await first.run(PLAYER, '/roll dice:7 visibility:private');
  await first.run(PLAYER, '/sheet');
  await first.act(PLAYER, { kind: 'dismiss', messageId: (await first.messages(PLAYER)).at(-1).id });
  const before = await first.messages(PLAYER);
  expect(before.map(({ isPrivate }) => isPrivate)).toEqual([false, true]);
  expect(await first.stop(signal)).toBe(code);

  const second = await start(cwd);
  // After a kill, the bot may add that the last commands took effect.
  expect((await second.messages(PLAYER)).slice(0, 2)).toEqual(before);
  const [{ id: messageId, rows }] = before;
  await second.act(PLAYER, { kind: 'press', messageId, buttonId: rows[0].buttons[0].id });
  await second.stop(signal);

  const third = await start(cwd);
  const tally = async () => JSON.stringify((await third.messages(GM))[0]);
  await expect.poll(tally).toContain('1 of 3');
  expect(JSON.stringify(await third.messages(PLAYER))).not.toContain('Sleight of Hand');
});

// Node can't open a terminal, and Python can.
const CLOSE_TERMINAL = `
import os, pty, sys
pid, terminal = pty.fork()
if pid == 0: os.execv(sys.argv[1], sys.argv[1:])
said = b''
while b'start again' not in said: said += os.read(terminal, 1000)
os.close(terminal)
print(os.waitpid(pid, 0)[1])`;

test.skipIf(spawnSync('python3', ['-c', 'import pty']).status !== 0)('it exits 0 when its terminal is closed', () => {
  const cli = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
  const options = { cwd: scratchFolder(), env: { PATH: process.env.PATH, PORT: '0' }, timeout: 20_000 };
  const { stdout } = spawnSync('python3', ['-c', CLOSE_TERMINAL, process.execPath, cli, 'practice'], options);
  expect(String(stdout)).toBe('0\n');
});

test('a kill during the first start leaves no half-set table', async () => {
  const cwd = scratchFolder();
  const first = launch(['practice'], { PORT: '0' }, { cwd });
  await eventually(() => expect(existsSync(join(cwd, 'data/practice/practice.db'))).toBe(true));
  await first.stop('SIGKILL');
  const table = await start(cwd);
  await table.run(PLAYER, '/check Stealth');
  expect(await table.messages(PLAYER)).toMatchObject([{ content: expect.stringContaining('Wren · Stealth') }]);
});

test("version 0.1.0's messages are taken over once, with their files", async () => {
  const cwd = scratchFolder();
  await (await start(cwd)).stop();
  const fixture = new URL('../fixtures/version-1-practice.messages', import.meta.url);
  copyFileSync(fixture, join(cwd, 'data/practice/practice.messages'));
  const old = deserialize(readFileSync(fixture));

  const upgraded = await start(cwd);
  const messages = await upgraded.messages(PLAYER);
  expect(messages).toMatchObject(old.map(({ id, content, onlyFor }) => ({ id, content, isPrivate: onlyFor !== null })));
  const file = await fetch(new URL(messages[1].files[0].url, upgraded.url));
  expect(Buffer.from(await file.arrayBuffer())).toEqual(old[1].files[0].data);
  await upgraded.act(PLAYER, { kind: 'dismiss', messageId: messages[1].id });
  await upgraded.stop('SIGKILL');
  expect(await (await start(cwd)).messages(PLAYER)).toEqual([messages[0], messages[2]]);
});

test('a damaged file of old messages does not keep the table shut', async () => {
  const cwd = scratchFolder();
  await (await start(cwd)).stop();
  writeFileSync(join(cwd, 'data/practice/practice.messages'), '');
  const table = await start(cwd);
  await table.printed(/messages could not be/);
  await table.run(PLAYER, '/roll dice:7');
  expect(await table.messages(PLAYER)).toHaveLength(1);
});
