import {
  Client,
  DiscordAPIError,
  Events,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  GatewayIntentBits,
  REST,
} from 'discord.js';
import { cryptoDice, type DiceSource } from '../dice/index.ts';
import { Throttle } from '../play/throttle.ts';
import { CommitQueue } from '../store/commits.ts';
import { createStore, type Store } from '../store/store.ts';
import { Api } from './api.ts';
import { Dispatcher } from './dispatcher.ts';
import { Housekeeper } from './housekeeper.ts';
import { describeError, type Log } from './log.ts';
import { closeReason, Fatal, waitForLogin } from './login.ts';
import { BOT_PERMISSIONS } from './obstacles.ts';
import { withholdFromClient } from './packets.ts';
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
  readonly client: Client;
  private readonly byToken: REST;
  private readonly store: Store;
  private readonly commits: CommitQueue;
  private readonly dispatcher: Dispatcher;
  private readonly housekeeper: Housekeeper;
  private readonly stopping = new AbortController();
  private readonly whenIdle: (() => void)[] = [];
  private inFlight = 0;
  private housekeeping: NodeJS.Timeout | undefined;

  constructor(private readonly options: BotOptions) {
    const { sqlite, log, apiUrl, dice = cryptoDice, now = Date.now } = options;
    const rest = { ...(apiUrl && { api: apiUrl }), handlerSweepInterval: 60_000 };
    this.client = new Client({ intents: [GatewayIntentBits.Guilds], shards: 'auto', waitGuildTimeout: 0, rest });
    this.byToken = new REST({ ...rest, globalRequestsPerSecond: Infinity });
    this.store = createStore(sqlite, () => this.housekeeper.scrub());
    this.commits = new CommitQueue(sqlite);
    this.dispatcher = new Dispatcher(
      { store: this.store, dice, now, throttle: new Throttle() },
      this.commits,
      new Api(this.client.rest, this.byToken),
      log,
    );
    this.housekeeper = new Housekeeper(this.store, this.commits, this.dispatcher, log, this.stopping.signal);

    this.client.on(Events.Raw, (event: GatewayDispatchPayload, shardId: number) => this.receive(event, shardId));
    const logError = (error: Error): void =>
      log.error({ error: describeError(error) }, 'The gateway reported an error');
    this.client.on(Events.Error, logError).on(Events.ShardError, logError);
    this.client.on(Events.ShardResume, (shardId) => log.info({ shardId }, 'Resumed the connection'));
    // This event fires for fatal close codes only; the client reconnects after any other.
    this.failed = new Promise((_, reject) =>
      this.client.on(Events.ShardDisconnect, ({ code }) => reject(new Fatal(closeReason(code)))),
    );
    this.failed.catch(() => {});
  }

  /** Logs in and registers the commands. Resolves to the invite link. */
  async start(): Promise<string> {
    const { client, options } = this;
    await waitForLogin(client.rest.setToken(options.token), options.log, this.stopping.signal);
    await Promise.race([this.failed, client.login(options.token)]);
    const applicationId = client.application?.id ?? '';
    try {
      if (await register(client.rest, applicationId, this.store, this.commits, options.register ?? false)) {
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
    await this.client.destroy();
    this.byToken.clearHandlerSweeper();
    this.byToken.clearHashSweeper();
  }

  private receive(event: GatewayDispatchPayload, shardId: number): void {
    if (!this.stopping.signal.aborted) {
      if (event.t === GatewayDispatchEvents.InteractionCreate) this.track(this.dispatcher.dispatch(event.d));
      else {
        const change = serverChange(event, this.store, {
          id: shardId,
          count: this.client.options.shardCount ?? 1,
        });
        if (change) this.track(this.dispatcher.upkeep(change));
      }
    }
    withholdFromClient(event);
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
