import type { Plan } from '../../rules/plan.ts';
import { keyOfPlan } from '../../rules/plan.ts';
import type { Character, Queries, Roll, RollDetail } from '../../store/index.ts';
import type { Target } from '../characters/targets.ts';
import type { Context } from '../context.ts';
import type { Audience, SeenRoll } from '../disclose.ts';
import { disclose } from '../disclose.ts';
import type { Extras } from './record.ts';
import { recordRoll } from './record.ts';

// What is aimed at several targets is one roll for each, so that each can be applied, voided and erased by itself.

const followersOf = (store: Queries, { id, detail }: Roll): Roll[] =>
  Array.from({ length: detail.followers ?? 0 }).flatMap((_, index) => store.rolls.get(id + index + 1) ?? []);

/** The roll, and any that follow it. */
export const groupOf = (store: Queries, roll: Roll): Roll[] => [roll, ...followersOf(store, roll)];

/** As its own message shows it. */
export const seeGroup = (store: Queries, roll: Roll, audience: Audience): SeenRoll | undefined =>
  disclose(roll, audience, roll.detail.followers ? followersOf(store, roll) : undefined);

/** One target's roll, as it is to be made. */
type Aimed = Readonly<{
  plan: Plan;
  circumstances: Parameters<typeof recordRoll>[3];
  complete(detail: RollDetail): RollDetail;
}>;

/** Targets that get the same dice get the same roll of them. */
export function recordGroup(
  ctx: Context,
  roller: Character | undefined,
  targets: readonly (Target | undefined)[],
  aim: (target: Target | undefined) => Aimed,
  { note, input }: Pick<Extras, 'note' | 'input'>,
): [Roll, ...Roll[]] {
  const rolls: Roll[] = [];
  const isAlone = targets.length === 1;
  for (const target of targets) {
    const { plan, circumstances, complete } = aim(target);
    const [leader] = rolls;
    const rolled = rolls.find(({ detail }) => keyOfPlan(detail.plan) === keyOfPlan(plan))?.detail.rolled;
    const place = leader
      ? { leaderId: leader.id, ...(rolled && { isShared: true as const }) }
      : isAlone
        ? {}
        : { followers: targets.length - 1 };
    rolls.push(
      recordRoll(
        ctx,
        roller,
        plan,
        { ...circumstances, isFinal: !isAlone },
        {
          target,
          rolled,
          note: leader ? undefined : note,
          input: isAlone ? input : undefined,
          complete: (detail) => ({ ...complete(detail), ...place }),
        },
      ),
    );
  }
  return rolls as [Roll, ...Roll[]];
}
