import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { commands, presses } from '../../src/commands/index.ts';
import { file, ironTable, VAST } from '../support/game.ts';
import { buttonsOf, everythingOf, menusOf } from '../support/people.ts';

// Who may do what, in the channel of a table where the player owns Lailyn. The other GM runs another table.
const ROLES = ['stranger', 'player', 'otherGm', 'gm'];
const ANYONE = ROLES;
const OWNER_OR_GM = ['player', 'gm'];
const OWNER = ['player'];
const GM = ['gm'];

// Any other refusal means that a row of the table does not try what it is meant to.
const DENIALS = ['not-gm', 'not-yours', 'no-character', 'unknown-name', 'nothing-to-do', 'secret'];

const gameFile = (name, dice = '1d6') => ({
  file: file('a.yaml', `name: ${name}\nvalues: [{ names: [Luck], max: 5 }]\nrolls: { check: { dice: ${dice} } }`),
});
const tableFile = (characters = []) => ({
  file: file(
    'table.json',
    JSON.stringify({
      format: 'tableside-table',
      version: 2,
      name: 'Moved',
      game: 'Iron & Aether',
      houseRules: {},
      characters,
    }),
  ),
});
const UPLOADS = {
  'character import': { file: file('new.txt', 'Name New') },
  'game add': gameFile('New'),
  'library import': { file: file('new.txt', '1-3: Rain\n4-6: Sun') },
  'table import': tableFile(),
};

const LAILYN = 'character:Lailyn';
const COMMANDS = [
  ...['check skill:Climb', 'attack weapon:Flail', 'roll dice:d6', 'contest skill:Climb against:Sandor'].map((line) => [
    `${line} as:Lailyn`,
    OWNER_OR_GM,
  ]),
  ...[
    'check skill:Climb as:Ork',
    'check skill:Climb as:party',
    'sheet character:Ork',
    'odds skill:Climb as:Ork',
    'character delete character:Ork',
  ].map((line) => [line, GM]),
  ...[
    'sheet share:True',
    'character set sheet:STR 4',
    'character edit',
    'character rename name:Lai',
    'character export',
    'advance level',
    'advance skill skill:Swim',
    'advance expertise skill:Elemancy statistic:INT',
    'effect add name:Rage bonus:1',
    'effect remove name:Old',
    'track name:Health change:-1',
    'item add name:Rope',
    'item remove name:Torch',
    'item give name:Torch to:Sandor',
  ].map((line) => [`${line} ${LAILYN}`, OWNER_OR_GM]),
  ...['use', 'leave', 'delete'].map((verb) => [`character ${verb} ${LAILYN}`, OWNER]),
  ...[
    'character create name:New npc:True',
    'character create name:New owner:@p3',
    'award amount:1',
    'table rule name:wounds value:off',
    'table gm add:@p3',
    `table unseat ${LAILYN}`,
    'table close',
    'table export',
    'table link remove:True',
  ].map((line) => [line, GM]),
  ...[
    'homebrew skill name:Hacking ability:INT',
    'homebrew weapon name:Flail die:d8',
    'homebrew remove name:Dancing',
    'difficulty set rating:5',
    'difficulty clear',
    'request skill:Swim',
    'lore topic:Ruins skill:Lore',
  ].map((line) => [line, GM]),
  ...['fight add character:Ork', 'fight remove character:Sandor', 'fight end'].map((line) => [line, GM]),
  ...['add name:Rope', 'remove name:Tent', 'give name:Tent to:Sandor'].map((line) => [
    `item ${line} character:party`,
    OWNER_OR_GM,
  ]),
  ['item add name:Rope character:Ork', GM],
  ['track name:Health change:-1 character:Lailyn, Sandor', GM],
  ['fight move character:Sandor', GM],
  ['fight add character:Ork hidden:True ally:True', GM],
  // Damage to anyone else's only waits for the GM's Apply.
  ['damage amount:1 target:Lailyn', ANYONE],
  ['damage amount:1', OWNER],
  ['heal amount:1 target:Sandor', OWNER_OR_GM],
  ['heal amount:1 target:Troll', GM, 'turn'],
  ['odds weapon:Flail as:Quick target:Troll', GM, 'turn'],
  ['odds weapon:Flail as:Lailyn target:Sandor', ANYONE],
  ['rest kind:day who:Weary', OWNER_OR_GM, 'war'],
  ['rest kind:day who:party', GM, 'war'],
  ['fight start', GM, 'thread'],
  ['table open system:Iron & Aether', ANYONE, 'empty'],
  ['table open system:Iron & Aether', []],
  ['undo', ANYONE],
  // The GM has added Homemade, and runs it in the channel called homemade.
  ...['game add', 'game list', 'game export name:Fate'].map((line) => [line, ANYONE]),
  ['game export', ANYONE, 'homemade'],
  ['game export name:Homemade', GM],
  ['table open system:Homemade', GM, 'empty'],
  ['game remove name:Homemade', GM, 'homemade'],
  ...[
    `sheet ${LAILYN}`,
    'odds skill:Climb as:party',
    'roll dice:d6',
    'character create name:New',
    'character build',
    'character import',
    'character list',
    'party',
    'table show',
    'difficulty show',
    'fight show',
    'help',
  ].map((line) => [line, ANYONE]),
  ...[
    'history rolls',
    'history changes',
    'history luck',
    'history export',
    'saved add name:Zap dice:d6',
    'saved list',
    'saved remove name:Old',
    'privacy export',
    'privacy delete',
  ].map((line) => [line, ANYONE]),
  // Everyone's library has Weather and Pit, and only the GM's has Ambush.
  ...['save name:New kind:table text:a; b', 'list', 'import', 'export'].map((line) => [`library ${line}`, ANYONE]),
  ...['show', 'edit', 'remove', 'use'].flatMap((verb) => [
    [`library ${verb} name:Weather`, ANYONE],
    [`library ${verb} name:Ambush`, GM],
  ]),
  ...['Pit', 'Wolf', 'Pack', 'Legend'].map((name) => [`library use name:${name}`, GM]),
  ['fight add character:Pack', GM],
  ['fight start character:Pack due:1d', GM, 'thread'],
  ['request skill:Swim damage:2d6 who:Lailyn due:1d', GM],
  ['request skill:Swim save:Flood', ANYONE],
  ['lore topic:Ruins skill:Lore save:True', GM],
  ['homebrew skill name:Hacking ability:INT hidden:True', GM],
  ...['add name:New', 'tick name:Chase', 'tick name:Doom by:0', 'remove name:Chase'].map((line) => [
    `clock ${line}`,
    GM,
  ]),
  ...['waiting', 'recap'].map((line) => [line, ANYONE]),
  ['recap share:True', OWNER_OR_GM],
  ['table import', GM],
  ['table import', ANYONE, 'empty'],
];

const ON_MESSAGES = [
  ['attack', 'Roll options', ANYONE],
  ['blind', 'Roll options', ANYONE],
  ['request', 'Roll options', GM],
  ['lore', 'Roll options', GM],
  ...['request', 'lore', 'fight'].map((message) => [message, 'Save to library', GM]),
];

const MENUS = [
  ['longResults', 'Void a roll', GM],
  ['builder', '', OWNER],
  ...['Roll a skill', 'Attack'].map((placeholder) => ['sheet', placeholder, OWNER_OR_GM]),
  ['sheet', 'Turn to', ANYONE],
  ['gear', 'Use, give', OWNER_OR_GM],
  ['notes', 'Change or remove', OWNER_OR_GM],
  ...['Roll a skill', 'Turn to'].map((placeholder) => ['npcSheet', placeholder, GM]),
  ['gmHelp', 'Read about', ANYONE],
  ['library', 'Open an entry', GM],
  ['turn', 'Attack with', OWNER_OR_GM, 'turn'],
  ...['Attack with', 'Whom'].flatMap((placeholder) => [
    ['panel', placeholder, OWNER_OR_GM, 'turn'],
    ['npcPanel', placeholder, GM, 'npcTurn'],
  ]),
];

const BUTTONS = [
  ['attack', 'Roll again', OWNER],
  ...['Apply', 'Adjust…'].map((label) => ['attack', label, GM]),
  ['options', 'Void', GM],
  ...['See result', 'Reveal'].map((label) => ['blind', label, GM]),
  ...['Roll', 'Roll with…'].map((label) => ['request', label, OWNER]),
  ...['Roll for the rest', 'Results', 'Reveal', 'Close'].map((label) => ['request', label, GM]),
  ['results', 'Void Sandor', GM],
  ['contest', 'Roll', OWNER_OR_GM],
  ['lore', 'Recall', OWNER],
  ['lore', 'Results', GM],
  ['recalled', 'Share', OWNER],
  ['fight', 'Next', OWNER_OR_GM],
  ...['Check', 'Heal', 'Condition'].flatMap((label) => [
    ['turn', label, OWNER_OR_GM, 'turn'],
    ['npcTurn', label, GM, 'npcTurn'],
  ]),
  ...['Damage', 'End fight'].map((label) => ['turn', label, GM, 'turn']),
  ...['Advantage', 'Next'].flatMap((label) => [
    ['panel', label, OWNER_OR_GM, 'turn'],
    ['npcPanel', label, GM, 'npcTurn'],
  ]),
  ...['Act', 'Next'].map((label) => ['npcTurn', label, GM, 'npcTurn']),
  // The player's Next led here.
  ['npcTurn', 'Back', OWNER_OR_GM, 'npcTurn'],
  ['dying', 'Enduring save', OWNER_OR_GM, 'dying'],
  ['dying', 'Stable', GM, 'dying'],
  ...['Stable', 'Dead', 'Back'].map((label) => ['failed', label, GM, 'failed']),
  ['dyingSheet', 'Enduring save', OWNER_OR_GM, 'war'],
  ['fightOver', 'Rest…', OWNER_OR_GM, 'war'],
  ['trap', 'Damage those who failed', GM, 'war'],
  ...['Adjust…', 'Undo'].map((label) => ['landed', label, GM, 'war']),
  ['unseated', 'Join', OWNER],
  ['approval', 'Approve', GM],
  ['question', 'DEX', OWNER],
  ['removal', 'Remove', GM],
  ['newVersion', 'Use the new version', GM],
  ...['Health…', 'Counters…', 'Level up', 'Spend points'].map((label) => ['sheet', label, OWNER_OR_GM]),
  ['gear', 'Add an item…', OWNER_OR_GM],
  ...['Add a note…', 'Portrait…'].map((label) => ['notes', label, OWNER_OR_GM]),
  ...['Health…', 'Level up'].map((label) => ['npcSheet', label, GM]),
  ...['Back', 'Next', 'Surprise me'].map((label) => ['builder', label, OWNER]),
  ...['Start over', 'Finish'].map((label) => ['review', label, OWNER, 'fate']),
  ['longStep', 'More…', OWNER, 'vast'],
  ...['Back', 'Finish'].map((label) => ['gmLevelling', label, GM]),
  ['newcomerHelp', 'Build a character', ANYONE],
  ['playerHelp', 'My sheet', OWNER],
  ...['The party', 'This table', 'Show the fight', 'Library'].map((label) => ['gmHelp', label, ANYONE]),
  ['gmHelp', 'Ask for a roll', GM],
  ['threadHelp', 'Start a fight', GM, 'thread'],
  ['emptyHelp', 'Open a table', ANYONE, 'empty'],
  // At the same GM's table of Fate.
  ...['Invoke +2', 'Invoke to reroll'].map((label) => ['pushable', label, OWNER_OR_GM, 'fate']),
  ['secretPushable', 'Invoke +2', OWNER_OR_GM, 'fate'],
  ['npcPushable', 'Invoke +2', GM, 'fate'],
  ['pushableRequest', 'Push…', OWNER_OR_GM, 'fate'],
  ...['Use', 'Edit', 'Remove'].map((label) => ['entry', label, GM]),
  // It shows the presser's own.
  ['entry', 'Library', ANYONE],
  ...['Tick', 'Back'].map((label) => ['clock', label, GM]),
  ...['Tick', 'Back', 'Reveal'].map((label) => ['hiddenClock', label, GM]),
  ['slowRequest', 'Nudge', OWNER_OR_GM],
  ['slowTurn', 'Nudge', OWNER_OR_GM, 'slowTurn'],
  ['moved', 'Take up my character', OWNER, 'moved'],
];

async function fateTable(gm, player) {
  await gm.run('/table open system:Fate');
  await player.run('/character create name:Zird sheet:Lore 4');
  await gm.run('/character create name:Thug npc:True sheet:Fight 2');
  const pushableRequest = await gm.run('/request skill:Lore');
  await pushableRequest.press('Roll', player);
  const secret = await player.run('/check skill:Lore visibility:gm');
  const ofNpc = await gm.run('/check skill:Fight as:Thug');
  // The channel is not shown the pushes of these two, so they are tried under the public roll.
  const asGmSees = async (roll) => ({ ...(await roll.press('See result', gm)), posted: roll.posted });
  return {
    pushableRequest,
    pushable: await player.run('/check skill:Lore'),
    secretPushable: await asGmSees(secret),
    npcPushable: await asGmSees(ofNpc),
  };
}

/** The private messages that are played by tapping. */
async function screens({ gm, p1: player, stranger }, places) {
  await gm.run('/game add', VAST);
  await gm.in(places.vast).run('/table open system:Vast');
  await player.run('/character set sheet:Wields Flail, Counter Luck 2/3, Note Owes');
  const page = async (name) => (await player.run('/sheet')).choose(name);
  return {
    sheet: await player.run('/sheet'),
    gear: await page('Gear'),
    notes: await page('Notes'),
    npcSheet: await gm.run('/sheet character:Ork'),
    builder: await (await player.run('/character build')).press('Next'),
    review: await (await player.in(places.fate).run('/character build')).press('Surprise me'),
    longStep: await player.in(places.vast).run('/character build'),
    gmLevelling: await (await gm.run('/sheet character:Sandor')).press('Level up'),
    newcomerHelp: await stranger.run('/help'),
    playerHelp: await player.run('/help'),
    gmHelp: await gm.run('/help'),
    threadHelp: await gm.in(places.thread).run('/help'),
    emptyHelp: await gm.in(places.empty).run('/help'),
  };
}

/** At another of the GM's tables, a thread for each kind of turn. The player has a character in each. */
async function fights(game, places) {
  places.war = game.newChannel();
  const [gm, player] = [game.gm, game.p1].map((person) => person.in(places.war));
  const armed = 'Wields Flail, Attack Bite 1d6';
  await gm.run('/table open system:Iron & Aether');
  await gm.run(`/character create name:Troll npc:True sheet:${armed}, Health 99`);
  const cast = { Quick: 30, Done: 30, Fallen: 0, Fading: 30, Forlorn: 0, Weary: 20 };
  for (const [name, health] of Object.entries(cast))
    await player.run(`/character create name:${name} sheet:AGI 5, ${armed}, Health ${health}/30`);
  await game.p2.in(places.war).run('/character create name:Other sheet:Health 20/30');
  await gm.run('/damage amount:99 target:Fading');
  const inThread = (name, line) => {
    places[name] = game.newChannel({ parentId: places.war.id });
    return gm.in(places[name]).run(`/fight start ${line}`);
  };
  const turn = await inThread('turn', 'who:Quick character:Troll');
  const done = await inThread('npcTurn', 'who:Done character:Troll');
  const trap = await gm.run('/request skill:Climb rating:99');
  await trap.press('Roll', player);
  const ended = await gm.run('/fight start who:Weary');
  const shown = {
    turn,
    panel: await turn.choose('Flail'),
    dying: await inThread('dying', 'who:Fallen'),
    failed: await (await inThread('failed', 'who:Fading')).press('Next'),
    dyingSheet: await player.run('/sheet character:Forlorn'),
    fightOver: await (await ended.press('End fight')).press('End it'),
    trap,
    landed: await player.run('/damage amount:1'),
  };
  // Last, since a player can't go back once anyone has acted.
  const npcTurn = await done.press('Next', player.in(places.npcTurn));
  return { ...shown, npcTurn, npcPanel: await npcTurn.press('Act', gm.in(places.npcTurn)) };
}

/** Libraries, clocks, what waits for Sandor's player, and a table that has come from a file. */
async function prep(game, places, people) {
  const { gm, p1: player } = game;
  const entries = [
    ['Weather', 'table', 'Rain; Sun'],
    ['Pit', 'trap', 'Skill: Climb'],
    ['Wolf', 'npc', 'STR 2, Health 9'],
    ['Pack', 'encounter', '2 Wolf'],
    ['Legend', 'lore', 'Skill: Lore\n0: old'],
  ];
  for (const person of Object.values(people))
    for (const [name, kind, text] of entries) await person.run('/library save', { name, kind, text });
  for (const line of ['name:Chase', 'name:Doom hidden:True']) await gm.run(`/clock add ${line}`);
  Object.assign(places, { slowTurn: game.newChannel({ parentId: places.fate.id }), moved: game.newChannel() });
  await game.p2.in(places.fate).run('/character create name:Slow sheet:Lore 1');
  const lailyn = JSON.parse(
    (await player.run('/character export character:Lailyn')).files.find(({ name }) => name.endsWith('.json')).data,
  );
  return {
    entry: await gm.run('/library save name:Ambush kind:encounter text:3 Wolf'),
    library: await gm.run('/library list'),
    clock: await gm.run('/clock tick name:Chase'),
    hiddenClock: await gm.run('/clock tick name:Doom'),
    slowRequest: await gm.run('/request skill:Swim who:Sandor due:30d'),
    slowTurn: await gm.in(places.slowTurn).run('/fight start who:Slow due:30d'),
    moved: await gm.in(places.moved).run('/table import', tableFile([{ ...lailyn, name: 'Twin', owner: player.id }])),
  };
}

async function busyTable() {
  const game = await ironTable();
  const { gm, p1: player, p2, p3, stranger } = game;
  const otherGm = game.person('otherGm');
  await otherGm.in(game.newChannel()).run('/table open system:Iron & Aether');
  await gm.in(game.newChannel()).run('/table link');
  await player.in(game.newChannel()).run('/character create name:Spare sheet:STR 1');
  await p3.in(game.newChannel()).run('/character create name:Master sheet:Climb 6');
  const places = {
    thread: game.newThread(),
    empty: game.newChannel(),
    fate: game.newChannel(),
    homemade: game.newChannel(),
    vast: game.newChannel(),
  };
  await gm.run('/game add', gameFile('Homemade'));
  await gm.in(places.homemade).run('/table open system:Homemade');
  const pushables = await fateTable(gm.in(places.fate), player.in(places.fate));
  const people = { stranger, player, otherGm, gm };
  for (const person of Object.values(people)) await person.run('/saved add name:Old dice:d4');
  const lore = await (await gm.run('/lore topic:Tower skill:Lore')).submit({ scale: '0: old' });
  const shown = {
    ...pushables,
    removal: await gm.run('/game remove name:Homemade'),
    newVersion: await gm.run('/game add', gameFile('Homemade', '1d8')),
    lore,
    recalled: await lore.press('Recall', player),
    attack: await player.run('/attack weapon:Flail target:Sandor'),
    blind: await player.run('/check skill:Climb visibility:blind'),
    unseated: await player.run('/check skill:Climb as:Spare'),
    question: await player.run('/check skill:Thieving Tools'),
    approval: await p3.run('/character use'),
    contest: await p2.run('/contest skill:Climb against:Lailyn'),
    request: await gm.run('/request skill:Lore visibility:blind'),
    fight: await gm.run('/fight start'),
  };
  await shown.request.press('Roll', p2);
  shown.results = await shown.request.press('Results');
  shown.options = await gm.runOn(shown.attack.posted, 'Roll options');
  const long = await gm.run('/request skill:Steal');
  for (const _ of [1, 2]) {
    await long.press('Roll for the rest');
    const results = await long.press('Results');
    for (const label of results.buttons.filter((each) => each.startsWith('Void '))) await results.press(label);
  }
  await long.press('Roll for the rest');
  shown.longResults = await long.press('Results');
  await gm.run('/item add name:Tent character:party');
  await player.run('/item add name:Torch');
  await gm.run('/difficulty set rating:9');
  await gm.run('/homebrew skill name:Dancing ability:AGI');
  await player.run('/character set sheet:Elemancer 1, Effect Old +1');
  Object.assign(shown, await screens(game, places), await prep(game, places, people), await fights(game, places));

  // Each attempt starts from this same state.
  const names = game.sqlite
    .prepare("select name from sqlite_master where type = 'table' and name not in ('receipts', 'sqlite_sequence')")
    .pluck()
    .all();
  // On its own connection, since turning foreign keys off and on would make the bot's prepare every query again.
  const keeper = new Sqlite(game.path);
  onTestFinished(() => void keeper.close());
  keeper.pragma('foreign_keys=off');
  for (const name of names) keeper.exec(`create temp table kept_${name} as select * from ${name}`);
  const steps = names
    .flatMap((name) => [`delete from ${name}`, `insert into ${name} select * from kept_${name}`])
    .map((sql) => keeper.prepare(sql));
  const putBack = keeper.transaction(() => {
    for (const step of steps) step.run();
  });
  const messages = [...game.standIn.messages.byId.values()].map((message) => [message, { ...message }]);
  const reset = () => {
    for (const [message, kept] of messages) Object.assign(message, kept);
    game.time += 60_000;
    putBack();
  };
  const before = game.stored();

  const wasMenu = ({ exchange }) => exchange.payload.data.values !== undefined;
  const isAsKept = (shown) =>
    messages.some(([message, kept]) => message === shown && everythingOf(kept) === everythingOf(shown));

  /** The roles for which it worked. A refusal has to be private and change nothing. */
  async function allowed(attempt) {
    const roles = [];
    for (const role of ROLES) {
      reset();
      const outcome = await attempt(people[role]);
      const refusal = game.refusalOf(outcome);
      // Another's entry can't be told from one that has been removed.
      const denials = outcome.text.includes('not in your library') ? ['gone'] : [undefined, ...DENIALS];
      expect(denials, `${role}: ${outcome.text}`).toContain(refusal);
      // A public menu is cleared by drawing its message again as it was.
      const told = outcome.messages.filter((each) => !each.onlyFor && !(wasMenu(outcome) && isAsKept(each)));
      if (refusal) expect([told, game.stored()]).toEqual([[], before]);
      else roles.push(role);
    }
    return roles;
  }
  return { game, places, shown, allowed };
}

test("what is offered with a refused sheet is its writer's alone", async () => {
  const game = await ironTable();
  const { message } = await game.p1.run('/character set sheet:Luck 7');
  expect(buttonsOf(message).map(({ label }) => label)).toEqual(['Fix', 'Keep as notes']);
  const { posted } = await game.gm.run('/roll dice:d6');
  for (const { custom_id } of buttonsOf(message))
    await game.refuses(() => game.gm.pressId(posted, custom_id), /someone else/);
});

test('every command, as each kind of person', { timeout: 200_000 }, async () => {
  const { game, places, shown, allowed } = await busyTable();
  for (const [line, expected, place] of COMMANDS) {
    expect
      .soft(await allowed((person) => person.in(places[place] ?? game.channel).run(`/${line}`, UPLOADS[line])), line)
      .toEqual(expected);
  }
  for (const [message, name, expected] of ON_MESSAGES)
    expect(await allowed((person) => person.runOn(shown[message].posted, name)), `${name} on ${message}`).toEqual(
      expected,
    );
  const tried = [...COMMANDS.map(([line]) => line), ...ON_MESSAGES.map(([, name]) => name)];
  expect([...commands.keys()].filter((name) => !tried.some((line) => `${line} `.startsWith(`${name} `)))).toEqual([]);
});

test('every button, as each kind of person', { timeout: 200_000 }, async () => {
  const { game, places, shown, allowed } = await busyTable();
  const ids = BUTTONS.map(
    ([name, label]) => shown[name].messages.flatMap(buttonsOf).find((button) => button.label === label).custom_id,
  );
  for (const [index, [name, label, expected, place]] of BUTTONS.entries()) {
    // A private message's button is tried from a public one, so that the bot's own check is what is tested.
    const under = shown[name].posted ?? shown.attack.posted;
    expect
      .soft(
        await allowed((person) => person.in(places[place] ?? game.channel).pressId(under, ids[index])),
        `${label} on ${name}`,
      )
      .toEqual(expected);
  }
  for (const [name, placeholder, expected, place] of MENUS) {
    const menu = shown[name].menus.find((each) => each.placeholder.startsWith(placeholder));
    // So is its menu, which has to be on the message for its values to count.
    const message = shown[name].messages.find((each) =>
      menusOf(each).some(({ custom_id }) => custom_id === menu.custom_id),
    );
    const under = message.onlyFor ? shown.attack.posted : message;
    const choose = (person) => {
      if (message.onlyFor) under.components = [{ type: 1, components: [menu] }];
      return person.in(places[place] ?? game.channel).chooseIds(under, menu.custom_id, [menu.options[0].value]);
    };
    expect.soft(await allowed(choose), `${placeholder} on ${name}`).toEqual(expected);
    ids.push(menu.custom_id);
  }
  expect([...presses.keys()].filter((action) => !ids.some((id) => id.split(':')[0] === action))).toEqual([]);
});

test("a new version of a game changes a table only in its GM's hands", async () => {
  const { game, places, allowed } = await busyTable();
  const changers = [];
  const adders = await allowed(async (person) => {
    const editions = () =>
      game.sqlite.prepare('select edition from tables union all select edition from characters').pluck().all().join();
    const before = editions();
    const added = await person.in(places.homemade).run('/game add', gameFile('Homemade', '1d8'));
    const outcome = added.buttons.includes('Use the new version') ? await added.press('Use the new version') : added;
    if (editions() !== before) changers.push(person.user.name);
    return outcome;
  });
  expect([adders, changers]).toEqual([ANYONE, GM]);
});

test("a GM can't reach another table's records from their own channel", async () => {
  const { game, shown } = await busyTable();
  const away = game.stranger.in(game.newChannel());
  const { posted } = await away.run('/table open system:Iron & Aether');
  for (const name of [
    'attack',
    'blind',
    'request',
    'contest',
    'lore',
    'fight',
    'approval',
    'pushable',
    'pushableRequest',
    'turn',
    'npcTurn',
    'dying',
    'failed',
    'trap',
    'landed',
    'clock',
    'slowRequest',
    'slowTurn',
  ]) {
    for (const { custom_id } of buttonsOf(shown[name].posted)) {
      await game.refuses(() => away.pressId(posted, custom_id), /no such roll|not in this channel/);
    }
  }
  for (const name of ['sheet', 'gear', 'notes', 'npcSheet', 'builder', 'gmLevelling']) {
    for (const { custom_id } of shown[name].messages.flatMap(buttonsOf))
      await game.refuses(() => away.pressId(posted, custom_id), /not yours to see|someone else's/);
  }
  for (const id of ['gone:1', 'constructor:1', 'void:x', 'resume:', '']) {
    await game.refuses(() => away.pressId(posted, id), /no longer knows|no such roll|answered already/);
  }
});
