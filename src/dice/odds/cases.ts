import { addChance } from '../arithmetic.ts';
import { compute, type Scope } from '../evaluate.ts';
import { type Expression, type FaceQuestion, type Pool, poolsOf, termsOf } from '../expression.ts';
import { answer, facesIn, isInGroup, type Shown } from '../shown.ts';
import type { Budget } from './budget.ts';
import { type Chances, certain, chancesOf, combine, operationOf } from './distribution.ts';
import { type Hand, handsOf, type KeyOf } from './hands.ts';

/** The chances of each total, for each way that the dice can show which some condition tells from the others. */
type Joint = Map<string, Readonly<{ shown: readonly Shown[]; chances: Map<number, number> }>>;

/** What the cases have to tell apart. */
export type Interest = Readonly<{
  conditions: readonly Expression[];
  scope: Scope;
  /** The faces that would be held in a push. */
  holds?(face: number): boolean;
}>;

/** Every way that a roll can fall, as far as its total and some conditions can tell. `held` are dice that stay as they are. */
export function casesOf(
  expression: Expression,
  interest: Interest,
  budget: Budget,
  held: readonly Shown[] = [],
): Hand[] {
  const questions = interest.conditions.flatMap(termsOf).filter((term) => term.kind === 'faces');
  const keyOf = keyFor(questions, interest, poolsOf(expression), budget);
  const isWatched = (pool: Pool): boolean =>
    Boolean(interest.holds) ||
    held.some((die) => die.pool === pool) ||
    questions.some(({ group }) => isInGroup({ pool, isKept: true }, group));

  function add(joint: Joint, shown: readonly Shown[], chances: Chances): void {
    budget.charge('entry', chances.size + 8 + shown.length);
    const key = keyOf(shown);
    const known = joint.get(key) ?? { shown, chances: new Map<number, number>() };
    for (const [total, chance] of chances) addChance(known.chances, total, chance);
    joint.set(key, known);
  }

  function jointOf(node: Expression): Joint {
    const joint: Joint = new Map();
    const operation = poolsOf(node).some(isWatched) ? operationOf(node) : undefined;
    if (operation) {
      const nothing: Joint = new Map([['', { shown: [], chances: new Map(certain(0)) }]]);
      const [first, second = nothing, ...others] = operation.operands.map(jointOf);
      return [second, ...others].reduce((left, right) => {
        const both: Joint = new Map();
        for (const a of left.values()) {
          for (const b of right.values())
            add(both, [...a.shown, ...b.shown], combine(a.chances, b.chances, operation.step, budget));
        }
        return both;
      }, first as Joint);
    }
    if (node.kind === 'dice' && isWatched(node)) {
      const values = held.flatMap((die) => (die.pool === node ? die.value : []));
      for (const { shown, total, chance } of handsOf(node, keyOf, budget, values))
        add(joint, shown, new Map([[total, chance]]));
    } else add(joint, [], chancesOf(node, budget));
    return joint;
  }

  return [...jointOf(expression).values()].flatMap(({ shown, chances }) =>
    Array.from(chances, ([total, chance]) => ({ shown, total, chance })),
  );
}

function keyFor(
  questions: readonly FaceQuestion[],
  { scope, holds }: Interest,
  pools: readonly Pool[],
  budget: Budget,
): KeyOf {
  const summaries = questions.map(({ measure, group, test }): KeyOf => {
    // Faces that are compared with the total, or with other dice, could each matter.
    if (test && termsOf(test.value).some(({ kind }) => kind === 'result' || kind === 'faces')) {
      return (shown) => String(facesIn(shown, group).sort());
    }
    const comparison = test && { operator: test.operator, value: compute(test.value, scope) };
    return (shown) => {
      const faces = facesIn(shown, group);
      const found = answer(measure, faces, comparison);
      return `${faces.length > 0}${measure === 'same' && (found || faces.length === 1) ? `${found} ${faces[0]}` : found}`;
    };
  });
  if (holds)
    summaries.push((shown) =>
      String(shown.flatMap(({ pool, value }) => (holds(value) ? `${pools.indexOf(pool)}:${value}` : [])).sort()),
    );
  return (shown) => {
    budget.charge('entry', summaries.length * (4 + shown.length / 2));
    return summaries.map((summary) => summary(shown)).join('|');
  };
}
