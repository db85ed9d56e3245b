import {
  type Comparison,
  compute,
  type Expression,
  type Hand,
  isRollUnder,
  type Rolled,
  type Scope,
  shownIn,
  tidy,
} from '../dice/index.ts';
import { ratingName } from './difficulty.ts';
import type { Rulebook } from './game.ts';
import { atLeast, bandsFor, HIT_OR_MISS, judge, PASS_OR_FAIL, passOrFail } from './outcomes.ts';
import type { Plan } from './plan.ts';
import type { Band, Outcome, Push, RollFormula, RollRules } from './roll-rules.ts';

/** Something said beside an outcome. One that `needsTarget` would give a hidden difficulty away, and one that `showsSheet` an NPC's numbers. */
export type Tag = Readonly<{ name: string; count?: number; needsTarget?: true; showsSheet?: true }>;

/** How the dice fell, after this many pushes. */
export type Fall = Pick<Hand, 'total' | 'shown'> & Readonly<{ pushes?: number }>;

export const fallOf = ({ expression, ruling }: Plan, { total, pools }: Rolled, pushes = 0): Fall => ({
  total,
  pushes,
  // Only a game's own rules read the faces.
  shown: ruling ? shownIn(expression, pools) : [],
});

const NO_RULES: RollRules = { outcomes: [], tags: [], pushes: [], takesDifficulty: true, namesTotal: false };

const rulesOf = (book: Rulebook | undefined, { ruling }: Pick<Plan, 'ruling'>): RollRules =>
  (ruling && ruling.edition === book?.game.edition && book?.game.rollRules?.(ruling.roll)) || NO_RULES;

/** Says what comes of one planned roll, however its dice fall. Rolling and odds both ask it, so they can't disagree. */
export class Judge {
  readonly rules: RollRules;
  /** The difficulty, where the roll has a use for one, or else its own target. */
  readonly target: Comparison | undefined;

  private knownBands: readonly Band[] | undefined;

  /** Free dice have no `book`. */
  constructor(
    private readonly book: Rulebook | undefined,
    private readonly plan: Pick<Plan, 'ruling' | 'target'> & Partial<Pick<Plan, 'kind' | 'result'>>,
    rating?: number,
    private readonly isRatingHidden = false,
  ) {
    this.rules = rulesOf(book, plan);
    this.target = rating !== undefined && this.rules.takesDifficulty ? atLeast(rating) : plan.target;
  }

  /** All that can come of the roll, best first. */
  get outcomes(): Outcome[] {
    const { rules, target } = this;
    if (rules.outcomes.length === 0) return target ? this.bands(target).map(({ name, tone }) => ({ name, tone })) : [];
    const unreachable = rules.outcomes.findIndex(({ when }) => !this.canAsk(when));
    const reachable = rules.outcomes.slice(0, unreachable < 0 ? undefined : unreachable).map(({ outcome }) => outcome);
    const distinct = new Map(reachable.map((outcome) => [outcome.name, outcome]));
    return [...distinct.values()].sort((a, b) => (b.rank ?? 0) - (a.rank ?? 0));
  }

  /** Every formula that is asked of the dice. */
  get conditions(): Expression[] {
    const { outcomes, tags } = this.rules;
    return [...outcomes.flatMap(({ when }) => when?.formula ?? []), ...tags.map(({ value }) => value.formula)];
  }

  /** Without a target, there is no verdict past the first outcome that needs one. */
  outcomeOf(fall: Fall): Outcome | undefined {
    const { rules, target } = this;
    const { result } = this.plan;
    if (result && target)
      return this.outcomes.findLast(({ tone }) => tone === (result === 'fails' ? 'failure' : 'success'));
    if (rules.outcomes.length === 0) {
      if (target?.operator !== '>=') return target && passOrFail(fall.total, target);
      return judge(fall.total, target.value, this.bands(target));
    }
    const scope = this.scopeOf(fall);
    for (const { outcome, when } of rules.outcomes) {
      if (!this.canAsk(when)) return undefined;
      if (!when || compute(when.formula, scope) !== 0) return outcome;
    }
    return undefined;
  }

  tagsOf(fall: Fall): Tag[] {
    const { rules, book, target } = this;
    const rung = rules.namesTotal && !target && book && ratingName(book.game, fall.total);
    const tags: Tag[] = rung ? [{ name: rung }] : [];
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
  allows({ when, times, needsTarget }: Push, fall: Fall): boolean {
    const isTargetKnown = this.target !== undefined && !this.isRatingHidden;
    if ((fall.pushes ?? 0) >= times || (needsTarget && !isTargetKnown)) return false;
    return !when || (when.needsTarget && !isTargetKnown) || compute(when.formula, this.scopeOf(fall)) !== 0;
  }

  isBetter(total: number, than: number): boolean {
    return isRollUnder(this.target) ? total < than : total > than;
  }

  /** Whether a push leaves a die with this face alone. */
  holds({ keep }: Push, face: number): boolean {
    return keep !== undefined && compute(keep, { ...this.scopeOf(), results: { face } }) !== 0;
  }

  scopeOf({ total, shown, pushes = 0 }: Fall = { total: 0, shown: [] }): Scope {
    const target = this.target?.value ?? 0;
    const margin = tidy(isRollUnder(this.target) ? target - total : total - target);
    return { value: (name) => this.plan.ruling?.values[name] ?? 0, results: { total, target, margin, pushes }, shown };
  }

  private canAsk(condition: RollFormula | undefined): boolean {
    return !condition?.needsTarget || this.target !== undefined;
  }

  private bands({ operator, value }: Comparison) {
    if (this.book && this.plan.kind === 'attack') return HIT_OR_MISS;
    this.knownBands ??= this.book && operator === '>=' ? bandsFor(this.book, value) : PASS_OR_FAIL;
    return this.knownBands;
  }
}
