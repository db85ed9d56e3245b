import { InteractionResponseType, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { Place } from '../store/index.ts';
import type { File, Message } from '../views/message.ts';
import type { Clients } from './clients.ts';
import { failedWith, isBlockedByAutoMod, withBackOff } from './failures.ts';
import type { Incoming } from './incoming.ts';
import { editPayload, messagePayload } from './payloads.ts';

export type Sender = Pick<Incoming, 'id' | 'token' | 'applicationId'>;
type Files = readonly File[] | undefined;

const upload = (files: Files) => files?.map(({ name, data, contentType }) => ({ name, data, contentType }));
const idOf = (message: unknown): string => (message as { id: string }).id;

const WAIT = new URLSearchParams({ wait: 'true' });

/** The few routes that the bot uses. Those that make a message resolve to its id. */
export class Api {
  /** `plainerThan` gives what to send instead of a message that AutoMod refuses, in the order to try them. */
  constructor(
    private readonly clients: Clients,
    private readonly plainerThan: (message: Message) => readonly Message[] = () => [],
  ) {}

  /** The id comes only if `wantId` asks for it, and not if the first response was lost. */
  async callback(
    { id, token }: Sender,
    type: InteractionResponseType,
    data: object,
    files?: Files,
    wantId = false,
  ): Promise<string | undefined> {
    const [route, query, body] = [
      Routes.interactionCallback(id, token),
      wantId ? 'with_response=true' : '',
      { type, data },
    ];
    const send = () =>
      files
        ? this.clients.byToken.post(route, {
            body,
            files: upload(files),
            auth: false,
            query: new URLSearchParams(query),
          })
        : this.clients.answer(route, query, body);
    try {
      const response = await withBackOff(send);
      return (response as { resource?: { message?: { id: string } } })?.resource?.message?.id;
    } catch (error) {
      // An earlier try landed after all.
      if (failedWith(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) return undefined;
      throw error;
    }
  }

  answer(sender: Sender, message: Message, isPrivate: boolean, files?: Files): Promise<string | undefined> {
    return this.pastAutoMod(message, (shown) =>
      this.callback(
        sender,
        InteractionResponseType.ChannelMessageWithSource,
        messagePayload(shown, isPrivate, files),
        files,
        message.live !== undefined,
      ),
    );
  }

  /** Answers a press by replacing its message. */
  async update(sender: Sender, message: Message): Promise<void> {
    await this.pastAutoMod(message, (shown) =>
      this.callback(sender, InteractionResponseType.UpdateMessage, editPayload(shown)),
    );
  }

  /** With `followUpId`, a follow-up in place of the answer. */
  editAnswer({ applicationId, token }: Sender, message: Message, files?: Files, followUpId?: string): Promise<string> {
    const route = Routes.webhookMessage(applicationId, token, followUpId ?? '@original');
    return this.pastAutoMod(message, (shown) =>
      withBackOff(() =>
        this.clients.byToken.patch(route, { body: editPayload(shown, files), files: upload(files), auth: false }),
      ),
    ).then(idOf);
  }

  followUp({ applicationId, token }: Sender, message: Message, isPrivate: boolean, files?: Files): Promise<string> {
    const route = Routes.webhook(applicationId, token);
    return this.pastAutoMod(message, (shown) =>
      withBackOff(() =>
        this.clients.byToken.post(route, {
          body: messagePayload(shown, isPrivate, files),
          files: upload(files),
          auth: false,
          query: WAIT,
        }),
      ),
    ).then(idOf);
  }

  /** Discord keeps one message for each `nonce`, so a retry can't post twice. */
  post(nonce: string, channelId: string, message: Message, files?: Files): Promise<string> {
    return this.pastAutoMod(message, (shown) => {
      const body = { ...messagePayload(shown, false, files), nonce, enforce_nonce: true };
      return this.clients.asBot.post(Routes.channelMessages(channelId), { body, files: upload(files) });
    }).then(idOf);
  }

  async edit({ channelId, messageId }: Place, message: Message): Promise<void> {
    await this.pastAutoMod(message, (shown) =>
      this.clients.asBot.patch(Routes.channelMessage(channelId, messageId), { body: editPayload(shown) }),
    );
  }

  async remove({ channelId, messageId }: Place): Promise<void> {
    await this.clients.asBot.delete(Routes.channelMessage(channelId, messageId));
  }

  private pastAutoMod<T>(
    message: Message,
    send: (shown: Message) => Promise<T>,
    others?: readonly Message[],
  ): Promise<T> {
    return send(message).catch((error) => {
      const [next, ...rest] = isBlockedByAutoMod(error) ? (others ?? this.plainerThan(message)) : [];
      if (!next) throw error;
      return this.pastAutoMod(next, send, rest);
    });
  }
}
