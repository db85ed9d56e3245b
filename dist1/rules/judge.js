import { compute, isRollUnder, shownIn, tidy, } from '../dice/index.js';
import { ratingName } from './difficulty.js';
import { atLeast, bandsFor, HIT_OR_MISS, judge, PASS_OR_FAIL, passOrFail } from './outcomes.js';
export const fallOf = ({ expression, ruling }, { total, pools }, pushes = 0) => ({
    total,
    pushes,
    // Only a game's own rules read the faces.
    shown: ruling ? shownIn(expression, pools) : [],
});
const NO_RULES = { outcomes: [], tags: [], pushes: [], takesDifficulty: true, namesTotal: false };
const rulesOf = (book, { ruling }) => (ruling && ruling.edition === book?.game.edition && book?.game.rollRules?.(ruling.roll)) || NO_RULES;
/** Says what comes of one planned roll, however its dice fall. Rolling and odds both ask it, so they can't disagree. */
export class Judge {
    book;
    plan;
    isRatingHidden;
    rules;
    /** The difficulty, where the roll has a use for one, or else its own target. */
    target;
    knownBands;
    /** Free dice have no `book`. */
    constructor(book, plan, rating, isRatingHidden = false) {
        this.book = book;
        this.plan = plan;
        this.isRatingHidden = isRatingHidden;
        this.rules = rulesOf(book, plan);
        this.target = rating !== undefined && this.rules.takesDifficulty ? atLeast(rating) : plan.target;
    }
    /** All that can come of the roll, best first. */
    get outcomes() {
        const { rules, target } = this;
        if (rules.outcomes.length === 0)
            return target ? this.bands(target).map(({ name, tone }) => ({ name, tone })) : [];
        const unreachable = rules.outcomes.findIndex(({ when }) => !this.canAsk(when));
        const reachable = rules.outcomes.slice(0, unreachable < 0 ? undefined : unreachable).map(({ outcome }) => outcome);
        const distinct = new Map(reachable.map((outcome) => [outcome.name, outcome]));
        return [...distinct.values()].sort((a, b) => (b.rank ?? 0) - (a.rank ?? 0));
    }
    /** Every formula that is asked of the dice. */
    get conditions() {
        const { outcomes, tags } = this.rules;
        return [...outcomes.flatMap(({ when }) => when?.formula ?? []), ...tags.map(({ value }) => value.formula)];
    }
    /** Without a target, there is no verdict past the first outcome that needs one. */
    outcomeOf(fall) {
        const { rules, target } = this;
        const { result } = this.plan;
        if (result && target)
            return this.outcomes.findLast(({ tone }) => tone === (result === 'fails' ? 'failure' : 'success'));
        if (rules.outcomes.length === 0) {
            if (target?.operator !== '>=')
                return target && passOrFail(fall.total, target);
            return judge(fall.total, target.value, this.bands(target));
        }
        const scope = this.scopeOf(fall);
        for (const { outcome, when } of rules.outcomes) {
            if (!this.canAsk(when))
                return undefined;
            if (!when || compute(when.formula, scope) !== 0)
                return outcome;
        }
        return undefined;
    }
    tagsOf(fall) {
        const { rules, book, target } = this;
        const rung = rules.namesTotal && !target && book && ratingName(book.game, fall.total);
        const tags = rung ? [{ name: rung }] : [];
        for (const { name, value, isCount, showsSheet } of rules.tags) {
            const count = this.canAsk(value) ? compute(value.formula, this.scopeOf(fall)) : 0;
            if (count !== 0)
                tags.push({
                    name,
                    count: isCount ? count : undefined,
                    needsTarget: value.needsTarget || undefined,
                    showsSheet: showsSheet || undefined,
                });
        }
        return tags;
    }
    /** Players see what is offered and what it does, so to a push a hidden difficulty is the same as none. */
    allows({ when, times, needsTarget }, fall) {
        const isTargetKnown = this.target !== undefined && !this.isRatingHidden;
        if ((fall.pushes ?? 0) >= times || (needsTarget && !isTargetKnown))
            return false;
        return !when || (when.needsTarget && !isTargetKnown) || compute(when.formula, this.scopeOf(fall)) !== 0;
    }
    isBetter(total, than) {
        return isRollUnder(this.target) ? total < than : total > than;
    }
    /** Whether a push leaves a die with this face alone. */
    holds({ keep }, face) {
        return keep !== undefined && compute(keep, { ...this.scopeOf(), results: { face } }) !== 0;
    }
    scopeOf({ total, shown, pushes = 0 } = { total: 0, shown: [] }) {
        const target = this.target?.value ?? 0;
        const margin = tidy(isRollUnder(this.target) ? target - total : total - target);
        return { value: (name) => this.plan.ruling?.values[name] ?? 0, results: { total, target, margin, pushes }, shown };
    }
    canAsk(condition) {
        return !condition?.needsTarget || this.target !== undefined;
    }
    bands({ operator, value }) {
        if (this.book && this.plan.kind === 'attack')
            return HIT_OR_MISS;
        this.knownBands ??= this.book && operator === '>=' ? bandsFor(this.book, value) : PASS_OR_FAIL;
        return this.knownBands;
    }
}
