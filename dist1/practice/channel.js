import { ClientError } from '../standin/command-line.js';
import { messageCommandsOf } from '../standin/command-rules.js';
import { ABSENT, ideasFor, PEOPLE, PLACES, welcomeTo } from './samples.js';
import { shownEmbed, shownForm, shownRow } from './shown.js';
const PAGE = 100;
/** The stand-in as one person sees it from one channel, and what they can do there. */
export class PracticeChannel {
    standIn;
    constructor(standIn) {
        this.standIn = standIn;
        for (const user of [...PEOPLE, ABSENT])
            standIn.users.set(user.id, user);
        for (const place of PLACES)
            standIn.channels.set(place.id, place);
    }
    /** A newcomer starts as the first player, in the first channel. */
    visitor(seat) {
        const user = PEOPLE.find(({ id }) => id === seat.user) ?? PEOPLE[1];
        const place = PLACES.find(({ id }) => id === seat.channel) ?? PLACES[0];
        if (!user || !place)
            throw new Error('The practice table has no people');
        return this.standIn.visit(user, place);
    }
    view({ user, channel }, stretch) {
        const visible = this.standIn.messages.visibleTo(user.id, channel.id);
        const [start, end] = boundsOf(stretch, visible);
        return {
            seat: { user: user.id, channel: channel.id },
            people: [...PEOPLE, ABSENT].map((person) => ({ id: person.id, name: person.name, isAbsent: person === ABSENT })),
            places: PLACES.map(({ id, name, parentId }) => ({ id, name, isThread: parentId !== undefined })),
            messages: visible.slice(start, end).map((message) => this.shown(message, user.id)),
            messageCommands: messageCommandsOf(this.standIn.commands).map(({ name }) => name),
            hasEarlier: start > 0,
            hasLater: end < visible.length,
            lastPrivateId: visible.findLast(({ onlyFor }) => onlyFor)?.id,
            welcome: welcomeTo(channel),
            ideas: ideasFor(user, channel),
        };
    }
    async act(visitor, act) {
        if (act.kind === 'dismiss') {
            const message = this.standIn.messages.byId.get(act.messageId);
            if (message?.onlyFor === visitor.user.id)
                this.standIn.messages.remove(message);
            return {};
        }
        try {
            const { callbackType, form, original, trigger } = await this.begin(visitor, act).answered;
            if (!callbackType)
                return { error: 'The application did not respond.' };
            return { form: form && shownForm(form, trigger.source), replyId: original?.id };
        }
        catch (error) {
            if (error instanceof ClientError)
                return { error: error.message };
            throw error;
        }
    }
    begin(visitor, act) {
        if (act.kind === 'command') {
            const { line, file } = act;
            return visitor.run(line.trim(), file && { [file.option]: { name: file.name, data: Buffer.from(file.base64, 'base64') } });
        }
        const { byId } = this.standIn.messages;
        if (act.kind === 'submit')
            return visitor.sendForm(act.formId, act.values, byId.get(act.sourceId ?? ''));
        const source = byId.get(act.messageId);
        if (!source)
            throw new ClientError('That is no longer there.');
        if (act.kind === 'runOn')
            return visitor.runOn(source, act.name);
        if (act.kind === 'choose')
            return visitor.choose(source, act.menuId, act.values);
        return visitor.press(source, act.buttonId);
    }
    shown({ id, onlyFor, command, content, embeds, components, files, pings, isLoading }, readerId) {
        const nameOf = (value) => this.standIn.users.get(String(value))?.name ?? String(value);
        return {
            id,
            isPrivate: onlyFor !== null,
            pingsReader: pings.includes(readerId),
            command: command && {
                by: nameOf(command.userId),
                name: command.targetId ? command.name : `/${command.name}`,
                options: Object.entries(command.options)
                    .map(([name, value]) => `${name}:${nameOf(value)}`)
                    .join(' '),
                line: command.userId === readerId ? command.line : undefined,
            },
            content: isLoading ? 'Tableside is thinking…' : content,
            embeds: embeds.map(shownEmbed),
            rows: components.map(shownRow),
            files: files.map(({ id: fileId, name, data, contentType, description }) => ({
                name,
                description,
                bytes: data.length,
                isImage: contentType === 'image/png',
                url: `/files/${id}/${fileId}?user=${readerId}`,
            })),
        };
    }
}
function boundsOf({ at, earlier = 0, later = 0 }, messages) {
    const index = messages.findIndex(({ id }) => id === at);
    const end = index < 0 ? messages.length : index + PAGE / 2;
    return [Math.max(0, end - PAGE * (1 + earlier)), end + PAGE * later];
}
