import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { EVERYONE } from '../../src/play/disclose.ts';
import { PERMISSIONS, USUAL_PERMISSIONS } from '../../src/standin/world.ts';
import { file, ironTable, openGame } from '../support/game.ts';
import { takeReadersForGms, watch } from '../support/leaks.ts';
import { buttonsOf, everythingOf, menusOf } from '../support/people.ts';
import { FIGHT_ROUTES, routesUsed, tour, tourFights } from '../support/touring.ts';

const TOTAL = /= \*\*12\*\*/;

test.each([
  ['public', true, true, true],
  ['gm', false, true, true],
  ['blind', false, false, true],
  ['private', false, true, false],
])('a %s roll: the channel %s, the roller %s, a GM %s', async (visibility, channel, roller, gm) => {
  const game = await ironTable();
  game.rolling(9);
  const roll = await game.p1.run(`/check skill:Climb visibility:${visibility}`);
  expect([
    TOTAL.test(roll.publicText),
    TOTAL.test(roll.text),
    TOTAL.test((await game.gm.run('/history rolls')).text),
  ]).toEqual([channel, roller, gm]);
  expect(roll.publicText === '').toBe(visibility === 'private');
  if (channel || !gm) return;
  expect(roll.posted.command).toBeUndefined();
  await game.refuses(() => game.p2.press(roll.posted, 'See result'), /Only a GM/);
  expect((await game.gm.press(roll.posted, 'See result')).privateText).toMatch(TOTAL);
  await game.gm.press(roll.posted, 'Reveal');
  expect(roll.posted.content).toMatch(TOTAL);
});

test('a hidden difficulty shows the outcome, and cannot be probed in private', async () => {
  const game = await ironTable();
  const set = await game.gm.run('/difficulty set rating:11 hidden:True');
  expect([set.message.onlyFor, set.posted.command]).toEqual([game.gm.id, undefined]);
  game.rolling(9);
  const roll = await game.p1.run('/check skill:Climb');
  expect(roll.text).toMatch(/vs a hidden DR · Success\n-# ✅ STR \+3 · Amateur$/);
  expect((await roll.press('See result', game.gm)).privateText).toContain('Success\n-# ✅ 1 over');
  expect((await game.p1.run('/check skill:Climb visibility:private')).text).not.toMatch(/DR|Success|Failure/);
});

test("a secret party roll's difficulty stays hidden once the rolls are revealed", async () => {
  const { gm, p1 } = await ironTable();
  await (await gm.run('/check skill:Climb as:party visibility:blind dr:917')).press('Reveal');
  const [listed, exported] = [await p1.run('/history rolls'), await p1.run('/history export')];
  expect(listed.text).toContain('vs a hidden DR');
  expect(listed.text + exported.files[0].data).not.toMatch(/\b917\b/);
});

test.each([
  ['/contest skill:Climb against:', 'Roll', /Ork · Climb: total/],
  ['/attack weapon:Flail bonus:9 target:', 'Apply', /Ork is (badly hurt|near death|down)/],
])('%s looks the same for a secret NPC as for nobody, until the GM settles it', async (line, label, settled) => {
  const game = await ironTable();
  const { gm, p1 } = game;
  const attempts = [];
  for (const name of ['Ork', 'Elf']) {
    const asked = await p1.run(line + name);
    const question = asked.text;
    game.rolling(...(label === 'Roll' ? [5] : [5, 5, 5]));
    const made = await asked.press('Go ahead');
    const seen = [question, made.text, made.buttons, (await made.press(label)).text];
    attempts.push({ made, seen: JSON.stringify(seen).replaceAll(name, 'X') });
  }
  const [real, imagined] = attempts;
  expect(real.seen).toBe(imagined.seen);
  expect((await real.made.press(label, gm)).publicText).toMatch(settled);
  await game.refuses(() => imagined.made.press(label, gm), /no NPC called “Elf”/);
});

test('a bot that may not post tells the GM which permission it lacks', async () => {
  const game = await ironTable();
  const thread = game.newThread();
  game.channel.botPermissions = USUAL_PERMISSIONS & ~PERMISSIONS.sendMessages;
  thread.botPermissions = USUAL_PERMISSIONS & ~PERMISSIONS.sendMessagesInThreads;
  expect((await game.gm.run('/request skill:Climb rating:9 hidden:True')).privateText).toMatch(
    /needs Send Messages here.*withdrawn/s,
  );
  expect((await game.gm.in(thread).run('/difficulty set rating:9 hidden:True')).privateText).toMatch(
    /needs Send Messages in Threads here.*is saved/s,
  );
  expect(game.takeRejections()).toEqual([50013, 50013]);
  expect((await game.p1.run('/check skill:Climb')).text).not.toContain('DR');
});

/** A table of a shipped game, or of the game in a file, with Lailyn (p1). */
async function tableOf(system, sheet, source) {
  const game = await openGame();
  if (source) expect((await game.gm.run('/game add', { file: file('a.yaml', source) })).text).toContain('is among');
  await game.gm.run(`/table open system:${system}`);
  await game.p1.run(`/character create name:Lailyn sheet:${sheet}`);
  return game;
}

describe("in a file's game", () => {
  const homemade = (parts) =>
    tableOf(
      'Homemade',
      'Might 1',
      `name: Homemade
values: [{ names: [Might], max: 999 }]
counters: { Tokens: { start: 50 } }
rolls: { check: { dice: 1d20, target: 10, ${parts} } }`,
    );

  /** All that p1 is shown of some outcomes, and can then look up. */
  async function seenByPlayer({ p1 }, ...outcomes) {
    for (const line of ['/history rolls', '/history changes', '/history export', '/sheet', '/sheet share:True'])
      outcomes.push(await p1.run(line));
    return outcomes
      .flatMap(({ messages }) => messages.filter(({ onlyFor }) => !onlyFor || onlyFor === p1.id))
      .map((message) =>
        [
          everythingOf(message),
          ...message.files.map(({ contentType, data, description }) =>
            contentType === 'image/png' ? description : data,
          ),
        ].join('\n'),
      )
      .join('\n')
      .replace(/\d{17,}/g, 'ID');
  }

  /** The same play with each of two secrets has to look the same. Returns how it looks. */
  async function expectAlike(secrets, play) {
    const [one, other] = [await play(secrets[0]), await play(secrets[1])];
    expect(one).toBe(other);
    return one;
  }

  test('Raises and odds do not give a hidden difficulty away, before a push or after', async () => {
    const seen = await expectAlike([2, 7], async (rating) => {
      const game = await tableOf('Wild Die', 'Fight d12');
      await game.gm.run(`/difficulty set rating:${rating} hidden:True`);
      game.rolling(10, 1, 11, 1);
      const roll = await game.p1.run('/check skill:Fight');
      const pushed = await roll.press('Spend a token');
      expect((await roll.press('See result', game.gm)).privateText).toContain('Raises');
      const odds = [await game.p1.run('/odds skill:Fight'), await game.p1.run('/odds skill:Fight as:party')];
      return seenByPlayer(game, roll, pushed, ...odds);
    });
    expect(seen).toContain('vs a hidden DR · Success');
  });

  test.each([
    ['offer', 'when: margin >= -2'],
    ['cost', 'cost: { Tokens: 0 - margin }'],
    ['total', 'total: target'],
  ])("a push's %s does not give a hidden difficulty away", async (_, part) => {
    const seen = await expectAlike([6, 17], async (rating) => {
      const game = await homemade(`pushes: [{ name: Strain, ${part} }]`);
      await game.gm.run(`/difficulty set rating:${rating} hidden:True`);
      game.rolling(5);
      const roll = await game.p1.run('/check skill:Might');
      const pushed = roll.buttons.includes('Strain') ? [await roll.press('Strain')] : [];
      return seenByPlayer(game, roll, ...pushed);
    });
    expect(seen).toContain('vs a hidden DR');
  });

  test('a blind roll shows no tags, and no offer that depends on its dice', async () => {
    const seen = await expectAlike([1, 5], async (face) => {
      const game = await tableOf('Wild Die', 'Fight d12');
      game.rolling(2 * face - 1, face, 2 * face - 1, face);
      const roll = await game.p1.run('/check skill:Fight visibility:blind');
      const request = await game.gm.run('/request skill:Fight visibility:blind');
      return seenByPlayer(game, roll, request, await request.press('Roll', game.p1));
    });
    expect(seen).not.toMatch(/Raises|Spend a token|Push…/);
  });

  test("the push of another's secret roll shows neither its dice nor its tags", async () => {
    const seen = await expectAlike([3, 11], async (face) => {
      const game = await tableOf('Wild Die', 'Fight d6');
      await game.p2.run('/character create name:Sandor sheet:Fight d12');
      game.rolling(2, 1, face, 1);
      const roll = await game.p2.run('/check skill:Fight visibility:gm');
      return seenByPlayer(game, roll, await roll.press('Spend a token'));
    });
    expect(seen).toContain('spends 1 Tokens (2 left)');
  });

  test("an NPC's push shows neither its counters nor its dice", async () => {
    const seen = await expectAlike(
      [
        ['Fight d6, Tokens 9', 2],
        ['Fight d12, Tokens 1', 4],
      ],
      async ([sheet, wild]) => {
        const game = await tableOf('Wild Die', 'Fight d6');
        await game.gm.run(`/character create name:Boss npc:True sheet:${sheet}`);
        game.rolling(3, 1, 5, wild);
        const roll = await game.gm.run('/check skill:Fight as:Boss');
        const pushed = await (await roll.press('See result')).press('Spend a token');
        return seenByPlayer(game, roll, pushed);
      },
    );
    expect(seen).toMatch(/Boss · Fight: total = \*\*5/);
  });

  test("a tag on an NPC's roll does not give its sheet away", async () => {
    const seen = await expectAlike([3, 917], async (might) => {
      const game = await homemade("tags: [{ name: Damage, count: '@Might' }]");
      await game.gm.run(`/character create name:Boss npc:True sheet:Might ${might}`);
      game.rolling(12);
      return seenByPlayer(game, await game.gm.run('/check skill:Might as:Boss'));
    });
    expect(seen).toContain('Boss');
  });
});

describe('the leak test', () => {
  // Theology is only ever rolled blind, and Nature only for p2 and the GM. Their effects put a marker on each total.
  const MARKERS = {
    'a hidden difficulty or its margin': /\b7[23]\d\d\b/,
    'a blind result': /\b([3-9]|1[0-2])\.77\b/,
    "another's secret result": /\b([3-9]|1[0-2])\.66\b/,
    "an NPC's numbers": /\b(4[12]\d\d|9137|917|5151)\b|AURA/,
    'unreached lore': /UNREACHED/,
    "a secret roll's note": /WHISPERED/,
    "a sheet's notes": /DIARY/,
    "a GM's unplayed game": /UNPLAYED/,
  };
  const BY_GM = [
    ...['', ' lasts:next', ' lasts:each', ' skill:Climb'].map(
      (more) => `/difficulty set rating:7301 hidden:True${more}`,
    ),
    ...[
      'Climb rating:7301 hidden:True',
      'Climb',
      'Theology visibility:blind',
      'Theology rating:7301 hidden:True visibility:blind',
    ].map((rest) => `/request skill:${rest}`),
    ...[
      'Theology as:party visibility:blind',
      'Theology as:party visibility:blind dr:7301 note:WHISPERED',
      'Climb as:party',
      'Climb as:Boss',
      'Climb as:Boss visibility:gm dr:7301 note:WHISPERED',
      'Theology as:Lailyn visibility:gm',
    ].map((rest) => `/check skill:${rest}`),
    ...[
      'set character:Boss sheet:Health 4242',
      'set character:Boss sheet:Health 4242, Nonsense',
      'export character:Boss',
      'rename character:Ork name:Grunt',
      'create name:Imp npc:True sheet:Health 4242',
      'create sheet:Imp Small Statistics STR 1 CON 1 AGI 1 DEX 1 INT 1 WIS 1 CHA 1 DEF 9137 Health 4242 Tactics DIARY',
      'set character:Boss sheet:Attack AURA 1d6+5151, Resists burn (AURA), Item AURA',
      'set character:Sandor sheet:Note DIARY',
      'set character:Sandor sheet:Note none, DIARY 1',
    ].map((rest) => `/character ${rest}`),
    ...['start character:Boss count:2', 'add character:Boss', 'show', 'remove character:Boss 1', 'end'].map(
      (rest) => `/fight ${rest}`,
    ),
    '/attack weapon:Club as:Boss target:Lailyn',
    '/attack weapon:Club as:Boss target:party',
    '/damage amount:2d6 type:burn target:Lailyn, Boss',
    '/heal amount:1 target:Boss',
    '/heal amount:99 target:party',
    '/rest who:Boss',
    '/fight move character:Boss 2',
    '/odds weapon:Flail as:Lailyn target:Boss',
    '/roll dice:1d6+5151-@Gold as:Boss',
    '/roll dice:1d6[AURA]; 3d6<=9137 as:Boss',
    '/contest skill:Climb as:Boss against:Lailyn',
    '/track name:Gold change:5151 character:Boss',
    '/track name:Health change:-1 character:Boss',
    '/effect add name:AURA2 bonus:1 character:Boss',
    '/item add name:AURA count:5151 character:Boss',
    '/item remove name:AURA character:Boss',
    '/item add name:Coin count:4242 character:Boss',
    '/item give name:Coin to:Lailyn character:Boss',
    '/item give name:Coin to:Boss character:Lailyn',
    '/track name:Health change:-1 character:Lailyn, Boss',
    '/advance skill skill:Climb character:Boss',
    '/sheet character:Sandor share:True',
    '/sheet character:Boss',
    '/lore topic:Ruins skill:Lore',
    '/difficulty clear',
    '/library save name:Boss',
    '/library use name:Boss count:2',
    '/request skill:Climb rating:7301 hidden:True who:Lailyn due:1h',
    '/recap since:start share:True',
    '/game export',
    '/undo',
  ];
  const BY_ANYONE = [
    ...[
      'Climb',
      'Climb visibility:private',
      'Climb visibility:gm',
      'Climb as:Boss',
      'Theology visibility:blind note:WHISPERED',
    ].map((rest) => `/check skill:${rest}`),
    ...['rolls', 'changes', 'luck', 'export', 'rolls roll:1', 'rolls roll:7', 'rolls roll:30'].map(
      (rest) => `/history ${rest}`,
    ),
    ...['skill:Climb', 'skill:Climb as:party', 'skill:Climb as:Boss', 'dice:@Health as:Boss'].map(
      (rest) => `/odds ${rest}`,
    ),
    ...[
      '/attack weapon:Flail target:Boss',
      '/attack weapon:Flail target:Boss 1',
      '/attack weapon:Flail target:enemies',
      '/damage amount:3 type:burn target:Boss',
      '/heal amount:1 target:Boss',
      '/odds weapon:Flail target:Boss',
      '/contest skill:Climb against:Boss',
      '/roll dice:@Health as:Boss visibility:gm',
      '/sheet character:Boss',
      '/item remove name:Nothing character:Boss',
      '/item give name:Coin to:Boss',
      '/sheet character:Sandor',
      '/character export character:Boss',
    ],
    ...[
      '/party',
      '/sheet',
      '/help',
      '/character build',
      '/table show',
      '/table export',
      '/difficulty show',
      '/character list',
      '/fight show',
      '/game list',
      '/game export',
      '/privacy export',
      '/recap since:start',
      '/waiting',
      '/undo',
    ],
  ];
  const TYPING = [
    '/check as:Boss skill:',
    '/check dr:',
    '/difficulty set rating:',
    '/track character:Boss name:',
    '/effect remove character:Boss name:',
    '/attack target:',
    '/attack as:Boss weapon:',
    '/damage target:',
    '/item remove character:Boss name:',
    '/item give to:',
    '/history rolls roll:',
    '/advance skill character:Boss skill:',
    '/sheet character:',
    '/game export name:',
    '/game remove name:',
  ];

  // It has the names that the lines above use. Its tags repeat a roll's numbers, and its pushes cost the Boss marked ones.
  const TELLTALE = `name: Telltale
values: [{ names: [DEF], max: 999, rolled: false }]
skills: [Climb, Theology, Nature, Lore]
counters: { Health: { max: 40 }, Tokens: { start: 500 } }
rolls:
  check:
    dice: 1d10 + @skill
    tags:
      - { name: Raises, count: margin }
      - { name: Needed, count: target }
      - { name: Echo, count: total }
    pushes:
      - { name: Try again, times: 10, cost: { Tokens: 1 } }
      - { name: Insist, best: true, times: 10, cost: { Tokens: 1 } }
attack: { roll: check, hits: [success], less: '@DEF' }
turns: { by: 1d10 }`;
  const ARMED = 'Attack Club 1d6, Attack Flail 2d6';
  const BOSS = '/character create name:Boss npc:True sheet:Health 4242, Counter Gold 5151, Effect AURA +1';

  const TABLES = {
    async 'a coded game'() {
      const game = await ironTable();
      await game.gm.run(`${BOSS}, Creature, DEF 9137`);
      return game;
    },
    async "a file's game"() {
      const game = await tableOf('Telltale', ARMED, TELLTALE);
      await game.p2.run('/character create name:Sandor sheet:Climb 2');
      await game.gm.run('/character create name:Ork npc:True sheet:Climb 1');
      await game.gm.run(`${BOSS}, ${ARMED}, DEF 917, Tokens 4242`);
      return game;
    },
  };

  /** A table with its secrets, and all that reaches p1, a stranger or the log from then on. */
  async function watched(table) {
    const game = await TABLES[table]();
    const { gm, p1, p2 } = game;
    await gm.run('/game add name:UNPLAYED', { file: file('a.yaml', TELLTALE) });
    expect([game.count('characters'), game.count('own_games', "name = 'UNPLAYED'")]).toEqual([4, 1]);
    await p2.run('/character set sheet:Note DIARY');
    for (const player of [p1, p2]) await player.run('/effect add name:Faith bonus:0.77 on:Theology');
    return watch(game, MARKERS);
  }

  const TYPED = { scale: '2: known to all\n7301: UNREACHED', change: '-1', item: 'Rope', note: 'Plain', amount: '2' };

  /** Plays at random, and returns which markers leaked. */
  async function leaksIn(table, steps) {
    const { game, received, seeForm, everything, leaks } = await watched(table);
    const { gm, p1, p2, stranger, standIn } = game;
    const pick = (list, number) => list[number % list.length];
    for (const [kind, first, second] of steps) {
      game.time += 20_000;
      const person = pick([gm, p1, p1, p2, stranger], first);
      let outcome;
      if (kind < 3) outcome = await gm.run(pick(BY_GM, second));
      else if (kind < 6) outcome = await person.run(pick(BY_ANYONE, second));
      else if (kind === 6) {
        // Each time, since p2 may have undone it.
        await p2.run('/effect add name:Lore bonus:0.66 on:Nature');
        await p2.run(`/check skill:Nature visibility:${pick(['gm', 'private'], second)} note:WHISPERED`);
      } else if (kind === 7) received.push(...(await pick([p1, stranger], first).suggestions(pick(TYPING, second))));
      else if (kind === 12) {
        const posted = standIn.messages.visibleTo(person.id, game.channel.id).filter(({ onlyFor }) => !onlyFor);
        await person.runOn(pick(posted.slice(-12), second), 'Roll options');
      } else if (kind === 13) {
        const menus = standIn.messages
          .visibleTo(person.id, game.channel.id)
          .slice(-12)
          .flatMap((message) => menusOf(message).map((menu) => ({ message, ...menu })));
        const { message, custom_id, options } = pick(menus, second) ?? {};
        const option = message && pick(options, first);
        // A menu would roll these two in public.
        if (option && !/^(Theology|Nature)/.test(option.label))
          outcome = await person.chooseIds(message, custom_id, [option.value]);
      } else {
        const buttons = standIn.messages
          .visibleTo(person.id, game.channel.id)
          .slice(-12)
          .flatMap((message) => buttonsOf(message).map(({ label }) => [message, label]));
        const pressable = buttons.filter(([, label]) => person !== gm || label !== 'Reveal');
        if (pressable.length > 0) outcome = await person.press(...pick(pressable, second));
      }
      if (!outcome?.form) continue;
      seeForm(outcome, kind < 3 ? gm : person);
      await outcome.submit(TYPED);
    }
    expect(everything()).toMatch(/known to all|hidden DR/);
    expect(game.count('actions', "kind = 'push'") > 0).toBe(table === "a file's game");
    return leaks();
  }

  /** Uses each button, menu and form of the sheets, the builder and /help, and returns which markers leaked. */
  async function leaksOnTour(table) {
    const { game, seeForm, leaks } = await watched(table);
    const { gm, p1, stranger } = game;
    await gm.run('/character set character:Boss sheet:Attack AURA 1d6+5151, Item AURA 5151, Note DIARY');
    await gm.run('/character set character:Boss sheet:Wields Club');
    await p1.run('/item add name:Torch count:9');
    await gm.run('/difficulty set rating:7301 hidden:True');
    const ofBoss = await tour(gm, '/sheet character:Boss', { change: '-917', item: 'AURA', note: 'DIARY' });
    expect(routesUsed(game, ofBoss)).toEqual(
      expect.arrayContaining(['check', 'attack', 'health', 'counter', 'item', 'note'].map((name) => `sheet-${name}`)),
    );
    await tour(gm, '/sheet character:Sandor', { ...TYPED, note: 'DIARY' });
    await tour(gm, '/help');
    const sheets = ['', ' character:Sandor', ' character:Boss'].map((whose) => `/sheet${whose}`);
    for (const person of [p1, stranger]) {
      for (const line of [...sheets, '/help', '/character build name:Pip', '/history changes'])
        for (const outcome of await tour(person, line, TYPED)) seeForm(outcome, person);
    }
    return leaks();
  }

  test.each(Object.keys(TABLES))('finds no secret of %s behind any button, menu or form', async (table) => {
    expect(await leaksOnTour(table)).toEqual([]);
  });

  test.each(Object.keys(TABLES))(
    'finds those on the sheets of %s when every reader is taken for a GM',
    async (table) => {
      takeReadersForGms();
      expect(await leaksOnTour(table)).toEqual(expect.arrayContaining(["an NPC's numbers", "a sheet's notes"]));
    },
  );

  const IN_FIGHTS = {
    "an NPC's numbers": /\b(4[12]\d\d|9137|917|5151)\b/,
    "an NPC's unused attack": /FANGS/,
    "an NPC's standing effect": /AURA/,
    "an NPC's resistance": /\bhalved\b|Resists/,
    "an NPC's Injured": /Injured/,
    'a hidden NPC': /LURKER/,
  };
  // AURA puts a marker on the Boss's defence, and on the save that meets poison.
  const FIGHTERS = {
    'Iron & Aether': ['Climb', 'Creature, Effect AURA +917 on saves, DEF 917'],
    'Essence and Energy': ['Survival', 'Effect AURA +917 on defence, Reduction 917'],
    '5E': ['Athletics', 'Effect AURA +907 on defence'],
  };

  /** Uses each button, menu and form of a fight, and returns which markers leaked. */
  async function leaksInFights(system) {
    const [skill, numbers] = FIGHTERS[system];
    const game = await tableOf(
      system,
      'Health 30, Attack Dart 1d6 poison, Attack Flail 2d6, Effect Sure +1000 on attacks',
    );
    const { gm, p1, stranger } = game;
    const boss = `Health 4242, Attack Club 1d2, Attack FANGS 1d6+5151, Resists poison, ${numbers}`;
    for (const name of ['Boss', 'LURKER']) await gm.run(`/character create name:${name} npc:True sheet:${boss}`);
    expect(game.count('characters')).toBe(3);
    const { received, seeForm, leaks } = watch(game, IN_FIGHTS);
    const cast = {
      skill,
      hero: { name: 'Lailyn', health: '30/30' },
      foe: { name: 'Boss', health: '4242/15000' },
      joining: { character: 'LURKER', hidden: true },
    };
    const toured = await tourFights(game, [gm, p1, stranger], cast, { amount: '2', type: 'poison', label: 'Marked' });
    for (const [person, outcomes] of toured) for (const outcome of outcomes) seeForm(outcome, person);

    async function lurkersTurn() {
      for (const rest of ['end', 'start character:Boss', 'add character:LURKER hidden:True', 'move character:LURKER'])
        await gm.run(`/fight ${rest}`);
      await gm.run('/effect add name:Marked rounds:1 character:LURKER');
      return gm.run('/fight show');
    }
    await tour(p1, lurkersTurn);
    await (await lurkersTurn()).press('Next');
    for (const person of [p1, stranger]) {
      for (const line of [
        '/attack target:',
        '/damage target:',
        '/heal target:',
        '/fight move character:',
        '/fight remove character:',
        '/attack as:Boss weapon:',
        '/history rolls roll:',
      ])
        received.push(...(await person.suggestions(line)));
      for (const line of [
        '/sheet character:Boss',
        '/attack weapon:Dart target:enemies',
        '/odds weapon:Dart target:enemies',
        '/fight show',
        '/party',
        '/history rolls',
        '/history changes',
        '/history export',
        '/recap since:start',
        '/waiting',
        '/privacy export',
      ])
        await person.run(line);
    }
    await gm.run('/fight remove character:LURKER');
    for (const line of ['/undo', '/fight end', '/recap since:start share:True', '/undo']) await gm.run(line);
    return { leaked: leaks(), routes: routesUsed(game, [...toured.values()].flat()) };
  }

  test.each(Object.keys(FIGHTERS))('finds no secret of %s in a fight', { timeout: 200_000 }, async (system) => {
    const { leaked, routes } = await leaksInFights(system);
    expect(leaked).toEqual([]);
    const lacking =
      system === 'Essence and Energy' ? ['pick-edge', 'sheet-save', 'turn-dead', 'turn-save', 'turn-stable'] : [];
    expect(FIGHT_ROUTES.filter((route) => !routes.includes(route)).sort()).toEqual(lacking);
  });

  test('finds those of a fight when the channel and every reader are taken for GMs', { timeout: 200_000 }, async () => {
    takeReadersForGms();
    EVERYONE.gmGenerations.push(0);
    onTestFinished(() => void EVERYONE.gmGenerations.pop());
    expect((await leaksInFights('Iron & Aether')).leaked).toEqual(Object.keys(IN_FIGHTS));
  });

  const walks = fc.sample(
    fc.array(fc.tuple(...[13, 999, 9999].map((max) => fc.noBias(fc.nat(max)))), { minLength: 750, maxLength: 750 }),
    3,
  );

  test.each(Object.keys(TABLES).flatMap((table) => walks.map((steps, index) => [table, index + 1, steps])))(
    'finds no secret of %s in random walk %d',
    async (table, _, steps) => {
      expect(await leaksIn(table, steps)).toEqual([]);
    },
  );

  test.each(Object.keys(TABLES))('finds those of %s when disclose is broken', async (table) => {
    // The channel is taken for a GM. Notes are only ever on a private page, so they stay unseen.
    EVERYONE.gmGenerations.push(0);
    onTestFinished(() => void EVERYONE.gmGenerations.pop());
    expect(await leaksIn(table, walks[0])).toEqual(
      Object.keys(MARKERS).filter((secret) => !/^unreached|unplayed|sheet's notes/.test(secret)),
    );
  });
});

test("one NPC's secret attack on another names neither, applied or undone", async () => {
  const { gm } = await ironTable();
  await gm.run('/character create name:Traitor npc:True sheet:Health 30');
  const attack = await gm.run('/attack weapon:Flail as:Ork target:Traitor visibility:gm');
  const applied = await attack.press('Apply');
  expect(applied.privateText).toContain('Traitor');
  expect(applied.publicText + (await gm.run('/undo')).publicText).not.toContain('Traitor');
});
