import { parse } from 'discord-markdown-parser';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { plain } from '../../src/views/text.ts';
import { file, HOUR, ironTable, openGame } from '../support/game.ts';
import { textOf, viaOptions } from '../support/people.ts';
import { FIGHT_ROUTES, PREP_ROUTES, routesUsed, tour, tourFights } from '../support/touring.ts';

const nodesOf = (nodes) =>
  nodes.flatMap((node) => [node, ...(Array.isArray(node.content) ? nodesOf(node.content) : [])]);
const MARKUP = [
  '**',
  '*',
  '_',
  '~~',
  '||',
  '`',
  '```',
  '\\',
  '# ',
  '-# ',
  '> ',
  '- ',
  '1. ',
  '[a](https://x.yz)',
  'https://x.yz',
  '<@123456789012345678>',
  '<#123456789012345678>',
  '<t:1:R>',
  '@everyone',
  '@here',
  'a',
  ' ',
  '\n',
];

const UNWANTED = ['spoiler', 'everyone', 'here', 'role', 'link', 'url', 'heading'];
const markupIn = (message) => nodesOf(parse(textOf(message).replace(/https:\/\/discord.com\S+/g, ''), 'extended'));

test('escaped text reads as itself, and as nothing else', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...MARKUP) }), (text) => {
      const nodes = nodesOf(parse(plain(text), 'extended'));
      expect(nodes.filter(({ type }) => !['text', 'br', 'newline'].includes(type))).toEqual([]);
      expect(
        nodes
          .map(({ content = '' }) => content)
          .join('')
          .replace(/[\s\u200b]/g, ''),
      ).toBe(text.replace(/\s/g, ''));
    }),
    { numRuns: 1000 },
  );
});

test("users' text is never markup or a ping, wherever it is shown", async () => {
  const game = await ironTable();
  const { gm, p1, standIn } = game;
  const text = '||s|| @everyone <@&123456789012345678> [a](https://x.yz) `c';
  const note = '||s|| @everyone [a](https://x.yz) `c';
  const messages = [];
  standIn.on('message', (message) => messages.push(structuredClone(message)));
  const lines = [
    [p1, `/character rename name:${text}`],
    [p1, `/effect add name:${text} bonus:1 advantage:1`],
    [p1, `/track name:${text} change:-1`],
    [p1, `/track name:${text} change:3`],
    [p1, `/saved add name:${note} dice:d6`],
    [p1, `/roll dice:${note}`],
    [p1, `/roll dice:1+${text}`],
    [p1, `/check skill:${text}`],
    [p1, `/character set sheet:${text}, x`],
    [gm, '/table rule name:outcomes value:0 [a](https://x.yz), @here'],
    [gm, `/difficulty set rating:1 note:${note}`],
    [gm, `/request skill:Climb rating:30 note:${note}`],
    [gm, `/award amount:1 reason:${note}`],
    [gm, `/attack weapon:Club as:Ork target:${text}`],
    [gm.in(game.newChannel()), `/table open system:Iron & Aether name:${text}`],
    ...[
      'check skill:Climb',
      'check skill:Swim',
      'contest skill:Climb against:Sandor',
      'odds skill:Climb dr:5',
      'sheet',
      'sheet share:True',
      'party',
      'table show',
      'character list',
      'saved list',
      'history rolls',
      'history changes',
      'character delete',
    ].map((line) => [p1, `/${line}`]),
    [gm, '/fight start'],
  ];
  for (const [person, line] of lines) await person.run(line);
  const lore = await (await gm.run(`/lore topic:${note} skill:Lore`)).submit({ scale: `0: # ${note}` });
  await (await lore.press('Recall', p1)).press('Share');

  expect(messages.flatMap(markupIn).filter(({ type }) => UNWANTED.includes(type))).toEqual([]);
  expect(new Set(messages.flatMap(({ pings }) => pings))).toEqual(new Set([p1.id, game.p2.id]));
});

test.each(['Iron & Aether', 'Essence and Energy'])(
  "users' text is never markup or a ping on a sheet of %s, in its builder or in /help",
  async (system) => {
    const game = await openGame();
    const { gm, p1, p2, standIn } = game;
    const text = '||s|| @everyone [a](https://x.yz) `c';
    const messages = [];
    standIn.on('message', (message) => messages.push(structuredClone(message)));
    await gm.run('/table open', { system, name: text });
    const sheet = [
      'Heritage "X"',
      'Background "X"',
      'Note "# X"',
      'Item "X" 9',
      'Counter "X" 9/9',
      'Effect "X" +1',
      'Attack "X" 1d6',
      'Health 20',
    ];
    const outcomes = [
      await p1.run('/character create', { name: text, sheet: sheet.join().replaceAll('X', text) }),
      await gm.run('/award amount:3'),
      await gm.run('/item add character:party', { name: text }),
    ];
    expect(outcomes.map(game.refusalOf)).toEqual([undefined, undefined, undefined]);
    const typed = {
      change: '-1',
      item: `# ${text}`,
      note: `# ${text}`,
      portrait: text,
      heritage: text,
      background: text,
    };
    outcomes.push(...(await tour(p1, '/help', typed)), ...(await tour(gm, '/help')));
    const builder = await p2.run('/character build', { name: `# ${text}` });
    const form = await (await builder.press('Surprise me')).press('Finish');
    if (form.form) await form.submit({ ...typed, health: '9', essence: '9', 'mental health': '9' });
    await p2.run('/party');

    expect(game.count('characters')).toBe(2);
    expect(routesUsed(game, outcomes)).toEqual(
      expect.arrayContaining(['check', 'attack', 'counter', 'level', 'item', 'note'].map((name) => `sheet-${name}`)),
    );
    const marked = messages.filter((message) => markupIn(message).some(({ type }) => UNWANTED.includes(type)));
    // The help topics have links of their own.
    expect(marked.map(textOf).filter((each) => !each.startsWith('**Tableside help**'))).toEqual([]);
    expect(messages.flatMap(({ pings }) => pings).filter((id) => id !== p1.id && id !== p2.id)).toEqual([]);
  },
);

test.each([
  ['Iron & Aether', 'Climb'],
  ['5E', 'Athletics'],
])("users' text is never markup or a ping in a fight of %s", async (system, skill) => {
  const game = await openGame();
  const { gm, p1, standIn } = game;
  const text = '||s|| @everyone [a](https://x.yz) `c';
  const messages = [];
  standIn.on('message', (message) => messages.push(structuredClone(message)));
  const [hero, foe] = ['#', '-#'].map((start) => ({ name: `${start} ${text}`, health: '30/30' }));
  const sheet =
    'Health 30, Attack "# X" 1d6 uses "X", Attack "X too" 1d4, Item "X" 99, Effect "X" +1, Counter "X 2" 0/9 rest'.replaceAll(
      'X',
      text,
    );
  await gm.run('/table open', { system });
  await p1.run('/character create', { name: hero.name, sheet });
  await gm.run('/character create npc:True', { name: foe.name, sheet });
  const typed = { amount: `2d6 # ${text}`, label: `# ${text}`, lasts: '1 round' };
  const outcomes = [...(await tourFights(game, [gm, p1], { hero, foe, skill }, typed)).values()].flat();
  await gm.run('/fight start count:2', { character: foe.name });
  for (const [line, values] of [
    ['/odds target:enemies', { weapon: `# ${text}`, as: hero.name }],
    ['/attack target:enemies', { weapon: `# ${text}`, as: hero.name }],
    ['/damage amount:1 target:party', { type: text }],
    ['/heal amount:1 target:party', { note: text }],
    ['/heal target:party', { amount: `1d4[${text}]` }],
    ['/rest', { kind: text }],
    ['/fight move', { character: text }],
    ['/fight remove character:enemies'],
    ['/history rolls'],
    ['/history changes'],
  ])
    await gm.run(line, values);

  expect(routesUsed(game, outcomes)).toEqual(expect.arrayContaining(FIGHT_ROUTES));
  const marked = messages.filter((message) => markupIn(message).some(({ type }) => UNWANTED.includes(type)));
  expect([...new Set(marked.map(textOf))]).toEqual([]);
  expect(new Set(messages.flatMap(({ pings }) => pings))).toEqual(new Set([gm.id, p1.id]));
});

test("users' text is never markup or a ping in a library, a clock, a reminder, a recap or an imported table", async () => {
  const game = await openGame();
  const { gm, p1, standIn } = game;
  const text = '||s|| @everyone [a](https://x.yz) `c';
  // An entry's name can't have square brackets.
  const called = (word) => `# ${word} ||s|| @everyone \`c`;
  const messages = [];
  standIn.on('message', (message) => messages.push(structuredClone(message)));
  const outcomes = [];
  const run = async (person, line, values) => outcomes[outcomes.push(await person.run(line, values)) - 1];
  await run(gm, '/table open system:Iron & Aether', { name: `# ${text}` });
  await run(p1, '/character create sheet:Health 9, Warrior 1', { name: `# ${text}` });
  const entries = {
    npc: `Health 9, Note "# ${text}"`,
    encounter: `2 ${called('npc')}\n1 ${called('npc')} (hidden)`,
    lore: `Topic: # ${text}\nSkill: Lore\n-9: # ${text}`,
    trap: `Skill: Climb\nDR: 99\nDamage: 99 # ${text}\nNote: # ${text}`,
    table: `1-6: # ${text} [||t|| @here]`,
  };
  for (const [kind, entry] of Object.entries(entries))
    await run(gm, '/library save', { name: called(kind), kind, text: entry });
  const use = (kind, more) => run(gm, '/library use', { name: called(kind), ...more });
  for (const kind of ['npc', 'table']) await use(kind);
  const fight = await use('encounter', { due: '1h' });
  await use('npc');
  await (await (await use('lore')).press('Recall', p1)).press('Share');
  const trap = await use('trap', { due: '1h' });
  outcomes.push(await trap.press('Nudge'));
  for (const { posted } of [fight, trap])
    outcomes.push(await (await gm.runOn(posted, 'Save to library')).submit({ name: called('copy') }));
  await gm.run('/fight move', { character: `# ${text}` });
  outcomes.push(await (await run(gm, '/fight show')).press('Nudge'));
  game.time += HOUR;
  await game.restart();
  await vi.waitFor(() => expect(messages.filter(({ content }) => content.includes('Time is up'))).toHaveLength(2));
  for (const person of [gm, p1]) await run(person, '/waiting');
  await run(p1, '/character set sheet:Warrior 2');
  await run(p1, '/item add', { name: `# ${text}` });
  await trap.press('Roll', p1);
  outcomes.push(await trap.press('Damage those who failed'));
  await run(gm, '/fight end');
  await run(gm, '/homebrew skill ability:INT hidden:True', { name: 'Hacking' });
  await run(gm, '/clock add', { name: `# ${text}` });
  await run(gm.in(game.newThread()), '/clock tick');
  await run(gm, '/clock add hidden:True', { name: called('doom') });
  for (const line of ['/recap', '/recap share:True', '/table show', '/history changes']) await run(gm, line);
  const { files } = await run(gm, '/table export');
  const upload = { file: file('table.json', files.find(({ name }) => name === 'table.json').data) };
  outcomes.push(await (await gm.run('/table import', upload)).press('Add it'));
  const away = game.newChannel();
  const arrived = await run(gm.in(away), '/table import', upload);
  const takeUp = () => arrived.press('Take up my character', p1.in(away));
  expect((await takeUp()).text).toContain('You already have');
  await run(p1, '/character rename', { name: called('old') });
  outcomes.push(await takeUp());
  expect(outcomes.filter(game.refusalOf).map((each) => each.text)).toEqual([]);

  outcomes.push(...(await tour(gm, () => gm.run('/clock tick', { name: called('doom') }))));
  for (const line of ['/library show', '/library use', '/clock tick']) await gm.run(line, { name: `x ${text}` });
  for (const kind of Object.keys(entries))
    await gm.run('/library save', { name: called(kind), kind, text: `9: ${text}\n${text}` });
  await gm.run('/library import kind:table', { file: file('a.md', `# ${called('file')}\n1: ${text}\n3: ${text}`) });
  await gm.run('/recap', { since: text });
  await gm.run('/request skill:Climb', { due: text });
  await gm.run('/request skill:Climb', { who: `x ${text}` });
  outcomes.push(...(await tour(gm, '/library list', { name: called('edited') })));
  await gm.run('/clock remove', { name: `# ${text}` });
  for (const line of ['/undo', '/undo', '/history changes']) await gm.run(line);

  expect(routesUsed(game, outcomes)).toEqual(expect.arrayContaining(PREP_ROUTES));
  const marked = messages.filter((message) => markupIn(message).some(({ type }) => UNWANTED.includes(type)));
  expect([...new Set(marked.map(textOf))]).toEqual([]);
  expect(new Set(messages.flatMap(({ pings }) => pings))).toEqual(new Set([gm.id, p1.id]));
});

test("a game file's text is never markup or a ping, wherever it is shown", async () => {
  const game = await openGame();
  const { gm, p1, p2, standIn } = game;
  const long = '# ||s|| @everyone <@&123456789012345678> [a](https://x.yz) `c';
  const name = '`c ||s|| @everyone [a](https://x.yz)';
  const [won, lost, tag, push] = ['||won|| @here `c', '[lost](https://x.yz)', '||tag|| @everyone', '||push|| @here `c'];
  const upload = (more) => ({
    file: file(
      'a.json',
      JSON.stringify({
        name,
        credit: `${long} credit`,
        about: [`${long} about`],
        values: [{ names: ['Might'], max: 5 }],
        counters: { Health: { max: 9 }, Tokens: { start: 2 } },
        switches: { Gritty: { default: true, about: `${long} switch` } },
        rolls: {
          check: {
            dice: '1d6 + @value',
            target: 4,
            outcomes: [
              { when: 'margin >= 0', name: won, kind: 'success' },
              { name: lost, kind: 'failure' },
            ],
            tags: [{ name: tag, count: 'total' }],
            pushes: [{ name: push, times: 10, cost: { Tokens: 1 } }],
            ...more,
          },
        },
        attack: { roll: 'check', hits: ['success'] },
        turns: { by: '1d6' },
      }),
    ),
  });
  const messages = [];
  standIn.on('message', (message) => messages.push(structuredClone(message)));

  await gm.run('/game add', upload());
  await gm.run('/table open', { system: name });
  await p1.run('/character create name:Lailyn sheet:Might 1, Attack Club 1d6');
  await p2.run('/character create name:Sandor sheet:Might 1');
  game.rolling(1, 6);
  const roll = await p1.run('/check skill:Might');
  // The third can't be paid for.
  for (let times = 0; times < 3; times++) await roll.press(push);
  const request = await gm.run('/request skill:Might');
  await request.press('Roll for the rest');
  await (await request.press('Push…', p2)).press(push);
  await request.press('Results');
  await (await p1.run('/contest skill:Might against:Sandor')).press('Roll', p2);
  await viaOptions(roll, 'Void', gm);
  await p1.run('/help', { topic: name });
  for (const line of [
    'attack weapon:Club target:Sandor',
    'check skill:Nonsense',
    'odds skill:Might',
    'odds skill:Might as:party',
    'advance level',
    'sheet',
    'sheet share:True',
    'party',
    'table show',
    'character list',
    'character export',
    'game list',
    'game export',
    'history rolls',
    'history changes',
    'history luck',
  ])
    await p1.run(`/${line}`);
  for (const line of ['/help', '/character build name:Pip']) await tour(p1, line);
  await tour(gm, '/help');
  await gm.run('/table rule name:Gritty value:off');
  await gm.run('/game add', upload());
  for (const mistake of [{ [long]: 1 }, { dice: long }, { like: long }]) await gm.run('/game add', upload(mistake));
  await (
    await gm.run('/game add', upload({ tags: [{ name: lost, when: 'total = 1' }], pushes: [], outcomes: [] }))
  ).press('Use the new version');
  await (await gm.run('/game remove', { name })).press('Remove');

  const marked = messages.filter((message) => markupIn(message).some(({ type }) => UNWANTED.includes(type)));
  expect(marked.map(textOf)).toEqual([]);
  expect(new Set(messages.flatMap(({ pings }) => pings))).toEqual(new Set([p1.id, p2.id]));
  const read = messages
    .flatMap(markupIn)
    .map(({ type, content }) => (type === 'text' ? content : ''))
    .join('')
    .replaceAll('\u200b', '');
  const texts = [name, won, lost, tag, push, `${long} credit`, `${long} about`];
  expect(texts.filter((text) => !read.includes(text))).toEqual([]);
});

test('mentions, emoji and links in a note read normally, and ping nobody', async () => {
  const { gm, p1, p3, channel } = await ironTable();
  const tags = `<@${p3.id}> <@&123456789012345678> <#${channel.id}> <a:fire_ball:123456789012345678> 🔥`;
  const note = `${tags} see https://x.yz/a_b_c, **now**`;
  const lore = await (await gm.run('/lore topic:Ruins skill:Lore')).submit({ scale: `0: ${note}` });
  const outcomes = [
    await p1.run('/check skill:Climb', { note }),
    await gm.run('/difficulty set rating:5', { note }),
    await gm.run('/request skill:Swim', { note }),
    await gm.run('/award amount:1', { reason: note }),
    await (await lore.press('Recall', p1)).press('Share'),
  ];
  for (const { publicText, posted } of outcomes) {
    expect(publicText).toContain(`${tags} see <https://x.yz/a_b_c>, \\*\\*now\\*\\*`);
    expect(posted.pings.filter((id) => id === p3.id || id === 'roles')).toEqual([]);
  }
});
