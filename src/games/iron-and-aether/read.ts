import type { Reading } from '../../rules/game.ts';
import { dormantId, findEntry, needsNumber, splitNumber } from '../../rules/sheet/entries.ts';
import type { Named } from '../../text/names.ts';
import { own } from '../../text/names.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { pwsAllowance } from './bounds.ts';
import type { Ability, ClassId } from './catalog.ts';
import { BUDGETS, findElemancyAbility, HEAVY_ARMOR, sizes, targetsIn } from './fields.ts';
import { plainEntries } from './layouts.ts';
import {
  freePwsSlots,
  hasTrainedSkills,
  levelsIn,
  proficiencyAtLevel,
  proficiencyIn,
  pwsSlots,
  SKILL_CAP,
  type Stats,
  saveScore,
  startingProficiency,
  totalLevel,
  weaponProficiency,
} from './stats.ts';
import { ELEMANCY, type IronSubject, isBought, isWeaponSkill, skillsIn } from './subjects.ts';

export function read(base: Stats, entries: readonly string[], reading: Reading<Stats>): Stats {
  const reader = new Reader(structuredClone(base), reading);
  reading.each(plainEntries(entries, reading.book), (entry) => reader.read(entry));
  return reader.finish();
}

class Reader {
  /** Work that needs the whole text first, since entries come in any order. */
  private readonly later: (() => void)[] = [];
  private readonly listedPws = new Set<string>();
  /** With the number that each was given, if any. */
  private readonly weaponSkills = new Map<IronSubject, number | undefined>();
  private gaveSkills = false;

  constructor(
    private readonly stats: Stats,
    private readonly reading: Reading<Stats>,
  ) {}

  read(entry: string): void {
    const { name, number } = splitNumber(entry);
    const isSkill = number !== undefined && skillsIn(this.reading.book).exact(name);
    if (isSkill || !this.readChoice(entry)) this.readAmount(name, number);
  }

  finish(): Stats {
    const { stats, reading, listedPws } = this;
    // Those listed take the free slots, unless they fill every slot, which starts over.
    const kept = listedPws.size > 0 && listedPws.size >= pwsSlots(stats) ? [] : stats.pws;
    stats.pws = [...new Set([...kept, ...listedPws])];
    for (const [skill, value] of this.weaponSkills) reading.attempt(() => this.settleWeaponSkill(skill, value));
    for (const step of this.later) reading.attempt(step);
    this.settleBudgets();
    return stats;
  }

  /** A new sheet without skills gets the starting points. One with skills is finished, whenever they are first entered. */
  private settleBudgets(): void {
    const { stats, reading } = this;
    const { previous, book } = reading;
    const hasSkills = hasTrainedSkills(stats, book);
    const unstated = BUDGETS.filter(({ name }) => !reading.gave(name));
    if (!previous && !hasSkills && !this.gaveSkills) {
      for (const { key, starting } of unstated) stats[key] = starting(stats);
    } else if (previous && hasSkills && !hasTrainedSkills(previous, book) && previous.actionPoints > 0) {
      for (const { key, starting } of unstated) stats[key] = Math.max(0, stats[key] - starting(previous));
    }
  }

  /** Entries that are words and not numbers. */
  private readChoice(entry: string): boolean {
    const { stats, reading } = this;
    const after = (keyword: RegExp): string | undefined => keyword.exec(entry)?.[1];
    const pws = after(/^PWS (.+)/);
    const exception = after(/^exception (.+)/i);
    const size = after(/^size (.+)/i);
    const elemancy = after(/^elemancy \(?(\p{L}+)\)?$/iu);
    const [, weapon, skill] = /^(.+) uses (.+)$/i.exec(entry) ?? [];

    if (/^(creature|sentient)$/i.test(entry)) stats.creature = reading.claim('Creature', /^c/i.test(entry));
    else if (/^pws none$/i.test(entry)) stats.pws = [];
    else if (pws) this.listedPws.add(this.idOf(pws));
    else if (exception) this.allowSix(this.idOf(exception));
    else if (size) stats.size = reading.claim('Size', sizes.find(size, 'A Sentient is Small, Medium or Big.').id);
    else if (elemancy) stats.elemancy = reading.claim('Elemancy ability', findElemancyAbility(elemancy));
    else if (weapon && skill) stats.uses[this.idOf(weapon)] = reading.claim(`The skill of ${weapon}`, this.idOf(skill));
    else return false;
    return true;
  }

  private readAmount(name: string, number: number | undefined): void {
    const { stats, reading } = this;
    const id = dormantId(name);
    const target = id === undefined ? findEntry(targetsIn(reading.book), name, number) : skillsIn(reading.book).get(id);
    if (target && 'classId' in target) {
      this.setLevels(target.classId, reading.claim(target.name, number ?? (levelsIn(stats, target.classId) || 1)));
      return;
    }
    if (target && 'type' in target && isWeaponSkill(target)) {
      this.weaponSkills.set(target, reading.claim(target.name, number));
      return;
    }
    const value = reading.claim(target?.name ?? name, number ?? needsNumber(target?.name ?? name));
    if (!target) stats.skills[id ?? ''] = value;
    else if ('type' in target) this.setSkill(target, value);
    else if ('key' in target) {
      stats[target.key] = value;
      if (target.key === 'armor') stats.heavyArmor = reading.claim('Armor or Heavy Armor', target === HEAVY_ARMOR);
    } else {
      this.confirm(target, value, () => totalLevel(stats), `comes from classes, as in ${code(`Warrior ${value}`)}`);
    }
  }

  private setLevels(id: ClassId, levels: number): void {
    const { stats } = this;
    const held = stats.classes.find((each) => each.id === id);
    if (held) held.levels = levels;
    else stats.classes.push({ id, levels });
    stats.classes = stats.classes.filter((each) => each.levels !== 0);
  }

  private setSkill(skill: IronSubject, value: number): void {
    const { stats } = this;
    if (skill.type === 'ability') stats.abilities[skill.id as Ability] = value;
    else if (skill.type === 'save') this.confirm(skill, value, () => saveScore(stats, skill), 'comes from abilities');
    else if (!isBought(skill)) this.later.push(() => this.setWeaponOrElemancy(skill, value));
    else {
      this.gaveSkills = true;
      // A value that the sheet already holds stays, since homebrew can change what a skill starts at, and change it back.
      const isHeld = own(this.reading.previous?.skills ?? {}, skill.id) === value;
      if (value === startingProficiency(skill) && !isHeld) delete stats.skills[skill.id];
      else stats.skills[skill.id] = value;
      if (value === SKILL_CAP + 1) this.later.push(() => stats.creature || this.allowSix(skill.id));
    }
  }

  /** A Sentient's `Medium`, or `Medium 3` where its level gives 3, can only mean a Proficient Weapon Skill. */
  private settleWeaponSkill(skill: IronSubject, value: number | undefined): void {
    const { stats } = this;
    const { id, name } = skill;
    const pws = code(`PWS ${name}`);
    if (value === undefined && sizes.get(id) && this.weaponSkills.size === 1 && !stats.pws.includes(id)) {
      const entry = stats.creature ? code(`${name} 2`) : pws;
      refuse('ambiguous', `${name} could be a size or a Weapon Skill. Write ${code(`Size ${name}`)} or ${entry}.`);
    }
    if (stats.creature) {
      stats.skills[id] = value ?? needsNumber(name);
      return;
    }
    const [level, current] = [totalLevel(stats), weaponProficiency(stats, id)];
    if (value === current || (value === undefined && stats.pws.includes(id))) return;
    if ((value ?? proficiencyAtLevel(level)) !== proficiencyAtLevel(level)) {
      refuse(
        'against-rules',
        `${name} can't be set to ${value}: it comes from level. At level ${level} it is ${proficiencyAtLevel(level)} with ${pws}, and 1 without, unless the sheet says ${code('Creature')}.`,
      );
    }
    if (freePwsSlots(stats) <= 0) {
      refuse(
        'against-rules',
        `${pwsAllowance(stats)}, so ${name} can't be one as well. List those that count, as in ${pws}.`,
      );
    }
    stats.pws.push(id);
  }

  private setWeaponOrElemancy(skill: IronSubject, value: number): void {
    const { stats } = this;
    const derived = (): number | undefined => proficiencyIn(stats, skill);
    if (skill.id !== ELEMANCY) this.confirm(skill, value, derived, 'is a weapon, and takes after its Weapon Skill');
    else if (stats.creature) stats.skills[skill.id] = value;
    else
      this.confirm(
        skill,
        value,
        derived,
        `comes from level, as in ${code('Elemancer 5')}, unless the sheet says ${code('Creature')}`,
      );
  }

  private allowSix(id: string): void {
    if (!this.stats.exceptions.includes(id)) this.stats.exceptions.push(id);
  }

  /** Paper sheets list derived numbers too. One that agrees is let through. */
  private confirm({ name }: Named, value: number, derive: () => number | undefined, source: string): void {
    this.later.push(
      () => derive() === value || refuse('against-rules', `${name} can't be set to ${value}: it ${source}.`),
    );
  }

  private idOf(name: string): string {
    const advice = `${code('/help topic:sheet text')} lists the entries.`;
    return dormantId(name) ?? skillsIn(this.reading.book).find(name, advice).id;
  }
}
