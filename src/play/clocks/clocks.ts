import { findNamed } from '../../rules/sheet/part.ts';
import type { Clock, ClockFace } from '../../store/index.ts';
import { asChoices, findByName } from '../../text/names.ts';
import { code, quote } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { TableContext } from '../context.ts';
import { type Context, sceneOf } from '../context.ts';
import type { Audience } from '../disclose.ts';
import { knows } from '../disclose.ts';
import { requireGm, requireSecretOf, requireTable, stillHere } from '../permissions.ts';

export type { Clock, ClockFace };

const maySee = (clock: Clock, audience: Audience): boolean => !clock.hidden || knows(audience, clock);

export const clocksHere = (ctx: Context): Clock[] =>
  ctx.table ? ctx.store.clocks.atTable(ctx.table.id).filter((clock) => maySee(clock, ctx.viewer)) : [];

export const clockCalled = (ctx: Context, name: string): Clock | undefined => findNamed(clocksHere(ctx), name);

/** Without a name, the only one that there is. */
export function findClock(ctx: Context, typed: string | undefined): Clock {
  requireGm(ctx, 'change a clock');
  const all = clocksHere(ctx);
  const [first, second] = all;
  if (!first) refuse('nothing-to-do', `This table has no clock. Start one with ${code('/clock add')}.`);
  const name = typed ?? (second ? ctx.dialogue.ask('name', 'Which clock?', asChoices(all)) : first.name);
  return findByName('clock', all, name);
}

export function clockById(ctx: Context, clockId: number): Clock {
  requireGm(ctx, 'change a clock');
  const clock = stillHere(ctx, ctx.store.clocks.get(clockId), 'clock');
  if (clock.hidden) requireSecretOf(ctx, clock, 'change a clock');
  return clock;
}

export function addClock(ctx: TableContext, face: ClockFace & Pick<Clock, 'hidden'>): Clock {
  if (clockCalled(ctx, face.name))
    refuse('invalid', `There is already a clock called ${quote(face.name)}. Move it with ${code('/clock tick')}.`);
  ctx.journal.describe('clock');
  return ctx.journal.add('clock', { ...face, ...sceneOf(ctx), messageId: null, gmGeneration: ctx.gmGeneration });
}

/** It stops at either end. */
export function tickClock({ journal }: Context, clock: Clock, by: number): Clock {
  const filled = Math.max(0, Math.min(clock.size, clock.filled + by));
  if (filled === clock.filled) refuse('nothing-to-do', `${clock.name} is already at ${clock.filled} of ${clock.size}.`);
  journal.describe('clock');
  return journal.update('clock', clock, { filled });
}

/** It is shown where it is revealed. */
export function revealClock(ctx: Context, clock: Clock): void {
  requireTable(ctx);
  if (!clock.hidden) refuse('nothing-to-do', 'The table can see that clock already.');
  ctx.journal.describe('reveal');
  ctx.journal.update('clock', clock, { hidden: false, ...sceneOf(ctx) });
}

export function removeClock({ journal }: Context, clock: Clock): void {
  journal.describe('clock');
  journal.remove('clock', clock);
}
