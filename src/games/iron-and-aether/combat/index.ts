import type { Expression } from '../../../dice/index.ts';
import { poolsOf, tidy } from '../../../dice/index.ts';
import { conditionsOf, defenceBonus } from '../../../rules/combat/effects.ts';
import type { Combat, DyingSaves, Rulebook } from '../../../rules/game.ts';
import type { Sheet } from '../../../rules/sheet/sheet.ts';
import type { Adjustments, Modifier, RollDraft } from '../../../rules/subjects.ts';
import { own } from '../../../text/names.ts';
import { sumOfTerms, withAdvantage } from '../advantage.ts';
import { ammunitionOf, damageTypes, RANGED_SKILLS, SIZES } from '../catalog.ts';
import type { Stats } from '../stats.ts';
import { defence, dodge, saveScore, weaponSkillOf } from '../stats.ts';
import type { IronSubject } from '../subjects.ts';
import { ELEMANCY, skillsIn, weaponsIn } from '../subjects.ts';
import type { IronCondition } from './conditions.ts';
import { CONDITIONS, SURPRISED, UNCONSCIOUS } from './conditions.ts';
import { RESTS } from './rests.ts';
import { woundOf } from './wounds.ts';

const SAVED_BY: Readonly<Record<string, string>> = { poison: 'fortitude', psychic: 'willpower' };
const MEET_NOTHING = ['fatigue', 'true'];

/** DEF or RaDEF, with what conditions take from it and effects add. */
function defenceIn(sheet: Sheet<Stats>, ranged: boolean, book: Rulebook): Modifier {
  const { stats } = sheet;
  const { name, value } = defence(stats, ranged);
  const conditions: readonly IronCondition[] = conditionsOf(book, sheet);
  // Where a size's Dodge is not published, how much of a printed DEF it is can't be known.
  const usual = SIZES[stats.size] ? dodge(stats) : 0;
  const left = conditions.reduce(
    (now, { dodge: share = 1 }) => (share === 1 ? now : Math.floor(now * share * 2) / 2),
    usual,
  );
  const armor = conditions.find((each) => each.armor)?.armor;
  const hardening = armor === undefined ? 0 : armor - (defence(stats, false).value - usual);
  return { name, value: Math.max(0, tidy(value - usual + left + hardening + defenceBonus(sheet, ranged))) };
}

/** Advantage fixes dice that are simply added, largest first, as it does a weapon's. */
function damageDice(
  expression: Expression,
  adjustments: Adjustments,
  book: Rulebook,
): Pick<RollDraft, 'dice' | 'reasons'> {
  const added = (node: Expression): Expression[] =>
    node.kind === 'binary' && node.operator === '+' ? [...added(node.left), ...added(node.right)] : [node];
  if (expression.kind === 'binary' && expression.operator === '-') {
    const { dice: left, reasons } = damageDice(expression.left, adjustments, book);
    return { dice: { ...expression, left }, reasons };
  }
  if (!adjustments.advantage && !adjustments.disadvantage) return { dice: expression, reasons: [] };
  const isPlain = (term: Expression) => term.kind === 'dice' && !term.modifiers && !term.hits && !term.fate;
  const pools = added(expression).filter(isPlain).flatMap(poolsOf);
  const { terms, reasons } = withAdvantage(
    pools.toSorted((a, b) => b.sides - a.sides),
    adjustments,
    book,
  );
  return { dice: sumOfTerms([...terms, ...added(expression).filter((term) => !isPlain(term))]), reasons };
}

const LEAST_ENDURING_DR = 20;

const enduring: DyingSaves<Stats> = {
  successes: 3,
  failures: 2,
  subject(stats, book) {
    const [fortitude, willpower] = ['fortitude', 'willpower'].map((id) => skillsIn(book).get(id)) as [
      IronSubject,
      IronSubject,
    ];
    return saveScore(stats, willpower) > saveScore(stats, fortitude) ? willpower : fortitude;
  },
  afterBlow({ damage, excess, maxHealth }, before) {
    const { rating = LEAST_ENDURING_DR, successes = 0, failures = 0 } = before ?? {};
    if (excess >= maxHealth / 2 || failures > 0)
      return { rating: before ? rating : Math.max(rating, damage), successes, failures: 2 };
    if (!before) return { rating: Math.max(rating, damage), successes, failures };
    return {
      rating: Math.max(2 * rating, damage),
      successes: Math.max(0, successes - 1),
      failures: 1,
      savesAtOnce: true,
    };
  },
};

export const combat: Combat<Stats> = {
  damageTypes,
  conditions: CONDITIONS,
  whenDown: UNCONSCIOUS,
  whenSurprised: SURPRISED,
  latecomersWait: true,
  weapons: {
    in: weaponsIn,
    isRanged: (stats, weapon) =>
      [ELEMANCY, ...RANGED_SKILLS].includes(weaponSkillOf(stats, weapon as IronSubject) ?? ''),
    ammunitionOf,
  },
  bareHands: 'bare hands',
  damageDice,
  protection(target, { type = '', ranged = false }, book) {
    const save = skillsIn(book).get(own(SAVED_BY, type) ?? '');
    if (save) return { save };
    return MEET_NOTHING.includes(type) ? undefined : defenceIn(target, ranged, book);
  },
  halves: 'keep',
  wound: woundOf,
  dying: { name: 'Enduring', saves: enduring },
  rests: RESTS,
};
