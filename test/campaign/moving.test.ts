import { expect, test } from 'vitest';
import { file, ironTable, openGame } from '../support/game.ts';
import { Person } from '../support/people.ts';

const tableFileOf = async (gm) => (await gm.run('/table export')).files.find(({ name }) => name === 'table.json');
const stateIn = ({ data }) => {
  const { gms, channels, ...state } = JSON.parse(data.toString());
  return { ...state, characters: state.characters.toSorted((a, b) => a.name.localeCompare(b.name)) };
};
const edited = ({ data }, change) => file('table.json', JSON.stringify({ ...JSON.parse(data.toString()), ...change }));

async function campaign() {
  const game = await ironTable();
  const { gm } = game;
  await gm.run('/table rule name:outcomes value:+10 Triumph, 0 Success, Failure');
  await gm.run('/homebrew skill name:Sailing ability:DEX');
  await gm.run('/homebrew weapon name:Soulreaper category:Large die:d12 hidden:True');
  await gm.run('/character set character:Ork sheet:Sailing 2, Wields Soulreaper, Health 11/20');
  await gm.run('/item add name:Gold count:50 character:party');
  for (const topic of ['The tower', 'The well'])
    await (await gm.run(`/lore topic:${topic} skill:Sailing`)).submit({ scale: '6: Old.\n10: Haunted.' });
  await gm.run('/clock add name:Doom hidden:True');
  await gm.run('/clock tick by:2');
  await gm.run('/clock add name:The chase size:4');
  return game;
}

/** The same person, at another host's bot. */
const at = (game, { user }) => new Person(game.gm.world, user, game.channel);

test('an exported table has the same rules, NPCs, lore and clocks on a new database, and rolls the same dice', async () => {
  const old = await campaign();
  const exported = await tableFileOf(old.gm);
  const game = await openGame();
  const imported = await game.gm.run('/table import', { file: exported });
  expect(imported.privateText).toContain('1 NPC, 2 lore topics and 2 clocks');
  expect(imported.publicText).not.toMatch(/Ork|Doom|Soulreaper|tower/);

  // Nobody is given anything by the file.
  expect([game.count('characters', 'owner_id is not null'), game.count('gms')]).toEqual([0, 1]);
  await game.refuses(
    () => game.stranger.press(imported.posted, 'Take up my character'),
    /No character .* waiting for you/,
  );
  await game.refuses(() => at(game, old.gm).run('/table export'), /Only a GM/);
  for (const player of [old.p1, old.p2])
    expect((await at(game, player).press(imported.posted, 'Take up my character')).publicText).toContain(
      'joins the table',
    );
  await game.refuses(() => at(game, old.p1).press(imported.posted, 'Take up my character'), /No character/);

  expect(stateIn(await tableFileOf(game.gm))).toEqual(stateIn(exported));
  for (const line of [
    '/odds skill:Sailing as:Ork dr:9',
    '/odds weapon:Soulreaper as:Ork',
    '/odds skill:Stealth as:Lailyn dr:9',
  ]) {
    const [before, after] = [await old.gm.run(line), await game.gm.run(line)];
    expect(after.text).toMatch(/d\d/);
    expect(after.text).toBe(before.text);
  }
  expect((await at(game, old.p1).run('/table show')).text).not.toMatch(/Doom|Soulreaper/);
  expect(await game.gm.suggestions('/lore topic:the', 'topic')).toEqual(['The tower', 'The well']);
  expect((await game.gm.run('/lore topic:The well skill:Sailing')).formValues.scale).toBe('6: Old.\n10: Haunted.');

  await (await game.gm.run('/table import', { file: exported })).press('Add it');
  expect(stateIn(await tableFileOf(game.gm))).toEqual(stateIn(exported));
});

test('on the same host, a player brings their own character or takes a copy', async () => {
  const game = await campaign();
  const exported = await tableFileOf(game.gm);
  const channel = game.newChannel();
  const { posted } = await game.gm.in(channel).run('/table import', { file: exported });
  await (await game.p2.in(channel).press(posted, 'Take up my character')).press('Take a copy, as Sandor 2');
  await game.p1.run('/character leave');
  await (await game.p1.in(channel).press(posted, 'Take up my character')).press('Bring my Lailyn');
  expect((await game.gm.in(channel).run('/party')).text).toMatch(/Lailyn[\s\S]*Sandor 2/);
  expect(game.count('characters', 'owner_id is not null')).toBe(3);
});

test('a table of a game from a file brings its game', async () => {
  const old = await openGame();
  await old.gm.run('/game add', {
    file: file(
      'g.yaml',
      'name: Mine\nvalues:\n  - names: [Body]\n    max: 5\nrolls:\n  check:\n    dice: 1d6 + @Body\n',
    ),
  });
  await old.gm.run('/table open system:Mine');
  await old.gm.run('/character create name:Ghost npc:True sheet:Body 4');
  const game = await openGame();
  await game.gm.run('/table import', { file: await tableFileOf(old.gm) });
  game.rolling(3);
  expect((await game.gm.run('/check skill:Body as:Ghost')).publicText).toContain('**7**');
});

test('what 0.1.0 exported is imported, and plays without wounds as it did', async () => {
  const game = await openGame();
  const lore = [{ topic: 'The tower', skill: 'Stealth', scale: [{ rating: 6, text: 'Old.' }] }];
  const table = {
    format: 'tableside-table',
    version: 1,
    name: 'Old',
    game: 'iron-and-aether',
    gms: ['1'],
    channels: ['2'],
    houseRules: {},
    homebrew: [],
    lore,
  };
  await game.gm.run('/table import', { file: file('table.json', JSON.stringify(table)) });
  const { default: lailyn } = await import('../fixtures/version-1-lailyn.json');
  const characters = [
    { ...lailyn, owner: game.p1.id },
    { ...lailyn, name: 'Double', owner: null },
  ];
  const added = await (
    await game.gm.run('/table import', { file: file('characters.json', JSON.stringify(characters)) })
  ).press('Add it');
  await game.p1.press(added.posted, 'Take up my character');
  const state = stateIn(await tableFileOf(game.gm));
  expect(state).toMatchObject({
    houseRules: { wounds: 'off' },
    lore,
    characters: [{ name: 'Double' }, { name: 'Lailyn', stats: lailyn.stats }],
  });
});

test('a file that is wrong, or not for this caller, changes nothing', async () => {
  const game = await campaign();
  const exported = await tableFileOf(game.gm);
  const gm = game.gm.in(game.newChannel());
  const importing =
    (upload, person = gm) =>
    () =>
      person.run('/table import', { file: upload });
  await game.refuses(importing(exported, game.p1), /Only a GM/);
  await game.refuses(importing(file('table.json', '{')), /not valid JSON/);
  await game.refuses(importing(file('table.json', ' '.repeat(2 ** 21 + 1))), /2,048 KiB/);
  await game.refuses(importing(edited(exported, { version: 3 })), /format version 3/);
  await game.refuses(importing(edited(exported, { houseRules: { sheets: 'ajar' } })), /ajar/);
  await game.refuses(
    importing(edited(exported, { clocks: [{ name: 'a', size: 2, filled: 3, hidden: false }] })),
    /past its size/,
  );
  await game.refuses(
    importing(edited(exported, { game: 'essence-and-energy', homebrew: [], characters: [] }), game.gm),
    /does not play/,
  );
});
