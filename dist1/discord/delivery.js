import { InteractionResponseType, MessageFlags } from 'discord.js';
import { firstFiles } from '../views/message.js';
import { notice } from '../views/notices.js';
import { tookEffectFor } from '../views/undelivered.js';
import { mayPass } from './failures.js';
import { canView, obstacle } from './obstacles.js';
import { noticeNonce } from './outbox.js';
import { formPayload } from './payloads.js';
/** Sends everything for one interaction, in order, so that it is never answered twice. */
export class Delivery {
    incoming;
    outlets;
    report;
    state = 'waiting';
    isPostUnsent = false;
    constructor(incoming, outlets, report) {
        this.incoming = incoming;
        this.outlets = outlets;
        this.report = report;
    }
    /** Always private: the first follow-up after a public defer would be public whatever it asked for. Says whether it landed. */
    async defer() {
        if (this.state !== 'waiting')
            return true;
        const type = InteractionResponseType.DeferredChannelMessageWithSource;
        const hasLanded = await this.attempt('answer', this.outlets.api.callback(this.incoming, type, { flags: MessageFlags.Ephemeral }));
        if (hasLanded)
            this.state = 'deferred';
        return hasLanded;
    }
    /** What is committed stands, so a part that fails is reported and the others still go. Resolves to what is worth trying again. */
    async send(outgoing, warning) {
        const stale = await this.sendParts(outgoing);
        for (const { error } of stale)
            this.report('edit', error);
        const refused = stale.find(({ error }) => !mayPass(error));
        const isUnanswered = this.state !== 'answered' && outgoing.tookEffect && !(await this.sayThatItTookEffect());
        await this.warn(warning ?? (refused && this.outlets.warnings.onStale(this.incoming, refused, !outgoing.private)));
        return {
            isUnanswered,
            hasPost: this.isPostUnsent,
            redraws: stale.flatMap(({ redraw, error }) => (mayPass(error) ? redraw : [])),
        };
    }
    async sendParts(outgoing) {
        const { lives } = this.outlets;
        const { update, public: shown, aside, redraws = [] } = outgoing;
        const stale = [];
        const staleIfFailed = ({ live }) => (error) => live && stale.push({ redraw: { live }, error });
        // Each live message is claimed before anything is awaited, so that a later commit can't slip in unnoticed.
        const answered = this.answer(outgoing);
        const rest = answered.then(() => outgoing.private && this.attempt('answer', this.sendPrivately(outgoing.private)));
        const isAnswer = !outgoing.private && !update;
        const posted = shown &&
            lives
                .post(shown, () => isAnswer ? this.answerPublicly(shown) : rest.then(() => (update ? this.followUp(shown) : this.post(shown))))
                .catch(staleIfFailed(shown));
        const [failed] = await Promise.all([
            lives.redraw(redraws),
            update && lives.update(update, () => answered).catch(staleIfFailed(update)),
            rest,
            aside ? posted?.then(() => this.attempt('post', this.outlets.api.followUp(this.incoming, aside, false))) : posted,
        ]);
        return [...stale, ...failed];
    }
    async attempt(what, sending) {
        try {
            await sending;
            return true;
        }
        catch (error) {
            this.report(what, error);
            return false;
        }
    }
    /** A form or an update, if that is the answer. Says whether it landed. */
    async answer({ form, update }) {
        const { incoming } = this;
        const { api } = this.outlets;
        const answering = form
            ? api.callback(incoming, InteractionResponseType.Modal, formPayload(form.pendingId, form.form))
            : update && api.update(incoming, update);
        if (!answering || !(await this.attempt('answer', answering)))
            return false;
        this.state = 'answered';
        if (update?.live)
            this.shownAt(incoming.input.pressed?.messageId);
        return true;
    }
    async sendOnePrivately(message, files) {
        const { incoming, state } = this;
        const { api } = this.outlets;
        if (state === 'answered')
            await api.followUp(incoming, message, true, files);
        else if (state === 'deferred')
            await api.editAnswer(incoming, message, files);
        else
            await api.answer(incoming, message, true, files);
        this.state = 'answered';
    }
    async sendPrivately(message) {
        if (message.slow && !(await this.defer()))
            return;
        if (!message.files)
            return this.sendOnePrivately(message);
        let sent = 0;
        try {
            for await (const files of message.files()) {
                await this.sendOnePrivately(sent++ === 0 ? message : { content: `Part ${sent}:` }, files);
            }
        }
        catch (error) {
            this.report('files', error);
            await this.sendOnePrivately(notice('Sorry, the files could not all be made or sent. Nothing was lost; try again.'));
        }
    }
    /** Where the bot can't view the channel, this interaction's token is its only way to edit that message. */
    shownAt(messageId, isFollowUp = false) {
        if (messageId === undefined)
            return undefined;
        const { incoming } = this;
        if (!canView(incoming))
            this.outlets.lives.tokens.keep(messageId, { sender: incoming, followUpId: isFollowUp ? messageId : undefined });
        return { channelId: incoming.caller.channelId, messageId };
    }
    async answerPublicly(message) {
        const { incoming } = this;
        const { api } = this.outlets;
        try {
            const messageId = await api.answer(incoming, message, false, message.files && (await firstFiles(message)));
            this.state = 'answered';
            // If the callback's own response was lost, an edit that changes nothing tells the id.
            return message.live && this.shownAt(messageId ?? (await api.editAnswer(incoming, message)));
        }
        catch (error) {
            this.report('answer', error);
            return this.state === 'answered' ? undefined : this.post(message);
        }
    }
    async followUp(message) {
        if (this.state !== 'answered')
            return this.post(message);
        try {
            const messageId = await this.outlets.api.followUp(this.incoming, message, false, await firstFiles(message));
            return message.live && this.shownAt(messageId, true);
        }
        catch (error) {
            this.report('post', error);
            return this.post(message);
        }
    }
    /** As the bot. Unlike a follow-up, this does not show the channel the options of a command that was answered in private. */
    async post(message) {
        const { incoming } = this;
        const { api, lives } = this.outlets;
        const { guildId, channelId } = incoming.caller;
        if (guildId === null)
            return undefined;
        try {
            return { channelId, messageId: await api.post(incoming.id, channelId, message, await firstFiles(message)) };
        }
        catch (error) {
            this.report('post', error);
            this.isPostUnsent = mayPass(error);
            if (this.isPostUnsent)
                return undefined;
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
    async sayThatItTookEffect() {
        const { id, caller } = this.incoming;
        if (caller.guildId === null)
            return true;
        return this.outlets.api.post(noticeNonce(id), caller.channelId, tookEffectFor(caller.userId)).then(() => true, (error) => {
            this.report('post', error);
            return !mayPass(error);
        });
    }
    async warn(warning) {
        if (!warning || this.state !== 'answered')
            return;
        await this.attempt('warning', this.outlets.api.followUp(this.incoming, warning.message, warning.isPrivate));
    }
}
