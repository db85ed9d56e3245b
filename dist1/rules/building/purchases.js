/** Every round is worked out again at each press. Whatever is left after this many stays to be spent. */
export const MOST_ROUNDS = 25;
/** Asks again for as long as something was bought, and there is more to buy. */
export function buyInRounds(steps, start, round) {
    let stats = start;
    for (let number = 1; number <= MOST_ROUNDS; number++) {
        const [step, before] = [round(stats), stats];
        const buyAll = (chosen) => chosen.reduce((bought, { buy }) => buy(bought), before);
        const chosen = steps.some({
            ...step,
            key: `${step.key} ${number}`,
            none: 'Keep the rest for later',
            check: buyAll,
        });
        if (chosen.length === 0)
            break;
        stats = buyAll(chosen);
    }
    return stats;
}
