import type { Listing, RollRequest } from '../../store/index.ts';
import { DAY, MINUTE, readDuration } from '../../text/durations.ts';
import { LIMITS } from '../../text/limits.ts';
import { code, quote } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { isParty } from '../characters/find.ts';
import { severalAmong } from '../characters/several.ts';
import type { TableContext } from '../context.ts';
import { type Context, sceneOf } from '../context.ts';

/** Whom something asks, and how long they have, as typed. */
export type Terms = Readonly<{ who?: string; due?: string }>;

const SHORTEST = 5 * MINUTE;

/** In milliseconds. A reminder is a message of the bot's own, so it has to be able to post here. */
export function timeAllowed(ctx: Context, { due }: Terms): number | null {
  if (due === undefined) return null;
  const time =
    readDuration(due) ??
    refuse('invalid', `${quote(due)} is not a length of time. Give one such as ${code('24h')} or ${code('2d')}.`);
  if (time < SHORTEST || time > LIMITS.dueDays * DAY)
    refuse('limit', `${code('due')} is from 5 minutes to ${LIMITS.dueDays} days.`);
  const obstacle = ctx.obstacle?.();
  if (obstacle) refuse('invalid', `The bot could not send reminders here, so ${code('due')} won't work: ${obstacle}.`);
  return time;
}

/** The ids of those who are asked, or null for the whole party. A thread remembers those last named in it. */
export function askedHere(ctx: TableContext, { who }: Terms): readonly number[] | null {
  const { store, table, caller } = ctx;
  const isThread = caller.channelId !== caller.homeId;
  if (who === undefined) {
    const remembered = isThread ? store.memories.get(table.id, caller.channelId)?.who : undefined;
    const party = remembered ? store.characters.seated(table.id) : [];
    const still = remembered?.filter((id) => party.some((each) => each.id === id));
    if (still?.length === 0)
      refuse('nothing-to-do', `Those that this thread asks have left the table. Name others in ${code('who')}.`);
    return still ?? null;
  }
  const seated = store.characters.seated(table.id);
  const asked = isParty(who) ? null : severalAmong(ctx, seated, who).map(({ id }) => id);
  if (asked?.some((id) => !seated.some((each) => each.id === id)))
    refuse('invalid', `${code('who')} names players' characters.`);
  if (isThread) store.memories.set(sceneOf(ctx), { who: asked });
  return asked;
}

export const isAskedBy = ({ who }: Pick<RollRequest, 'who'>, { id }: Pick<Listing, 'id'>): boolean =>
  who?.includes(id) ?? true;

/** Those of `party` that a request asks, and that have none of its `answers`. */
export function yetToRoll<Member extends Pick<Listing, 'id'>>(
  request: Pick<RollRequest, 'who'>,
  party: readonly Member[],
  answers: readonly Readonly<{ characterId: number | null }>[],
): Member[] {
  const answered = new Set(answers.map(({ characterId }) => characterId));
  return party.filter((each) => isAskedBy(request, each) && !answered.has(each.id));
}
