import { nameChosen, OWN } from '../../../rules/building/choices.ts';
import type { Steps } from '../../../rules/building/steps.ts';
import type { Rulebook } from '../../../rules/game.ts';
import { nameIn } from '../../../rules/sheet/entries.ts';
import type { Sheet } from '../../../rules/sheet/sheet.ts';
import { named } from '../../../text/names.ts';
import type { Ability, ClassId } from '../catalog.ts';
import { ABILITY_IDS } from '../catalog.ts';
import { ACTION_POINTS, type Stats, TOOL_POINTS } from '../stats.ts';
import { skillsIn } from '../subjects.ts';
import { inOrderFor, withAbility } from './abilities.ts';
import { withFreePoints } from './skills.ts';

/** Its choice of abilities, and the Action Skill points that it places. The rest of its 6 are the player's. */
type Row = readonly [name: string, abilities: readonly Ability[], preset?: Readonly<Record<string, number>>];

const each = (points: number, ...skills: readonly string[]) => Object.fromEntries(skills.map((id) => [id, points]));

const SAMPLES: readonly Row[] = [
  ['Alchemist', ['dex', 'int'], each(2, 'arcana', 'nature')],
  ['Archaeologist', ['int'], { lore: 2 }],
  ['Aristocrat', ['int', 'cha'], { beguilement: 2, ...each(1, 'lore', 'insight', 'persuasion') }],
  ['Artist', ['dex', 'wis'], { appraisal: 2 }],
  ['Conman', ['int', 'cha'], { ...each(2, 'beguilement', 'persuasion'), ...each(1, 'insight', 'perception') }],
  ['Courtesan', ['dex', 'cha'], each(2, 'beguilement', 'persuasion', 'sleight of hand')],
  ['Diplomat', ['cha'], each(2, 'beguilement', 'insight', 'persuasion')],
  ['Divine', ['wis'], { theology: 2, lore: 1 }],
  ['Doctor', ['dex', 'int'], { medicine: 2 }],
  ['Entertainer', ['agi', 'dex', 'cha'], { beguilement: 3 }],
  ['Executioner', ['str'], { intimidation: 2 }],
  ['Farmer', ['str', 'con'], { 'beast handling': 2, nature: 1 }],
  ['Gambler', ['int', 'cha'], each(2, 'beguilement', 'insight')],
  ['Gladiator', ['str', 'con'], each(1, 'beguilement', 'intimidation')],
  ['Hermit', ['wis'], each(1, 'beast handling', 'insight', 'nature', 'navigation', 'perception', 'survival')],
  ['Hunter-Gatherer', ['con', 'wis'], each(2, 'nature', 'stealth', 'survival')],
  ['Innkeeper', ['cha'], each(1, 'beguilement', 'insight', 'lore', 'perception', 'persuasion', 'sleight of hand')],
  ['Law Enforcement', ['wis', 'cha'], each(1, 'beguilement', 'insight', 'intimidation', 'perception', 'persuasion')],
  ['Librarian', ['int', 'wis'], { lore: 2 }],
  ['Magistrate', ['int', 'wis'], each(2, 'insight', 'lore')],
  ['Mechanic', ['str', 'int'], { mechanics: 2 }],
  ['Merchant', ['int', 'wis', 'cha'], each(2, 'appraisal', 'insight')],
  ['Nomad', ['con', 'wis'], { navigation: 2, survival: 1 }],
  ['Other', ['int', 'cha']],
  ['Outlaw', ABILITY_IDS],
  ['Sailor/Pirate', ['str', 'con'], { navigation: 2, ...each(1, 'climb', 'perception', 'sleight of hand', 'swim') }],
  ['Scholar', ['int']],
  ['Servant', ['int', 'wis', 'cha'], each(2, 'insight', 'persuasion')],
  ['Slave', ['str', 'con']],
  ['Soldier', ['str'], each(1, 'climb', 'intimidation', 'swim')],
  ['Tradesman', ABILITY_IDS],
  ['Vagrant', ['agi', 'dex'], each(2, 'beguilement', 'sleight of hand', 'stealth')],
  ['Writer', ['int'], { lore: 2 }],
];

const BACKGROUNDS = [
  ...SAMPLES.map(([name, offered, preset = {}]) => ({ ...named(name), offered, preset })),
  { ...OWN, offered: ABILITY_IDS, preset: {} as Readonly<Record<string, number>> },
];

export function chooseBackground(steps: Steps, sheet: Sheet<Stats>, classId: ClassId, book: Rulebook): Sheet<Stats> {
  const leansOn = inOrderFor(classId);
  const suits = (offered: readonly Ability[]) => leansOn.slice(0, 2).some(({ id }) => offered.includes(id));
  const background = steps.one({
    key: 'background',
    title: 'Background',
    prompt: `Each gives +0.5 to an ability, ${ACTION_POINTS} points for Action Skills and ${TOOL_POINTS} for tools.`,
    options: BACKGROUNDS,
    likely: BACKGROUNDS.filter(({ offered, preset }) => suits(offered) && Object.keys(preset).length > 0),
    hint: ({ offered, preset }) =>
      [
        offered === ABILITY_IDS ? 'Any ability' : offered.join('/').toUpperCase(),
        ...Object.entries(preset).map(([id, points]) => `${nameIn(skillsIn(book), id)} +${points}`),
      ].join(' · '),
  });
  const options = leansOn.filter(({ id }) => background.offered.includes(id));
  const ability = steps.one({
    key: 'background ability',
    title: 'Background',
    prompt: 'Which ability gains 0.5?',
    options,
    likely: options.slice(0, 1),
    hint: ({ id }) => `Now ${sheet.stats.abilities[id]}`,
  });
  const presets = Object.entries(background.preset);
  const stats = presets.reduce((raised, [id, points]) => withFreePoints(raised, id, points, book), sheet.stats);
  const actionPoints = presets.reduce((left, [, points]) => left - points, ACTION_POINTS);
  return {
    ...sheet,
    background: nameChosen(steps, background, 'Background'),
    stats: { ...withAbility(stats, ability.id, 0.5), actionPoints, toolPoints: TOOL_POINTS },
  };
}
