import { findGame, games } from '../../games/registry.ts';
import type { Table } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { choicesOf, NameIndex, named } from '../../text/names.ts';
import { clip, code, oneLine } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { recordEvent } from '../journal/changes.ts';
import { requireGm, requireTable } from '../permissions.ts';

/** How long a closed table, or one in a server that removed the bot, is kept. */
export const KEPT_DAYS = 30;

function requireFreeChannel(ctx: Context): string {
  if (ctx.table)
    refuse('nothing-to-do', `This channel already has a table, ${ctx.table.name}. See it with ${code('/table show')}.`);
  return ctx.caller.guildId ?? refuse('no-table', 'A table needs a channel in a server that has added the bot.');
}

export function openTable(ctx: Context, system: string, name?: string): Table {
  const guildId = requireFreeChannel(ctx);
  const game = findGame(system);
  const table = ctx.store.tables.add({
    guildId,
    name: name ?? clip(oneLine(ctx.caller.channelName ?? game.name), LIMITS.name),
    system: game.id,
    gmGeneration: 0,
    closedAt: null,
    removedAt: null,
    houseRules: {},
    homebrew: [],
  });
  ctx.store.channels.link(ctx.caller.homeId, table.id);
  ctx.store.gms.appoint(table.id, ctx.userId, [0]);
  ctx.reload();
  return table;
}

/** Like `requireGm`, but where there is no table it offers to open one, and carries on. */
export function requireGmOrOpenTable(ctx: Context, action: string): Table {
  if (!ctx.table && ctx.caller.guildId) {
    const system = ctx.dialogue.ask(
      'open table',
      'There is no table in this channel yet. Open one, with you as its GM, and carry on?',
      choicesOf(games),
    );
    const { name } = ctx.bookFor(openTable(ctx, system).system).game;
    ctx.notices.push(
      `A table is now open here for ${name}. Players join with ${code('/character create')}, and ${code('/table show')} lists the house rules.`,
    );
  }
  return requireGm(ctx, action);
}

export function tablesOfGm(ctx: Context) {
  return ctx.store.tables.runBy(ctx.userId).filter(({ guildId }) => guildId === ctx.caller.guildId);
}

/** Adds this channel to one of the caller's tables, which reopens it if it was closed. */
export function linkChannel(ctx: Context, typed: string | undefined): Table {
  requireFreeChannel(ctx);
  const candidates = tablesOfGm(ctx);
  if (candidates.length === 0) {
    refuse('not-gm', `You are not the GM of a table in this server. Open one with ${code('/table open')}.`);
  }
  const choices = candidates.slice(0, 20).map(({ id, name }) => ({ name, value: `#${id}` }));
  const wanted =
    typed ??
    (candidates.length === 1 ? choices[0]?.value : undefined) ??
    ctx.dialogue.ask('table', 'Which table does this channel join?', choices);
  const index = new NameIndex(
    'table of yours',
    candidates.toReversed().map(({ id, name }) => ({ ...named(name), tableId: id })),
  );
  const tableId = candidates.find(({ id }) => `#${id}` === wanted)?.id ?? index.find(wanted).tableId;

  const table = ctx.store.tables.get(tableId) ?? refuse('gone', 'That table no longer exists.');
  if (ctx.store.channels.ofTable(tableId).length >= LIMITS.channels) {
    refuse('limit', `A table has ${LIMITS.channels} channels at most. Threads don't count, so use those.`);
  }
  ctx.store.channels.link(ctx.caller.homeId, tableId);
  ctx.reload();
  return ctx.store.tables.save({ ...table, closedAt: null });
}

export function unlinkChannel(ctx: Context): Table {
  const table = requireGm(ctx, 'unlink a channel');
  if (ctx.store.channels.ofTable(table.id).length === 1) {
    refuse('invalid', `This is the table's only channel. To end the campaign, use ${code('/table close')}.`);
  }
  const prompt = `Take this channel off ${table.name}? Any fights, requests, lore and difficulties in it and its threads end for good.`;
  ctx.dialogue.confirm(`unlink ${table.id}`, prompt, 'Take it off');
  recordEvent(ctx, 'A channel was taken off the table');
  ctx.store.pending.lapseQuestions(ctx.caller.homeId);
  ctx.store.channels.unlink(ctx.caller.homeId);
  return table;
}

export function closeTable(ctx: Context): Table {
  const table = requireGm(ctx, 'close it');
  const prompt = `Close ${table.name}? Fights, requests, lore and difficulties end now, and players leave with their characters. Its NPCs, homebrew and history are deleted after ${KEPT_DAYS} days, unless ${code('/table link')} reopens it first.`;
  ctx.dialogue.confirm(`close ${table.id}`, prompt, 'Close the table');
  for (const { id } of ctx.store.channels.ofTable(table.id)) ctx.store.pending.lapseQuestions(id);
  ctx.store.tables.vacate(table.id);
  return ctx.store.tables.save({ ...table, closedAt: ctx.now });
}

function appoint(ctx: Context, tableId: number, userId: string, gmGenerations: readonly number[]): void {
  const before = ctx.store.gms.get(tableId, userId)?.gmGenerations ?? [];
  ctx.store.gms.appoint(tableId, userId, [...new Set([...before, ...gmGenerations])]);
}

/** A GM adds a co-GM. Anyone else needs Manage Channels, and replaces the GMs. */
export function addGm(ctx: Context, userId: string): 'added' | 'replaced' {
  const table = requireTable(ctx);
  if (!ctx.isGm && ctx.caller.managesChannels) {
    const prompt =
      'You are not a GM here, but Manage Channels lets you replace them. Everyone is told, and the NPCs and other secrets so far stay hidden.';
    ctx.dialogue.confirm(`replace ${table.id} ${table.gmGeneration}`, prompt, 'Replace the GM');
    const { gmGeneration } = ctx.store.tables.save({ ...table, gmGeneration: table.gmGeneration + 1 });
    ctx.store.gms.deposeAll(table.id);
    appoint(ctx, table.id, userId, [gmGeneration]);
    recordEvent(ctx, 'The GM was replaced');
    return 'replaced';
  }
  requireGm(ctx, 'add a GM');
  const gms = ctx.store.gms.ofTable(table.id);
  if (gms.some((gm) => gm.userId === userId)) refuse('nothing-to-do', 'They are already a GM here.');
  if (gms.length >= LIMITS.gms) refuse('limit', `A table has ${LIMITS.gms} GMs at most. Remove one first.`);
  appoint(ctx, table.id, userId, ctx.viewer.gmGenerations);
  recordEvent(ctx, 'A GM was added');
  return 'added';
}

export function removeGm(ctx: Context, userId: string): void {
  const table = requireGm(ctx, 'remove a GM');
  const gms = ctx.store.gms.ofTable(table.id);
  if (!gms.some((gm) => gm.userId === userId))
    refuse('nothing-to-do', `They are not a GM here. ${code('/table show')} says who is.`);
  if (gms.length === 1)
    refuse('invalid', `A table needs a GM. Add another first, or end it with ${code('/table close')}.`);
  ctx.store.gms.remove(table.id, userId);
  recordEvent(ctx, 'A GM was removed');
}
