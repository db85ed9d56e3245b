import {
  addChance,
  type Budget,
  casesOf,
  compute,
  type Distribution,
  type Expression,
  type Hand,
  summarise,
  termsOf,
} from '../dice/index.ts';
import type { Fall, Judge } from './judge.ts';
import type { Outcome, Push } from './roll-rules.ts';

/** `byTotal` is how its chance is spread, and `tags` the chance of each along with it. */
export type OutcomeOdds = Outcome & {
  chance: number;
  readonly byTotal: Map<number, number>;
  readonly tags: Map<string, number>;
};

export type RollOdds = Readonly<{ distribution: Distribution; outcomes: readonly Readonly<OutcomeOdds>[] }>;

type Case = Fall & Pick<Hand, 'chance'>;

export const fallsOf = (expression: Expression, judge: Judge, budget: Budget): Hand[] =>
  casesOf(expression, { conditions: judge.conditions, scope: judge.scopeOf() }, budget);

export const oddsOf = (expression: Expression, judge: Judge, budget: Budget): RollOdds =>
  tallied(expression, fallsOf(expression, judge, budget), judge, budget);

export function chanceToSucceed(cases: readonly Case[], judge: Judge, budget: Budget): number {
  chargeForJudging(cases, judge, budget);
  return cases.reduce((sum, each) => sum + (judge.outcomeOf(each)?.tone === 'success' ? each.chance : 0), 0);
}

/** The odds for someone who pushes once whenever they fail and may. */
export function oddsWithPush(expression: Expression, judge: Judge, push: Push, budget: Budget): RollOdds {
  const conditions = [...judge.conditions, ...[push.when?.formula, push.total].flatMap((each) => each ?? [])];
  const scope = judge.scopeOf();
  const heldFaces = new Map<number, boolean>();
  const isHeld = (face: number): boolean => {
    if (!heldFaces.has(face)) heldFaces.set(face, judge.holds(push, face));
    return heldFaces.get(face) === true;
  };
  const holds = push.keep && isHeld;
  const rerolls = new Map<string, Hand[]>();
  function rerolled({ shown }: Hand): Hand[] {
    const held = shown.filter(({ value }) => holds?.(value));
    const key = held
      .map(({ pool, value }) => `${pool.group} ${pool.count} ${pool.sides} ${value}`)
      .sort()
      .join();
    const cases = rerolls.get(key) ?? casesOf(expression, { conditions: judge.conditions, scope }, budget, held);
    rerolls.set(key, cases);
    return cases;
  }

  const first = casesOf(expression, { conditions, scope, holds }, budget);
  chargeForJudging(first, judge, budget);
  const cases = first.flatMap((before): Case | Case[] => {
    if (judge.outcomeOf(before)?.tone !== 'failure' || !judge.allows(push, before)) return before;
    if (push.total) return { ...before, total: compute(push.total, judge.scopeOf(before)), pushes: 1 };
    const after = rerolled(before);
    budget.charge('entry', after.length);
    return after.map((next) => ({
      ...(push.best && !judge.isBetter(next.total, before.total) ? before : next),
      chance: before.chance * next.chance,
      pushes: 1,
    }));
  });
  return tallied(expression, cases, judge, budget);
}

function chargeForJudging(cases: readonly Case[], { conditions }: Judge, budget: Budget): void {
  const terms = conditions.flatMap(termsOf);
  const questions = terms.filter(({ kind }) => kind === 'faces').length;
  budget.charge('entry', cases.length * (1 + terms.length / 2 + (questions * (cases[0]?.shown.length ?? 0)) / 4));
}

function tallied(expression: Expression, cases: readonly Case[], judge: Judge, budget: Budget): RollOdds {
  chargeForJudging(cases, judge, budget);
  const outcomes = judge.outcomes.map(
    (outcome): OutcomeOdds => ({ ...outcome, chance: 0, byTotal: new Map(), tags: new Map() }),
  );
  const totals = new Map<number, number>();
  for (const each of cases) {
    addChance(totals, each.total, each.chance);
    const name = judge.outcomeOf(each)?.name;
    const outcome = outcomes.find((other) => other.name === name);
    if (!outcome) continue;
    outcome.chance += each.chance;
    addChance(outcome.byTotal, each.total, each.chance);
    for (const tag of judge.tagsOf(each)) addChance(outcome.tags, tag.name, each.chance);
  }
  return { distribution: summarise(expression, totals, budget), outcomes };
}
