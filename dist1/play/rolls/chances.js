import { Budget, chanceAtLeast, distribution, print, tidy } from '../../dice/index.js';
import { defaultRulebook } from '../../games/registry.js';
import { Judge } from '../../rules/judge.js';
import { chanceToSucceed, fallsOf } from '../../rules/odds.js';
import { diceOf, isPlan, keyOfPlan, planRoll, sumOf } from '../../rules/plan.js';
import { unlessRefused } from '../../text/refusal.js';
import { isAtTable } from '../context.js';
import { rulebookOf } from '../rulebooks.js';
/**
 * The party's worst and best chance to meet a rating: with one skill, or over the everyday ones while none is named.
 * Returns nothing if nobody can roll it.
 */
export function partyChances(ctx, skill, ability) {
    if (!isAtTable(ctx))
        return undefined;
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
    if (plans.length === 0)
        return undefined;
    return book.game.rollRules ? unlessRefused(() => byOwnRules(book, plans)) : byTotals(plans);
}
function byOwnRules(book, plans) {
    const budget = new Budget();
    const distinct = [...new Map(plans.map((plan) => [keyOfPlan(plan), plan])).values()];
    const rolls = distinct.map((plan) => ({ plan, falls: fallsOf(plan.expression, new Judge(book, plan), budget) }));
    return (rating) => {
        const chances = rolls.map(({ plan, falls }) => chanceToSucceed(falls, new Judge(book, plan, rating), budget));
        return [Math.min(...chances), Math.max(...chances)];
    };
}
/** Many rolls share their dice, and of those only the lowest and highest modifiers matter. */
function byTotals(plans) {
    const byDice = new Map();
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
