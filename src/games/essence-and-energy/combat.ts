import { tidy } from '../../dice/index.ts';
import { withoutTemporary } from '../../rules/combat/health.ts';
import type { Combat, RestKind, ToHit } from '../../rules/game.ts';
import { settingOf } from '../../rules/house-rules.ts';
import { findCounter, HEALTH, refilled, withMore } from '../../rules/sheet/counters.ts';
import type { Attack, Sheet } from '../../rules/sheet/sheet.ts';
import { NameIndex, named } from '../../text/names.ts';
import type { Skill } from './catalog.ts';
import { skillsIn } from './catalog.ts';
import { restRule } from './house-rules.ts';
import type { Stats } from './stats.ts';
import { chained, USUAL_DEFENCE, withArmorDice } from './stats.ts';

/** What bare hands deal is the one damage that is published. */
export const BARE_HANDS: Attack = {
  name: 'Bare Hands',
  damage: [{ dice: '@Might', types: [] }],
  skill: 'martial arts',
};

/** The game names these, and leaves what they do to their source. */
const CONDITIONS = [
  'Addicted',
  'Bleeding',
  'Blinded',
  'Dazed',
  'Drunk',
  'Encumbered',
  'Fatigued',
  'Petrified',
  'Poisoned',
];

const toHit: ToHit<Stats> = {
  usualSkill: (isRanged, book) => skillsIn(book).get(isRanged ? 'archery' : 'martial arts'),
  defence({ stats }, book) {
    const skill = (skillsIn(book).get(stats.defence ?? '') ?? skillsIn(book).get(USUAL_DEFENCE)) as Skill;
    return { roll: withArmorDice(stats, skill) };
  },
  hits: ({ tone }) => tone === 'success',
  isCritical: ([first]) => first === 10,
};

const rest: RestKind<Stats> = {
  ...named('Rest', 'long', 'long rest', 'full'),
  needs: restRule,
  restore(sheet, _, book) {
    const share = Number.parseFloat(settingOf(restRule, book)) / 100;
    const restore = (rested: Sheet<Stats>, name: string) =>
      withMore(rested, name, Math.floor(tidy(share * (findCounter(sheet.counters, name)?.max ?? 0))));
    return [HEALTH, 'Essence'].reduce(restore, refilled(withoutTemporary(sheet)));
  },
};

export const combat: Combat<Stats> = {
  conditions: new NameIndex(
    'condition',
    CONDITIONS.map((name) => ({ ...named(name), rules: [] })),
  ),
  bareHands: BARE_HANDS,
  toHit,
  damageDice: (expression, _, book) => ({ dice: chained(expression, book), reasons: [] }),
  protection({ stats }, { piercing, skill = '' }, book) {
    const isSkipped = piercing || skillsIn(book).get(skill)?.section === 'channeling';
    return stats.reduction && !isSkipped ? { name: 'Reduction', value: stats.reduction, isOnce: true } : undefined;
  },
  halves: 'down',
  dying: { name: 'Dying' },
  rests: [rest],
};
