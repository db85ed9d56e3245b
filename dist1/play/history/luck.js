import { fairness } from '../../dice/index.js';
import { code, listOf } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { discloseAll, EVERYONE } from '../disclose.js';
import { latestRolls, rollLog } from './logs.js';
/** Luck is read from the latest rolls only, so that it costs the same in a campaign's tenth year. */
export const LUCK_WINDOW = 500;
/** Counts only dice that everyone has seen, whoever asks: a tally of secret ones would give them away. */
export function luckOf(ctx, playerId, wantedSides) {
    ctx.chargeCostlyWork();
    const latest = [...latestRolls(rollLog(ctx, 100, playerId), LUCK_WINDOW)].flat();
    const bySides = new Map();
    for (const { id, result } of discloseAll(latest.filter(({ detail }) => !detail.isShared), EVERYONE).filter(({ voided }) => !voided)) {
        for (const { sides, dice, fixed, fate } of (result?.working?.first ?? result?.working?.rolled)?.pools ?? []) {
            if (fixed || fate || sides < 2 || dice.length === 0)
                continue;
            const seen = bySides.get(sides) ?? { faces: [], rolls: new Set() };
            for (const { face } of dice)
                seen.faces.push(face);
            seen.rolls.add(id);
            bySides.set(sides, seen);
        }
    }
    const sizes = [...bySides].sort(([, a], [, b]) => b.faces.length - a.faces.length).map(([sides]) => sides);
    const sides = wantedSides ?? sizes[0];
    const seen = bySides.get(sides ?? 0);
    if (!sides || !seen) {
        const instead = sizes.length > 0
            ? `Try ${code('die')} ${listOf(sizes.slice(0, 6).map(String), 'or')}.`
            : `Roll some with ${code('/check')} or ${code('/roll')}.`;
        refuse('nothing-to-do', `No public ${sides ? `d${sides}` : 'dice'} among the latest rolls here. ${instead}`);
    }
    return {
        ...fairness(seen.faces, sides),
        rolls: seen.rolls.size,
        otherSides: sizes.filter((other) => other !== sides),
    };
}
