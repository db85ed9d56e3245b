import { expect, onTestFinished, test, vi } from 'vitest';
import { EVERYONE } from '../../src/play/disclose.ts';
import { DAY, file, ironTable } from '../support/game.ts';
import { takeReadersForGms, watch } from '../support/leaks.ts';
import { everythingOf } from '../support/people.ts';
import { PREP_ROUTES, routesUsed, tour } from '../support/touring.ts';

// The leak test, for what a GM prepares and for what is told afterwards.

const OF_LIBRARY = {
  "an entry's name": /SHELVED/i,
  'an unused entry': /UNUSED/i,
};
const OF_TABLE = {
  "a trap's hidden DR": /\b7[23]\d\d\b/,
  "a trap's damage": /\b6161\b/,
  "a saved NPC's numbers": /\b4242\b/,
  "an encounter's hidden NPC": /LURKER/i,
  'unreached lore': /UNREACHED/,
  'a hidden clock': /DOOMSDAY/i,
  'hidden homebrew': /Occultry|Soulreaver/i,
};
const MARKERS = { ...OF_LIBRARY, ...OF_TABLE, "a random table's hidden result": /OMEN/ };

const ENTRIES = [
  ['Wolf', 'npc', 'STR 2, Health 4242'],
  ['LURKER', 'npc', 'STR 2, Health 4242'],
  ['SHELVED pack', 'encounter', '2 Wolf\nLURKER (hidden)'],
  ['SHELVED legend', 'lore', 'Topic: Ruins\nSkill: Lore\n-9: known to all\n7301: UNREACHED'],
  ['SHELVED pit', 'trap', 'Skill: Climb\nDR: 7301\nHidden: yes\nDamage: 1d6+6161'],
  ['SHELVED signs', 'table', 'OMEN one; OMEN two'],
  ['UNUSED beast', 'npc', 'STR 2, Note UNUSED'],
  ['UNUSED band', 'encounter', '2 UNUSED beast'],
  ['UNUSED tale', 'lore', 'Skill: Lore\n0: UNUSED'],
  ['UNUSED snare', 'trap', 'Skill: Swim\nNote: UNUSED'],
  ['UNUSED list', 'table', 'UNUSED one; UNUSED two'],
];

const READING = [
  ...[
    'list',
    'export',
    'show name:S',
    'use name:U',
    'edit name:#7',
    'use name:#8',
    'show name:#9',
    'remove name:#11',
  ].map((rest) => `/library ${rest}`),
  ...['tick', 'tick name:D by:0', 'remove name:Dooms'].map((rest) => `/clock ${rest}`),
  ...['rolls', 'changes', 'export'].map((rest) => `/history ${rest}`),
  ...['/table show', '/table export', '/privacy export', '/recap since:start', '/waiting', '/party', '/fight show'],
  ...['/check skill:Occultr', '/attack weapon:Soulreave', '/odds skill:Ocultry', '/character set sheet:Ocultry 1'],
  ...['/homebrew remove name:Oc', '/fight add character:U', '/sheet character:Ork', '/character export'],
];
const TYPING = [
  ...['use', 'show', 'edit', 'remove', 'save'].map((verb) => `/library ${verb} name:`),
  ...['/clock tick name:', '/clock remove name:', '/homebrew remove name:', '/lore topic:', '/recap since:'],
  ...['/fight start character:', '/fight add character:', '/fight start who:', '/request who:', '/request due:'],
  ...['/check', '/odds', '/request', '/lore', '/contest', '/advance skill', '/check as:Ork'].map(
    (line) => `${line} skill:Occ`,
  ),
  ...['/attack', '/odds', '/attack as:Ork'].map((line) => `${line} weapon:Soul`),
  ...['/effect add on:Occ', '/help topic:', '/attack target:', '/history rolls roll:'],
];

/** A table whose GM has prepared and used each kind of thing, watched from before the first. */
async function prepared(markers) {
  const game = await ironTable();
  const { gm, p1 } = game;
  const watching = watch(game, markers);
  const outcomes = [];
  const keep = (outcome) => outcomes[outcomes.push(outcome) - 1];
  const run = async (line, values) => keep(await gm.run(line, values));
  for (const [name, kind, text] of ENTRIES) await run('/library save', { name, kind, text });
  await run('/library import', { file: file('UNUSED.txt', '1-3: UNUSED\n4-6: UNUSED too') });
  await run('/request skill:Swim rating:7301 damage:6161 save:UNUSED flood');
  keep(await (await run('/lore topic:UNUSED myth skill:Lore save:True')).submit({ scale: '0: UNUSED' }));
  for (const line of [
    '/homebrew skill name:Occultry ability:INT hidden:True',
    '/homebrew weapon name:Soulreaver category:Medium die:d8 hidden:True',
    '/homebrew weapon name:Soulreaver die:d10',
    '/homebrew remove name:Soulreaver',
    '/undo',
    '/character set character:Ork sheet:Occultry 3, Wields Soulreaver',
    '/clock add name:Chase',
    '/clock add name:DOOMSDAY hidden:True',
    '/clock tick name:DOOMSDAY by:2',
    '/clock remove name:DOOMSDAY',
    '/undo',
    '/library use name:SHELVED signs hidden:True',
    '/library use name:Wolf',
    '/fight start character:SHELVED pack',
    '/fight add character:SHELVED pack',
    '/fight end',
    '/request skill:Swim damage:1d6+6161',
  ])
    await run(line);
  const fight = await run('/library use name:SHELVED pack due:1d');
  const lore = await run('/library use name:SHELVED legend');
  const trap = await run('/library use name:SHELVED pit due:1d');
  keep(await (await lore.press('Recall', p1)).press('Share'));
  for (const label of ['Roll', 'Nudge']) keep(await trap.press(label, p1));
  for (const [index, { posted }] of [fight, lore, trap].entries())
    keep(await (await gm.runOn(posted, 'Save to library')).submit({ name: `SHELVED copy ${index}` }));
  await run('/fight move character:LURKER');
  const card = await run('/fight show');
  keep(await card.press('Nudge', p1));
  expect(outcomes.filter(game.refusalOf).map(({ text }) => text)).toEqual([]);

  /** Tries all that could show a secret, and returns which markers have leaked. */
  async function pry(...people) {
    const { received, seeForm, leaks } = watching;
    for (const person of people) {
      for (const line of TYPING) received.push(...(await person.suggestions(line)));
      for (const { posted } of [card, lore, trap]) {
        const asked = await person.runOn(posted, 'Save to library');
        seeForm(asked, person);
        if (asked.form) await asked.submit({ name: 'Mine' });
      }
      for (const line of [...READING, '/character edit', '/lore topic:Ruins skill:Lore']) {
        game.time += 60_000;
        seeForm(await person.run(line), person);
      }
      for (const line of ['/library list', '/sheet', '/help', '/character build name:Pip', '/table show'])
        for (const outcome of await tour(person, line, { change: '-1' })) seeForm(outcome, person);
    }
    return leaks();
  }
  return { ...watching, outcomes, pry };
}

test('nothing that a GM has prepared reaches a player or a stranger', { timeout: 200_000 }, async () => {
  const { game, outcomes, everything, pry } = await prepared(MARKERS);
  const { gm, p1, stranger } = game;
  game.time += DAY;
  await game.restart();
  await vi.waitFor(() => expect(everything()).toMatch(/Time is up.*a turn/));
  for (const line of ['/clock tick name:Chase', '/recap share:True']) await gm.run(line);
  const upload = (await gm.run('/table export')).files.find(({ name }) => name === 'table.json');
  const away = game.newChannel();
  const arrived = await gm
    .in(away)
    .run('/table import', { file: file(upload.name, String(upload.data).replace('Lailyn', 'Twin')) });
  outcomes.push(await arrived.press('Take up my character', p1.in(away)));
  for (const line of READING) await p1.in(away).run(line);
  expect(await pry(p1, stranger)).toEqual([]);

  // The first entry of the list is this one, which is safe to use.
  await gm.run('/library save name:A breeze kind:table text:Rain; Sun');
  outcomes.push(...(await tour(gm, '/library list')));
  outcomes.push(...(await tour(gm, '/clock add name:Tide hidden:True')));
  const clock = await gm.run('/clock tick name:DOOMSDAY');
  for (const label of ['Tick', 'Back']) outcomes.push(await clock.press(label));
  outcomes.push(await (await gm.run('/clock tick name:Tide')).press('Reveal'));
  await gm.run('/fight end');
  await gm.run('/recap since:start share:True');
  expect(routesUsed(game, outcomes)).toEqual(expect.arrayContaining(PREP_ROUTES));
  expect(Object.keys(MARKERS).filter((secret) => MARKERS[secret].test(everything()))).toEqual([]);
});

test("another GM of the table has its secrets, and nothing of the first one's library", {
  timeout: 200_000,
}, async () => {
  const { game, pry } = await prepared(MARKERS);
  await game.gm.run('/table gm add:@p3');
  expect(await pry(game.p3)).toEqual(Object.keys(OF_TABLE));
});

test('a GM who has taken the place of another has none of their secrets', { timeout: 200_000 }, async () => {
  const { game, pry } = await prepared(MARKERS);
  const { moderator, p3 } = game;
  await moderator.run('/table gm add:@p3 remove:@gm');
  expect(game.count('gms', 'active')).toBe(1);
  expect(await pry(p3, moderator)).toEqual([]);
});

test("it finds the table's secrets when the channel and every reader are taken for GMs", {
  timeout: 200_000,
}, async () => {
  takeReadersForGms();
  EVERYONE.gmGenerations.push(0);
  onTestFinished(() => void EVERYONE.gmGenerations.pop());
  const { game, pry } = await prepared(MARKERS);
  expect(await pry(game.p1)).toEqual(
    expect.arrayContaining(["a trap's hidden DR", "an encounter's hidden NPC", 'a hidden clock', 'hidden homebrew']),
  );
});

test("a shared recap and a player's have only what was public where they are read", async () => {
  const game = await ironTable();
  const { gm, p1, p2 } = game;
  const places = {
    HERE: game.channel,
    THREAD: game.newThread(),
    PRIVATE: game.newChannel({ parentId: game.channel.id, isPrivate: true }),
    ELSEWHERE: game.newChannel(),
  };
  await gm.in(places.ELSEWHERE).run('/table link');
  for (const [word, place] of Object.entries(places)) {
    const [runner, player] = [gm.in(place), p2.in(place)];
    for (const name of [`${word}foe`, `Unseen${word}`])
      await runner.run('/character create npc:True sheet:Health 9', { name });
    for (const line of [
      `/fight start character:${word}foe`,
      `/fight add character:Unseen${word} hidden:True`,
      '/fight end',
      `/clock add name:${word}clock`,
      `/clock add name:Unseen${word} hidden:True`,
      `/clock tick name:Unseen${word}`,
      `/item add name:Unseen character:Ork`,
      `/item add name:${word}stash character:party`,
    ])
      await runner.run(line);
    await player.run(`/item add name:${word}loot`);
    const lore = async (topic) =>
      (await (await runner.run('/lore skill:Lore', { topic })).submit({ scale: `-9: ${topic}\n999: Unseen` })).press(
        'Recall',
        player,
      );
    await (await lore(`${word}lore`)).press('Share');
    await lore('Unseen');
  }
  const told = async (person, place, more = '') => {
    const { message } = await person.in(place).run(`/recap since:start${more}`);
    const inFile = String(message.files[0].data).match(/Unseen|[A-Z]{4,}[a-z]+/g);
    expect(everythingOf(message).match(/Unseen|[A-Z]{4,}[a-z]+/g)).toEqual(inFile);
    return [...new Set(inFile)].sort();
  };
  const of = (...words) =>
    words.flatMap((word) => ['foe', 'clock', 'stash', 'loot', 'lore'].map((what) => word + what)).sort();
  for (const [place, expected] of [
    [places.HERE, of('HERE', 'THREAD')],
    [places.THREAD, of('HERE', 'THREAD')],
    [places.PRIVATE, of('HERE', 'THREAD', 'PRIVATE')],
    [places.ELSEWHERE, of('ELSEWHERE')],
  ]) {
    for (const [person, more] of [[p1], [game.stranger], [p1, ' share:True'], [gm, ' share:True']])
      expect(await told(person, place, more)).toEqual(expected);
  }
  expect(await told(gm, places.HERE)).toEqual([...of(...Object.keys(places)), 'Unseen'].sort());
});

test('what is rolled or changed in a private thread stays out of history elsewhere, but for its maker and the GM', async () => {
  const game = await ironTable();
  const thread = game.newChannel({ parentId: game.channel.id, isPrivate: true });
  await game.p1.in(thread).run('/roll dice:1d7 note:poison');
  await game.p1.in(thread).run('/item add name:Dagger');
  const lines = ['/history rolls', '/history rolls roll:1', '/history changes', '/history export', '/history luck'];
  async function seenBy(person) {
    const seen = [];
    for (const line of lines) {
      game.time += 60_000;
      const { text, messages } = await person.run(line);
      const files = messages.flatMap((message) => message.files).filter(({ name }) => name.endsWith('.csv'));
      seen.push(/d7|Dagger/.test(text + files.map(({ data }) => data).join()));
    }
    return [...seen, (await person.suggestions('/history rolls roll:', 'roll')).length > 0];
  }
  expect(await seenBy(game.p2)).toEqual([false, false, false, false, false, false]);
  expect(await seenBy(game.p2.in(thread))).toEqual([true, true, true, true, true, true]);
  // Luck counts only what everyone here has seen.
  for (const person of [game.p1, game.gm]) expect(await seenBy(person)).toEqual([true, true, true, true, false, true]);
});
