import { chiSquaredDistributionTable } from 'simple-statistics';
/** Pearson's chi-squared test of faces against a fair die. Dice of over 20 sides are counted in ten ranges. */
export function fairness(faces, sides) {
    const ranges = sides <= 20 ? sides : 10;
    const counts = Array.from({ length: ranges }, (_, index) => {
        const [from, to] = [Math.floor((index * sides) / ranges) + 1, Math.floor(((index + 1) * sides) / ranges)];
        return { from, to, rolled: 0, expected: (faces.length * (to - from + 1)) / sides };
    });
    let sum = 0;
    for (const face of faces) {
        const count = counts[Math.ceil((face * ranges) / sides) - 1];
        if (count)
            count.rolled++;
        sum += face;
    }
    const chiSquared = counts.reduce((total, { rolled, expected }) => total + (rolled - expected) ** 2 / expected, 0);
    const critical = chiSquaredDistributionTable[(ranges - 1)];
    const diceNeeded = Math.ceil((5 * sides) / Math.floor(sides / ranges));
    const verdict = faces.length < diceNeeded
        ? 'too few'
        : chiSquared > critical[0.01]
            ? 'rare'
            : chiSquared > critical[0.05]
                ? 'unusual'
                : 'ordinary';
    return { sides, dice: faces.length, mean: sum / faces.length, counts, chiSquared, verdict, diceNeeded };
}
