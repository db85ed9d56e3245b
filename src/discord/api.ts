import { DiscordAPIError, type InteractionResponseType, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { Place } from '../store/index.ts';
import type { File, Message } from '../views/message.ts';
import type { Incoming } from './incoming.ts';
import { editPayload, messagePayload } from './payloads.ts';

type Sender = Pick<Incoming, 'id' | 'token' | 'applicationId'>;
type Files = readonly File[] | undefined;

const upload = (files: Files) => files?.map(({ name, data, contentType }) => ({ name, data, contentType }));

export const failedWith = (error: unknown, ...codes: RESTJSONErrorCodes[]): boolean =>
  error instanceof DiscordAPIError && codes.includes(error.code as RESTJSONErrorCodes);

const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });
const WAIT = new URLSearchParams({ wait: 'true' });

/** The few routes that the bot uses. */
export class Api {
  /** Discord exempts an interaction's own routes from the bot's 50 requests a second, so they have their own client. */
  constructor(
    private readonly asBot: REST,
    private readonly byToken: REST,
  ) {}

  /** Resolves to the new message's id, if `wantId` asks for it. */
  async callback(
    { id, token }: Sender,
    type: InteractionResponseType,
    data: object,
    files?: Files,
    wantId = false,
  ): Promise<string | undefined> {
    const request = {
      body: { type, data },
      files: upload(files),
      auth: false,
      query: wantId ? WITH_RESPONSE : undefined,
    };
    try {
      const response = (await this.byToken.post(Routes.interactionCallback(id, token), request)) as {
        resource?: { message?: { id: string } };
      };
      return response?.resource?.message?.id;
    } catch (error) {
      // The library retries after a 5xx, and the first try may have landed.
      if (failedWith(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) return undefined;
      throw error;
    }
  }

  /** Resolves to the message's id. */
  async editAnswer({ applicationId, token }: Sender, message: Message, files?: Files): Promise<string> {
    const request = { body: editPayload(message, files), files: upload(files), auth: false };
    return (
      (await this.byToken.patch(Routes.webhookMessage(applicationId, token, '@original'), request)) as { id: string }
    ).id;
  }

  /** Resolves to the message's id. */
  async followUp(
    { applicationId, token }: Sender,
    message: Message,
    isPrivate: boolean,
    files?: Files,
  ): Promise<string> {
    const request = { body: messagePayload(message, isPrivate, files), files: upload(files), auth: false, query: WAIT };
    return ((await this.byToken.post(Routes.webhook(applicationId, token), request)) as { id: string }).id;
  }

  /** The interaction's id is the nonce, so a retry can't post twice. */
  async post({ id }: Sender, channelId: string, message: Message, files?: Files): Promise<string> {
    const body = { ...messagePayload(message, false, files), nonce: id, enforce_nonce: true };
    return (
      (await this.asBot.post(Routes.channelMessages(channelId), { body, files: upload(files) })) as { id: string }
    ).id;
  }

  async edit({ channelId, messageId }: Place, message: Message): Promise<void> {
    await this.asBot.patch(Routes.channelMessage(channelId, messageId), { body: editPayload(message) });
  }
}
