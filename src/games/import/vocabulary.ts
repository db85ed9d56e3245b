import type { Rulebook } from '../../rules/game.ts';
import { field, type Labelled, type SheetField, splitLabel } from '../../rules/sheet/fields.ts';
import { PART_FIELDS } from '../../rules/sheet/parts.ts';
import { NameIndex } from '../../text/names.ts';
import { narrow } from '../../text/numbers.ts';
import { isCheckbox, isTicked } from './marks.ts';

export const NAME = field('words', 'Name', 'Character Name', 'Char Name', 'PC Name');
export const GAME = field('words', 'Game', 'System', 'Game System');

/** The numbers under these are someone else's, or not yet reached. */
const ASIDES = [
  ...['Goals', 'Plans', 'Allies', 'Enemies', 'Contacts'].map((name) => field('prose', name)),
  ...['Companion', 'Mount', 'Pet', 'Familiar'].map((name) => field('prose', name, `${name}s`)),
];

/** What paper sheets ask for and no rule reads. These become notes. */
const DETAILS = new NameIndex<SheetField>('entry', [
  field('words', 'Player', 'Player Name', 'Played by'),
  ...['Age', 'Gender', 'Sex', 'Pronouns', 'Height', 'Weight', 'Eyes', 'Hair', 'Skin', 'Alignment', 'Deity', 'Religion']
    .concat('Campaign', 'GM', 'Speed', 'Senses', 'Languages', 'Culture', 'Homeland', 'Occupation', 'Concept')
    .concat('Status', 'Tags', 'Timestamp', 'Created', 'Updated', 'Last edited')
    .map((name) => field('words', name)),
  field('prose', 'Remarks', 'Remark', 'Comments', 'Comment'),
  ...['Appearance', 'Description', 'Personality', 'Backstory', 'Biography', 'Bio', 'History', 'Features', 'Traits']
    .concat('Feats', 'Spells', 'Ideals', 'Bonds', 'Flaws', 'Masteries', 'Mutations')
    .map((name) => field('prose', name)),
  ...ASIDES,
]);
const IN_ANY_GAME = new NameIndex<SheetField>('entry', [
  NAME,
  GAME,
  field('counter', 'XP', 'EXP', 'Experience'),
  ...['Gold', 'Silver', 'Copper', 'Money', 'Coins'].map((name) => field('counter', name)),
]);

export const isDetail = (found: SheetField): boolean => DETAILS.get(found.id) === found;

export const isAside = (found: SheetField | undefined): boolean => ASIDES.some((aside) => aside === found);

/** As a heading, it takes the lines below it. */
export const holdsLines = ({ takes }: SheetField): boolean =>
  takes === 'prose' || takes === 'list' || takes === 'phrase';

const SECTION_WORD =
  '(?:abilit(?:y|ies)|scores?|attributes?|stats?|statistics?|skills?|tools?|expertise|instincts|proficiencies|saves|saving throws' +
  '|defen[cs]es|vitals|info(?:rmation)?|details|overview|summary|profile|basics?|general|core|main|primary|other|misc|combat' +
  '|character|sheet|action|weapon|and|&)';
const SECTION = new RegExp(`^${SECTION_WORD}(?: ${SECTION_WORD}){0,3} ?(?:: ?(.*))?$`, 'i');

/** What follows a heading such as "Skills:", which says nothing that the entries after it don't. */
export function afterHeading(text: string): string | undefined {
  const found = SECTION.exec(text);
  return found ? (found[1] ?? '') : undefined;
}

/** A number, or dice, with whatever signs and remarks go with one: `+3`, `22/30`, `2d6+3`, `3 (+1)`. */
export function isValue(cell: string): boolean {
  const text = narrow(cell);
  // Cut out beforehand, since a pattern would try every way of pairing the brackets.
  const [from, to] = [text.indexOf('('), text.lastIndexOf(')')];
  const withoutRemark = from >= 0 && to > from ? text.slice(0, from + 1) + text.slice(to) : text;
  return /^[-+−–x×d]? ?\.?[\d½](?:[^\p{L}]|d[\d%]| of )*$/u.test(withoutRemark);
}

/** The names that a sheet could use, in any of some games. They tell a label from a value before the game is known. */
export class Vocabulary {
  private readonly indexes: readonly NameIndex<SheetField>[];
  // Every step of reading asks about the same cells.
  private readonly found = new Map<string, SheetField | undefined>();
  private readonly labels = new Map<string, Labelled<SheetField> | undefined>();

  constructor(books: readonly Rulebook[]) {
    this.indexes = [...books.map((book) => book.game.sheets.fields(book)), IN_ANY_GAME, PART_FIELDS, DETAILS];
  }

  exact(label: string): SheetField | undefined {
    return remembered(this.found, label, () => this.indexes.reduce(firstCalled(label), undefined));
  }

  /** The field that a whole cell names, a reminder such as `(DEX)` aside. */
  named(cell: string): SheetField | undefined {
    if (/^character:?$/i.test(cell)) return NAME;
    const { field: found, rest = '' } = this.starting(cell) ?? {};
    return /^(?:\([^\d()]*\):?)?$/.test(rest) ? found : undefined;
  }

  starting(text: string): Labelled<SheetField> | undefined {
    return remembered(this.labels, text, () => {
      const [, label, rest] = /^(character) ?: ?(.+)/i.exec(text) ?? [];
      return label && rest ? { field: NAME, label, rest } : splitLabel(this, text);
    });
  }

  /** Whether a cell could be the value of a field. */
  fits({ takes, choices }: SheetField, cell: string): boolean {
    if (cell === '') return false;
    if (choices?.exact(/^\p{L}[^\d,/&]*/u.exec(cell)?.[0].replace(/ and .*/i, '') ?? '')) return true;
    if (takes === 'nothing') return isTicked(cell) !== undefined;
    if (takes === 'choices') return false;
    if (takes === 'number' && isCheckbox(cell)) return true;
    const isCounted = takes === 'number' || takes === 'counter' || takes === 'item';
    return isCounted ? isValue(cell) : !this.named(cell) && !this.isEntry(cell) && afterHeading(cell) === undefined;
  }

  /** Whether a text is a name and its value together, as `STR 3` is. */
  isEntry(text: string): boolean {
    const { field: found, rest = '' } = this.starting(text) ?? {};
    if (!found || found.takes === 'nothing') return found !== undefined && rest === '';
    if (found.takes === 'words' || holdsLines(found)) return rest !== '';
    return this.fits(found, rest) || /^(?:\(\p{L}+\):? ?)?(?:total )?\d/iu.test(rest);
  }

  /** Whether a text, without its number, could be a field's name cut short or mistyped. */
  resembles(text: string): boolean {
    const words = /^[^\d:=]{0,40}/.exec(text)?.[0] ?? '';
    return this.indexes.some((index) => index !== DETAILS && index.resembling(words).length > 0);
  }
}

function remembered<T>(known: Map<string, T>, key: string, find: () => T): T {
  if (!known.has(key)) known.set(key, find());
  return known.get(key) as T;
}

const firstCalled = (label: string) => (found: SheetField | undefined, index: NameIndex<SheetField>) =>
  found ?? index.exact(label);
