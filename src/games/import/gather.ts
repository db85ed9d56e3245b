import { quotedIfNeeded, unquoted } from '../../rules/sheet/entries.ts';
import type { SheetField } from '../../rules/sheet/fields.ts';
import { PART_FIELDS } from '../../rules/sheet/parts.ts';
import { noteEntries } from '../../rules/sheet/words.ts';
import { LIMITS } from '../../text/limits.ts';
import { keyOf } from '../../text/names.ts';
import { quote } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { partsOfHeading } from './headings.ts';
import { belongsTo, endsProse, hasColonAfter, type List, listedEntry } from './lists.ts';
import { isCheckbox, isTicked } from './marks.ts';
import { phrasesIn } from './phrases.ts';
import { Roster } from './roster.ts';
import type { Statement } from './rows.ts';
import { couldBeName, couldBeTitle, looksLikeHeading } from './titles.ts';
import { afterHeading, GAME, holdsLines, isDetail, NAME, type Vocabulary } from './vocabulary.ts';
import type { WrittenSheet } from './written-sheet.ts';

/** Sorts what a sheet says into each character's entries and notes, and what was passed over. */
export function gather(statements: readonly Statement[], vocabulary: Vocabulary): WrittenSheet[] {
  const gatherer = new Gatherer(vocabulary);
  for (const statement of statements) gatherer.take(statement);
  return gatherer.finish();
}

const HAS_VALUE = /\d|^[^:]+: ./;

/** Whether all that is said of a field is that the character has it, or has not. */
const isFlag = (field: SheetField | undefined, value: string): boolean =>
  field?.takes === 'nothing' || (field?.takes === 'number' && isCheckbox(value));

class Gatherer {
  private readonly roster = new Roster();
  /** What the latest heading opened, such as Gear or Backstory. */
  private section: SheetField | undefined;
  private paragraph: string[] = [];
  private title: string | undefined;

  constructor(private readonly vocabulary: Vocabulary) {}

  take(statement: Statement): void {
    const { kind, label, text } = statement;
    if (kind === 'page') this.closeParagraph();
    else if (kind === 'end') this.begin(undefined);
    else if (kind === 'skipped' || kind === 'struck out') this.skip(text);
    else if (kind === 'remark') this.note(text);
    else if (label !== undefined) this.takePair(label, text);
    else if (kind === 'heading' || kind === 'title') this.takeHeading(text, kind === 'title');
    else if (kind === 'front matter' && !this.isKnown(text)) this.note(text);
    else this.takeLine(text, kind === 'bullet' || kind === 'table');
  }

  finish(): WrittenSheet[] {
    this.open(undefined);
    const sheets = this.roster.finish(this.vocabulary);
    return this.roster.hasNames ? sheets : sheets.map((sheet) => ({ ...sheet, title: this.title }));
  }

  private isKnown(text: string): boolean {
    return (
      Boolean(this.vocabulary.starting(text)) || afterHeading(text) !== undefined || this.vocabulary.resembles(text)
    );
  }

  private takeHeading(text: string, isTitle: boolean): void {
    const { vocabulary } = this;
    const field = vocabulary.named(text);
    this.open(undefined);
    if (field && field.takes !== 'nothing' && afterHeading(text) === undefined) {
      this.skip(text);
      if (holdsLines(field)) this.open(field);
    } else if (field?.takes === 'nothing' || (HAS_VALUE.test(text) && this.isKnown(text))) this.takeLine(text, false);
    else {
      const { name, entries } = partsOfHeading(text, vocabulary);
      if (isTitle && this.roster.isEmpty && couldBeName(name)) this.title ??= name;
      this.skip(name);
      for (const entry of entries) this.takeLine(entry, false);
    }
  }

  private takePair(label: string, value: string): void {
    const field = this.vocabulary.named(label);
    const name = label.replace(/ ?[:=：]+$/, '');
    if (this.section?.takes === 'prose' && !field) this.takeLine(`${label} ${value}`.trim(), true);
    else if (field?.isGear && this.section?.takes === 'list') this.takeLine(`${name} ${value}`.trim(), true);
    else if (isFlag(field, value)) this.takeFlag(name, value);
    else if (value === '' || /^(?:[-–—]|n\/a)$/i.test(value)) this.takeBlank(name, field);
    else if (field?.takes === 'words' || field?.takes === 'prose') this.takeWords(field, name, value);
    else if (field || afterHeading(name) === '') this.takeLine(`${name}: ${value}`, true);
    else if (this.section?.takes === 'list' && !/^\d/.test(value)) this.takeLine(`${name}, ${value}`, true);
    else this.takePhrases([`${name} ${value}`]);
  }

  private takeFlag(name: string, value: string): void {
    const isSet = value === '' || isTicked(value);
    if (isSet === false) this.takeBlank(name);
    else this.add(isSet ? name : `${name} ${value}`);
  }

  private takeBlank(name: string, field?: SheetField): void {
    if (field && holdsLines(field)) this.open(field);
    this.roster.current.remarks[field && holdsLines(field) ? 'skipped' : 'blank'].push(name);
  }

  private takeLine(text: string, standsAlone: boolean): void {
    if (this.section?.takes !== 'prose' || endsProse(text, this.vocabulary)) {
      this.takePhrases(phrasesIn(text, this.vocabulary));
      return;
    }
    if (standsAlone) this.closeParagraph();
    this.paragraph.push(text);
  }

  private takePhrases(phrases: readonly string[]): void {
    const { section, vocabulary } = this;
    let list: List | undefined = section && section.takes !== 'prose' ? { field: section, isHeaded: true } : undefined;
    for (const typed of phrases) {
      const rest = vocabulary.starting(typed) && !/^[^:]+ skills?\b/i.test(typed) ? undefined : afterHeading(typed);
      if (rest !== undefined) {
        this.open(undefined);
        list = undefined;
      }
      const phrase = rest ?? typed;
      if (phrase === '') this.skip(typed.replace(/:$/, ''));
      else if (list && belongsTo(list, phrase, vocabulary)) this.add(listedEntry(list.field, phrase, vocabulary));
      else list = this.takePhrase(phrase, phrases.length === 1);
    }
  }

  /** Returns the list that it opens, if it does. */
  private takePhrase(phrase: string, isWholeLine: boolean): List | undefined {
    const { field, label = '', rest = '' } = this.vocabulary.starting(phrase) ?? {};
    const hasColon = hasColonAfter(label, phrase);
    if (!field) this.takeUnknown(phrase, isWholeLine);
    else if (isFlag(field, rest)) this.takeFlag(label, rest);
    else if (rest === '' && (hasColon || holdsLines(field) || field.takes === 'words')) this.takeBlank(label, field);
    else if (field.takes === 'words' || field.takes === 'prose') this.takeWords(field, label, rest);
    else if (holdsLines(field)) {
      this.add(listedEntry(field, rest, this.vocabulary));
      return { field, isHeaded: hasColon && (field.takes === 'phrase' || label.toLowerCase() !== 'item') };
    } else this.add(this.inFull(field, rest) ?? phrase);
    return undefined;
  }

  /** Counters and money that go by their names alone, such as `Mana 10`. */
  private inFull(field: SheetField, rest: string): string | undefined {
    const isOwn = PART_FIELDS.get(field.id) === undefined;
    const keyword = field.takes === 'counter' ? 'Counter' : field.takes === 'item' ? 'Item' : undefined;
    return isOwn && keyword && /^[-−]?\p{Nd}/u.test(rest) ? `${keyword} ${field.name} ${rest}` : undefined;
  }

  private takeUnknown(phrase: string, isWholeLine: boolean): void {
    const { roster } = this;
    const isHeading = looksLikeHeading(phrase);
    const isOutside = roster.isEmpty || roster.isOwnerless;
    if ((isOutside || (isHeading && isWholeLine)) && couldBeTitle(phrase, this.vocabulary)) {
      if (isHeading) this.open(undefined);
      this.skip(phrase);
    } else this.add(phrase);
  }

  private takeWords(field: SheetField, label: string, value: string): void {
    const { current } = this.roster;
    if (field === NAME) this.begin(value.replace(/^["“„](.*)["”“]$/, '$1'));
    else if (field === GAME) {
      const game = unquoted(value);
      if (keyOf(current.game ?? game) !== keyOf(game))
        refuse('invalid', `Game is given twice, the second time as ${quote(value)}.`);
      current.game = game;
    } else if (isDetail(field)) this.note(`${label}: ${unquoted(value)}`);
    else if (field.takes === 'prose') {
      const isWritten = /^["“„].*["”“]$|^none$/i.test(value);
      for (const entry of isWritten ? [`${field.name} ${value}`] : noteEntries(value)) this.add(entry);
    } else if (/^<?https?:|^"/.test(value)) this.add(`${field.name} ${value}`);
    else if (value.length > LIMITS.name) this.note(`${label}: ${value}`);
    else this.add(`${field.name} ${/[,;|]/.test(value) ? quotedIfNeeded(unquoted(value)) : value}`);
  }

  private add(entry: string): void {
    this.closeParagraph();
    this.roster.current.entries.push(entry);
  }

  private note(text: string): void {
    const { entries, remarks } = this.roster.current;
    entries.push(...noteEntries(text));
    remarks.noted.push(text);
  }

  private skip(text: string): void {
    this.roster.current.remarks.skipped.push(text);
  }

  private begin(name: string | undefined): void {
    this.open(undefined);
    if (name === undefined) this.roster.end();
    else this.roster.begin(name);
  }

  private open(section: SheetField | undefined): void {
    this.closeParagraph();
    this.section = section;
  }

  private closeParagraph(): void {
    const { section, paragraph } = this;
    this.paragraph = [];
    if (section && paragraph.length > 0)
      this.note(`${isDetail(section) ? `${section.name}: ` : ''}${paragraph.join(' ')}`);
  }
}
