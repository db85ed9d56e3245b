import { checked, checkUploads, EPHEMERAL, messageSchema, } from './message-rules.js';
import { APPLICATION_ID, ApiError, Recent, snowflake } from './world.js';
export const unknownMessage = () => new ApiError(404, 10008, 'Unknown Message');
/** A message as Discord gives it to a bot. */
export const described = ({ id, channelId, onlyFor, content, embeds, components }) => ({
    id,
    channel_id: channelId,
    author: { id: APPLICATION_ID, username: 'Tableside', discriminator: '0', avatar: null, bot: true },
    application_id: APPLICATION_ID,
    flags: onlyFor ? EPHEMERAL : 0,
    content,
    embeds,
    components,
});
/** What the channels hold. */
export class Messages {
    tell;
    byId;
    /** The server's AutoMod refuses a public message that holds this. */
    blockedWords;
    constructor(capacity, tell) {
        this.tell = tell;
        this.byId = new Recent(capacity);
    }
    visibleTo(userId, channelId) {
        return [...this.byId.values()].filter((each) => each.channelId === channelId && (each.onlyFor ?? userId) === userId);
    }
    /** Without `sent`, the "thinking" placeholder of a deferred answer. */
    create({ channelId, onlyFor, command }, sent) {
        const message = {
            id: snowflake(),
            channelId,
            onlyFor,
            command,
            content: '',
            embeds: [],
            components: [],
            files: [],
            pings: [],
            isLoading: true,
        };
        if (sent)
            write(message, this.moderated(message, sent));
        this.byId.set(message.id, message);
        this.tell('message', message);
        return message;
    }
    edit(message, sent) {
        if (!message || !this.byId.has(message.id))
            throw unknownMessage();
        write(message, this.moderated(message, sent));
        this.tell('message', message);
        return message;
    }
    remove(message) {
        this.byId.delete(message.id);
        this.tell('removal', message);
    }
    moderated({ onlyFor }, sent) {
        if (!onlyFor && this.blockedWords?.test(JSON.stringify(sent.body))) {
            throw new ApiError(400, 200000, 'Message was blocked by automatic moderation');
        }
        return sent;
    }
}
function write(message, { body, uploads }) {
    const given = checked(messageSchema, body);
    checkUploads(uploads);
    const { content = message.content, embeds = message.embeds, components = message.components, attachments } = given;
    const kept = attachments
        ? message.files.filter((file) => attachments.some(({ id }) => id === file.id))
        : message.files;
    const added = uploads.map((upload, index) => ({
        ...upload,
        id: snowflake(),
        description: attachments?.find(({ id }) => Number(id) === index)?.description,
    }));
    if (content.trim() === '' && embeds.length + components.length + kept.length + added.length === 0) {
        throw new ApiError(400, 50006, 'Cannot send an empty message');
    }
    Object.assign(message, {
        content,
        embeds,
        components,
        files: [...kept, ...added],
        pings: pingsOf(content, given),
        isLoading: false,
    });
}
function pingsOf(content, { allowed_mentions: allowed = { parse: ['users', 'roles', 'everyone'] } }) {
    if (!content.includes('@'))
        return [];
    const users = [...content.matchAll(/<@!?(\d+)>/g)].flatMap(([, id = '']) => allowed.parse?.includes('users') || allowed.users?.includes(id) ? id : []);
    const everyone = allowed.parse?.includes('everyone') && /@(everyone|here)/.test(content) ? ['everyone'] : [];
    return [...users, ...everyone, ...(allowed.parse?.includes('roles') && content.includes('<@&') ? ['roles'] : [])];
}
