import { chanceAtLeast, distribution, type Expression, printCompact } from '../dice/index.ts';
import { isPlan, planRoll } from '../rules/plan.ts';
import { type Context, rulebookOf } from './context.ts';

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
  const subjects = named ? [named] : skills.all.filter(({ everyday }) => everyday);
  const tweaks = { ability: book.game.abilities.match(ability ?? '')?.id };

  const expressions = new Map<string, Expression>();
  for (const { sheet } of ctx.store.characters.party(ctx.table.id)) {
    for (const subject of subjects) {
      const planned = planRoll(book, sheet, subject, tweaks);
      if (isPlan(planned)) expressions.set(printCompact(planned.expression), planned.expression);
    }
  }
  if (expressions.size === 0) return undefined;
  const odds = [...expressions.values()].map(distribution);
  return (rating) => {
    const chances = odds.map((each) => chanceAtLeast(each, rating));
    return [Math.min(...chances), Math.max(...chances)];
  };
}
