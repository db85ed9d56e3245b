import { setTimeout as sleep } from 'node:timers/promises';
import { InteractionResponseType } from 'discord.js';
import { suggest } from '../commands/autocomplete.js';
import { invoke } from '../commands/invoke.js';
import { mostBytesFor, withUpload } from '../commands/uploads.js';
import { Context } from '../play/context.js';
import { Journal, THE_BOT } from '../play/journal/journal.js';
import { redrawsFor } from '../play/live/redraws.js';
import { noteUseWithoutBot } from '../play/tables/expiry.js';
import { NotSaved } from '../store/commits.js';
import { ownTurn } from '../store/pace.js';
import { readOnly } from '../store/read-only.js';
import { isRefusal, refusalCodeOf } from '../text/refusal.js';
import { lanes } from '../views/lanes.js';
import { APOLOGY, NOT_SAVED, notice, refusalMessage } from '../views/notices.js';
import { Delivery } from './delivery.js';
import { download } from './download.js';
import { LiveMessages } from './live-messages.js';
import { describeError } from './log.js';
import { canView, missing } from './obstacles.js';
import { Outbox } from './outbox.js';
import { Warnings } from './warnings.js';
/** How long a check waits to learn whether its request's message is still there. */
const LOOKING_MILLISECONDS = 1000;
/** Takes each interaction from the gateway to its answer: route, commit, deliver. */
export class Dispatcher {
    services;
    commits;
    api;
    log;
    outbox;
    outlets;
    atomically;
    constructor(services, commits, api, log, inBackground) {
        this.services = services;
        this.commits = commits;
        this.api = api;
        this.log = log;
        const { store, now } = services;
        const lives = new LiveMessages(api, store, commits, (work) => this.upkeep(work));
        this.outlets = { api, lives, warnings: new Warnings(store) };
        this.outbox = new Outbox({ store, commits, api, lives, log, now, inBackground });
        this.atomically = commits.atomically.bind(commits);
    }
    async dispatch(incoming) {
        if (incoming.focused !== undefined) {
            await ownTurn(incoming.caller.userId);
            const choices = this.suggestions(incoming, incoming.focused);
            await this.api.callback(incoming, InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
            return;
        }
        const { route } = incoming.input;
        const report = (part, error) => this.log.warn({ route, part, error: describeError(error) }, 'Discord did not take a message');
        const delivery = new Delivery(incoming, this.outlets, report);
        const handled = await this.handle(incoming, delivery).catch((error) => ({ outgoing: this.failure(route, error) }));
        if (!handled)
            return;
        const unsent = await delivery.send(handled.outgoing, handled.warning);
        if (handled.owedId !== undefined)
            this.outbox.settle(handled.owedId, unsent);
    }
    /** What the bot does by itself is an action too, and goes through the same queue. */
    async upkeep(work) {
        const [result, redraws] = await this.commits.submit(() => {
            const journal = new Journal(this.services.store, THE_BOT, this.services.now());
            journal.describe('upkeep');
            const done = work(journal);
            journal.close();
            return [done, redrawsFor(journal)];
        });
        for (const { error } of await this.outlets.lives.redraw(redraws)) {
            this.log.warn({ error: describeError(error) }, 'Discord did not take an edit');
        }
        return result;
    }
    suggestions(incoming, focused) {
        const { input, caller } = incoming;
        const started = performance.now();
        try {
            return suggest(input, focused, new Context(this.services, caller));
        }
        catch (error) {
            if (!isRefusal(error))
                this.log.error({ route: input.route, error: describeError(error) }, 'Autocomplete failed');
            return [];
        }
        finally {
            this.logTime(incoming, started);
        }
    }
    /** Nothing, for an interaction that has been seen before, or that it is too late to begin. */
    async handle(incoming, delivery) {
        const { upload } = incoming;
        let input = incoming.input;
        if (incoming.namesBot)
            return { outgoing: { private: notice("That is a bot, and bots don't play. Name a person.") } };
        if (upload) {
            if (!(await delivery.defer()))
                return undefined;
            input = await this.withFile(incoming, upload);
        }
        const lookedFor = canView(incoming) ? new Set() : undefined;
        for (;;) {
            const started = performance.now();
            const handled = await this.commits
                .submit(() => this.run(incoming, input, lookedFor), incoming.caller.userId)
                .catch((error) => this.runWithoutSaving(incoming, input, error));
            const live = handled?.outgoing.lookFor;
            if (!live) {
                this.logTime(incoming, started, handled?.outgoing.refusal);
                return handled;
            }
            // An edit is the only way to look that needs no more permissions. It closes a request whose message has gone.
            await Promise.race([
                this.outlets.lives.redraw([{ live }]),
                sleep(LOOKING_MILLISECONDS, undefined, { ref: false }),
            ]);
            lookedFor?.add(live.id);
        }
    }
    /** One file at a time is read, and users take turns at that. */
    async withFile({ id, input, caller }, upload) {
        const leaveOwn = await lanes.enter(`uploads of ${caller.userId}`);
        try {
            const file = await download(upload.attachment, mostBytesFor(input, upload.option));
            const leave = await lanes.enter('uploads');
            return await withUpload(input, upload.option, file, new Context(this.services, caller)).finally(leave);
        }
        catch (error) {
            if (isRefusal(error))
                this.log.debug({ id, route: input.route, refusal: refusalCodeOf(error) }, 'Refused a file');
            throw error;
        }
        finally {
            leaveOwn();
        }
    }
    run(incoming, input, lookedFor) {
        const { id, caller, isBotMember } = incoming;
        const ctx = Object.assign(new Context(this.services, caller), { lookedFor, obstacle: () => missing(incoming) });
        // Outside the handler's savepoint, so that a refused interaction can't take effect when it is sent again.
        if (!lookedFor?.size && !ctx.store.receipts.claim(id, ctx.now))
            return undefined;
        const outgoing = this.invoke(input, ctx);
        if (caller.guildId !== null && !isBotMember)
            noteUseWithoutBot(this.services.store, caller.guildId, ctx.now);
        const isLinking = outgoing.tookEffect && ctx.journal.changes.some(({ thing, after }) => thing === 'channel' && after);
        return {
            outgoing,
            owedId: this.outbox.owe(incoming, outgoing, ctx.now),
            warning: isLinking ? this.outlets.warnings.onLinking(incoming) : undefined,
        };
    }
    /** A command that only reads is still answered when the disk is full. */
    runWithoutSaving({ caller }, input, notSaved) {
        try {
            return {
                outgoing: readOnly(this.services.store.sqlite, () => this.invoke(input, new Context(this.services, caller))),
            };
        }
        catch {
            throw notSaved;
        }
    }
    invoke(input, ctx) {
        return invoke(input, ctx, this.atomically, (error) => this.failure(input.route, error));
    }
    /** The bot's own time: the queue, the handler and the commit, and none of the network. */
    logTime({ id, input, focused }, started, refusal) {
        this.log.debug({ id, route: input.route, option: focused, refusal, ms: performance.now() - started }, 'Handled');
    }
    failure(route, error) {
        if (isRefusal(error))
            return { private: refusalMessage(error), refusal: refusalCodeOf(error) };
        const isStorage = error instanceof NotSaved;
        this.log.error({ route, error: describeError(isStorage ? error.cause : error) }, isStorage ? 'Nothing was saved' : 'A handler failed');
        return { private: isStorage ? NOT_SAVED : APOLOGY };
    }
}
