import { catalogPerTable } from '../homebrew.ts';
import { type Named, NameIndex, named } from '../names.ts';
import { capitalised, code, listOf } from '../prose.ts';
import { refuse } from '../refusal.ts';
import { dormantId, findEntry, needsNumber, type Reading, splitNumber } from '../sheet/entries.ts';
import { type Ability, abilities, CLASS_IDS, type ClassId, ELEMANCY_ABILITIES, SIZE_IDS } from './catalog.ts';
import {
  hasTrainedSkills,
  proficiencyIn,
  pwsSlots,
  SKILL_CAP,
  type Stats,
  saveScore,
  startingProficiency,
  totalLevel,
} from './stats.ts';
import { ELEMANCY, type IronSubject, isBought, isWeaponSkill, skillsIn } from './subjects.ts';

/** Entries that are a name and a number, each stored in a field of its own. */
export const AMOUNTS = [
  { ...named('SP', 'Skill Points'), field: 'sp' },
  { ...named('Background Action Points', 'Action Points', 'Action Skill Points'), field: 'actionPoints' },
  { ...named('Background Tool Points', 'Tool Points', 'Tool Skill Points'), field: 'toolPoints' },
  { ...named('Base Armor', 'Base Armour'), field: 'baseArmor' },
  { ...named('Armor', 'Armour'), field: 'armor' },
  { ...named('Heavy Armor', 'Heavy Armour'), field: 'armor' },
  { ...named('DEF', 'Defense', 'Defence'), field: 'def' },
  { ...named('RaDEF'), field: 'radef' },
] as const;

export const classes = new NameIndex(
  'class',
  CLASS_IDS.map((id) => ({ id, name: capitalised(id), classId: id })),
);
const sizes = new NameIndex(
  'size',
  SIZE_IDS.map((id) => ({ id, name: capitalised(id) })),
);
const LEVEL = { ...named('Level', 'Total Level'), isLevel: true };

export const KEYWORDS = [
  ...[...AMOUNTS, ...classes.all, LEVEL].flatMap(({ name, aliases = [] }: Named) => [name, ...aliases]),
  ...['Creature', 'Sentient', 'PWS', 'Exception', 'Size', 'Class'],
];

type Target = (typeof AMOUNTS)[number] | (Named & { classId: ClassId }) | IronSubject | typeof LEVEL;
const targetsIn = catalogPerTable((homebrew) => {
  return new NameIndex<Target>('entry', [...skillsIn({ homebrew }).all, ...AMOUNTS, ...classes.all, LEVEL]);
});

export function read(base: Stats, entries: readonly string[], reading: Reading<Stats>): Stats {
  const reader = new Reader(structuredClone(base), reading);
  reading.each(entries, (entry) => reader.read(entry));
  return reader.finish();
}

class Reader {
  /** Work that needs the whole text first, since entries come in any order. */
  private readonly later: (() => void)[] = [];
  private readonly listed = { pws: new Set<string>(), classes: new Set<ClassId>() };
  private gaveSkills = false;

  constructor(
    private readonly stats: Stats,
    private readonly reading: Reading<Stats>,
  ) {}

  read(entry: string): void {
    const { name, number } = splitNumber(entry);
    const isSkill = number !== undefined && skillsIn(this.reading.book).exact(name);
    if (isSkill || !this.readChoice(entry)) this.readAmount(name.replace(/^class /i, ''), number);
  }

  finish(): Stats {
    const { stats, reading, listed } = this;
    // Naming every class restates their order, and so which is the first.
    const order = [...listed.classes];
    if (stats.classes.every(({ id }) => listed.classes.has(id)))
      stats.classes.sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
    // Listed ones fill free slots. Filling every slot, or saying "none", starts over.
    const startsOver = listed.pws.has('') || (listed.pws.size > 0 && listed.pws.size >= pwsSlots(stats));
    stats.pws = [...new Set([...(startsOver ? [] : stats.pws), ...listed.pws])].filter((id) => id !== '');
    for (const step of this.later) reading.attempt(step);
    const gaveBudget = AMOUNTS.slice(0, 3).map(({ name }) => reading.gave(name));
    if (!reading.previous && !this.gaveSkills && !hasTrainedSkills(stats, reading.book)) {
      if (!gaveBudget[0]) stats.sp = Math.floor(totalLevel(stats)) - 1;
      if (!gaveBudget[1]) stats.actionPoints = 6;
      if (!gaveBudget[2]) stats.toolPoints = 2;
    }
    return stats;
  }

  /** Entries that are words and not numbers. */
  private readChoice(entry: string): boolean {
    const { stats, reading } = this;
    const after = (keyword: RegExp): string | undefined => keyword.exec(entry)?.[1];
    const pws = after(/^(?:pws|proficient weapon skills?) (.+)/i);
    const exception = after(/^exception (.+)/i);
    const size = after(/^size (.+)/i);
    const elemancy = after(/^elemancy \(?(\p{L}+)\)?$/iu);
    const [, weapon, skill] = /^(.+) uses (.+)$/i.exec(entry) ?? [];

    if (/^(creature|sentient)$/i.test(entry)) stats.creature = reading.claim('Creature', /^c/i.test(entry));
    else if (pws) this.listed.pws.add(/^none$/i.test(pws) ? '' : this.idOf(pws));
    else if (exception) stats.exceptions = [...new Set([...stats.exceptions, this.idOf(exception)])];
    else if (size) stats.size = reading.claim('Size', sizes.find(size, 'The sizes are Small, Medium and Big.').id);
    else if (elemancy) stats.elemancy = reading.claim('Elemancy ability', findElemancyAbility(elemancy));
    else if (weapon && skill) stats.uses[this.idOf(weapon)] = reading.claim(`The skill of ${weapon}`, this.idOf(skill));
    else return false;
    return true;
  }

  private readAmount(name: string, number: number | undefined): void {
    const { stats, reading } = this;
    const id = dormantId(name);
    const target = id === undefined ? findEntry(targetsIn(reading.book), name) : skillsIn(reading.book).get(id);
    if (!target) {
      stats.skills[id ?? ''] = reading.claim(name, number ?? needsNumber(name));
      return;
    }
    if ('classId' in target) {
      this.setLevels(target.classId, reading.claim(target.name, number ?? 1));
      return;
    }
    const value = reading.claim(target.name, number ?? needsNumber(target.name));
    if ('field' in target) {
      stats[target.field] = value;
      if (target.field === 'armor')
        stats.heavyArmor = reading.claim('Armor or Heavy Armor', target.id === 'heavy armor');
    } else if ('type' in target) this.setSkill(target, value);
    else this.confirm(target, value, () => totalLevel(stats), `comes from classes, as in ${code(`Warrior ${value}`)}`);
  }

  private setLevels(id: ClassId, levels: number): void {
    const { stats } = this;
    this.listed.classes.add(id);
    const held = stats.classes.find((each) => each.id === id);
    if (held) held.levels = levels;
    else stats.classes.push({ id, levels });
    stats.classes = stats.classes.filter((each) => each.levels !== 0);
  }

  private setSkill(skill: IronSubject, value: number): void {
    const { stats } = this;
    const store = (usual: number | undefined): void => {
      if (value === usual) delete stats.skills[skill.id];
      else stats.skills[skill.id] = value;
    };
    if (skill.type === 'ability') stats.abilities[skill.id as Ability] = value;
    else if (skill.type === 'save') this.confirm(skill, value, () => saveScore(stats, skill), 'comes from abilities');
    else if (isBought(skill)) {
      this.gaveSkills = true;
      store(startingProficiency(skill));
      this.later.push(() => {
        const needsException = value === SKILL_CAP + 1 && !stats.creature && !stats.exceptions.includes(skill.id);
        if (needsException) stats.exceptions.push(skill.id);
      });
    } else {
      const isOwnSkill = isWeaponSkill(skill) || skill.id === ELEMANCY;
      const source = isOwnSkill
        ? `comes from level, as in ${code(skill.id === ELEMANCY ? 'Elemancer 5' : `Warrior 5, PWS ${skill.name}`)}, unless the sheet says ${code('Creature')}`
        : 'is a weapon, and its proficiency comes from its Weapon Skill';
      this.later.push(() => {
        if (stats.creature && isOwnSkill) store(undefined);
        else this.confirm(skill, value, () => proficiencyIn(stats, skill), source);
      });
    }
  }

  /** Paper sheets list derived numbers too. One that agrees is let through. */
  private confirm({ name }: Named, value: number, derive: () => number | undefined, source: string): void {
    this.later.push(() => derive() === value || refuse(`${name} can't be set to ${value}: it ${source}.`));
  }

  private idOf(name: string): string {
    return dormantId(name) ?? skillsIn(this.reading.book).find(name).id;
  }
}

export function findElemancyAbility(typed: string): (typeof ELEMANCY_ABILITIES)[number] {
  const found = ELEMANCY_ABILITIES.find((id) => id === abilities.match(typed)?.id);
  return (
    found ??
    refuse(
      `Elemancy uses ${listOf(
        ELEMANCY_ABILITIES.map((id) => id.toUpperCase()),
        'or',
      )}.`,
    )
  );
}
