import { nameChosen, OWN } from '../../../rules/building/choices.ts';
import type { Steps } from '../../../rules/building/steps.ts';
import type { Rulebook } from '../../../rules/game.ts';
import { effectOf, withEffect } from '../../../rules/sheet/effects.ts';
import type { Sheet } from '../../../rules/sheet/sheet.ts';
import type { Named } from '../../../text/names.ts';
import { idOf, named } from '../../../text/names.ts';
import { refuse } from '../../../text/refusal.ts';
import type { Ability, ClassId } from '../catalog.ts';
import { ABILITY_IDS, SAVES } from '../catalog.ts';
import { LEANS_ON } from '../classes.ts';
import type { Stats } from '../stats.ts';
import { withAbility } from './abilities.ts';
import { withFreePoints } from './skills.ts';

type Feature = Named & Readonly<{ ability?: Ability; add(sheet: Sheet<Stats>, book: Rulebook): Sheet<Stats> }>;

const ofStats = (name: string, change: (stats: Stats, book: Rulebook) => Stats): Feature => ({
  ...named(name),
  add: (sheet, book) => ({ ...sheet, stats: change(sheet.stats, book) }),
});

const abilityFeature = (ability: Ability): Feature => ({
  ...ofStats(`${ability.toUpperCase()} +0.5`, (stats) => withAbility(stats, ability, 0.5)),
  ability,
});

const armorFeature = (baseArmor: number) => ofStats(`Natural Armor ${baseArmor}`, (stats) => ({ ...stats, baseArmor }));

const saveFeature = (save: string): Feature => ({
  ...named(`${save} +1`),
  add(sheet, book) {
    const effect = effectOf(book, { name: `Born to ${save}`, bonus: 1, on: save });
    return { ...sheet, effects: withEffect(sheet.effects, effect) };
  },
});

const OTHER_FEATURES: readonly Feature[] = [
  ofStats('2 more SP', (stats) => ({ ...stats, sp: stats.sp + 2 })),
  ...['Perception', 'Swim'].map((skill) =>
    ofStats(`${skill} +1`, (stats, book) => withFreePoints(stats, idOf(skill), 1, book)),
  ),
  ...Object.keys(SAVES).map(saveFeature),
  armorFeature(2),
];

/** It has `fixed` features, or else a choice, with these abilities on offer. */
type Heritage = Named & Readonly<{ offered: readonly Ability[]; fixed?: readonly Feature[] }>;

const sample = (name: string, ...offered: readonly Ability[]): Heritage => ({ ...named(name), offered });
const fixed = (name: string, ...features: readonly Feature[]): Heritage => ({ ...sample(name), fixed: features });

const HERITAGES: readonly Heritage[] = [
  sample('Human', ...ABILITY_IDS),
  sample('Corvium', 'int'),
  sample('Drakon'),
  sample('Dwarf', 'str', 'con'),
  sample('Elf', 'agi', 'dex'),
  sample('Felinae', 'agi', 'dex'),
  sample('Goblin', 'agi', 'dex'),
  sample('Kobold'),
  sample('Ophiri'),
  fixed('Automata', abilityFeature('int'), armorFeature(3)),
  fixed('Four-Armed Automata', armorFeature(2)),
  fixed('Dhampir', abilityFeature('str'), abilityFeature('agi')),
  fixed('Elementia', abilityFeature('cha')),
  { ...OWN, offered: ABILITY_IDS },
];

function chooseFeatures(steps: Steps, { offered }: Heritage, classId: ClassId): readonly Feature[] {
  const gains = LEANS_ON[classId].filter((id) => offered.includes(id)).map(abilityFeature);
  return steps.some({
    key: 'features',
    title: 'Heritage',
    prompt: 'A Heritage has four features. Choose those of yours that change a number; the rest are for the table.',
    options: [...gains, ...OTHER_FEATURES],
    most: 4,
    none: 'None of these',
    likely: gains.slice(0, 2),
    suggests: 1,
    check: (chosen) =>
      chosen.filter(({ ability }) => ability).length <= 2 ||
      refuse('against-rules', 'A Heritage raises two abilities at most.'),
  });
}

export function chooseHeritage(steps: Steps, sheet: Sheet<Stats>, classId: ClassId, book: Rulebook): Sheet<Stats> {
  const heritage = steps.one({
    key: 'heritage',
    title: 'Heritage',
    prompt: 'What people are they of?',
    options: HERITAGES,
    likely: HERITAGES.filter(({ id }) => id !== OWN.id),
    hint: ({ offered, fixed }) =>
      fixed?.map(({ name }) => name).join(', ') ??
      (offered.length > 2 ? 'Any ability on offer' : offered.map((id) => `${id.toUpperCase()} +0.5`).join(' or ')),
  });
  const features = heritage.fixed ?? chooseFeatures(steps, heritage, classId);
  return {
    ...features.reduce((built, { add }) => add(built, book), sheet),
    heritage: nameChosen(steps, heritage, 'Heritage'),
  };
}
