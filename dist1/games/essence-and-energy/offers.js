import { settingOf, sheetsRule } from '../../rules/house-rules.js';
import { sumOf } from '../../rules/plan.js';
import { capitalised, counted } from '../../text/prose.js';
import { isMartial, skillsIn } from './catalog.js';
import { prices } from './house-rules.js';
import { halfOf, pointCap, statisticOf, totalParts, trainingIn } from './stats.js';
export const talents = (count) => counted(count, 'talent');
/** The price to show for an item, or nothing if it can't be afforded. */
function priceTags(stats, book) {
    const priced = prices.in(book);
    const mayNameCost = stats.talents > 0 && settingOf(sheetsRule, book) === 'open';
    return (item) => {
        const price = priced.get(item);
        if (price === undefined)
            return mayNameCost ? 'name the cost' : undefined;
        return price <= stats.talents ? talents(price) : undefined;
    };
}
export function skillOffers(stats, book) {
    const priceTag = priceTags(stats, book);
    return skillsIn(book).all.flatMap((skill) => {
        const trained = trainingIn(stats, skill);
        const price = trained && trained.points < pointCap(stats, statisticOf(skill, trained)) && priceTag(`${skill.section} point`);
        return price
            ? { id: skill.id, name: skill.name, label: `${skill.name} ${trained.points} → ${trained.points + 1} · ${price}` }
            : [];
    });
}
export function expertiseOffers(stats, book) {
    const priceTag = priceTags(stats, book);
    return skillsIn(book).all.flatMap((skill) => {
        if (trainingIn(stats, skill))
            return [];
        const price = stats.picks > 0
            ? (stats.combatPicks > 0 || !isMartial(skill)) && 'starting pick'
            : priceTag(`${skill.section} expertise`);
        if (!price)
            return [];
        const best = Math.max(...skill.statistics.map((statistic) => halfOf(stats, statistic, book))) + 1;
        return {
            id: skill.id,
            name: skill.name,
            label: `${skill.name} ${sumOf(totalParts(stats, skill, book))} → ${best} · ${price}`,
        };
    });
}
export function statisticOffers(stats, typed, book) {
    return (skillsIn(book).match(typed)?.statistics ?? []).map((id) => {
        return { id, name: capitalised(id), label: `${capitalised(id)} · total ${halfOf(stats, id, book) + 1}` };
    });
}
