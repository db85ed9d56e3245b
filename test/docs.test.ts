import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { generatedDocs } from '../scripts/generated-docs.ts';
import { definitions } from '../src/discord/registration.ts';
import { builtInGames } from '../src/play/rulebooks.ts';
import { leavesOf, readLine } from '../src/standin/command-line.ts';
import { helpTopics } from '../src/views/help/topics.ts';
import { openGame } from './support/game.ts';
import { buttonsOf } from './support/people.ts';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const PAGES = [
  'README.md',
  ...readdirSync(new URL('../docs', import.meta.url))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

test.each(Object.entries(generatedDocs()))('%s is up to date (npm run docs)', (path, text) => {
  expect(read(path)).toBe(text);
});

// In a `text` block, "GM: /command", "GM presses Label" and "GM submits: text" are played in order. The lines under
// each, after "→", must be in the reply, with the dice that they show.
const examplesIn = (page) =>
  [...read(page).matchAll(/```text\n(.*?)```/gs)].flatMap(([, block]) => block.trim().split(/\n(?! )/));

test.each(PAGES.filter((page) => examplesIn(page).length > 0))(
  'the examples in %s give the replies shown',
  async (page) => {
    const game = await openGame();
    const people = { GM: game.gm, Player: game.p1, Another: game.p2 };
    let outcome;
    for (const example of examplesIn(page)) {
      const [action, ...rest] = example.split(/\n +→ /);
      const [, who, verb, what] = /^(\w+)(:| presses| submits:) (.*)$/s.exec(action);
      const person = people[who];
      game.rolling(...[...rest.join().matchAll(/\[([\d, ]+)\]/g)].flatMap(([, faces]) => faces.split(',').map(Number)));
      const holder = game.standIn.messages
        .visibleTo(person.id, game.channel.id)
        .findLast((message) => buttonsOf(message).some(({ label }) => label === what));
      if (verb === ':') outcome = await person.run(what);
      else outcome = await (verb === ' presses' ? person.press(holder, what) : outcome.submit({ scale: what }));
      expect(outcome.form || rest.length > 0, `${action} shows no reply`).toBeTruthy();
      for (const line of rest) expect(outcome.text.replace(/\*\*|`|^> /gm, ''), action).toContain(line);
    }
  },
);

test('every link in the manual leads to a file, and to a heading that is in it', () => {
  const anchorsOf = (text) =>
    [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const links = [...PAGES, 'CHANGELOG.md'].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
      page,
      path,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(50);
  for (const { page, path, anchor } of links) {
    const text = read(path ? join(dirname(page), path) : page);
    if (anchor) expect(anchorsOf(text), `${page} links to ${path}`).toContain(anchor);
  }
});

test('every command named in the manual and in /help exists, with the options shown', () => {
  const leaves = leavesOf(definitions());
  const help = helpTopics(builtInGames.all).flatMap(({ blocks }) => blocks.flatMap(({ rows }) => rows));
  const mentions = [...PAGES.map(read), ...help].flatMap((text) =>
    [...text.matchAll(/`(\/(?!data\b)[a-z]+(?: [^`]*)?)`/g)].map(([, line]) => line),
  );
  expect(mentions.length).toBeGreaterThan(100);
  for (const line of mentions) {
    if (leaves.some(({ name }) => name.startsWith(`${line.slice(1)} `))) continue;
    const options = readLine(line, leaves)?.typed.map(({ option }) => option.name);
    expect(options, line).toEqual([...line.matchAll(/ ([a-z_]+):/g)].map(([, name]) => name));
  }
});
