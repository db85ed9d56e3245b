import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openGame } from '../support/game.ts';
import { Person } from '../support/people.ts';

// Files that users keep. Each must import whole for good, so none of them is ever written again.

function fixture(name) {
  const data = readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url));
  return { file: { name: `${name}.json`, data }, held: JSON.parse(data.toString()) };
}

const exported = async (person, line) =>
  JSON.parse((await person.run(line)).files.find(({ name }) => name.endsWith('.json')).data.toString());

test('a character of format version 2', async () => {
  const { p1 } = await openGame();
  const { file, held } = fixture('version-2-lailyn');
  await p1.run('/character import', { file });
  expect(await exported(p1, '/character export')).toMatchObject(held);
});

test('a table of format version 2, and then a library that uses its homebrew', async () => {
  const { gm, channel } = await openGame();
  const table = fixture('version-2-table');
  const { posted } = await gm.run('/table import', { file: table.file });
  const { gms, channels, ...state } = table.held;
  for (const { owner } of state.characters.filter((each) => each.owner))
    await new Person(gm.world, { id: owner, name: 'player' }, channel).press(posted, 'Take up my character');
  expect(await exported(gm, '/table export')).toMatchObject(state);

  const library = fixture('version-1-library');
  await gm.in({ ...channel, id: '400000000000000009' }).run('/library import', { file: library.file });
  expect(await exported(gm, '/library export')).toMatchObject(library.held);
});
