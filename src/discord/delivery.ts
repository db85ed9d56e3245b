import { InteractionResponseType, MessageFlags, RESTJSONErrorCodes } from 'discord.js';
import type { Outgoing } from '../commands/framework/command.ts';
import type { Place } from '../store/index.ts';
import type { File, Message } from '../views/message.ts';
import { DONE, notice } from '../views/notices.ts';
import { type Api, failedWith } from './api.ts';
import type { Incoming } from './incoming.ts';
import type { LiveMessages } from './live-messages.ts';
import { obstacle } from './obstacles.ts';
import { editPayload, formPayload, messagePayload } from './payloads.ts';

type Report = (what: string, error: unknown) => void;

/** Sends everything for one interaction, in order, so that it is never answered twice. */
export class Delivery {
  private state: 'waiting' | 'deferred' | 'answered' = 'waiting';

  constructor(
    private readonly incoming: Incoming,
    private readonly api: Api,
    private readonly lives: LiveMessages,
    private readonly report: Report,
  ) {}

  /** Always private: the first follow-up after a public defer would be public whatever it asked for. */
  async defer(): Promise<void> {
    if (this.state !== 'waiting') return;
    this.state = 'deferred';
    await this.api.callback(this.incoming, InteractionResponseType.DeferredChannelMessageWithSource, {
      flags: MessageFlags.Ephemeral,
    });
  }

  /** What is committed stands, so a part that fails is reported and the others still go. */
  async send(outgoing: Outgoing): Promise<void> {
    const { lives, incoming } = this;
    const { update, public: shown, aside, redraws = [] } = outgoing;
    // Each live message is claimed before anything is awaited, so that a later commit can't slip in unnoticed.
    const answered = this.answer(outgoing);
    const rest = answered.then(() => outgoing.private && this.attempt('answer', this.sendPrivately(outgoing.private)));
    const isAnswer = !outgoing.private && !update;
    const posted =
      shown &&
      lives.post(shown, () =>
        isAnswer ? this.answerPublicly(shown) : rest.then(() => this.sendApart(shown, !update)),
      );
    const sendings = [
      update && lives.update(update, incoming, () => answered),
      rest,
      aside ? posted?.then(() => this.sendApart(aside, false)) : posted,
      ...redraws.map((redraw) => lives.redraw(redraw)),
    ];
    for (const sending of await Promise.allSettled(sendings)) {
      if (sending.status === 'rejected') this.report('edit', sending.reason);
    }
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
    const { api, incoming } = this;
    if (!form && !update) return true;
    this.state = 'answered';
    const answering = form
      ? api.callback(incoming, InteractionResponseType.Modal, formPayload(form.pendingId, form.form))
      : api.callback(incoming, InteractionResponseType.UpdateMessage, editPayload(update ?? DONE));
    return this.attempt('answer', answering);
  }

  private async sendOnePrivately(message: Message, files?: readonly File[]): Promise<void> {
    const { api, incoming, state } = this;
    if (state === 'answered') await api.followUp(incoming, message, true, files);
    else if (state === 'deferred') await api.editAnswer(incoming, message, files);
    else
      await api.callback(
        incoming,
        InteractionResponseType.ChannelMessageWithSource,
        messagePayload(message, true, files),
        files,
      );
    this.state = 'answered';
  }

  private async sendPrivately(message: Message): Promise<void> {
    if (message.slow) await this.defer();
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

  private here(messageId: string | undefined): Place | undefined {
    return messageId === undefined ? undefined : { channelId: this.incoming.caller.channelId, messageId };
  }

  private async answerPublicly(message: Message): Promise<Place | undefined> {
    const { api, incoming } = this;
    const files = message.files && (await firstFiles(message));
    const isLive = message.live !== undefined;
    try {
      const payload = messagePayload(message, false, files);
      const messageId = await api.callback(
        incoming,
        InteractionResponseType.ChannelMessageWithSource,
        payload,
        files,
        isLive,
      );
      this.state = 'answered';
      // If the callback's own response was lost, an edit that changes nothing tells the id.
      return this.here(isLive ? (messageId ?? (await api.editAnswer(incoming, message))) : undefined);
    } catch (error) {
      this.report('answer', error);
      // Too late to answer, but the roll or change counts, so the table should still see it.
      const isLate = failedWith(error, RESTJSONErrorCodes.UnknownInteraction) && incoming.caller.guildId !== null;
      return isLate ? this.sendApart(message, true) : undefined;
    }
  }

  /** A follow-up would show the channel the options of a command that was answered in private, so `asBot` does not. */
  private async sendApart(message: Message, asBot: boolean): Promise<Place | undefined> {
    const { api, incoming } = this;
    try {
      const files = await firstFiles(message);
      return this.here(
        await (asBot
          ? api.post(incoming, incoming.caller.channelId, message, files)
          : api.followUp(incoming, message, false, files)),
      );
    } catch (error) {
      this.report('post', error);
      const isWithdrawn = message.live?.kind === 'request';
      if (message.live) await this.lives.unseen(message.live);
      const state = isWithdrawn
        ? 'Nobody else has seen this, so it is closed; run the command again afterwards.'
        : 'What you did is saved, but the table has not been told.';
      await api.followUp(
        incoming,
        notice(`The bot could not post in this channel: ${obstacle(error, incoming)}. ${state}`),
        true,
      );
      return undefined;
    }
  }
}

async function firstFiles(message: Message): Promise<readonly File[] | undefined> {
  for await (const files of message.files?.() ?? []) return files;
  return undefined;
}
