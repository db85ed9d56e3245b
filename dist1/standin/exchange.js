import { checked, deferSchema, EPHEMERAL, formSchema, suggestionsSchema } from './message-rules.js';
import { ApiError, invalid, snowflake } from './world.js';
export const INTERACTION = { command: 2, press: 3, autocomplete: 4, submit: 5 };
/** The callback types that may answer each type of interaction. */
const ALLOWED = { 2: [4, 5, 9], 3: [4, 5, 9], 4: [8], 5: [4, 5] };
const TOKEN_LIFETIME = 15 * 60 * 1000;
const isEphemeral = (body) => ((body?.flags ?? 0) & EPHEMERAL) !== 0;
/** One interaction, and what the bot has done about it. It holds the bot to Discord's rules for answering. */
export class Exchange {
    trigger;
    messages;
    id = snowflake();
    token = `token-${this.id}`;
    /** Resolves on the first answer, or when it is too late for one. */
    answered;
    /** The event as sent, for sending it again. */
    payload = {};
    callbackType;
    original;
    form;
    choices;
    /** Its token lasts for 15 minutes from this. */
    openedAt = Date.now();
    followUps = new Map();
    isLate = false;
    settle = () => { };
    constructor(trigger, messages, deadline) {
        this.trigger = trigger;
        this.messages = messages;
        this.answered = new Promise((resolve) => {
            const timer = setTimeout(() => {
                this.isLate = true;
                resolve(this);
            }, deadline);
            this.settle = () => {
                clearTimeout(timer);
                resolve(this);
            };
        });
    }
    callback({ body, uploads }) {
        if (this.callbackType)
            throw new ApiError(400, 40060, 'Interaction has already been acknowledged.');
        if (this.isLate)
            throw new ApiError(404, 10062, 'Unknown interaction');
        const { type = 0, data } = (body ?? {});
        // A form that a button opened can update the message under that button.
        const isUpdate = this.trigger.source !== undefined && [6, 7].includes(type);
        if (!isUpdate && !ALLOWED[this.trigger.type]?.includes(type)) {
            throw invalid(`Callback type ${type} cannot answer interaction type ${this.trigger.type}`);
        }
        const sent = { body: data, uploads };
        if (type === 4)
            this.original = this.create(isEphemeral(data), sent, this.trigger.command);
        else if (type === 5) {
            this.original = this.create(isEphemeral(checked(deferSchema, data)), undefined, this.trigger.command);
        }
        else if (type === 6)
            this.original = this.trigger.source;
        else if (type === 7)
            this.original = this.messages.edit(this.trigger.source, sent);
        else if (type === 8)
            this.choices = checked(suggestionsSchema, data).choices;
        else
            this.form = checked(formSchema, data);
        this.callbackType = type;
        this.settle();
    }
    /** The answer, or with `messageId` a follow-up. */
    edit(sent, messageId) {
        this.requireLiveToken();
        return this.messages.edit(messageId ? this.followUps.get(messageId) : this.original, sent);
    }
    followUp(sent) {
        this.requireLiveToken();
        // The first follow-up after a defer only fills in the placeholder, which keeps its visibility.
        if (this.original?.isLoading)
            return this.messages.edit(this.original, sent);
        if (this.trigger.channel.userInstalled && this.followUps.size >= 5) {
            throw new ApiError(400, 40094, 'Too many follow-up messages');
        }
        const message = this.create(isEphemeral(sent.body), sent);
        this.followUps.set(message.id, message);
        return message;
    }
    create(isPrivate, sent, command) {
        const { user, channel } = this.trigger;
        return this.messages.create({ channelId: channel.id, onlyFor: isPrivate ? user.id : null, command }, sent);
    }
    requireLiveToken() {
        if (!this.callbackType)
            throw new ApiError(404, 10015, 'Unknown Webhook');
        if (Date.now() - this.openedAt > TOKEN_LIFETIME)
            throw new ApiError(401, 50027, 'Invalid Webhook Token');
    }
}
