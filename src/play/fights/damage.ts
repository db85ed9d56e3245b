import { eachTotal, evaluate, hasDice } from '../../dice/index.ts';
import type { Plan } from '../../rules/plan.ts';
import { partsOf } from '../../rules/plan.ts';
import { TEMPORARY } from '../../rules/sheet/counters.ts';
import { damageType } from '../../rules/sheet/damage.ts';
import type { Character, Harm, Roll, RollDetail, RollInput, RollRequest, Table } from '../../store/index.ts';
import { capitalised, code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { activeCharacter } from '../characters/find.ts';
import type { Target } from '../characters/targets.ts';
import type { Context } from '../context.ts';
import { disclose, EVERYONE, isNpc } from '../disclose.ts';
import { controls, hasSeat, requireGm, sitsHere } from '../permissions.ts';
import { tallyOf } from '../requests/tally.ts';
import { planDice } from '../rolls/free.ts';
import { recordGroup } from '../rolls/groups.ts';
import { harmAgainst, isBeyondHealth, landAll } from './hits.ts';
import { combatantIn } from './order.ts';
import { bringIntoView, fightHere } from './scene.ts';

// Damage and healing that are no attack: a trap, a spell, a potion.

type Amount = Pick<RollInput, 'note' | 'as'> & Readonly<{ amount: string; targets: readonly Target[] }>;

export type DamageOrder = Amount & Readonly<{ type?: string; ranged?: boolean; halved?: readonly Target[] }>;

/** A number, or dice as `/roll` takes them. Words after it are its note. */
function planAmount(ctx: Context, { amount, as }: Amount, kind: 'damage' | 'healing') {
  const { plan, character, line } = planDice(ctx, { what: amount, as });
  if (partsOf(plan).some(({ target }) => target))
    refuse('invalid', `Give just the amount, such as ${code('7')} or ${code('2d6+3')}.`);
  if (!hasDice(plan.expression) && evaluate(plan.expression, ctx.services.dice).total <= 0)
    refuse('invalid', `An amount is more than 0, whether it is for ${code('/damage')} or ${code('/heal')}.`);
  // A GM's trap or potion is not the doing of a character that they also play.
  const roller = character ?? (ctx.isGm ? undefined : activeCharacter(ctx));
  return { plan: { ...plan, kind }, roller, words: [...line.notes, ...line.labels] };
}

function record(
  ctx: Context,
  roller: Character | undefined,
  plan: Plan,
  order: Amount,
  harmFor: (target?: Target) => Harm,
) {
  const unharmed = order.targets.find((each) => isBeyondHealth(ctx, each));
  if (unharmed && order.targets.every((each) => isBeyondHealth(ctx, each)))
    refuse(
      'invalid',
      `${unharmed.name} has no Health in this game. Mark harm on another counter with ${code('/track')}.`,
    );
  const aim = (target: Target | undefined) => ({
    plan,
    circumstances: { visibility: 'public' as const },
    complete: (detail: RollDetail) => ({ ...detail, harm: harmAgainst(ctx, target, harmFor(target)) }),
  });
  const rolls = recordGroup(ctx, roller, order.targets, aim, { note: order.note });
  bringIntoView(ctx, [...(roller ? [roller] : []), ...order.targets]);
  return rolls;
}

/** Without a type it meets no defence. A player's damage to anyone else waits for Apply. */
export function dealDamage(ctx: Context, order: DamageOrder): Roll {
  const { plan, roller, words } = planAmount(ctx, order, 'damage');
  const [first] = order.targets;
  const book = first?.id === undefined ? ctx.bookFor(ctx.table as Table) : ctx.bookFor(first);
  const { damageTypes } = book.game.combat;
  // "2d6 fire" says its type. Where a game lists none, any one word is a type.
  const isType = (word: string) => (damageTypes ? damageTypes.exact(word) : /^\p{L}{1,24}$/u.test(word));
  const said = words.map((word) => word.replace(/ damage$/i, '')).find(isType);
  const typed = order.type ?? said;
  const type = typed === undefined ? null : damageType(typed, book);
  const lands = order.targets.every((each) => each.id !== undefined && controls(ctx, each));
  const note = order.note ?? (said === undefined ? words[0] : undefined);
  const rolls = record(
    ctx,
    roller,
    { ...plan, label: capitalised(`${type ?? ''} damage`.trim()) },
    { ...order, note },
    (target) => ({
      types: eachTotal(partsOf(plan)).map(() => type),
      ranged: order.ranged,
      isPlain: type === null ? true : undefined,
      isHalved: target && order.halved?.includes(target) ? true : undefined,
      waits: lands ? undefined : true,
    }),
  );
  return lands ? landAll(ctx, rolls) : rolls[0];
}

/** The party, and the NPCs that fight on its side. */
function isAlly(ctx: Context, target: Target): boolean {
  if (target.id === undefined) return false;
  const fight = fightHere(ctx);
  return isNpc(target) ? Boolean(fight && combatantIn(fight, target.id)?.ally) : sitsHere(ctx, target);
}

export function giveHealing(ctx: Context, order: Amount & Readonly<{ temporary?: boolean }>): Roll {
  const { plan, roller, words } = planAmount(ctx, order, 'healing');
  const isInParty = hasSeat(ctx);
  for (const target of order.targets) {
    if (target.id === undefined || !(controls(ctx, target) || (isInParty && isAlly(ctx, target))))
      refuse('not-gm', `${target.name} is no ally of a character of yours, so ask the GM.`);
  }
  const label = order.temporary ? TEMPORARY : 'Healing';
  const harm: Harm = { types: [], isTemporary: order.temporary ? true : undefined };
  return landAll(
    ctx,
    record(ctx, roller, { ...plan, label }, { ...order, note: order.note ?? words[0] }, () => harm),
  );
}

/** Those who failed a request whose results everyone has seen, and those among them who had a partial success. */
function failuresIn({ store }: Context, request: RollRequest): Pick<DamageOrder, 'targets' | 'halved'> {
  const failed = store.rolls.inRequest(request.id).flatMap((roll) => {
    const tone = disclose(roll, EVERYONE)?.result?.verdict?.outcome.tone ?? 'success';
    const target = tone === 'success' ? undefined : store.characters.get(roll.characterId ?? -1);
    return target?.tableId === request.tableId ? { target, tone } : [];
  });
  return {
    targets: failed.map(({ target }) => target),
    halved: failed.filter(({ tone }) => tone === 'partial').map(({ target }) => target),
  };
}

export function requireFailures(ctx: Context, request: RollRequest): RollRequest<'request' | 'party'> {
  requireGm(ctx, 'deal that damage');
  if (request.kind !== 'request' && request.kind !== 'party') refuse('nothing-to-do', 'Nobody fails that.');
  if (request.detail.isDamaged) refuse('nothing-to-do', 'Those who failed have taken their damage already.');
  if (!tallyOf(ctx.store, request, EVERYONE).mayDamage)
    refuse('nothing-to-do', 'Nobody has failed this for all to see. Reveal a secret request first.');
  if (failuresIn(ctx, request).targets.length === 0) refuse('gone', 'Those who failed have left the table.');
  return request;
}

/** It closes the request, so that nobody rolls after the trap has sprung. A trap's damage meets the ranged defence. */
export function damageFailures(ctx: Context, request: RollRequest, order: Pick<DamageOrder, 'amount' | 'type'>): Roll {
  const { detail } = requireFailures(ctx, request);
  ctx.journal.describe('hit');
  ctx.journal.update('request', request, {
    closed: true,
    detail: { ...detail, isDamaged: true },
  } as Partial<RollRequest>);
  return dealDamage(ctx, { ...order, ...failuresIn(ctx, request), ranged: true });
}
