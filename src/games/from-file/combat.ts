import { tidy } from '../../dice/index.ts';
import { defenceBonus } from '../../rules/combat/effects.ts';
import { withoutTemporary } from '../../rules/combat/health.ts';
import type { Combat, DyingSaves, RestKind, Rulebook, ToHit } from '../../rules/game.ts';
import type { Outcome } from '../../rules/roll-rules.ts';
import { counterName, HEALTH, refilled, withMore } from '../../rules/sheet/counters.ts';
import type { Sheet } from '../../rules/sheet/sheet.ts';
import type { Modifier } from '../../rules/subjects.ts';
import { LIMITS } from '../../text/limits.ts';
import { named } from '../../text/names.ts';
import { code, quote } from '../../text/prose.ts';
import { conditionsIn } from './conditions.ts';
import type { Definition } from './definition.ts';
import { KINDS } from './definition.ts';
import type { Formulas } from './formulas.ts';
import type { FileSubject } from './subjects.ts';
import type { Stats, Values } from './values.ts';

// Fights, as far as a file declares its attack, conditions, dying and rests.

type Parts = Readonly<{ definition: Definition; values: Values; formulas: Formulas; subjects: readonly FileSubject[] }>;

/** An outcome's rank is its kind's place, in hundreds. A roll with no outcomes of its own only passes or fails. */
const kindOfOutcome = ({ rank, tone }: Outcome) => (rank === undefined ? tone : KINDS[Math.round(rank / 100)]);

function subjectsRolledAs(key: 'attack' | 'dying', { definition, formulas, subjects }: Parts): FileSubject[] {
  const roll = definition[key]?.roll;
  if (roll !== undefined && !Object.hasOwn(definition.rolls, roll))
    formulas.report([key, 'roll'], `No roll is called ${quote(roll)}.`);
  return subjects.filter((subject) => subject.roll.name === roll);
}

/** A formula on the target's sheet. One that is a single value goes by that value's name. */
function numberOfTarget(key: 'against' | 'less', { definition, formulas, values }: Parts) {
  const source = definition.attack?.[key];
  if (source === undefined) return undefined;
  const formula = formulas.read(source, ['attack', key]);
  const name = formula.kind === 'variable' ? formula.name : 'Defence';
  return (target: Sheet<Stats>, book: Rulebook, bonus: number): Modifier => ({
    name,
    value: tidy(values.compute(formula, target.stats, book) + bonus),
  });
}

function toHitOf(parts: Parts): ToHit<Stats> | undefined {
  const { attack } = parts.definition;
  const skills = subjectsRolledAs('attack', parts);
  const against = numberOfTarget('against', parts);
  return (
    attack && {
      usualSkill: (isRanged) =>
        skills.find(({ id }) => (isRanged ? /ranged|shoot/ : /melee|fight|brawl/).test(id)) ?? skills[0],
      defence: (target, book) => against?.(target, book, defenceBonus(target)),
      hits: (outcome) => attack.hits.some((kind) => kind === kindOfOutcome(outcome)),
      diceTimes: ({ extreme }) => (attack.critical && extreme === 1 ? 2 : 1),
    }
  );
}

function savesOf(parts: Parts): DyingSaves<Stats> | undefined {
  const { dying, rolls } = parts.definition;
  const [subject, another] = subjectsRolledAs('dying', parts);
  if (
    dying &&
    Object.hasOwn(rolls, dying.roll) &&
    (!subject || another || subject.roll.rules.outcomes.length === 0 || subject.roll.rules.takesDifficulty)
  )
    parts.formulas.report(
      ['dying', 'roll'],
      `That roll needs ${code('called')}, and ${code('outcomes')} that take no difficulty.`,
    );
  return (
    dying &&
    subject && {
      ...dying,
      subject: () => subject,
      afterBlow: (_, before) =>
        before
          ? { successes: before.successes % dying.successes, failures: before.failures + 1 }
          : { successes: 0, failures: 0 },
    }
  );
}

function restOf({ counters }: Definition): RestKind<Stats> {
  const restsHealth = Object.entries(counters).some(([name, { rest }]) => rest && counterName(name) === HEALTH);
  return {
    ...named('Long rest', 'rest', 'full'),
    restore: (sheet) => withMore(refilled(withoutTemporary(sheet)), HEALTH, restsHealth ? LIMITS.amount : 0),
  };
}

export function combatFor(parts: Parts): Combat<Stats> {
  const { definition, formulas, subjects } = parts;
  const conditions = conditionsIn(definition, subjects, formulas.report);
  const downName = definition.dying?.condition;
  const whenDown = downName === undefined ? undefined : conditions.exact(downName);
  if (downName !== undefined && !whenDown)
    formulas.report(['dying', 'condition'], `No condition is called ${quote(downName)}.`);
  const less = numberOfTarget('less', parts);
  const saves = savesOf(parts);
  return {
    conditions,
    whenDown,
    toHit: toHitOf(parts),
    protection(target, { piercing }, book) {
      // An effect on defence goes to the number to reach, where there is one.
      const bonus = definition.attack?.against === undefined ? defenceBonus(target) : 0;
      const protection = less?.(target, book, bonus) ?? { name: 'Defence', value: bonus };
      return piercing || protection.value <= 0 ? undefined : { ...protection, isOnce: true };
    },
    halves: 'down',
    lacksHealth: !Object.keys(definition.counters).some((name) => counterName(name) === HEALTH),
    dying: { name: saves ? 'Dying' : 'Down', saves },
    rests: [restOf(definition)],
  };
}
