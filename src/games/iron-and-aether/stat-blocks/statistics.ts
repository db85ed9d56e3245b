import { tidy } from '../../../dice/index.ts';
import type { Rulebook, StatBlock } from '../../../rules/game.ts';
import { splitEntries } from '../../../rules/sheet/entries.ts';
import { LIMITS } from '../../../text/limits.ts';
import { signed } from '../../../text/prose.ts';
import { ABILITY_IDS, type Ability, damageTypes, SIZES } from '../catalog.ts';
import { BUDGETS, sizes } from '../fields.ts';
import { blankStats, type Stats, saveScore } from '../stats.ts';
import { isBought, skillsIn } from '../subjects.ts';

/** Takes what it can of a field, and returns the pieces that are left for the notes. */
type FieldReader = (text: string, entries: string[], stats: Stats, book: Rulebook) => string[];

const NUMBER = String.raw`(?:\d*\.\d+|\d+)`;
const numberAfter = (label: string, text: string): string | undefined =>
  new RegExp(`(?:^|[ (,])${label}:? ?(${NUMBER})`, 'i').exec(text)?.[1];

/** `4.5 (Armor 1+3, Dodge 0.5), RaDEF 7.5`. Dodge is what DEF has over Armor. */
const readDefences: FieldReader = (text, entries) => {
  const [def, radef] = [numberAfter('', text), numberAfter('(?:Ra|R-)DEF', text)];
  const [, natural = '0', worn = '0'] = new RegExp(`Armou?r (${NUMBER})(?: ?\\+ ?(${NUMBER}))?`).exec(text) ?? [];
  if (def) entries.push(`DEF ${def}`);
  if (radef) entries.push(`RaDEF ${radef}`);
  if (text.includes('(')) entries.push(`Base Armor ${natural}`, `Armor ${worn}`);
  const dodge = Number(numberAfter('Dodge', text) ?? 0);
  const addsUp = !text.includes('(') || tidy(Number(natural) + Number(worn) + dodge) === Number(def);
  return addsUp && !/\p{L}/u.test(text.replace(/Armou?r|Dodge|(?:Ra|R-)DEF/g, '')) ? [] : [text];
};

/** `16.5 (3d6 +6)`. Whatever follows is an entry of its own, to be placed or refused. */
const readHealth: FieldReader = (text, entries) => {
  const [, amount = text, dice, rest] = /^([\d.,/]*\d)(?: ?(\([^()]*\)))?\.?(?: (.+))?$/.exec(text) ?? [];
  entries.push(`Health ${amount.replace(/,(?=\d{3})/g, '')}`, ...(rest ? [rest] : []));
  return dice ? [`${amount} ${dice}`] : [];
};

/** `Burn, Physical (from nonmagical weapons)` */
const readTypes =
  (keyword: string): FieldReader =>
  (text, entries) =>
    splitEntries(text).filter((piece) => {
      const words = piece.split(/[^\p{L}-]+/u);
      const types = words.filter((word) => damageTypes.exact(word));
      const when = piece
        .replace(new RegExp(`\\b(?:${types.join('|')}|damage)\\b(?: and|/)?|^and |[().]`, 'gi'), '')
        .trim();
      if (types.length === 0 || /^all\b/i.test(piece) || when.length > LIMITS.name) return true;
      const [first = ''] = types;
      // In "Physical (except burn weapons)", the second type belongs to the qualifier.
      const qualifier = /^[^(]+\((.+)\)/.exec(piece)?.[1];
      const meant = qualifier ? types.filter((type) => piece.indexOf(type) < piece.indexOf('(')) : types;
      const condition = qualifier ?? when;
      entries.push(`${keyword} ${meant.join('/') || first}${condition ? ` (${condition})` : ''}`);
      return false;
    });

/** They follow from the abilities, so only one that is printed otherwise needs a note. */
const readSaves: FieldReader = (text, _, stats, book) =>
  splitEntries(text).filter((piece) => {
    const save = skillsIn(book).match(/^\p{L}+/u.exec(piece)?.[0] ?? '');
    return (
      save?.type !== 'save' || saveScore(stats, save) !== Number(numberAfter('', piece.replace(/^[\p{L}.]+/u, '')))
    );
  });

/** `Perception 3 (+2)`, where the bonus is the ability's, unless the creature has a knack. */
const readSkills: FieldReader = (text, entries, { abilities }, book) =>
  splitEntries(text).filter((piece) => {
    const [, name = '', proficiency, bonus] =
      new RegExp(`^(.+?) (\\d+)(?: ?\\(([-+]${NUMBER})\\))?\\.?$`).exec(piece) ?? [];
    const skill = skillsIn(book).exact(name);
    if (
      !skill ||
      !(isBought(skill) || skill.type === 'weapon skill' || skill.category === 'exotic' || skill.category === skill.id)
    )
      return true;
    entries.push(`${skill.name} ${proficiency}`);
    if (bonus === undefined) return false;
    if (skill.type !== 'action') return ![abilities.str, abilities.dex].includes(Number(bonus));
    const knack = tidy(Number(bonus) - abilities[skill.abilities[0] as Ability]);
    if (knack !== 0) entries.push(`Effect "${skill.name} as printed" ${signed(knack)} on ${skill.name}`);
    return false;
  });

const asProse: FieldReader = (text) => [text];

const FIELDS: Readonly<Record<string, FieldReader>> = {
  DEF: readDefences,
  'M-DEF': readDefences,
  Health: readHealth,
  'Damage Immunities': readTypes('Immune'),
  'Damage Resistances': readTypes('Resists'),
  'Damage Vulnerabilities': readTypes('Vulnerable'),
  Saves: readSaves,
  'Condition Immunities': asProse,
  'Condition Resistances': asProse,
  'Condition Vulnerabilities': asProse,
  Speed: asProse,
  'Action Skills': readSkills,
  'Tool Skills': readSkills,
  'Weapon Skills': readSkills,
  Senses: asProse,
  Languages: asProse,
  Locations: asProse,
};
/** Whatever these leave over is expected, and the reply need not point it out. */
const EXPECTED = [asProse, readHealth];
const FIELD_NAME = new RegExp(`(?<= )(${Object.keys(FIELDS).join('|')}):?(?= |$)`);

/** `STR 3 CON 2`, or a row of the names above a row of the numbers. */
function abilityEntries(text: string): string[] {
  const words = text.replace(/^Statistics/i, '').match(/\p{L}+|[-+−–]?[\d.]*\d|(?<= )[-–—](?= |$)/gu) ?? [];
  const [names, numbers] = [words.slice(0, ABILITY_IDS.length), words.slice(ABILITY_IDS.length)];
  const isTable = names.join().toLowerCase() === ABILITY_IDS.join() && numbers.length === names.length;
  return isTable ? names.map((name, at) => `${name} ${numbers[at]}`) : words.join(' ').split(/ (?=\p{L})/u);
}

/** The fields under Statistics, which need no line breaks to tell them apart. */
export function readStatistics(text: string, size: string | undefined, book: Rulebook): Omit<StatBlock, 'name'> {
  const [scores = '', ...fields] = text.replace(/(\d)?½/g, (_, whole = '0') => `${whole}.5`).split(FIELD_NAME);
  const entries = ['Creature', ...abilityEntries(scores)];
  const stats = blankStats();
  for (const id of ABILITY_IDS) stats.abilities[id] = Number(numberAfter(id, entries.join(' ')) ?? stats.abilities[id]);

  const [prose, unplaced]: [string[], string[]] = [[], []];
  const seen = new Set<string>();
  for (let at = 0; at < fields.length; at += 2) {
    const [name = '', value = ''] = [fields[at], fields[at + 1]?.trim()];
    // A field's name can also be a word in a later one: "Senses: smells Health potions".
    const read = (seen.has(name) ? undefined : FIELDS[name]) ?? asProse;
    seen.add(name);
    const left = value === '' || /^(?:none|[-–—])\.?$/i.test(value) ? [] : read(value, entries, stats, book);
    if (left.length === 0) continue;
    const note = `${name} ${left.join(', ')}`;
    prose.push(note);
    if (!EXPECTED.includes(read)) unplaced.push(note);
  }
  const hasDefences = ['DEF ', 'RaDEF '].every((start) => entries.some((entry) => entry.startsWith(start)));
  if (size) (hasDefences || SIZES[sizes.find(size).id] ? entries : prose).push(`Size ${size}`);
  return { entries: [...entries, ...BUDGETS.map(({ name }) => `${name} 0`)], prose: [prose.join('. ')], unplaced };
}
