import { timesDice } from '../../rules/combat/attacks.js';
// What a recorded roll has for its target.
/** Attacks that format version 1 recorded say only whether they were ranged. */
export const harmOf = ({ harm, plan }) => harm ?? { types: [], ranged: plan.ranged };
/** Each roll of damage or healing. Nothing, for a miss or a roll of any other kind. */
export function amountsOf({ plan, rolled, harm }) {
    const dice = harm?.onHit ? harm.rolled : ['attack', 'damage', 'healing'].includes(plan.kind) ? rolled : undefined;
    return dice && (dice.repeats ?? [dice.total]);
}
/** Rolls the damage of an attack that has just hit, or that nothing says has missed. A hit is no longer pushed. */
export function withDamageRolled({ game }, detail, roll) {
    const { harm, outcome } = detail;
    const { toHit } = game.combat;
    if (!harm?.onHit || harm.rolled || (outcome && !toHit?.hits(outcome)))
        return detail;
    const onHit = harm.onHit.map((each) => timesDice(each, (outcome && toHit?.diceTimes?.(outcome)) ?? 1));
    return { ...detail, offers: undefined, harm: { ...harm, onHit, rolled: roll(onHit) } };
}
