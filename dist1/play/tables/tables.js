import { refOf } from '../../games/registry.js';
import { LIMITS } from '../../text/limits.js';
import { keyOf, NameIndex, named } from '../../text/names.js';
import { clip, code, oneLine } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { labelWithReference, referenceIn, referenceTo } from '../characters/find.js';
import { requireGm, tablesOfGm } from '../permissions.js';
import { leaveSeat } from './door.js';
import { KEPT_DAYS, scheduleDeletion } from './expiry.js';
import { requireRoomForTable, requireRoomToReopen } from './gms.js';
import { leaveChannel } from './scenes.js';
function requireFreeChannel(ctx) {
    if (ctx.table)
        refuse('nothing-to-do', `This channel already has a table, ${ctx.table.name}. See it with ${code('/table show')}.`);
    return ctx.caller.guildId ?? refuse('no-table', 'A table needs a channel in a server that has added the bot.');
}
export function openTable(ctx, game, name) {
    const guildId = requireFreeChannel(ctx);
    requireRoomForTable(ctx, ctx.userId);
    const { journal } = ctx;
    journal.describe('table');
    const table = journal.add('table', {
        guildId,
        name: name ?? clip(oneLine(ctx.caller.channelName ?? game.name), LIMITS.name),
        ...refOf(game),
        gmGeneration: 0,
        closedAt: null,
        removedAt: null,
        usedAt: null,
        houseRules: {},
        homebrew: [],
    });
    journal.put('channel', { id: ctx.homeId, tableId: table.id });
    journal.put('gm', { tableId: table.id, userId: ctx.userId, gmGenerations: [0], active: true });
    return table;
}
/** Adds this channel to one of the caller's tables, which reopens it if it was closed. Returns the table as it was. */
export function linkChannel(ctx, typed) {
    requireFreeChannel(ctx);
    const table = ctx.store.tables.get(chooseTable(ctx, typed)) ?? refuse('gone', 'That table no longer exists.');
    if (ctx.store.channels.ofTable(table.id).length >= LIMITS.channels) {
        refuse('limit', `A table has ${LIMITS.channels} channels at most. Threads don't count, so use those.`);
    }
    if (table.closedAt !== null)
        requireRoomToReopen(ctx, ctx.userId);
    ctx.journal.describe('table');
    if (table.closedAt !== null)
        ctx.journal.update('table', table, { closedAt: null });
    ctx.journal.put('channel', { id: ctx.homeId, tableId: table.id });
    return table;
}
export function tableChoices(tables) {
    return tables.map((table) => {
        const label = table.closedAt === null ? table.name : `${table.name} · closed`;
        const isUnique = label.length <= 80 && !tables.some((other) => other !== table && keyOf(other.name) === keyOf(table.name));
        return { name: isUnique ? label : labelWithReference(label, table), value: referenceTo(table) };
    });
}
function chooseTable(ctx, typed) {
    const all = tablesOfGm(ctx);
    if (all.length === 0)
        refuse('not-gm', `You are not the GM of a table in this server. Open one with ${code('/table open')}.`);
    const fitting = typed === undefined ? all : tablesCalled(all, typed);
    const reference = fitting.length > 1
        ? ctx.dialogue.ask('table', 'Which table does this channel join?', tableChoices(fitting))
        : undefined;
    const chosen = fitting.find((table) => (reference ?? referenceTo(table)) === referenceTo(table));
    return (chosen?.id ??
        refuse('unknown-name', 'That is not a table of yours in this server. Pick one from the list that appears as you type.'));
}
function tablesCalled(tables, typed) {
    const reference = tables.some(({ name }) => name === typed) ? undefined : referenceIn(typed);
    if (reference)
        return tables.filter((table) => referenceTo(table) === reference);
    const { id } = new NameIndex('table of yours', tables.map(({ name }) => named(name))).find(typed);
    const namesakes = tables.filter(({ name }) => named(name).id === id);
    const closed = namesakes.filter(({ closedAt }) => closedAt !== null);
    return typed.endsWith(' · closed') && closed.length > 0 ? closed : namesakes;
}
export function unlinkChannel(ctx) {
    requireGm(ctx, 'unlink a channel');
    const { table } = ctx;
    if (ctx.store.channels.ofTable(table.id).length === 1) {
        refuse('invalid', `This is the table's only channel. To end the campaign, use ${code('/table close')}.`);
    }
    const prompt = `Take this channel off ${table.name}? Any fights, requests, lore and difficulties in it and its threads end for good.`;
    ctx.dialogue.confirm(`unlink ${table.id}`, prompt, 'Take it off');
    ctx.journal.describe('table');
    leaveChannel(ctx.journal, ctx.homeId);
    return table;
}
export function closeTable(ctx) {
    requireGm(ctx, 'close it');
    const { table, journal, store } = ctx;
    const prompt = `Close ${table.name}? Fights, requests, lore and difficulties end now, and players leave with their characters. Its NPCs, homebrew and history are deleted after ${KEPT_DAYS} days, unless ${code('/table link')} reopens it first.`;
    ctx.dialogue.confirm(`close ${table.id}`, prompt, 'Close the table');
    journal.describe('table');
    journal.update('table', table, { closedAt: ctx.now });
    // Their copies of NPCs go with them unread, since nothing is left that could wait for one.
    for (const fight of store.fights.atTable(table.id))
        journal.remove('fight', fight);
    for (const { id } of store.channels.ofTable(table.id))
        leaveChannel(journal, id);
    for (const character of store.characters.party(table.id))
        leaveSeat(journal, character);
    scheduleDeletion(journal, table);
    return table;
}
