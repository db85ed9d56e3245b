import { Budget, chanceAtLeast, distribution, type Expression, print, tidy } from '../../dice/index.ts';
import { defaultRulebook } from '../../games/registry.ts';
import type { Rulebook } from '../../rules/game.ts';
import { Judge } from '../../rules/judge.ts';
import { chanceToSucceed, fallsOf } from '../../rules/odds.ts';
import { diceOf, isPlan, keyOfPlan, type Plan, planRoll, sumOf } from '../../rules/plan.ts';
import { unlessRefused } from '../../text/refusal.ts';
import { type Context, isAtTable } from '../context.ts';
import { rulebookOf } from '../rulebooks.ts';

type Range = (rating: number) => [worst: number, best: number];

/**
 * The party's worst and best chance to meet a rating: with one skill, or over the everyday ones while none is named.
 * Returns nothing if nobody can roll it.
 */
export function partyChances(ctx: Context, skill: string | undefined, ability: string | undefined): Range | undefined {
  if (!isAtTable(ctx)) return undefined;
  const book = rulebookOf(ctx);
  const skills = book.game.skills(book);
  const named = skill === undefined ? undefined : skills.match(skill);
  const subjects = named
    ? [named]
    : book.game
        .skills(defaultRulebook(book.game))
        .all.filter(({ everyday }) => everyday)
        .map((each) => skills.get(each.id) ?? each);
  const adjustments = { ability: book.game.abilities.match(ability ?? '')?.id };

  const plans = ctx.store.characters
    .party(ctx.table.id)
    .flatMap(({ sheet }) => subjects.map((subject) => planRoll(book, sheet, subject, adjustments)))
    .filter(isPlan);
  if (plans.length === 0) return undefined;
  return book.game.rollRules ? unlessRefused(() => byOwnRules(book, plans)) : byTotals(plans);
}

function byOwnRules(book: Rulebook, plans: readonly Plan[]): Range {
  const budget = new Budget();
  const distinct = [...new Map(plans.map((plan) => [keyOfPlan(plan), plan])).values()];
  const rolls = distinct.map((plan) => ({ plan, falls: fallsOf(plan.expression, new Judge(book, plan), budget) }));
  return (rating) => {
    const chances = rolls.map(({ plan, falls }) => chanceToSucceed(falls, new Judge(book, plan, rating), budget));
    return [Math.min(...chances), Math.max(...chances)];
  };
}

/** Many rolls share their dice, and of those only the lowest and highest modifiers matter. */
function byTotals(plans: readonly Plan[]): Range {
  const byDice = new Map<string, { dice: Expression; least: number; most: number }>();
  for (const plan of plans) {
    const [dice, modifier] = [diceOf(plan), sumOf(plan.modifiers)];
    const key = print(dice);
    const { least = modifier, most = modifier } = byDice.get(key) ?? {};
    byDice.set(key, { dice, least: Math.min(least, modifier), most: Math.max(most, modifier) });
  }
  const rolls = [...byDice.values()].map(({ dice, least, most }) => ({ odds: distribution(dice), least, most }));
  return (rating) => [
    Math.min(...rolls.map(({ odds, least }) => chanceAtLeast(odds, tidy(rating - least)))),
    Math.max(...rolls.map(({ odds, most }) => chanceAtLeast(odds, tidy(rating - most)))),
  ];
}
