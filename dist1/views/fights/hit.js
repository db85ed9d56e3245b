import { hasDice, poolsOf } from '../../dice/index.js';
import { workingText } from '../rolls/dice.js';
import { plain, proseWithin } from '../text.js';
export const healthText = ({ name, health, isExact }) => `${name} is ${isExact ? 'at Health ' : ''}${health}.`;
const SCALED = { resists: 'halved', vulnerable: 'doubled', immune: 'immune' };
/** `18 - DEF 3`, or `9 poison - Fortitude 4, halved`. */
export const damageWorking = (parts) => parts
    .map(({ amount, type, less, scaled, maybe }) => {
    const sum = `${amount}${type ? ` ${type}` : ''}${less ? ` - ${less.name} ${less.value}` : ''}`;
    return [sum, scaled && SCALED[scaled], maybe && `not counted: ${maybe}`].filter(Boolean).join(', ');
})
    .join('; ');
function changeText({ target, kind }, { amount, parts = [], isAdjusted, temporary }) {
    const name = plain(target.name);
    if (kind === 'temporary')
        return `${name} has **${temporary ?? 0}** temporary Health.`;
    if (kind === 'healing')
        return `${name} heals **${amount}**, to Health ${target.health}.`;
    const says = parts.length > 1 || parts.some(({ less, scaled, maybe }) => less ?? scaled ?? maybe);
    const working = isAdjusted ? 'adjusted' : says && proseWithin(damageWorking(parts), 500);
    return `${name} takes **${amount}**${working ? ` (${working})` : ''}, leaving Health ${target.health}${temporary ? ` and ${temporary} temporary` : ''}.`;
}
export function hitText(hit) {
    const { target, report, dying } = hit;
    const save = report?.save;
    return [
        report ? changeText(hit, report) : plain(healthText(target)),
        save &&
            `They save at once: ${save.total} vs DR ${save.rating}, and ${save.total >= save.rating ? 'succeed' : 'fail'}.`,
        dying && `They are **${dying}**.`,
    ]
        .filter(Boolean)
        .join(' ');
}
/** `1d20 [14] + 5` has hit, and this is what it then rolled. */
export function damageLine({ damage, types }) {
    if (!damage)
        return undefined;
    let pools = damage.working?.rolled.pools ?? [];
    const parts = damage.totals.map((total, index) => {
        const dice = damage.working?.dice[index];
        const working = dice && hasDice(dice) ? `${workingText(dice, pools, 10, [])} = ` : '';
        pools = pools.slice(dice ? poolsOf(dice).length : 0);
        return `${working.length > 200 ? '' : working}**${total}**${types[index] ? ` ${plain(types[index])}` : ''}`;
    });
    return `Damage: ${parts.slice(0, 4).join(' and ')}${parts.length > 4 ? ' and more' : ''}`;
}
