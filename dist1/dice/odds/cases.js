import { compute } from '../evaluate.js';
import { poolsOf, termsOf } from '../expression.js';
import { answer, facesIn, isInGroup } from '../shown.js';
import { certain, chancesOf, combine, operationOf } from './distribution.js';
import { handsOf } from './hands.js';
/** Every way that a roll can fall, as far as its total and some conditions can tell. `held` are dice that stay as they are. */
export function casesOf(expression, interest, budget, held = []) {
    const questions = interest.conditions.flatMap(termsOf).filter((term) => term.kind === 'faces');
    const keyOf = keyFor(questions, interest, poolsOf(expression), budget);
    const isWatched = (pool) => Boolean(interest.holds) ||
        held.some((die) => die.pool === pool) ||
        questions.some(({ group }) => isInGroup({ pool, isKept: true }, group));
    function add(joint, shown, chances) {
        budget.charge('entry', chances.size + 8 + shown.length);
        const key = keyOf(shown);
        const known = joint.get(key) ?? { shown, chances: new Map() };
        for (const [total, chance] of chances)
            known.chances.set(total, chance + (known.chances.get(total) ?? 0));
        joint.set(key, known);
    }
    function jointOf(node) {
        const joint = new Map();
        const operation = poolsOf(node).some(isWatched) ? operationOf(node) : undefined;
        if (operation) {
            const nothing = new Map([['', { shown: [], chances: new Map(certain(0)) }]]);
            const [first, second = nothing, ...others] = operation.operands.map(jointOf);
            return [second, ...others].reduce((left, right) => {
                const both = new Map();
                for (const a of left.values()) {
                    for (const b of right.values())
                        add(both, [...a.shown, ...b.shown], combine(a.chances, b.chances, operation.step, budget));
                }
                return both;
            }, first);
        }
        if (node.kind === 'dice' && isWatched(node)) {
            const values = held.flatMap((die) => (die.pool === node ? die.value : []));
            for (const { shown, total, chance } of handsOf(node, keyOf, budget, values))
                add(joint, shown, new Map([[total, chance]]));
        }
        else
            add(joint, [], chancesOf(node, budget));
        return joint;
    }
    return [...jointOf(expression).values()].flatMap(({ shown, chances }) => Array.from(chances, ([total, chance]) => ({ shown, total, chance })));
}
function keyFor(questions, { scope, holds }, pools, budget) {
    const summaries = questions.map(({ measure, group, test }) => {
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
        summaries.push((shown) => String(shown.flatMap(({ pool, value }) => (holds(value) ? `${pools.indexOf(pool)}:${value}` : [])).sort()));
    return (shown) => {
        budget.charge('entry', summaries.length * (4 + shown.length / 2));
        return summaries.map((summary) => summary(shown)).join('|');
    };
}
