import { InteractionResponseType, MessageFlags } from 'discord.js';
import type { Outgoing } from '../commands/framework/command.ts';
import type { Place } from '../store/index.ts';
import type { File, Message } from '../views/message.ts';
import { firstFiles } from '../views/message.ts';
import { notice } from '../views/notices.ts';
import { tookEffectFor } from '../views/undelivered.ts';
import type { Api } from './api.ts';
import { mayPass } from './failures.ts';
import type { Incoming } from './incoming.ts';
import type { LiveMessages, Stale } from './live-messages.ts';
import { canView, obstacle } from './obstacles.ts';
import { noticeNonce, type Unsent } from './outbox.ts';
import { formPayload } from './payloads.ts';
import type { Warning, Warnings } from './warnings.ts';

export type Outlets = Readonly<{ api: Api; lives: LiveMessages; warnings: Warnings }>;
type Report = (what: string, error: unknown) => void;

/** Sends everything for one interaction, in order, so that it is never answered twice. */
export class Delivery {
  private state: 'waiting' | 'deferred' | 'answered' = 'waiting';
  private isPostUnsent = false;

  constructor(
    private readonly incoming: Incoming,
    private readonly outlets: Outlets,
    private readonly report: Report,
  ) {}

  /** Always private: the first follow-up after a public defer would be public whatever it asked for. Says whether it landed. */
  async defer(): Promise<boolean> {
    if (this.state !== 'waiting') return true;
    const type = InteractionResponseType.DeferredChannelMessageWithSource;
    const hasLanded = await this.attempt(
      'answer',
      this.outlets.api.callback(this.incoming, type, { flags: MessageFlags.Ephemeral }),
    );
    if (hasLanded) this.state = 'deferred';
    return hasLanded;
  }

  /** What is committed stands, so a part that fails is reported and the others still go. Resolves to what is worth trying again. */
  async send(outgoing: Outgoing, warning?: Warning): Promise<Unsent> {
    const stale = await this.sendParts(outgoing);
    for (const { error } of stale) this.report('edit', error);
    const refused = stale.find(({ error }) => !mayPass(error));
    const isUnanswered = this.state !== 'answered' && outgoing.tookEffect && !(await this.sayThatItTookEffect());
    const due = warning ?? (refused && this.outlets.warnings.onStale(this.incoming, refused, !outgoing.private));
    if (due) await this.warn(due);
    return {
      isUnanswered,
      hasPost: this.isPostUnsent,
      redraws: stale.flatMap(({ redraw, error }) => (mayPass(error) ? redraw : [])),
    };
  }

  /** Each live message is claimed before anything is awaited, so that a later commit can't slip in unnoticed. */
  private async sendParts(outgoing: Outgoing): Promise<Stale[]> {
    const { api, lives } = this.outlets;
    const { form, update, private: told, public: shown, aside, redraws } = outgoing;
    const stale: Stale[] = [];
    const staleIfFailed =
      ({ live }: Message) =>
      (error: unknown) =>
        live && stale.push({ redraw: { live }, error });

    const answered = (form || update) && this.answer(outgoing);
    const callerTold = told
      ? Promise.resolve(answered).then(() => this.attempt('answer', this.sendPrivately(told)))
      : answered;
    const show = (message: Message) =>
      callerTold?.then(() => (update ? this.followUp(message) : this.post(message))) ?? this.answerPublicly(message);
    const posted = shown && lives.post(shown, () => show(shown)).catch(staleIfFailed(shown));
    const sendings = [
      redraws?.length && lives.redraw(redraws).then((failed) => stale.push(...failed)),
      update && answered && lives.update(update, () => answered).catch(staleIfFailed(update)),
      callerTold,
      aside ? posted?.then(() => this.attempt('post', api.followUp(this.incoming, aside, false))) : posted,
    ];
    for (const sending of sendings) if (sending) await sending;
    return stale;
  }

  private async attempt(what: string, sending: Promise<unknown>): Promise<boolean> {
    try {
      await sending;
      return true;
    } catch (error) {
      this.report(what, error);
      return false;
    }
  }

  /** A form or an update, if that is the answer. Says whether it landed. */
  private async answer({ form, update }: Outgoing): Promise<boolean> {
    const { incoming } = this;
    const { api } = this.outlets;
    const answering = form
      ? api.callback(incoming, InteractionResponseType.Modal, formPayload(form.pendingId, form.form))
      : update && api.update(incoming, update);
    if (!answering || !(await this.attempt('answer', answering))) return false;
    this.state = 'answered';
    if (update?.live) this.shownAt(incoming.input.pressed?.messageId);
    return true;
  }

  private async sendOnePrivately(message: Message, files?: readonly File[]): Promise<void> {
    const { incoming, state } = this;
    const { api } = this.outlets;
    if (state === 'answered') await api.followUp(incoming, message, true, files);
    else if (state === 'deferred') await api.editAnswer(incoming, message, files);
    else await api.answer(incoming, message, true, files);
    this.state = 'answered';
  }

  private async sendPrivately(message: Message): Promise<void> {
    if (message.slow && !(await this.defer())) return;
    if (!message.files) return this.sendOnePrivately(message);
    let sent = 0;
    try {
      for await (const files of message.files()) {
        await this.sendOnePrivately(sent++ === 0 ? message : { content: `Part ${sent}:` }, files);
      }
    } catch (error) {
      this.report('files', error);
      await this.sendOnePrivately(
        notice('Sorry, the files could not all be made or sent. Nothing was lost; try again.'),
      );
    }
  }

  /** Where the bot can't view the channel, this interaction's token is its only way to edit that message. */
  private shownAt(messageId: string | undefined, isFollowUp = false): Place | undefined {
    if (messageId === undefined) return undefined;
    const { incoming } = this;
    if (!canView(incoming))
      this.outlets.lives.tokens.keep(messageId, { sender: incoming, followUpId: isFollowUp ? messageId : undefined });
    return { channelId: incoming.caller.channelId, messageId };
  }

  private async answerPublicly(message: Message): Promise<Place | undefined> {
    const { incoming } = this;
    const { api } = this.outlets;
    try {
      const messageId = await api.answer(incoming, message, false, message.files && (await firstFiles(message)));
      this.state = 'answered';
      // If the callback's own response was lost, an edit that changes nothing tells the id.
      return message.live && this.shownAt(messageId ?? (await api.editAnswer(incoming, message)));
    } catch (error) {
      this.report('answer', error);
      return this.state === 'answered' ? undefined : this.post(message);
    }
  }

  private async followUp(message: Message): Promise<Place | undefined> {
    if (this.state !== 'answered') return this.post(message);
    try {
      const messageId = await this.outlets.api.followUp(this.incoming, message, false, await firstFiles(message));
      return message.live && this.shownAt(messageId, true);
    } catch (error) {
      this.report('post', error);
      return this.post(message);
    }
  }

  /** As the bot. Unlike a follow-up, this does not show the channel the options of a command that was answered in private. */
  private async post(message: Message): Promise<Place | undefined> {
    const { incoming } = this;
    const { api, lives } = this.outlets;
    const { guildId, channelId } = incoming.caller;
    if (guildId === null) return undefined;
    try {
      return { channelId, messageId: await api.post(incoming.id, channelId, message, await firstFiles(message)) };
    } catch (error) {
      this.report('post', error);
      this.isPostUnsent = mayPass(error);
      if (this.isPostUnsent) return undefined;
      const state = (await lives.neverShown(message))
        ? 'Nobody else has seen this, so it is withdrawn; run the command again afterwards.'
        : 'What you did is saved, but the table has not been told.';
      await this.warn({
        message: notice(`The bot could not post in this channel: ${obstacle(error, incoming)}. ${state}`),
        isPrivate: true,
      });
      return undefined;
    }
  }

  /** False if that is worth trying again. */
  private async sayThatItTookEffect(): Promise<boolean> {
    const { id, caller } = this.incoming;
    if (caller.guildId === null) return true;
    return this.outlets.api.post(noticeNonce(id), caller.channelId, tookEffectFor(caller.userId)).then(
      () => true,
      (error) => {
        this.report('post', error);
        return !mayPass(error);
      },
    );
  }

  private async warn(warning: Warning): Promise<void> {
    if (this.state !== 'answered') return;
    await this.attempt('warning', this.outlets.api.followUp(this.incoming, warning.message, warning.isPrivate));
  }
}
