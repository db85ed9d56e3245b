import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { bind, cryptoDice, evaluateAll, print, readLine } from '../../src/dice/index.ts';
import { readGameFile } from '../../src/files/game-file.ts';
import { libraryIn } from '../../src/files/library-file.ts';
import { sheetsInDocument } from '../../src/files/sheets-file.ts';
import { shippedGames } from '../../src/files/shipped-games.ts';
import { tableIn } from '../../src/files/table-file.ts';
import { draftsOf } from '../../src/games/import/drafts.ts';
import { exportSheet } from '../../src/games/import/exports.ts';
import { sheetsInTypedText } from '../../src/games/import/text.ts';
import { codedGames, defaultRulebook } from '../../src/games/registry.ts';
import { readRating } from '../../src/rules/difficulty.ts';
import { houseRulesOf, withHouseRule } from '../../src/rules/house-rules.ts';
import { readScale } from '../../src/rules/lore.ts';
import { drawFrom, requireNoLoops } from '../../src/rules/prep/draws.ts';
import { checkPrep, inLines } from '../../src/rules/prep/kinds.ts';
import { readSheet } from '../../src/rules/sheet/text.ts';
import { LIMITS } from '../../src/text/limits.ts';
import { clean, oneLine } from '../../src/text/prose.ts';
import { unlessRefused } from '../../src/text/refusal.ts';

// Each of our parsers as a command calls it, with the pieces that its input is made of. For tests and the benchmark.

const AWKWARD = [
  ...' \n\t,;|:=.-+/()"“”\'#`10a½語🎲',
  ...[
    '\u0301',
    '\uff9e\u0301',
    '\u0e38\u0e48',
    '\ufdfa',
    '\ud800',
    ' · ',
    '1e9',
    '99999999999999999999',
    'constructor',
    '__proto__',
  ],
];
const DICE = [...'dx*!<>@%k', 'dF', 'd6', '0d6', '100x', '999', 'd10000', 'kh', 'dl', 'r', 'ro', 'min', 'max', '>='];
const AROUND_DICE = [
  ...'w[];#fｄ',
  '!!',
  '[a]',
  ' vs ',
  ' DC ',
  ' adv',
  ' with ',
  ' to hit',
  '<=',
  '/r ',
  'sneak',
  'loop',
];
const SAVED = [
  { name: 'sneak', dice: '2d6+3' },
  { name: 'loop', dice: 'loop+1' },
];
const SHEET = [
  ...[
    'Name ',
    'Game ',
    'STR ',
    'STR 3',
    'Warrior 5',
    'PWS ',
    'Medium',
    'Creature',
    'Stealht',
    'Climb',
    'Level ',
    'Mental 5',
  ],
  ...[
    'Intimidate (Might)',
    ' total ',
    'Expertise ',
    'Health ',
    'Counter ',
    'Effect ',
    ' advantage ',
    ' on ',
    'Homebrew ',
    'Exception ',
    'Skills:',
  ],
  ...[' (a)', '- a: b\n'],
  ...['Attack ', ' 2d6+', ' uses ', ' with ', 'Item ', 'Note ', 'Resists ', 'Player: ', 'Portrait https://a.b/'],
  ...[
    '**',
    '_',
    '## Gear\n',
    '---\n',
    '  ',
    '...',
    'Skill',
    'Rank',
    'Max',
    'Medium\n',
    'Actions\n',
    'A. Melee attack, ',
  ],
];

const STAT_BLOCK = 'A Big Statistics STR 1 CON 1 AGI 1 DEX 1 INT 1 WIS 1 CHA 1 DEF 1 (Armor 1) ';

const books = codedGames.all.map(defaultRulebook);
const readWritten = (sheets) => draftsOf(sheets, { books });

/** At each of its keys and values. */
const cutOpen = (json) =>
  [...json.matchAll(/(?<=[:,{[]")|(?<=[:[{])/g)].map(({ index }) => [json.slice(0, index), json.slice(index)]);

const fixture = (name) =>
  JSON.stringify(JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8')));

const STATS = {
  'iron-and-aether': ['STR 3', 'Warrior 5', 'PWS Medium', 'Climb 2'],
  'essence-and-energy': ['Mental 5', 'Psyche 2'],
};

const EXPORTS = codedGames.all.flatMap((game) => {
  const entries = [
    ...(STATS[game.id] ?? []),
    'Health 9',
    'Effect Rage +1 on checks',
    'Attack Bite 2d6 poison',
    'Item Rope',
    'Note "a"',
  ];
  const sheet = readSheet(defaultRulebook(game), entries, { mode: 'create' });
  const json = JSON.stringify(exportSheet({ name: 'A', system: game.id, sheet }));
  return cutOpen(json);
});

const JSON_PIECES = [...'[]{}', '\\u0301', '\\u0316\\u0301', '\\n', '\\u0000', '"a":1,', '"a",', '{},', '1,', 'null,'];

const PREP = [
  ...'[]xd×*\u00a0',
  ...['00', '1-3', '9999', '2d6', 'd%', ' to ', '3x ', ' (x2)', '[A]', '[B]', '1: a\n', '| a |', '- ', '# B\n'],
  ...['Ork', ' (hidden)', ' and ', ' + ', 'Skill: ', 'DR ', 'Damage: ', 'Hidden', 'Note: ', '8: ', 'Count'],
];

const GAME = [
  ...'{}[]?&*!>%@',
  ...['\n  ', '\n  - ', ': ', ', ', '&a ', '*a', '<<: ', '---\n', '!!set ', '!!binary ', 'null', '.inf', '{ a: ', '# '],
  ...[
    'name: ',
    'like: ',
    'dice: ',
    'when: ',
    'max: ',
    'let: ',
    ' + 1',
    ' * 999',
    ' / 0',
    ' + d6',
    'd(',
    '!!',
    'kh',
    '[own]',
  ],
  ...[
    '@value',
    '@skill',
    '@Health',
    'total',
    'margin',
    'face',
    'dice',
    'count(',
    'if(',
    'max(',
    'all ',
    'not ',
    ' and ',
  ],
];

/** Each shipped game, cut open before each of its values and at the end of each line. */
const GAME_FILES = shippedGames.flatMap(({ source }) =>
  [...source.matchAll(/(?<=: )|$/gm)].map(({ index }) => [source.slice(0, index), source.slice(index)]),
);

const starting = (...openings) => openings.map((opening) => [opening, '']);
const file = (name) => (text) => readWritten(sheetsInDocument(name, clean(text), { books }).sheets);

const libraryFile = (name) => (text) => libraryIn({ name, text: clean(text) }, { setting: { books } });

/** A random table is also followed to the others that it names, and rolled. */
const prep = (name, kind, ...openings) => ({
  name,
  size: LIMITS.libraryText,
  pieces: PREP,
  frames: starting(...openings),
  read(typed) {
    const entry = { kind, name: 'A', text: inLines(kind, clean(typed)) };
    checkPrep(entry);
    if (kind !== 'table') return;
    const find = (other) => (other === 'B' ? { name: other, text: 'b' } : undefined);
    requireNoLoops([entry], find);
    drawFrom(entry, find, cryptoDice);
  },
});

/** `size` is the most that it is ever given, in UTF-8 bytes for a file and otherwise in characters. */
export const PARSERS = [
  {
    name: 'dice',
    size: 200,
    pieces: [...DICE, ...AROUND_DICE],
    frames: starting('', '9d6', '100x', 'd6 vs', 'd6 a', 'd6#'),
    read(text) {
      const expressions = readLine(text, { saved: SAVED }).parts.map(({ expression }) => bind(expression, () => 3));
      return [expressions.map((each) => print(each)), evaluateAll(expressions, cryptoDice)];
    },
  },
  {
    name: 'sheet text',
    size: LIMITS.sheetText,
    pieces: SHEET,
    frames: starting('', 'Effect a', 'Counter a', 'STR 3\n', 'Attack a 1', 'Item a', 'STR 3', '---\n', STAT_BLOCK),
    read: (text) => readWritten(sheetsInTypedText(clean(text), books)),
  },
  {
    name: 'text file',
    size: LIMITS.fileBytes,
    pieces: SHEET,
    frames: starting('', 'Name A\nGame a', 'Name ', 'Name A\nEffect a', '```', '---\n', STAT_BLOCK),
    read: file('a.txt'),
  },
  {
    name: 'CSV file',
    size: LIMITS.fileBytes,
    pieces: [...SHEET, '""', 'sep=', 'Entry,Value\n'],
    frames: starting('', 'Name,A\n', 'Name,A\nGame,"', 'Entry;Value\nName;A\n', 'Name,STR,DEX\n'),
    read: file('a.csv'),
  },
  {
    name: 'JSON file',
    size: LIMITS.fileBytes,
    pieces: JSON_PIECES,
    frames: EXPORTS,
    read: file('a.json'),
  },
  {
    name: 'game file',
    size: LIMITS.gameBytes,
    pieces: GAME,
    frames: GAME_FILES,
    read: (text) => readGameFile(clean(text)),
  },
  {
    name: 'lore scale',
    size: LIMITS.sheetText,
    pieces: ['8: ', 'DR ', 'Easy', 'Moderate 12', '+ ', ' - ', '• '],
    frames: starting('', '8: a\n'),
    read: (text) => readScale(clean(text), (typed) => readRating(typed, books[0].game)),
  },
  prep('encounter', 'encounter', '', '3 Ork\n', 'Ork'),
  prep('trap', 'trap', '', 'Skill: a', 'Skill: a\nDamage: 1'),
  prep('saved lore', 'lore', '', 'Skill: a\n', 'Skill: a\n8: a'),
  prep('random table', 'table', '', 'd6\n', '1: a', 'a\n'),
  {
    name: 'library text file',
    size: LIMITS.campaignFileBytes,
    pieces: [...PREP, ...SHEET],
    frames: starting('', '# A\n1: a\n', '# ', '# A\nSTR 3\n'),
    read: libraryFile('a.md'),
  },
  {
    name: 'library CSV file',
    size: LIMITS.campaignFileBytes,
    pieces: [...PREP, '""', 'sep='],
    frames: starting('', 'd6,A\n1-6,a', 'Name,STR\nA,3\n'),
    read: libraryFile('a.csv'),
  },
  {
    name: 'library export',
    size: LIMITS.campaignFileBytes,
    pieces: [...JSON_PIECES, ...PREP],
    frames: cutOpen(fixture('version-1-library')),
    read: libraryFile('a.json'),
  },
  {
    name: 'table export',
    size: LIMITS.campaignFileBytes,
    pieces: JSON_PIECES,
    frames: cutOpen(fixture('version-2-table')),
    read: (text) => tableIn(clean(text), { books }),
  },
  {
    name: 'house rules',
    size: 400,
    pieces: ['0 Success', '+10 Triumph', '-4 ', ' (partial)', 'Failure', 'on', 'default', 'Mental ', 'd10'],
    frames: starting('', '0 Success, '),
    read: (text) =>
      codedGames.all.flatMap((game) =>
        houseRulesOf(game).map((rule) =>
          unlessRefused(() => withHouseRule(defaultRulebook(game), rule, oneLine(text))),
        ),
      ),
  },
];

/** Some pieces, a few that are repeated for as long as there is room, and some more. Repetition is what makes a parser slow. */
export function shapesFor({ pieces, frames }) {
  const some = (minLength, maxLength) =>
    fc
      .array(fc.oneof(fc.constantFrom(...pieces), fc.constantFrom(...AWKWARD)), { minLength, maxLength })
      .map((all) => all.join(''));
  return fc
    .tuple(fc.constantFrom(...frames), some(0, 3), some(1, 3), some(0, 3))
    .map(([[opening, closing], head, unit, tail]) => ({ head: opening + head, unit, tail: tail + closing }));
}

export function textOf({ head, unit, tail }, size) {
  const lengthOf = (text) => (size > LIMITS.sheetText ? Buffer.byteLength(text) : text.length);
  return head + unit.repeat(Math.max(0, Math.floor((size - lengthOf(head + tail)) / lengthOf(unit)))) + tail;
}
