import type { Offer } from '../../rules/advancement.ts';
import type { Rulebook } from '../../rules/game.ts';
import { settingOf, sheetsRule } from '../../rules/house-rules.ts';
import { sumOf } from '../../rules/plan.ts';
import { capitalised, counted } from '../../text/prose.ts';
import { isMartial, skillsIn } from './catalog.ts';
import { type Item, prices } from './house-rules.ts';
import { halfOf, pointCap, type Stats, statisticOf, totalParts, trainingIn } from './stats.ts';

export const talents = (count: number): string => counted(count, 'talent');

/** The price to show for an item, or nothing if it can't be afforded. */
function priceTags(stats: Stats, book: Rulebook): (item: Item) => string | undefined {
  const priced = prices.in(book);
  const mayNameCost = stats.talents > 0 && settingOf(sheetsRule, book) === 'open';
  return (item) => {
    const price = priced.get(item);
    if (price === undefined) return mayNameCost ? 'name the cost' : undefined;
    return price <= stats.talents ? talents(price) : undefined;
  };
}

export function skillOffers(stats: Stats, book: Rulebook): Offer[] {
  const priceTag = priceTags(stats, book);
  return skillsIn(book).all.flatMap((skill) => {
    const trained = trainingIn(stats, skill);
    const price =
      trained && trained.points < pointCap(stats, statisticOf(skill, trained)) && priceTag(`${skill.section} point`);
    return price
      ? { id: skill.id, name: skill.name, label: `${skill.name} ${trained.points} → ${trained.points + 1} · ${price}` }
      : [];
  });
}

export function expertiseOffers(stats: Stats, book: Rulebook): Offer[] {
  const priceTag = priceTags(stats, book);
  return skillsIn(book).all.flatMap((skill) => {
    if (trainingIn(stats, skill)) return [];
    const price =
      stats.picks > 0
        ? (stats.combatPicks > 0 || !isMartial(skill)) && 'starting pick'
        : priceTag(`${skill.section} expertise`);
    if (!price) return [];
    const best = Math.max(...skill.statistics.map((statistic) => halfOf(stats, statistic, book))) + 1;
    return {
      id: skill.id,
      name: skill.name,
      label: `${skill.name} ${sumOf(totalParts(stats, skill, book))} → ${best} · ${price}`,
    };
  });
}

export function statisticOffers(stats: Stats, typed: string, book: Rulebook): Offer[] {
  return (skillsIn(book).match(typed)?.statistics ?? []).map((id) => {
    return { id, name: capitalised(id), label: `${capitalised(id)} · total ${halfOf(stats, id, book) + 1}` };
  });
}
