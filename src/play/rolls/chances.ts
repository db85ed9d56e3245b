import { chanceAtLeast, distribution, type Expression, print, tidy } from '../../dice/index.ts';
import { defaultRulebook } from '../../games/registry.ts';
import { diceOf, isPlan, planRoll, sumOf } from '../../rules/plan.ts';
import type { Context } from '../context.ts';
import { rulebookOf } from '../rulebooks.ts';

/**
 * The party's worst and best chance to meet a rating: with one skill, or over the everyday ones while none is named.
 * Returns nothing if nobody can roll it.
 */
export function partyChances(
  ctx: Context,
  skill: string | undefined,
  ability: string | undefined,
): ((rating: number) => [number, number]) | undefined {
  if (!ctx.table) return undefined;
  const book = rulebookOf(ctx.table);
  const skills = book.game.skills(book);
  const named = skill === undefined ? undefined : skills.match(skill);
  const subjects = named
    ? [named]
    : book.game
        .skills(defaultRulebook(book.game))
        .all.filter(({ everyday }) => everyday)
        .map((each) => skills.get(each.id) ?? each);
  const adjustments = { ability: book.game.abilities.match(ability ?? '')?.id };

  // Many rolls share their dice, and of those only the lowest and highest modifiers matter.
  const byDice = new Map<string, { dice: Expression; least: number; most: number }>();
  for (const { sheet } of ctx.store.characters.party(ctx.table.id)) {
    for (const subject of subjects) {
      const planned = planRoll(book, sheet, subject, adjustments);
      if (!isPlan(planned)) continue;
      const [dice, modifier] = [diceOf(planned), sumOf(planned.modifiers)];
      const key = print(dice);
      const { least = modifier, most = modifier } = byDice.get(key) ?? {};
      byDice.set(key, { dice, least: Math.min(least, modifier), most: Math.max(most, modifier) });
    }
  }
  if (byDice.size === 0) return undefined;
  const rolls = [...byDice.values()].map(({ dice, least, most }) => ({ odds: distribution(dice), least, most }));
  return (rating) => [
    Math.min(...rolls.map(({ odds, least }) => chanceAtLeast(odds, tidy(rating - least)))),
    Math.max(...rolls.map(({ odds, most }) => chanceAtLeast(odds, tidy(rating - most)))),
  ];
}
