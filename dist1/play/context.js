import { settingOf, sheetsRule } from '../rules/house-rules.js';
import { Dialogue } from './dialogue.js';
import { Journal } from './journal/journal.js';
import { npcBookFor, rulebookFor } from './rulebooks.js';
/** One interaction's view of the world. It loads what it is asked for, once. */
export class Context {
    services;
    caller;
    store;
    journal;
    userId;
    homeId;
    now;
    /** Things done on the way, such as opening a table, for the reply to mention. */
    notices = [];
    dialogue = new Dialogue();
    /** The requests whose messages have just been looked for. */
    lookedFor;
    /** Why the bot could not post here by itself, if it could not. */
    obstacle;
    /** The command has an option that says how a roll is made up, and a public answer would show it. */
    optionsRevealNumbers = false;
    loaded = {};
    constructor(services, caller) {
        this.services = services;
        this.caller = caller;
        this.store = services.store;
        this.userId = caller.userId;
        this.homeId = caller.homeId;
        this.now = services.now();
        this.journal = new Journal(services.store, this, this.now);
    }
    get table() {
        if (this.loaded.table === undefined) {
            this.loaded.table = (this.caller.guildId && this.store.tables.inChannel(this.caller.homeId)) || null;
        }
        return this.loaded.table;
    }
    get readIn() {
        return this.caller.inPrivateThread ? this.caller.channelId : this.homeId;
    }
    get tableId() {
        return this.table?.id ?? null;
    }
    get gmGeneration() {
        return this.table?.gmGeneration ?? 0;
    }
    /** The caller as a reader of secrets. */
    get viewer() {
        if (!this.loaded.gmGenerations) {
            const gm = this.table && this.store.gms.get(this.table.id, this.userId);
            this.loaded.gmGenerations = gm?.active ? gm.gmGenerations : [];
        }
        return { userId: this.userId, gmGenerations: this.loaded.gmGenerations };
    }
    get isGm() {
        return this.viewer.gmGenerations.length > 0;
    }
    /** Whether the caller is a player here, at a table whose sheets are locked. */
    get isLockedOut() {
        return this.table !== null && settingOf(sheetsRule, this.table) === 'locked' && !this.isGm;
    }
    bookFor(game) {
        return game.ownerId === null ? npcBookFor(this, game) : rulebookFor(this, game);
    }
    /** Counts a chart or an export against the caller's allowance. */
    chargeCostlyWork() {
        this.services.throttle.spend(this.userId, this.now);
    }
    reload() {
        this.loaded = {};
    }
}
export const isAtTable = (ctx) => ctx.table !== null;
/** Where a difficulty, a request or a fight made now belongs. */
export const sceneOf = ({ table, caller }) => ({
    tableId: table.id,
    channelId: caller.channelId,
    homeId: caller.homeId,
});
