import { setTimeout as sleep } from 'node:timers/promises';
import { InteractionResponseType } from 'discord.js';
import { suggest } from '../commands/autocomplete.ts';
import type { Input, Outgoing } from '../commands/framework/command.ts';
import { type Atomically, invoke } from '../commands/invoke.ts';
import { mostBytesFor, withUpload } from '../commands/uploads.ts';
import { Context, type Services } from '../play/context.ts';
import { Journal, THE_BOT } from '../play/journal/journal.ts';
import { redrawsFor } from '../play/live/redraws.ts';
import { noteUseWithoutBot } from '../play/tables/expiry.ts';
import { type CommitQueue, NotSaved } from '../store/commits.ts';
import { ownTurn } from '../store/pace.ts';
import { readOnly } from '../store/read-only.ts';
import { type Choice, isRefusal, type RefusalCode, refusalCodeOf } from '../text/refusal.ts';
import { lanes } from '../views/lanes.ts';
import { APOLOGY, NOT_SAVED, notice, refusalMessage } from '../views/notices.ts';
import type { Api } from './api.ts';
import { Delivery, type Outlets } from './delivery.ts';
import { download } from './download.ts';
import type { Incoming } from './incoming.ts';
import { LiveMessages } from './live-messages.ts';
import { describeError, type Log } from './log.ts';
import { canView, missing } from './obstacles.ts';
import { Outbox, type OutboxParts } from './outbox.ts';
import { type Warning, Warnings } from './warnings.ts';

/** How long a check waits to learn whether its request's message is still there. */
const LOOKING_MILLISECONDS = 1000;

/** What came of a commit. `owedId` is its entry in the outbox. */
type Handled = Readonly<{ outgoing: Outgoing; owedId?: number; warning?: Warning }>;

/** Takes each interaction from the gateway to its answer: route, commit, deliver. */
export class Dispatcher {
  readonly outbox: Outbox;
  private readonly outlets: Outlets;
  private readonly atomically: Atomically;

  constructor(
    private readonly services: Services,
    private readonly commits: CommitQueue,
    private readonly api: Api,
    private readonly log: Log,
    inBackground: OutboxParts['inBackground'],
  ) {
    const { store, now } = services;
    const lives = new LiveMessages(api, store, commits, (work) => this.upkeep(work));
    this.outlets = { api, lives, warnings: new Warnings(store) };
    this.outbox = new Outbox({ store, commits, api, lives, log, now, inBackground });
    this.atomically = commits.atomically.bind(commits);
  }

  async dispatch(incoming: Incoming): Promise<void> {
    if (incoming.focused !== undefined) {
      await ownTurn(incoming.caller.userId);
      const choices = this.suggestions(incoming, incoming.focused);
      await this.api.callback(incoming, InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
      return;
    }
    const { route } = incoming.input;
    const report = (part: string, error: unknown): void =>
      this.log.warn({ route, part, error: describeError(error) }, 'Discord did not take a message');
    const delivery = new Delivery(incoming, this.outlets, report);
    const handled = await this.handle(incoming, delivery).catch(
      (error): Handled => ({ outgoing: this.failure(route, error) }),
    );
    if (!handled) return;
    const unsent = await delivery.send(handled.outgoing, handled.warning);
    if (handled.owedId !== undefined) this.outbox.settle(handled.owedId, unsent);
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
    for (const { error } of await this.outlets.lives.redraw(redraws)) {
      this.log.warn({ error: describeError(error) }, 'Discord did not take an edit');
    }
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

  /** Nothing, for an interaction that has been seen before, or that it is too late to begin. */
  private async handle(incoming: Incoming, delivery: Delivery): Promise<Handled | undefined> {
    const { upload } = incoming;
    let input: Input = incoming.input;
    if (incoming.namesBot)
      return { outgoing: { private: notice("That is a bot, and bots don't play. Name a person.") } };
    if (upload) {
      if (!(await delivery.defer())) return undefined;
      input = await this.withFile(incoming, upload);
    }
    const lookedFor = canView(incoming) ? new Set<number>() : undefined;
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
  private async withFile({ id, input, caller }: Incoming, upload: NonNullable<Incoming['upload']>): Promise<Input> {
    const leaveOwn = await lanes.enter(`uploads of ${caller.userId}`);
    try {
      const file = await download(upload.attachment, mostBytesFor(input, upload.option));
      const leave = await lanes.enter('uploads');
      return await withUpload(input, upload.option, file, new Context(this.services, caller)).finally(leave);
    } catch (error) {
      if (isRefusal(error)) this.log.debug({ id, route: input.route, refusal: refusalCodeOf(error) }, 'Refused a file');
      throw error;
    } finally {
      leaveOwn();
    }
  }

  private run(incoming: Incoming, input: Input, lookedFor: ReadonlySet<number> | undefined): Handled | undefined {
    const { id, caller, isBotMember } = incoming;
    const ctx = Object.assign(new Context(this.services, caller), { lookedFor, obstacle: () => missing(incoming) });
    const {
      now,
      store: { receipts },
    } = ctx;
    // Outside the handler's savepoint, so that a refused interaction can't take effect when it is sent again.
    if (!lookedFor?.size && !this.commits.noteNow(() => receipts.claim(id, now))) return undefined;
    const outgoing = this.invoke(input, ctx);
    if (caller.guildId !== null && !isBotMember) noteUseWithoutBot(this.services.store, caller.guildId, ctx.now);
    const isLinking =
      outgoing.tookEffect && ctx.journal.changes.some(({ thing, after }) => thing === 'channel' && after);
    return {
      outgoing,
      owedId: this.outbox.owe(incoming, outgoing, ctx.now),
      warning: isLinking ? this.outlets.warnings.onLinking(incoming) : undefined,
    };
  }

  /** A command that only reads is still answered when the disk is full. */
  private runWithoutSaving({ caller }: Incoming, input: Input, notSaved: unknown): Handled {
    try {
      return {
        outgoing: readOnly(this.services.store.sqlite, () => this.invoke(input, new Context(this.services, caller))),
      };
    } catch {
      throw notSaved;
    }
  }

  private invoke(input: Input, ctx: Context): Outgoing {
    return invoke(input, ctx, this.atomically, (error) => this.failure(input.route, error));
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
