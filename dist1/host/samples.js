import { randomBytes } from 'node:crypto';
import { DiscordAPIError } from 'discord.js';
import { invoke } from '../commands/invoke.js';
import { cryptoDice } from '../dice/index.js';
import { Context } from '../play/context.js';
import { Throttle } from '../play/throttle.js';
import { CommitQueue } from '../store/commits.js';
import { openDatabase } from '../store/database.js';
import { createStore } from '../store/store.js';
import { firstFiles } from '../views/message.js';
const SHEET = 'STR 3, Warrior 5, PWS Medium, Stealth 3, Health 30';
/** A short game. A step with a name gives a sample. */
const STEPS = [
    ['A new table', 'table open', { system: 'iron-and-aether', name: 'Sample table' }],
    ['A new character', 'character create', { name: 'Sample hero', sheet: SHEET }],
    [null, 'character create', { name: 'Sample foe', sheet: SHEET, npc: true }],
    ['A sheet', 'sheet'],
    ['A check', 'check', { skill: 'Stealth', dr: '16', note: 'a sample' }],
    ['A secret roll', 'check', { skill: 'Climb', visibility: 'blind' }],
    ['A request', 'request', { skill: 'Swim', rating: '12' }],
    ['Lore', 'lore', { topic: 'samples', skill: 'Lore' }, { scale: '1: They are deleted at once.' }],
    ['A contest', 'contest', { skill: 'Climb', against: 'Sample foe' }],
    ['A turn order', 'fight start'],
    ['An attack', 'attack', { weapon: 'Flail', target: 'Sample foe' }],
    ['A change', 'award', { amount: 1 }],
    ['A list', 'history rolls'],
    ['Help', 'help'],
    ['A question', 'character delete'],
    ['A chart', 'odds', { dice: '2d6' }],
    ['A file', 'character export'],
];
/** One of each kind of message, drawn by the real commands on a database in memory. */
export function sampleMessages() {
    const sqlite = openDatabase(':memory:');
    const commits = new CommitQueue(sqlite);
    const services = { store: createStore(sqlite), dice: cryptoDice, now: Date.now, throttle: new Throttle() };
    const caller = { userId: '1', guildId: '1', channelId: '1', homeId: '1', managesChannels: false };
    const samples = STEPS.flatMap(([name, route, args = {}, fields]) => {
        const outgoing = invoke({ route, args, fields }, new Context(services, caller), commits.atomically.bind(commits), (error) => {
            throw error;
        });
        const message = outgoing.public ?? outgoing.private;
        if (!message || outgoing.refusal)
            throw new Error(`The sample /${route} did not run: ${message?.content}`);
        return name ? [[name, harmless(message)]] : [];
    });
    sqlite.close();
    return samples;
}
/** Its buttons carry ids that mean something else to the running bot. */
function harmless({ components, ...message }) {
    const disabled = components?.map((row) => ({
        ...row,
        components: row.components.map((each) => ({ ...each, disabled: true })),
    }));
    return { ...message, components: disabled, pings: [] };
}
/** Posts, edits and deletes one sample. Throws with what Discord said, if it refuses. */
export async function trySample(api, channelId, message) {
    const messageId = await explained('post', api.post(randomBytes(10).toString('hex'), channelId, message, await firstFiles(message)));
    try {
        await explained('edit', api.edit({ channelId, messageId }, message));
    }
    finally {
        await explained('delete', api.remove({ channelId, messageId }));
    }
    return 'posted, edited and deleted';
}
const explained = (step, request) => request.catch((error) => {
    const code = error instanceof DiscordAPIError ? ` (code ${error.code})` : '';
    throw new Error(`could not ${step} it: ${error.message.replaceAll('\n', '; ')}${code}`);
});
