import type { Homebrew } from '../../rules/game.ts';
import { catalogPerTable } from '../../rules/homebrew.ts';
import type { Subject } from '../../rules/subjects.ts';
import { type Named, NameIndex, named } from '../../text/names.ts';
import {
  ABILITIES,
  type Ability,
  ACTION_SKILLS,
  ELEMANCY_ABILITIES,
  RANGED_SKILLS,
  SAVES,
  TOOL_SKILLS,
  WEAPON_SKILLS,
  WEAPONS,
} from './catalog.ts';

export const ELEMANCY = 'elemancy';

/** Anything that can be rolled. A roll adds the highest of its `abilities`; a tool has none of its own. */
export type IronSubject = Subject &
  Readonly<{
    type: 'action' | 'tool' | 'weapon skill' | 'weapon' | 'ability' | 'save';
    abilities: readonly Ability[];
    sides?: (typeof SAVES)[string];
    category?: string;
    die?: number;
  }>;

const GROUPS: Readonly<Record<IronSubject['type'], string>> = {
  action: 'Action Skills',
  save: 'Saves and abilities',
  ability: 'Saves and abilities',
  tool: 'Tools',
  'weapon skill': 'Weapon Skills',
  weapon: 'Weapon checks',
};

function skill({ id, name, aliases }: Named, type: IronSubject['type'], abilities: readonly Ability[]): IronSubject {
  return {
    id,
    name,
    aliases,
    kind: 'check',
    type,
    group: GROUPS[type],
    abilities,
    takesAbility: type !== 'ability',
    everyday: type === 'action',
  };
}

function weapon(
  { id, name }: Named,
  category: string,
  die: number,
  abilities: readonly Ability[],
  kind: Subject['kind'],
): IronSubject {
  return { id, name, kind, type: 'weapon', group: GROUPS.weapon, abilities, category, die, takesAbility: true };
}

const publishedWeapons = (kind: Subject['kind']): IronSubject[] => [
  ...WEAPONS.flatMap(([category, die, abilities, ...names]) =>
    names.map((name) => weapon(named(name), category, die, abilities, kind)),
  ),
  weapon(named('Elemancy'), ELEMANCY, 8, ELEMANCY_ABILITIES, kind),
];

const CHECKS: readonly IronSubject[] = [
  ...Object.entries(ACTION_SKILLS)
    .flatMap(([ability, names]) => names.map((name) => skill(named(name), 'action', [ability as Ability])))
    .sort((a, b) => a.name.localeCompare(b.name)),
  ...Object.entries(SAVES).map(
    ([name, sides]): IronSubject => ({
      ...named(name, `${name} save`),
      kind: 'save',
      type: 'save',
      group: GROUPS.save,
      abilities: sides.flat(),
      sides,
    }),
  ),
  ...ABILITIES.map((ability) => skill(ability, 'ability', [ability.id])),
  ...TOOL_SKILLS.map((tool) => skill(tool, 'tool', [])),
  ...WEAPON_SKILLS.map((name) => named(name, `${name} Weapons`, `${name}s`)).map((each) =>
    skill(each, 'weapon skill', [RANGED_SKILLS.includes(each.id) ? 'dex' : 'str']),
  ),
  ...publishedWeapons('check'),
];
const ATTACKS = publishedWeapons('attack');

function fromHomebrew(entry: Homebrew, kind: Subject['kind']): IronSubject {
  const abilities = entry.abilities as readonly Ability[];
  if (entry.type === 'weapon') return weapon(entry, entry.group, entry.die ?? 1, abilities, kind);
  return skill(entry, entry.group as 'action' | 'tool', abilities);
}

export const skillsIn = catalogPerTable(
  (homebrew) => new NameIndex('skill', [...CHECKS, ...homebrew.map((entry) => fromHomebrew(entry, 'check'))]),
);

export const weaponsIn = catalogPerTable((homebrew) => {
  const added = homebrew.filter(({ type }) => type === 'weapon').map((entry) => fromHomebrew(entry, 'attack'));
  return new NameIndex('weapon', [...ATTACKS, ...added]);
});

/** Skill Points buy these. */
export const isBought = ({ type }: IronSubject): boolean => type === 'action' || type === 'tool';

/** The eight categories, and each Exotic weapon. */
export const isWeaponSkill = ({ type, category }: IronSubject): boolean =>
  type === 'weapon skill' || category === 'exotic';
