import { halve } from '../../dice/index.ts';
import type { Character, HitReport, Roll } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { within } from '../../text/numbers.ts';
import { refuse, unlessRefused } from '../../text/refusal.ts';
import { requireCharacter } from '../characters/find.ts';
import { npcCalled } from '../characters/targets.ts';
import type { Context } from '../context.ts';
import type { SeenRoll } from '../disclose.ts';
import { disclose } from '../disclose.ts';
import { requireControl, requireGm, sitsHere } from '../permissions.ts';
import { groupOf } from '../rolls/groups.ts';
import { visibleRoll } from '../rolls/void-and-reveal.ts';
import { land, lift, settleRoll } from './hits.ts';

// What a GM does about a hit: Apply and Adjust.

/** A roll that has something for its target, whether or not it has landed. */
export type Aimed = Readonly<{ roll: Roll; target: Character }>;

function aimedIn(ctx: Context, rollId: number, wanted: (seen: SeenRoll) => boolean): Aimed[] {
  const [leader] = visibleRoll(ctx, rollId);
  requireGm(ctx, 'apply damage');
  const rolls = groupOf(ctx.store, leader).filter((roll) => wanted(disclose(roll, ctx.viewer) as SeenRoll));
  if (rolls.length === 0)
    refuse('nothing-to-do', leader.hit ? 'That damage has already been applied.' : 'That roll has no damage to apply.');
  const find = (roll: Roll): Aimed => {
    const id = roll.hit?.targetId ?? roll.detail.targetId;
    const target = id === undefined ? npcCalled(ctx, roll.targetName ?? '') : requireCharacter(ctx, id);
    if (!sitsHere(ctx, target)) refuse('gone', 'The target of that attack is no longer at this table.');
    requireControl(ctx, target);
    return { roll, target };
  };
  // Of several, some may have gone.
  const found = rolls.flatMap((roll) => unlessRefused(() => find(roll)) ?? []);
  return found.length > 0 ? found : rolls.map(find);
}

const asItIsNow = (ctx: Context, { id }: Character): Character => requireCharacter(ctx, id);

export const applyHits = (ctx: Context, rollId: number): Roll[] =>
  aimedIn(ctx, rollId, ({ canApply }) => canApply).map(({ roll, target }) => land(ctx, roll, asItIsNow(ctx, target)));

export const adjustable = (ctx: Context, rollId: number): Aimed[] => aimedIn(ctx, rollId, ({ canAdjust }) => canAdjust);

/** What it has come to, or would as things stand. */
export const standing = (ctx: Context, { roll, target }: Aimed): Pick<HitReport, 'amount' | 'parts'> =>
  roll.hit?.report ?? settleRoll(ctx, roll, target);

export function adjustHit(ctx: Context, aimed: Aimed, change: 'half' | 'double' | number): Roll {
  const { roll, target } = aimed;
  const { halves } = ctx.bookFor(target).game.combat;
  const amount =
    typeof change === 'number'
      ? change
      : change === 'half'
        ? halve(standing(ctx, aimed).amount, halves)
        : 2 * standing(ctx, aimed).amount;
  if (roll.hit && !lift(ctx, roll.hit)) refuse('gone', `${target.name} no longer has Health to adjust.`);
  return land(ctx, roll, asItIsNow(ctx, target), within('Damage', amount, { min: 0, max: LIMITS.amount, step: 0.001 }));
}
