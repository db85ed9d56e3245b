import { matches, score, survivingRanks } from '../arithmetic.js';
import { altered, binomial, chained, chanceOf, fairFaces, NEGLIGIBLE, partition, scaledTo, } from './faces.js';
import { totalOfRanks } from './ranked.js';
import { either, NEVER, sum, sumOfMany, weightsOf, ZERO } from './weights.js';
const isSelection = (modifier) => modifier?.kind === 'keep' || modifier?.kind === 'drop';
const sizeOf = (groups) => groups.reduce((size, { count }) => size + count, 0);
const groupOf = (count, faces) => (count > 0 ? [{ count, faces: scaledTo(1, faces) }] : []);
export function poolWeights(pool, budget) {
    const fair = fairFaces(pool, budget);
    return new PoolOdds(pool, fair, budget).total(groupOf(pool.count, fair), pool.modifiers ?? []);
}
/** Dice are independent until a keep or drop compares them, so only what comes before one needs cases. */
class PoolOdds {
    pool;
    fair;
    budget;
    constructor(pool, fair, budget) {
        this.pool = pool;
        this.fair = fair;
        this.budget = budget;
    }
    total(groups, modifiers) {
        const { budget } = this;
        budget.charge('branch', 1 + groups.length);
        const [first, ...rest] = modifiers;
        if (!first || !modifiers.some(isSelection)) {
            const totals = groups.map(({ count, faces }) => sumOfMany(this.oneDie(faces, modifiers), count, budget));
            return totals.reduce((a, b) => sum(a, b, budget), ZERO);
        }
        if (isSelection(first))
            return this.selected(groups, modifiers);
        if (first.kind === 'explode')
            return this.explodedThenSelected(groups, first, rest);
        const changed = groups.map(({ count, faces }) => ({ count, faces: altered(faces, first, this.fair, budget) }));
        return this.total(changed, rest);
    }
    /** What one die adds to the total, along with any dice that it sets off. */
    oneDie(faces, [first, ...rest]) {
        const { budget } = this;
        const { pool } = this;
        budget.charge('branch');
        if (faces.length === 0)
            return NEVER;
        if (!first) {
            return weightsOf(pool.hits ? faces.map(([value, chance]) => [score(pool, value), chance]) : faces, budget);
        }
        if (first.kind === 'explode')
            return chained(faces, first, this.fair, (some) => this.oneDie(some, rest), budget);
        return this.oneDie(isSelection(first) ? faces : altered(faces, first, this.fair, budget), rest);
    }
    /** Each die that explodes ends in one calm die; the number of exploding dice in between is negative binomial. */
    explodedThenSelected(groups, { when }, rest) {
        const triggers = (value) => matches(when, value);
        const [again, last] = partition(this.fair, triggers, this.budget);
        let total = NEVER;
        for (const { chance, yes, no } of this.divisions(groups, triggers)) {
            const chains = sizeOf(yes);
            let likelihood = chanceOf(last) ** chains;
            for (let between = 0, unseen = 1; unseen * chance >= NEGLIGIBLE; between++) {
                const dice = [...yes, ...no, ...groupOf(chains, last), ...groupOf(between, again)];
                total = either(total, this.total(dice, rest), chance * likelihood, this.budget);
                unseen -= likelihood;
                likelihood *= (chanceOf(again) * (between + chains)) / (between + 1);
            }
        }
        return total;
    }
    selected(groups, modifiers) {
        let ranks = { from: 0, to: sizeOf(groups) };
        let rest = modifiers;
        for (; isSelection(rest[0]); rest = rest.slice(1))
            ranks = survivingRanks(rest[0], ranks);
        if (rest.some(isSelection))
            return this.enumerated(groups, ranks, rest);
        return totalOfRanks(groups, ranks, (value) => this.oneDie([[value, 1]], rest), this.budget);
    }
    /** A later selection has to know which dice were kept, so this goes through the highest value case by case. */
    enumerated(groups, { from, to }, rest, kept = []) {
        if (to <= 0)
            return this.total(kept, rest);
        const highest = Math.max(...groups.map(({ faces }) => Math.max(...faces.map(([value]) => value))));
        let total = NEVER;
        for (const { chance, yes, no } of this.divisions(groups, (value) => value === highest)) {
            const showing = sizeOf(yes);
            const nowKept = [...kept, ...groupOf(Math.min(showing, to) - Math.max(from, 0), [[highest, 1]])];
            const below = this.enumerated(no, { from: from - showing, to: to - showing }, rest, nowKept);
            total = either(total, below, chance, this.budget);
        }
        return total;
    }
    divisions(groups, test) {
        let divisions = [{ chance: 1, yes: [], no: [] }];
        for (const { count, faces } of groups) {
            const [yes, no] = partition(faces, test, this.budget);
            const splits = binomial(count, no.length === 0 ? 1 : chanceOf(yes), this.budget);
            this.budget.charge('entry', divisions.length * splits.length * (10 + faces.length));
            divisions = divisions.flatMap((division) => splits.map(([passing, chance]) => ({
                chance: division.chance * chance,
                yes: [...division.yes, ...groupOf(passing, yes)],
                no: [...division.no, ...groupOf(count - passing, no)],
            })));
        }
        return divisions;
    }
}
