import { tidy } from '../../../dice/index.ts';
import type { Rulebook, StatBlock } from '../../../rules/game.ts';
import { splitEntries } from '../../../rules/sheet/entries.ts';
import { LIMITS } from '../../../text/limits.ts';
import { signed } from '../../../text/prose.ts';
import { ABILITY_IDS, type Ability, damageTypes, SIZES } from '../catalog.ts';
import { blankStats, type Stats, saveScore } from '../stats.ts';
import { isBought, skillsIn } from '../subjects.ts';
import { BUDGETS, sizes } from '../vocabulary.ts';

type Found = Readonly<{ entries: string[]; prose: string[] }>;
/** Takes what it can of a field, and returns the pieces that are left for the notes. */
type FieldReader = (text: string, entries: string[], stats: Stats, book: Rulebook) => string[];

const NUMBER = String.raw`\d*\.?\d+`;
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

const readHealth: FieldReader = (text, entries) => {
  const [, amount = text, rest = ''] = /^([\d.,]*\d)(.*)$/.exec(text) ?? [];
  entries.push(`Health ${amount.replaceAll(',', '')}`);
  return rest ? [text] : [];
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
const FIELD_NAME = new RegExp(`(?<= )(${Object.keys(FIELDS).join('|')}):?(?= |$)`);

/** The fields under Statistics, which need no line breaks to tell them apart. */
export function readStatistics(
  text: string,
  size: string | undefined,
  book: Rulebook,
): Pick<StatBlock, 'entries' | 'prose'> {
  const [scores = '', ...fields] = text.replace(/(\d)?½/g, (_, whole = '0') => `${whole}.5`).split(FIELD_NAME);
  const stats = blankStats();
  for (const id of ABILITY_IDS) stats.abilities[id] = Number(numberAfter(id, scores));
  const { entries, prose }: Found = {
    entries: ['Creature', ...ABILITY_IDS.map((id) => `${id.toUpperCase()} ${stats.abilities[id]}`)],
    prose: [],
  };
  const seen = new Set<string>();
  for (let at = 0; at < fields.length; at += 2) {
    const [name = '', value = ''] = [fields[at], fields[at + 1]?.trim()];
    // A field's name can also be a word in a later one: "Senses: smells Health potions".
    const read = seen.has(name) ? asProse : FIELDS[name];
    seen.add(name);
    const left = value === '' || /^(?:none|[-–—])\.?$/i.test(value) ? [] : (read?.(value, entries, stats, book) ?? []);
    if (left.length > 0) prose.push(`${name} ${left.join(', ')}`);
  }
  const hasDefences = ['DEF ', 'RaDEF '].every((start) => entries.some((entry) => entry.startsWith(start)));
  if (size) (hasDefences || SIZES[sizes.find(size).id] ? entries : prose).push(`Size ${size}`);
  return { entries: [...entries, ...BUDGETS.map(({ name }) => `${name} 0`)], prose: [prose.join('. ')] };
}
