import { DiscordAPIError, GatewayDispatchEvents } from 'discord.js';
import { plainerThan } from '../commands/framework/live.js';
import { cryptoDice } from '../dice/index.js';
import { Throttle } from '../play/throttle.js';
import { CommitQueue } from '../store/commits.js';
import { createStore } from '../store/store.js';
import { HOUR, MINUTE } from '../text/durations.js';
import { Api } from './api.js';
import { APPLICATION, askApplication, requireSameApplication } from './application.js';
import { Clients } from './clients.js';
import { Dispatcher } from './dispatcher.js';
import { Gateway } from './gateway.js';
import { Housekeeper } from './housekeeper.js';
import { readInteraction } from './incoming.js';
import { describeError } from './log.js';
import { Fatal, waitForLogin } from './login.js';
import { BOT_PERMISSIONS } from './obstacles.js';
import { register } from './registration.js';
import { Reminders } from './reminders.js';
import { serverChange } from './servers.js';
export class Bot {
    options;
    /** Rejects if Discord ends the connection for good. */
    failed;
    clients;
    gateway;
    store;
    commits;
    dispatcher;
    housekeeper;
    reminders;
    stopping = new AbortController();
    whenIdle = [];
    servers = new Set();
    inFlight = 0;
    timers = [];
    constructor(options) {
        this.options = options;
        const { token, sqlite, log, apiUrl, dice = cryptoDice, now = Date.now } = options;
        this.clients = new Clients(token, apiUrl);
        this.store = createStore(sqlite, () => this.keepHouse());
        this.commits = new CommitQueue(sqlite);
        const api = new Api(this.clients, (message) => plainerThan(this.store, message));
        this.reminders = new Reminders({ store: this.store, now }, this.commits, api, log, this.stopping.signal);
        this.dispatcher = new Dispatcher({ store: this.store, dice, now, throttle: new Throttle() }, this.commits, api, log, (work) => this.inBackground(work));
        this.housekeeper = new Housekeeper(this.store, this.commits, this.dispatcher, log, this.stopping.signal);
        this.gateway = new Gateway(token, this.clients.asBot, log, (event) => this.receive(event));
        this.failed = this.gateway.failed;
    }
    /** Logs in and registers the commands. Resolves to the invite link. */
    async start() {
        const { options } = this;
        const rest = this.clients.asBot;
        await waitForLogin(rest, options.log, this.stopping.signal);
        const applicationId = await this.claimDatabase();
        // Read before any interaction can add its own.
        const overdue = this.dispatcher.outbox.leftOver();
        await this.gateway.connect();
        this.inBackground(async () => {
            for (const id of overdue)
                if (!this.stopping.signal.aborted)
                    await this.dispatcher.outbox.retry(id);
        });
        try {
            if (await register(rest, applicationId, this.store, this.commits, options.register ?? false)) {
                options.log.info('Registered the commands');
            }
        }
        catch (error) {
            const hint = error instanceof DiscordAPIError && error.status === 400
                ? ' Under Installation in the Developer Portal, tick both User Install and Guild Install.'
                : '';
            throw new Fatal(`The commands could not be registered (${error.message}).${hint}`);
        }
        this.timers = [
            setInterval(() => this.keepHouse(), HOUR).unref(),
            setInterval(() => this.track(this.reminders.sendDue()), MINUTE).unref(),
        ];
        this.keepHouse();
        return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${BOT_PERMISSIONS}`;
    }
    keepHouse() {
        this.track(this.housekeeper.tidy());
        this.track(this.reminders.sendDue());
    }
    /** Resolves once everything accepted so far has been committed and sent. */
    async idle() {
        if (this.inFlight > 0)
            await new Promise((resolve) => this.whenIdle.push(resolve));
        await this.commits.flushNotes();
    }
    /** Accepts nothing more, finishes what was accepted, and disconnects. */
    async stop() {
        this.stopping.abort();
        for (const timer of this.timers)
            clearInterval(timer);
        await this.idle();
        await this.gateway.stop();
        await this.clients.close();
    }
    /** Resolves to the application's id. */
    async claimDatabase() {
        const { settings } = this.store;
        const application = await askApplication(this.clients.asBot);
        const ownerId = settings.get(APPLICATION)?.value;
        if (!this.options.adopt)
            requireSameApplication(ownerId, application);
        if (ownerId !== application.id)
            await this.commits.submit(() => settings.set(APPLICATION, application.id));
        return application.id;
    }
    receive(event) {
        if (event.t === GatewayDispatchEvents.InteractionCreate) {
            const incoming = readInteraction(event.d, this.servers);
            if (incoming)
                this.inBackground(() => this.dispatcher.dispatch(incoming));
        }
        else {
            const change = serverChange(event, this.store, this.servers);
            if (change)
                this.inBackground(() => this.dispatcher.upkeep(change));
        }
    }
    inBackground(work) {
        if (!this.stopping.signal.aborted)
            this.track(work());
    }
    track(work) {
        this.inFlight++;
        const done = () => {
            if (--this.inFlight === 0)
                for (const resolve of this.whenIdle.splice(0))
                    resolve();
        };
        work.then(done, (error) => {
            this.options.log.warn({ error: describeError(error) }, 'An event could not be dealt with');
            done();
        });
    }
}
