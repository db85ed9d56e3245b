import { type APIInteraction, InteractionResponseType } from 'discord.js';
import { suggest } from '../commands/autocomplete.ts';
import type { Input, Outgoing } from '../commands/framework/command.ts';
import { type Atomically, invoke } from '../commands/invoke.ts';
import { Context, type Services } from '../play/context.ts';
import { Journal, THE_BOT } from '../play/journal/journal.ts';
import { closeUnseen } from '../play/live/live.ts';
import { redrawsFor } from '../play/live/redraws.ts';
import { type CommitQueue, NotSaved } from '../store/commits.ts';
import { ownTurn } from '../store/pace.ts';
import { type Choice, isRefusal, type RefusalCode, refusalCodeOf } from '../text/refusal.ts';
import { APOLOGY, NOT_SAVED, notice, refusalMessage } from '../views/notices.ts';
import type { Api } from './api.ts';
import { Delivery } from './delivery.ts';
import { download } from './download.ts';
import { type Incoming, readInteraction } from './incoming.ts';
import { LiveMessages } from './live-messages.ts';
import { describeError, type Log } from './log.ts';

/** Takes each interaction from the gateway to its answer: route, commit, deliver. */
export class Dispatcher {
  private readonly lives: LiveMessages;
  private readonly atomically: Atomically;

  constructor(
    private readonly services: Services,
    private readonly commits: CommitQueue,
    private readonly api: Api,
    private readonly log: Log,
  ) {
    this.lives = new LiveMessages(api, services.store, commits, (live) =>
      this.upkeep((journal) => closeUnseen(journal, live)),
    );
    this.atomically = commits.atomically.bind(commits);
  }

  async dispatch(raw: APIInteraction): Promise<void> {
    const incoming = readInteraction(raw);
    if (!incoming) return;
    if (incoming.focused !== undefined) {
      await ownTurn(incoming.caller.userId);
      const choices = this.suggestions(incoming, incoming.focused);
      await this.api.callback(incoming, InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
      return;
    }
    const { route } = incoming.input;
    const report = (part: string, error: unknown): void =>
      this.log.warn({ route, part, error: describeError(error) }, 'Discord did not take a message');
    const delivery = new Delivery(incoming, this.api, this.lives, report);
    const reply = await this.replyTo(incoming, delivery).catch((error) => this.failure(route, error));
    if (reply) await delivery.send(reply);
  }

  /** What the bot does by itself is an action too, and goes through the same queue. */
  async upkeep<T>(work: (journal: Journal) => T): Promise<T> {
    const [result, redraws] = await this.commits.submit(() => {
      const journal = new Journal(this.services.store, THE_BOT, this.services.now());
      journal.describe('upkeep');
      const done = work(journal);
      journal.close();
      return [done, redrawsFor(journal)] as const;
    });
    await Promise.all(redraws.map((redraw) => this.lives.redraw(redraw)));
    return result;
  }

  private suggestions(incoming: Incoming, focused: string): Choice[] {
    const { input, caller } = incoming;
    const started = performance.now();
    try {
      return suggest(input, focused, new Context(this.services, caller));
    } catch (error) {
      if (!isRefusal(error)) this.log.error({ route: input.route, error: describeError(error) }, 'Autocomplete failed');
      return [];
    } finally {
      this.logTime(incoming, started);
    }
  }

  /** Nothing, for an interaction that has been seen before. */
  private async replyTo(incoming: Incoming, delivery: Delivery): Promise<Outgoing | undefined> {
    const { upload, caller } = incoming;
    let input: Input = incoming.input;
    if (incoming.namesBot) return { private: notice("That is a bot, and bots don't play. Name a person.") };
    if (upload) {
      await delivery.defer();
      input = { ...input, upload: { option: upload.option, ...(await download(upload.attachment)) } };
    }
    const started = performance.now();
    const reply = await this.commits.submit(() => {
      const ctx = new Context(this.services, caller);
      // Outside the handler's savepoint, so that a refused interaction can't take effect when it is sent again.
      if (!ctx.store.receipts.claim(incoming.id, ctx.now)) return undefined;
      return invoke(input, ctx, this.atomically, (error) => this.failure(input.route, error));
    }, caller.userId);
    this.logTime(incoming, started, reply?.refusal);
    return reply;
  }

  /** The bot's own time: the queue, the handler and the commit, and none of the network. */
  private logTime({ id, input, focused }: Incoming, started: number, refusal?: RefusalCode): void {
    this.log.debug({ id, route: input.route, option: focused, refusal, ms: performance.now() - started }, 'Handled');
  }

  private failure(route: string, error: unknown): Outgoing {
    if (isRefusal(error)) return { private: refusalMessage(error), refusal: refusalCodeOf(error) };
    const isStorage = error instanceof NotSaved;
    this.log.error(
      { route, error: describeError(isStorage ? error.cause : error) },
      isStorage ? 'Nothing was saved' : 'A handler failed',
    );
    return { private: isStorage ? NOT_SAVED : APOLOGY };
  }
}
