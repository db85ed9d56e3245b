import { OPTION } from '../../src/standin/command-rules.ts';
import { file, VAST_SKILLS } from '../support/game.ts';
import { buttonsOf, controlsOf } from '../support/people.ts';
import { routeOf } from '../support/touring.ts';

// What people do in the model test. `MARK` stands for the doer's own marker, which goes only into words that are theirs.

const TEXTS = [
  ...['constructor', '__proto__', '0', '-3', '2,5', '12/30', 'party', '#1', ' ', '·', 'Ork', 'd6', 'default'],
  ...[
    '🎲'.repeat(40),
    '*_'.repeat(32),
    'x'.repeat(200),
    '3x 4d6!kh2+@level',
    'Health 9, Level 1',
    'Effect a +1',
    '4: a\n9: b',
  ],
];

// SKILL is one of the game's. WHO is a seated character, and TARGET anyone who can be hit. N is a small number.
const BY_PLAYERS = `
  character create name:MARK N sheet:Health 20, Effect MARK +1|character create name:MARK N|character use|character use
  character use character:OWN|character leave|character delete|character rename name:MARK N|character set sheet:RICHES
  character set sheet:Note MARK, Item MARK N, Attack MARK Nd6|character set sheet:Note none, MARK N|roll dice:d6[MARK]; d4 vs N # MARK
  character edit|effect add name:MARK N bonus:1|track name:Health change:-N|track name:Health change:99/99|track name:Gold change:N
  advance skill skill:SKILL|advance expertise skill:SKILL|advance level|saved add name:MARK dice:Nd6|saved remove name:MARK
  roll dice:MARK|check skill:SKILL note:MARK|check skill:SKILL|check skill:SKILL visibility:blind note:MARK
  check skill:SKILL visibility:private note:MARK|attack weapon:Club target:TARGET note:MARK|attack weapon:Club target:TARGET
  attack weapon:Gunsword target:WHO|contest skill:SKILL against:TARGET note:MARK|contest skill:SKILL against:Ork|undo
  game add name:MARK|game remove name:MARK|character set sheet:Portrait https://example.com/MARK.png
  item add name:MARK count:N|item add name:Torch count:N|item remove name:Torch|item give name:Torch to:WHO|item give name:Torch to:party
  sheet|sheet|sheet|help|character build|character build name:MARK N level:N|character set sheet:Counter Luck N/9, Note MARK|character set sheet:Wields Club
  character set sheet:Attack MARK 1d6 uses MARK, Item MARK 2, Attack Club 1d6|attack weapon:MARK target:enemies|damage amount:Nd6 target:TARGET note:MARK
  heal amount:N target:WHO note:MARK|heal amount:N temporary:True|rest|fight show|track name:Health change:0
  library save name:MARK N kind:table text:MARK; b|library save name:MARK kind:npc text:Note MARK|library list|recap|recap share:True|waiting`;
const BY_GMS = `
  request skill:SKILL rating:N|request skill:SKILL visibility:blind|lore topic:Ruins skill:SKILL|lore topic:Tower skill:SKILL|check skill:SKILL as:WHO note:MARK
  check skill:SKILL as:party note:MARK|check skill:SKILL as:party visibility:blind dr:N|difficulty set rating:N lasts:next
  difficulty set rating:N hidden:True|difficulty clear|fight start character:Ork count:2|fight start character:Ork count:2
  fight add character:Ork|fight add character:WHO|fight remove character:TARGET|fight show|fight end|award amount:N reason:MARK
  award amount:N character:WHO|track name:Health change:-N character:TARGET|attack weapon:Club as:Ork target:WHO
  character rename character:TARGET name:Grunt N|character edit character:WHO
  table rule name:sheets value:open|table rule name:sheets value:open
  homebrew skill name:Hacking ability:ABILITY|homebrew remove name:Hacking|table unseat character:WHO|history rolls roll:ROLL|undo
  game add|game remove name:Homemade|item add name:Torch count:N character:party|item give name:Torch character:party to:WHO
  track name:Health change:-N character:party|effect add name:Wet bonus:-1 character:WHO, TARGET|help|help|sheet character:TARGET
  damage amount:99 target:WHO|damage amount:Nd6 type:poison target:party|heal amount:N target:party|rest|fight move character:TARGET
  fight add character:Ork hidden:True|fight add character:Ork ally:True|effect add name:Prone rounds:1 character:TARGET|request skill:SKILL rating:99
  library save name:Ork|library save name:Band kind:encounter text:2 Ork, Ork (hidden)|request skill:SKILL rating:99 damage:Nd6 save:Pit
  lore topic:Ruins skill:SKILL save:True|library save name:MARK kind:trap text:Skill: MARK|library use name:ENTRY|library use name:ENTRY due:Nh|library list
  clock add name:Chase N size:3|clock add name:Doom N hidden:True|clock tick|clock remove|request skill:SKILL who:WHO due:Nh|fight start due:Nh
  homebrew skill name:Occultry ability:ABILITY hidden:True|recap since:start share:True`;
const RARELY = [
  'table close',
  'table link',
  'table link remove:True',
  'table gm remove:@coGm',
  'privacy delete',
  'privacy delete',
];

const FELLED = [
  '/fight end',
  '/effect remove name:Dead character:WHO',
  '/track name:Health change:20/20 character:WHO',
];
const ORKS_TURN = [
  ...FELLED.map((step) => step.replace('WHO', 'Ork')),
  '/character set character:Ork sheet:Attack Club 1d6, Attack Bite 2d6',
  '/fight start character:Ork',
  '/fight move character:Ork',
];
const LORE = ['/library save name:Tale kind:lore text:Skill: SKILL\n-9: old', '/library use name:Tale'];
/** The steps that a GM leaves to a player. */
const FOR_PLAYERS = ['recall', 'share'];
/** By button: a GM's way to one that chance seldom comes upon. Each step is a command, a label or a kind of button. */
const ERRANDS = {
  'sheet-save': [...FELLED, '/damage amount:21 target:WHO', '/sheet character:WHO'],
  'turn-save': [...FELLED, '/damage amount:21 target:WHO', '/fight start who:WHO'],
  'turn-stable': [...FELLED, '/damage amount:21 target:WHO', '/fight start who:WHO'],
  'turn-dead': [...FELLED, ...Array(4).fill('/damage amount:999 target:WHO'), '/fight start who:WHO'],
  'sheet-note': ['/character set character:Ork sheet:Note Owes', '/sheet character:Ork', 'Notes'],
  'help-open': ['/table close', 'Close the table', '/help'],
  'sheet-item': ['/item add name:Torch character:Ork', '/sheet character:Ork', 'Gear'],
  join: [
    '/character create name:Spare sheet:Health 9',
    '/character leave character:Spare',
    '/check skill:SKILL as:Spare',
  ],
  reveal: ['/check skill:SKILL as:WHO visibility:blind'],
  'turn-nudge': ['/fight end', '/fight start who:WHO due:1h'],
  'reveal-clock': ['/clock add name:Omen hidden:True'],
  untick: ['/clock add name:Tide', '/clock tick name:Tide'],
  'library-open': ['/library save name:Sky kind:table text:Rain; Sun', '/library list'],
  'take-up': ['/table import', 'Add it'],
  'turn-act': ORKS_TURN,
  'pick-attack': [...ORKS_TURN, 'turn-act'],
  recall: LORE,
  share: [...LORE, 'recall'],
  'sheet-new-item': ['/sheet character:Ork', 'Gear'],
  'Delete my data': ['/privacy delete'],
  'void-chosen': ['/request skill:SKILL', ...Array(6).fill(['Roll for the rest', 'Results', 'void-entry']).flat()],
};

/** Each version has other dice, and the even ones lack a skill and a push. */
export const gameText = (name, version) => `name: ${name}
values: [{ names: [Might], max: 5, default: 1 }, { names: [Wit, Grace], max: 0 }]
skills: { Might: [Climb, Brawl${version % 2 ? ', Swim' : ''}], Wit: [${VAST_SKILLS.slice(0, 50)}], Grace: [${VAST_SKILLS.slice(50, 100)}] }
counters: { Health: { max: 20 }, Tokens: { start: 9 } }
rolls:
  check:
    dice: 2d${4 + 2 * version} + @value + @skill
    tags: [{ name: Raises, count: 'max(0, margin / 4)' }]
    pushes:
      - { name: Strain, keep: face > 3, times: 2, cost: { Health: count(dice = 1) } }
      ${version % 2 ? '- { name: Spend, total: total + 2, cost: { Tokens: 1 } }' : ''}
attack: { roll: check, hits: [success] }
turns: { by: 1d10 }`;

const linesOf = (text) => text.trim().split(/\||\n */);

export class Moves {
  /** What is left of the errand that the GM is on. */
  errand = [];
  errands = 0;

  /**
   * `words` has the game's SKILL, RICHES, ABILITY and an EXPORTED sheet. It `isOwn` if the GM has to add it.
   * `worked` counts how often each kind of button has done something.
   */
  constructor(game, dice, words, worked = new Map()) {
    Object.assign(this, { game, dice, words, worked });
    this.routes = Object.keys(ERRANDS).filter((route) => !worked.has(route));
    this.places = [...Array(8).fill(game.channel), game.newThread(), game.newChannel()];
  }

  anyOf(list) {
    return list[this.dice.roll(list.length) - 1];
  }

  /** A person somewhere, and what they do there. */
  async next(markerOf) {
    const { game, dice } = this;
    const upkeep = this.onErrand() ?? this.upkeep(markerOf);
    if (upkeep) return upkeep;
    const isGm = dice.roll(2) === 1;
    const person = this.anyOf(isGm ? [game.gm, game.gm, game.coGm] : [game.p1, game.p2, game.p3]).in(
      this.anyOf(this.places),
    );
    const share = dice.roll(100);
    const onMessage = (share <= 44 && this.anyPress(person)) || (share <= 48 && this.anyMessageCommand(person));
    if (onMessage) return onMessage;
    if (share > 80) return this.anyCommand(person);
    const line = share > 77 ? this.anyOf(RARELY) : this.anyOf(linesOf(isGm ? BY_GMS : BY_PLAYERS));
    const values = line.startsWith('game add') ? { file: this.anyGameFile() } : undefined;
    return this.typing(person, this.filledIn(line, person, markerOf(person)), values);
  }

  onErrand() {
    const { gm, p1, p2, standIn, channel } = this.game;
    const { routes } = this;
    // In turn, so that every walk gets to each.
    const route = this.errand.length === 0 && this.dice.roll(25) === 1 && routes[this.errands++ % routes.length];
    if (route && !this.worked.has(route)) {
      const who = this.filledIn('WHO', gm);
      this.helper = this.anyOf([p1, p2]);
      this.errand = [...ERRANDS[route], route].map((step) => step.replace('WHO', () => who));
    }
    const step = this.errand.shift();
    if (!step) return undefined;
    if (step === '/table import') return this.typing(gm, 'table import', { file: this.anyTableFile(gm) });
    if (step.startsWith('/')) return this.typing(gm, step.slice(1).replace('SKILL', this.anyOf(this.words.SKILL)));
    const person = FOR_PLAYERS.includes(step) ? this.helper : gm;
    const fitting = standIn.messages.visibleTo(person.id, channel.id).flatMap((message) =>
      controlsOf(message).flatMap((control) => {
        const option = control.options?.find(({ label }) => label === step);
        const isIt = !control.disabled && (option || control.label === step || routeOf(control) === step);
        return isIt ? { message, ...control, ...(option && { options: [option] }) } : [];
      }),
    );
    const latest = fitting.find(({ message }) => message === fitting.at(-1).message);
    return latest && this.using(person, latest);
  }

  anyGameFile() {
    return file('a.yaml', gameText('Homemade', this.dice.roll(3)));
  }

  /** With one of each thing that a table's file brings, and a character for `player`. */
  anyTableFile(player) {
    const { game, words, dice } = this;
    const sheet = { ...words.EXPORTED, name: `Guest ${dice.roll(99)}` };
    const table = {
      format: 'tableside-table',
      version: 2,
      name: 'Moved',
      game: words.GAME,
      gameFile: words.isOwn ? gameText(words.GAME, 1) : undefined,
      houseRules: {},
      stash: [{ name: 'Tent', count: 1 }],
      clocks: [{ name: 'Winter', size: 4, filled: 1, hidden: dice.roll(2) === 1 }],
      lore: [{ topic: 'Ruins', skill: words.SKILL[0], scale: [{ rating: 1, text: 'old' }] }],
      characters: [
        sheet,
        { ...sheet, name: `Heir ${dice.roll(99)}`, owner: (player ?? this.anyOf([game.p1, game.p2])).id },
      ],
    };
    return file('table.json', JSON.stringify(table));
  }

  typing(person, line, values) {
    return {
      person,
      act: () => person.run(`/${line}`, values),
      what: `/${line} ${values ? JSON.stringify(values) : ''}`,
    };
  }

  /** Play would stop for good without a table in the channel, its GMs or anyone to play. Half of it is with sheets locked. */
  upkeep(markerOf) {
    const { game } = this;
    if (this.dice.roll(4) > 1) return undefined;
    const tableId = game.sqlite.prepare('select table_id from channels where id = ?').pluck().get(game.channel.id);
    const runs = ({ id }) =>
      game.count('gms', `user_id = '${id}' and active and table_id = ${tableId ?? 'table_id'}`) > 0;
    if (this.words.isOwn && !game.count('own_games', `user_id = '${game.gm.id}' and name = '${this.words.GAME}'`))
      return this.typing(game.gm, 'game add', { file: this.anyGameFile() });
    if (!tableId)
      return this.typing(
        game.gm,
        runs(game.gm) && this.dice.roll(4) > 1 ? 'table link' : `table open system:${this.words.GAME}`,
      );
    if (!runs(game.gm)) return this.typing(game.moderator, 'table gm add:@gm');
    const isOpen = game.count('tables', `id = ${tableId} and house_rules ->> 'sheets' is null`) > 0;
    if (isOpen && this.dice.roll(10) === 1) return this.typing(game.gm, 'table rule name:sheets value:locked');
    if (!runs(game.coGm)) return this.typing(game.gm, 'table gm add:@coGm');
    if (!game.count('tables', `id = ${tableId} and system like '%${this.words.GAME.slice(0, 4)}%'`))
      return this.typing(game.gm, 'table close');
    const known = `gm_generation in (select value from gms, json_each(gm_generations) where user_id = '${game.gm.id}' and table_id = ${tableId})`;
    if (!game.count('characters', `table_id = ${tableId} and name = 'Ork' and ${known}`))
      return this.typing(
        game.gm,
        'character create name:Ork npc:True sheet:Health 20, Attack Club 1d6, Attack Bite 2d6',
      );
    const player = this.anyOf([game.p1, game.p2]);
    if (game.count('characters', `table_id = ${tableId} and owner_id = '${player.id}'`)) return undefined;
    return this.typing(
      game.gm,
      `character create name:${markerOf(player)} ${this.dice.roll(99)} owner:${player.id} sheet:Health 20, Attack Club 1d6, Attack Kick 1d4`,
    );
  }

  filledIn(line, person, marker) {
    const column = (sql) => this.game.sqlite.prepare(sql).pluck().all();
    const here = `table_id = (select table_id from channels where id = '${person.channel.parentId ?? person.channel.id}')`;
    const anyName = (where) =>
      this.anyOf(column(`select name from characters where ${where}`).concat('Ork').slice(0, 8));
    const words = {
      ...this.words,
      MARK: marker,
      N: this.dice.roll(9),
      SKILL: this.anyOf(this.words.SKILL),
      WHO: anyName(`${here} and owner_id is not null`),
      TARGET: anyName(`${here} order by fight_id is null`),
      OWN: anyName(`owner_id = '${person.id}'`),
      ENTRY: this.anyOf(column(`select name from library where user_id = '${person.id}'`).concat('Ork')),
      ROLL: this.anyOf(column('select id from rolls order by id desc limit 10').concat(1)),
    };
    return line.replace(/MARK|SKILL|WHO|TARGET|OWN|ENTRY|ROLL|RICHES|ABILITY|\bN(?=\b|d6|h\b)/g, (word) => words[word]);
  }

  /** Mostly the kind of button or menu that has worked least, or Void and Results would be nearly all that is pressed. */
  anyPress(person, messages = this.game.standIn.messages.visibleTo(person.id, person.channel.id)) {
    const latest = new Map(
      messages.flatMap((message) =>
        controlsOf(message)
          .filter(({ disabled }) => !disabled)
          .map((control) => [this.dice.roll(5) === 1 ? control.custom_id : routeOf(control), { message, ...control }]),
      ),
    );
    const times = (control) => this.worked.get(routeOf(control)) ?? 0;
    const [control] = Array.from({ length: latest.size && 6 }, () => this.anyOf([...latest.values()])).sort(
      (a, b) => times(a) - times(b),
    );
    return control && this.using(person, control);
  }

  using(person, control) {
    const { message, custom_id, label, options } = control;
    if (!options) return { person, act: () => person.pressId(message, custom_id), what: `presses ${label}` };
    const values = this.anyValues(control);
    return {
      person,
      act: () => person.chooseIds(message, custom_id, values),
      what: `chooses ${values} in ${custom_id}`,
    };
  }

  /** As many of a menu's options as it allows. */
  anyValues({ options, min_values = 1, max_values = 1 }) {
    const first = this.dice.roll(options.length);
    const length = min_values + this.dice.roll(max_values - min_values + 1) - 1;
    return Array.from({ length }, (_, index) => options[(first + index) % options.length].value);
  }

  anyMessageCommand(person) {
    const name = this.anyOf(['Roll options', 'Roll options', 'Save to library']);
    const posted = this.game.standIn.messages.visibleTo(person.id, person.channel.id).filter(({ onlyFor }) => !onlyFor);
    const message = posted.length > 0 && this.anyOf(posted.slice(-6));
    return message && { person, act: () => person.runOn(message, name), what: `opens ${name}` };
  }

  /** Built from the registered definitions, so a new command is played without being listed here. */
  async anyCommand(person) {
    const { name, options } = this.anyOf(this.game.standIn.leaves);
    const values = {};
    for (const option of options) {
      if (option.required || this.dice.roll(4) === 1) values[option.name] = await this.valueFor(person, name, option);
    }
    return this.typing(person, name, values);
  }

  async valueFor(person, command, { name, type, autocomplete, choices }) {
    const { game } = this;
    // What is given away stays with whoever got it, so it must not bear a marker.
    if (command === 'item give' && name === 'name') return 'Torch';
    if (type === OPTION.user) return this.anyOf([game.gm, game.coGm, game.p1, game.p2]).id;
    if (type === OPTION.boolean) return this.anyOf([true, false]);
    if (type === OPTION.file && command === 'game add' && this.dice.roll(2) === 1) return this.anyGameFile();
    if (type === OPTION.file && command === 'table import' && this.dice.roll(3) > 1) return this.anyTableFile();
    if (type === OPTION.file)
      return file('a.csv', this.anyOf([`Name ${this.anyOf(TEXTS)}`, 'Name,Health,Luck\nOrk,9,\nTwin,8,7']));
    if (type !== OPTION.text) return this.anyOf([1, 1, 2, 3, 0, -1, 1000]);
    const offered =
      choices ?? (autocomplete ? (await person.visitor.suggest(`/${command} ${name}:`).answered).choices : []);
    return offered.length > 0 && this.dice.roll(6) > 1
      ? this.anyOf(offered)[this.anyOf(['name', 'value'])]
      : this.anyOf(TEXTS);
  }

  anyAnswer(input, { title }) {
    const { custom_id: key, value = '', options, style } = input;
    // What is given away stays with whoever got it, so an item with a marker is only used up.
    if (options) return key.startsWith('deed') && title.includes('Zq') ? ['remove'] : this.anyValues(input);
    const typed = this.anyOf([
      value,
      value,
      `${value}\nEffect a +1`,
      `${value}\nNonsense`,
      key === 'scale' ? '0: old' : '3',
      key === 'scale' ? '1: old' : '',
      this.anyOf(TEXTS),
    ]);
    // Discord lets nobody type a line break into a short input.
    return style === 1 ? typed.replaceAll('\n', ' ') : typed;
  }

  /** What is done next about a form, a question, a private screen or a fresh button, if anything. */
  reply(person, outcome) {
    if (this.errand.length > 0 || this.dice.roll(5) === 1) return undefined;
    const { form } = outcome;
    if (form) {
      const values = Object.fromEntries(
        form.components.map(({ component }) => [component.custom_id, this.anyAnswer(component, form)]),
      );
      return { person, act: () => outcome.submit(values), what: `submits ${JSON.stringify(values)}` };
    }
    const own = this.anyPress(
      person,
      outcome.messages.filter(({ onlyFor }) => onlyFor === person.id),
    );
    if (own && this.dice.roll(4) > 1) return own;
    const buttons = outcome.messages.flatMap((message) => buttonsOf(message).map((button) => ({ message, ...button })));
    const { message, label, custom_id } = (buttons.length > 0 && this.anyOf(buttons)) || {};
    if (!label || (!custom_id.startsWith('resume:') && this.dice.roll(2) === 1)) return undefined;
    const { gm, p1, p2 } = this.game;
    const presser = message.onlyFor ? person : this.anyOf([person, gm, gm, p1, p2]).in(person.channel);
    return message.channelId === person.channel.id
      ? { person: presser, act: () => presser.press(message, label), what: `presses ${label}` }
      : undefined;
  }
}
