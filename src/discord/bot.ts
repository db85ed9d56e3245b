import {
  type APIApplication,
  DiscordAPIError,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  Routes,
} from 'discord.js';
import { cryptoDice, type DiceSource } from '../dice/index.ts';
import { Throttle } from '../play/throttle.ts';
import { CommitQueue } from '../store/commits.ts';
import { createStore, type Store } from '../store/store.ts';
import { Api } from './api.ts';
import { Clients } from './clients.ts';
import { Dispatcher } from './dispatcher.ts';
import { Gateway } from './gateway.ts';
import { Housekeeper } from './housekeeper.ts';
import { describeError, type Log } from './log.ts';
import { Fatal, waitForLogin } from './login.ts';
import { BOT_PERMISSIONS } from './obstacles.ts';
import { register } from './registration.ts';
import { serverChange } from './servers.ts';

export type BotOptions = Readonly<{
  token: string;
  sqlite: Store['sqlite'];
  log: Log;
  apiUrl?: string;
  /** Registers the commands even if they seem unchanged. */
  register?: boolean;
  dice?: DiceSource;
  now?: () => number;
}>;

const HOUSEKEEPING_EVERY = 60 * 60 * 1000;

export class Bot {
  /** Rejects if Discord ends the connection for good. */
  readonly failed: Promise<never>;
  private readonly clients: Clients;
  private readonly gateway: Gateway;
  private readonly store: Store;
  private readonly commits: CommitQueue;
  private readonly dispatcher: Dispatcher;
  private readonly housekeeper: Housekeeper;
  private readonly stopping = new AbortController();
  private readonly whenIdle: (() => void)[] = [];
  private inFlight = 0;
  private housekeeping: NodeJS.Timeout | undefined;

  constructor(private readonly options: BotOptions) {
    const { token, sqlite, log, apiUrl, dice = cryptoDice, now = Date.now } = options;
    this.clients = new Clients(token, apiUrl);
    this.store = createStore(sqlite, () => this.keepHouse());
    this.commits = new CommitQueue(sqlite);
    this.dispatcher = new Dispatcher(
      { store: this.store, dice, now, throttle: new Throttle() },
      this.commits,
      new Api(this.clients.asBot, this.clients.byToken),
      log,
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
    const { id: applicationId } = (await rest.get(Routes.currentApplication())) as APIApplication;
    await this.gateway.connect();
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
    this.housekeeping = setInterval(() => this.keepHouse(), HOUSEKEEPING_EVERY).unref();
    this.keepHouse();
    return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${BOT_PERMISSIONS}`;
  }

  keepHouse(): void {
    this.track(this.housekeeper.tidy());
  }

  /** Resolves once everything accepted so far has been committed and sent. */
  async idle(): Promise<void> {
    if (this.inFlight > 0) await new Promise<void>((resolve) => this.whenIdle.push(resolve));
    await this.commits.flushNotes();
  }

  /** Accepts nothing more, finishes what was accepted, and disconnects. */
  async stop(): Promise<void> {
    this.stopping.abort();
    clearInterval(this.housekeeping);
    await this.idle();
    await this.gateway.stop();
    await this.clients.close();
  }

  private receive(event: GatewayDispatchPayload): void {
    if (this.stopping.signal.aborted) return;
    if (event.t === GatewayDispatchEvents.InteractionCreate) this.track(this.dispatcher.dispatch(event.d));
    else {
      const change = serverChange(event, this.store);
      if (change) this.track(this.dispatcher.upkeep(change));
    }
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
