import { type Fairness, fairness } from '../../dice/index.ts';
import { code, listOf } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { discloseAll, EVERYONE, isOpenIn } from '../disclose.ts';
import { latestRolls, rollLog } from './logs.ts';

/** Luck is read from the latest rolls only, so that it costs the same in a campaign's tenth year. */
export const LUCK_WINDOW = 500;

/** `die` is its name. Faces and their means are as the table reads them. */
export type Luck = Fairness & Readonly<{ die: string; fairMean: number; rolls: number; otherSides: readonly number[] }>;

/** A Fate die is a d3 less this, and is counted with the d3s. */
const FATE = 2;

/** Counts only dice that everyone has seen, whoever asks: a tally of secret ones would give them away. */
export function luckOf(ctx: Context, playerId: string | undefined, wantedSides: number | undefined): Luck {
  ctx.chargeCostlyWork();
  const latest = [...latestRolls(rollLog(ctx, 100, playerId), LUCK_WINDOW)].flat();
  const bySides = new Map<number, { faces: number[]; rolls: Set<number>; isFate: boolean }>();
  for (const { id, result } of discloseAll(
    latest.filter((roll) => !roll.detail.isShared && isOpenIn(roll, ctx.caller.channelId)),
    EVERYONE,
  ).filter(({ voided }) => !voided)) {
    for (const { sides, dice, fixed, fate } of (result?.working?.first ?? result?.working?.rolled)?.pools ?? []) {
      if (fixed || sides < 2 || dice.length === 0) continue;
      const seen = bySides.get(sides) ?? { faces: [], rolls: new Set(), isFate: true };
      for (const { face } of dice) seen.faces.push(fate ? face + FATE : face);
      if (!fate) seen.isFate = false;
      seen.rolls.add(id);
      bySides.set(sides, seen);
    }
  }
  const sizes = [...bySides].sort(([, a], [, b]) => b.faces.length - a.faces.length).map(([sides]) => sides);
  const sides = wantedSides ?? sizes[0];
  const seen = bySides.get(sides ?? 0);
  if (!sides || !seen) {
    const instead =
      sizes.length > 0
        ? `Try ${code('die')} ${listOf(sizes.slice(0, 6).map(String), 'or')}.`
        : `Roll some with ${code('/check')} or ${code('/roll')}.`;
    refuse('nothing-to-do', `No public ${sides ? `d${sides}` : 'dice'} among the latest rolls here. ${instead}`);
  }
  const tested = fairness(seen.faces, sides);
  const less = seen.isFate ? FATE : 0;
  return {
    ...tested,
    die: seen.isFate ? 'dF' : `d${sides}`,
    mean: tested.mean - less,
    fairMean: (sides + 1) / 2 - less,
    counts: tested.counts.map((count) => ({ ...count, from: count.from - less, to: count.to - less })),
    rolls: seen.rolls.size,
    otherSides: sizes.filter((other) => other !== sides),
  };
}
