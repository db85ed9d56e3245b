import { InteractionResponseType, MessageFlags, RESTJSONErrorCodes } from 'discord.js';
import type { Reply } from '../commands/framework/command.ts';
import type { Board } from '../play/boards.ts';
import type { File, Message } from '../views/message.ts';
import { notice } from '../views/notices.ts';
import { type Api, failedWith } from './api.ts';
import type { BoardKeeper } from './boards.ts';
import type { Incoming } from './incoming.ts';
import { obstacle } from './obstacles.ts';
import { formPayload, messagePayload } from './payloads.ts';

type Report = (what: string, error: unknown) => void;

/** Sends everything for one interaction, in order, so that it is never answered twice. */
export class Delivery {
  private isDeferred = false;

  constructor(
    private readonly incoming: Incoming,
    private readonly api: Api,
    private readonly boards: BoardKeeper,
    private readonly report: Report,
  ) {}

  /** Always private: the first follow-up after a public defer would be public whatever it asked for. */
  async defer(): Promise<void> {
    if (this.isDeferred) return;
    this.isDeferred = true;
    await this.api.callback(this.incoming, InteractionResponseType.DeferredChannelMessageWithSource, {
      flags: MessageFlags.Ephemeral,
    });
  }

  /** What is committed stands, so a part that fails is reported and the others still go. */
  async send(reply: Reply): Promise<void> {
    const { api, boards, incoming } = this;
    const { board, update, edit, redraw = [] } = reply;
    const main = (): Promise<boolean> => this.sendMessages(reply);
    const sendings = [
      board ? boards.refresh(board, main, update && incoming) : main(),
      edit && api.edit(incoming.caller.channelId, edit.messageId, edit.message),
      ...redraw.map((other) => boards.refresh(other)),
    ];
    for (const sending of await Promise.allSettled(sendings)) {
      if (sending.status === 'rejected') this.report('edit', sending.reason);
    }
  }

  private async sendMessages(reply: Reply): Promise<boolean> {
    const isAnswered = await this.attempt('answer', this.answer(reply));
    if (reply.update && reply.private && isAnswered) {
      await this.attempt('follow-up', this.api.followUp(this.incoming, reply.private));
    }
    if (reply.private && reply.public) return this.attempt('post', this.post(reply.public, reply.board));
    return isAnswered;
  }

  private async attempt(what: string, sending: Promise<unknown> | undefined): Promise<boolean> {
    try {
      await sending;
      return true;
    } catch (error) {
      this.report(what, error);
      return false;
    }
  }

  private answer(reply: Reply): Promise<unknown> | undefined {
    const { api, incoming } = this;
    const { form, update } = reply;
    if (form) return api.callback(incoming, InteractionResponseType.Modal, formPayload(form.pendingId, form.form));
    if (update) return api.callback(incoming, InteractionResponseType.UpdateMessage, messagePayload(update));
    return reply.private
      ? this.answerPrivately(reply.private)
      : reply.public && this.answerPublicly(reply.public, reply.board);
  }

  private async answerPrivately(message: Message): Promise<void> {
    const { api, incoming } = this;
    if (message.slow) await this.defer();
    const sendFirst = (first: Message, files?: readonly File[]) =>
      this.isDeferred
        ? api.editAnswer(incoming, first, files)
        : api.callback(
            incoming,
            InteractionResponseType.ChannelMessageWithSource,
            messagePayload(first, true, files),
            files,
          );
    if (!message.files) return void (await sendFirst(message));

    let sent = 0;
    try {
      for await (const files of message.files()) {
        await (sent === 0
          ? sendFirst(message, files)
          : api.followUp(incoming, { content: `Part ${sent + 1}:` }, files));
        sent++;
      }
    } catch (error) {
      this.report('files', error);
      const apology = notice('Sorry, the files could not all be made or sent. Nothing was lost; try again.');
      await (sent === 0 ? sendFirst(apology) : api.followUp(incoming, apology));
    }
  }

  private async answerPublicly(message: Message, board: Board | undefined): Promise<void> {
    const files = message.files && (await firstFiles(message));
    try {
      const payload = messagePayload(message, false, files);
      const messageId = await this.api.callback(
        this.incoming,
        InteractionResponseType.ChannelMessageWithSource,
        payload,
        files,
        board !== undefined,
      );
      // If the callback's own response was lost, an edit that changes nothing tells the id.
      if (board) await this.boards.place(board, messageId ?? (await this.api.editAnswer(this.incoming, message)));
    } catch (error) {
      // Too late to answer, but the roll or change counts, so the table should still see it.
      if (!failedWith(error, RESTJSONErrorCodes.UnknownInteraction) || !this.incoming.caller.guildId) throw error;
      this.report('answer', error);
      await this.post(message, board);
    }
  }

  private async post(message: Message, board: Board | undefined): Promise<void> {
    const { api, incoming } = this;
    let messageId: string;
    try {
      messageId = await api.post(incoming, incoming.caller.channelId, message, await firstFiles(message));
    } catch (error) {
      this.report('post', error);
      const isWithdrawn = board?.kind === 'request';
      if (isWithdrawn) await this.boards.place(board, null);
      const state = isWithdrawn
        ? 'Nobody else has seen this, so it is closed; run the command again afterwards.'
        : 'What you did is saved, but the table has not been told.';
      await api.followUp(
        incoming,
        notice(`The bot could not post in this channel: ${obstacle(error, incoming)}. ${state}`),
      );
      return;
    }
    if (board) await this.boards.place(board, messageId);
  }
}

async function firstFiles(message: Message): Promise<readonly File[] | undefined> {
  for await (const files of message.files?.() ?? []) return files;
  return undefined;
}
