import { DiscordAPIError, GatewayDispatchEvents, type GatewayDispatchPayload } from 'discord.js';
import { plainerThan } from '../commands/framework/live.ts';
import { cryptoDice, type DiceSource } from '../dice/index.ts';
import { Throttle } from '../play/throttle.ts';
import { CommitQueue } from '../store/commits.ts';
import { createStore, type Store } from '../store/store.ts';
import { HOUR, MINUTE } from '../text/durations.ts';
import { Api } from './api.ts';
import { APPLICATION, askApplication, requireSameApplication } from './application.ts';
import { Clients } from './clients.ts';
import { Dispatcher } from './dispatcher.ts';
import { Gateway } from './gateway.ts';
import { Housekeeper } from './housekeeper.ts';
import { readInteraction } from './incoming.ts';
import { describeError, type Log } from './log.ts';
import { Fatal, waitForLogin } from './login.ts';
import { BOT_PERMISSIONS } from './obstacles.ts';
import { register } from './registration.ts';
import { Reminders } from './reminders.ts';
import { serverChange } from './servers.ts';

export type BotOptions = Readonly<{
  token: string;
  sqlite: Store['sqlite'];
  log: Log;
  apiUrl?: string;
  /** Registers the commands even if they seem unchanged. */
  register?: boolean;
  /** Takes over a database that belongs to another application. */
  adopt?: boolean;
  dice?: DiceSource;
  now?: () => number;
}>;

export class Bot {
  /** Rejects if Discord ends the connection for good. */
  readonly failed: Promise<never>;
  private readonly clients: Clients;
  private readonly gateway: Gateway;
  private readonly store: Store;
  private readonly commits: CommitQueue;
  private readonly dispatcher: Dispatcher;
  private readonly housekeeper: Housekeeper;
  private readonly reminders: Reminders;
  private readonly stopping = new AbortController();
  private readonly whenIdle: (() => void)[] = [];
  private readonly servers = new Set<string>();
  private inFlight = 0;
  private timers: NodeJS.Timeout[] = [];

  constructor(private readonly options: BotOptions) {
    const { token, sqlite, log, apiUrl, dice = cryptoDice, now = Date.now } = options;
    this.clients = new Clients(token, apiUrl);
    this.store = createStore(sqlite, () => this.keepHouse());
    this.commits = new CommitQueue(sqlite);
    const api = new Api(this.clients, (message) => plainerThan(this.store, message));
    this.reminders = new Reminders({ store: this.store, now }, this.commits, api, log, this.stopping.signal);
    this.dispatcher = new Dispatcher(
      { store: this.store, dice, now, throttle: new Throttle() },
      this.commits,
      api,
      log,
      (work) => this.inBackground(work),
    );
    this.housekeeper = new Housekeeper(this.store, this.commits, this.dispatcher, log, this.stopping.signal);

    this.gateway = new Gateway(token, this.clients.asBot, log, (event) => this.receive(event));
    this.failed = this.gateway.failed;
  }

  /** Logs in and registers the commands. Resolves to the invite link. */
  async start(): Promise<string> {
    const { options } = this;
    const rest = this.clients.asBot;
    await waitForLogin(rest, options.log, this.stopping.signal);
    const applicationId = await this.claimDatabase();
    // Read before any interaction can add its own.
    const overdue = this.dispatcher.outbox.leftOver();
    await this.gateway.connect();
    this.inBackground(async () => {
      for (const id of overdue) if (!this.stopping.signal.aborted) await this.dispatcher.outbox.retry(id);
    });
    try {
      if (await register(rest, applicationId, this.store, this.commits, options.register ?? false)) {
        options.log.info('Registered the commands');
      }
    } catch (error) {
      const hint =
        error instanceof DiscordAPIError && error.status === 400
          ? ' Under Installation in the Developer Portal, tick both User Install and Guild Install.'
          : '';
      throw new Fatal(`The commands could not be registered (${(error as Error).message}).${hint}`);
    }
    this.timers = [
      setInterval(() => this.keepHouse(), HOUR).unref(),
      setInterval(() => this.track(this.reminders.sendDue()), MINUTE).unref(),
    ];
    this.keepHouse();
    return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${BOT_PERMISSIONS}`;
  }

  keepHouse(): void {
    this.track(this.housekeeper.tidy());
    this.track(this.reminders.sendDue());
  }

  /** Resolves once everything accepted so far has been committed and sent. */
  async idle(): Promise<void> {
    if (this.inFlight > 0) await new Promise<void>((resolve) => this.whenIdle.push(resolve));
    await this.commits.flushNotes();
  }

  /** Accepts nothing more, finishes what was accepted, and disconnects. */
  async stop(): Promise<void> {
    this.stopping.abort();
    for (const timer of this.timers) clearInterval(timer);
    await this.idle();
    await this.gateway.stop();
    await this.clients.close();
  }

  /** Resolves to the application's id. */
  private async claimDatabase(): Promise<string> {
    const { settings } = this.store;
    const application = await askApplication(this.clients.asBot);
    const ownerId = settings.get(APPLICATION)?.value;
    if (!this.options.adopt) requireSameApplication(ownerId, application);
    if (ownerId !== application.id) await this.commits.submit(() => settings.set(APPLICATION, application.id));
    return application.id;
  }

  private receive(event: GatewayDispatchPayload): void {
    if (event.t === GatewayDispatchEvents.InteractionCreate) {
      const incoming = readInteraction(event.d, this.servers);
      if (incoming) this.inBackground(() => this.dispatcher.dispatch(incoming));
    } else {
      const change = serverChange(event, this.store, this.servers);
      if (change) this.inBackground(() => this.dispatcher.upkeep(change));
    }
  }

  private inBackground(work: () => Promise<unknown>): void {
    if (!this.stopping.signal.aborted) this.track(work());
  }

  private track(work: Promise<unknown>): void {
    this.inFlight++;
    const done = (): void => {
      if (--this.inFlight === 0) for (const resolve of this.whenIdle.splice(0)) resolve();
    };
    work.then(done, (error) => {
      this.options.log.warn({ error: describeError(error) }, 'An event could not be dealt with');
      done();
    });
  }
}
