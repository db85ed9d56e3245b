import { InteractionResponseType, RESTJSONErrorCodes, Routes } from 'discord.js';
import { failedWith, isBlockedByAutoMod, withBackOff } from './failures.js';
import { editPayload, messagePayload } from './payloads.js';
const upload = (files) => files?.map(({ name, data, contentType }) => ({ name, data, contentType }));
const idOf = (message) => message.id;
const WAIT = new URLSearchParams({ wait: 'true' });
/** The few routes that the bot uses. Those that make a message resolve to its id. */
export class Api {
    clients;
    plainerThan;
    /** `plainerThan` gives what to send instead of a message that AutoMod refuses, in the order to try them. */
    constructor(clients, plainerThan = () => []) {
        this.clients = clients;
        this.plainerThan = plainerThan;
    }
    /** The id comes only if `wantId` asks for it, and not if the first response was lost. */
    async callback({ id, token }, type, data, files, wantId = false) {
        const [route, query, body] = [
            Routes.interactionCallback(id, token),
            wantId ? 'with_response=true' : '',
            { type, data },
        ];
        const send = () => files
            ? this.clients.byToken.post(route, {
                body,
                files: upload(files),
                auth: false,
                query: new URLSearchParams(query),
            })
            : this.clients.answer(route, query, body);
        try {
            const response = await withBackOff(send);
            return response?.resource?.message?.id;
        }
        catch (error) {
            // An earlier try landed after all.
            if (failedWith(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged))
                return undefined;
            throw error;
        }
    }
    answer(sender, message, isPrivate, files) {
        return this.pastAutoMod(message, (shown) => this.callback(sender, InteractionResponseType.ChannelMessageWithSource, messagePayload(shown, isPrivate, files), files, message.live !== undefined));
    }
    /** Answers a press by replacing its message. */
    async update(sender, message) {
        await this.pastAutoMod(message, (shown) => this.callback(sender, InteractionResponseType.UpdateMessage, editPayload(shown)));
    }
    /** With `followUpId`, a follow-up in place of the answer. */
    editAnswer({ applicationId, token }, message, files, followUpId) {
        const route = Routes.webhookMessage(applicationId, token, followUpId ?? '@original');
        return this.pastAutoMod(message, (shown) => withBackOff(() => this.clients.byToken.patch(route, { body: editPayload(shown, files), files: upload(files), auth: false }))).then(idOf);
    }
    followUp({ applicationId, token }, message, isPrivate, files) {
        const route = Routes.webhook(applicationId, token);
        return this.pastAutoMod(message, (shown) => withBackOff(() => this.clients.byToken.post(route, {
            body: messagePayload(shown, isPrivate, files),
            files: upload(files),
            auth: false,
            query: WAIT,
        }))).then(idOf);
    }
    /** Discord keeps one message for each `nonce`, so a retry can't post twice. */
    post(nonce, channelId, message, files) {
        return this.pastAutoMod(message, (shown) => {
            const body = { ...messagePayload(shown, false, files), nonce, enforce_nonce: true };
            return this.clients.asBot.post(Routes.channelMessages(channelId), { body, files: upload(files) });
        }).then(idOf);
    }
    async edit({ channelId, messageId }, message) {
        await this.pastAutoMod(message, (shown) => this.clients.asBot.patch(Routes.channelMessage(channelId, messageId), { body: editPayload(shown) }));
    }
    async remove({ channelId, messageId }) {
        await this.clients.asBot.delete(Routes.channelMessage(channelId, messageId));
    }
    pastAutoMod(message, send, others) {
        return send(message).catch((error) => {
            const [next, ...rest] = isBlockedByAutoMod(error) ? (others ?? this.plainerThan(message)) : [];
            if (!next)
                throw error;
            return this.pastAutoMod(next, send, rest);
        });
    }
}
