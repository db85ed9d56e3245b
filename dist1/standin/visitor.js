import { ClientError, readLine } from './command-line.js';
import { MESSAGE_COMMAND, messageCommandsOf, OPTION, slashCommandsOf, } from './command-rules.js';
import { INTERACTION } from './exchange.js';
import { defaultsOf } from './message-rules.js';
import { described } from './messages.js';
/** What a form holds when it opens. */
export const answersIn = ({ components }) => Object.fromEntries(components.map(({ component: input }) => [
    input.custom_id,
    input.type === 3 ? defaultsOf(input) : (input.value ?? ''),
]));
/** A person in a channel, doing what Discord's app lets them do. */
export class Visitor {
    standIn;
    user;
    channel;
    constructor(standIn, user, channel) {
        this.standIn = standIn;
        this.user = user;
        this.channel = channel;
    }
    /** `line` is typed as in Discord; `values` adds options that are awkward to type, such as files. */
    run(line, values = {}) {
        return this.command(line, values);
    }
    /** The option being typed is the last one in the line, unless `focused` names another. */
    suggest(line, focused) {
        const typed = readLine(line, this.standIn.leaves)?.typed;
        const name = focused ?? typed?.at(-1)?.option.name ?? '';
        return this.command(line, { [name]: typed?.find(({ option }) => option.name === name)?.text ?? '' }, name);
    }
    press(source, customId) {
        return this.use(source, { component_type: 2, custom_id: customId });
    }
    /** Sends any values, offered or not, as a screen that has fallen behind might. */
    choose(source, customId, values) {
        return this.use(source, { component_type: 3, custom_id: customId, values });
    }
    /** Runs a message command. */
    runOn(target, name) {
        const registered = messageCommandsOf(this.standIn.commands).find((each) => each.name === name);
        if (!registered)
            throw new ClientError(`There is no message command called ${name}.`);
        this.requireAvailable(registered, name);
        this.requireVisible(target);
        const command = { userId: this.user.id, name, options: {}, targetId: target.id };
        return this.standIn.interact({ type: INTERACTION.command, user: this.user, channel: this.channel, command }, {
            id: '1',
            name,
            type: MESSAGE_COMMAND,
            target_id: target.id,
            resolved: { messages: { [target.id]: described(target) } },
        });
    }
    /** Sends the form that `opening` was answered with. Fields that are left out keep what it opened with. */
    submit({ form, trigger }, values = {}) {
        if (!form)
            throw new ClientError('There is no form to send.');
        const fields = Object.entries(answersIn(form)).map(([id, atFirst]) => [id, values[id] ?? atFirst]);
        return this.sendForm(form.custom_id, Object.fromEntries(fields), trigger.source);
    }
    /** `source` is the message whose button or menu opened the form. */
    sendForm(formId, values, source) {
        const components = Object.entries(values).map(([custom_id, value]) => ({
            type: 18,
            component: typeof value === 'string' ? { type: 4, custom_id, value } : { type: 3, custom_id, values: value },
        }));
        return this.standIn.interact({ type: INTERACTION.submit, user: this.user, channel: this.channel, source }, { custom_id: formId, components });
    }
    use(source, data) {
        this.requireVisible(source);
        return this.standIn.interact({ type: INTERACTION.press, user: this.user, channel: this.channel, source }, data);
    }
    requireVisible({ onlyFor }) {
        if ((onlyFor ?? this.user.id) !== this.user.id)
            throw new ClientError('That message is private to someone else.');
    }
    command(line, values, focused) {
        const read = readLine(line, this.standIn.leaves);
        if (!read)
            throw new ClientError('There is no such command. Type / to see them all.');
        if (read.mistake && !focused)
            throw new ClientError(read.mistake);
        const given = {
            ...Object.fromEntries(read.typed.map(({ option, text }) => [option.name, text || undefined])),
            ...values,
        };
        const [name = '', subcommand] = read.leaf.name.split(' ');
        this.requireAvailable(slashCommandsOf(this.standIn.commands).find((each) => each.name === name), `/${name}`);
        const resolved = { users: {}, attachments: {} };
        const options = this.optionsOf(read.leaf, given, resolved, focused);
        const data = {
            id: '1',
            name,
            type: 1,
            resolved,
            options: subcommand ? [{ type: OPTION.subcommand, name: subcommand, options }] : options,
        };
        const command = {
            userId: this.user.id,
            name: read.leaf.name,
            line,
            options: Object.fromEntries(options.map((option) => [option.name, option.value])),
        };
        return this.standIn.interact({
            type: focused ? INTERACTION.autocomplete : INTERACTION.command,
            user: this.user,
            channel: this.channel,
            command,
        }, data);
    }
    requireAvailable(command, name) {
        const { guildId, userInstalled } = this.channel;
        if (guildId && !userInstalled)
            return;
        const { contexts = [0, 1], integration_types = [0] } = command ?? {};
        if (!contexts.includes(guildId ? 0 : userInstalled ? 2 : 1) ||
            !integration_types.includes(Number(Boolean(userInstalled)))) {
            throw new ClientError(`${name} is not available here.`);
        }
    }
    optionsOf({ options }, given, resolved, focused) {
        return options.flatMap((option) => {
            const { name, type } = option;
            const value = given[name];
            if (value === undefined && option.required && !focused) {
                throw new ClientError(`This command needs ${name}: ${option.description}.`);
            }
            if (value === undefined)
                return [];
            if (name === focused)
                return { name, type, value, focused: true };
            try {
                return { name, type, value: this.convert(option, value, resolved) };
            }
            catch (error) {
                // Autocomplete sends the other options only as far as they make sense.
                if (focused)
                    return [];
                throw error;
            }
        });
    }
    convert({ name, type, choices }, value, resolved) {
        if (type === OPTION.file) {
            if (typeof value !== 'object')
                throw new ClientError(`Attach a file for ${name}.`);
            const attachment = this.standIn.host(value);
            resolved.attachments[attachment.id] = attachment;
            return attachment.id;
        }
        const text = String(value);
        if (type === OPTION.user) {
            const user = [...this.standIn.users.values()].find((each) => each.id === text || `@${each.name}`.toLowerCase() === text.toLowerCase().replace(/^@?/, '@'));
            if (!user)
                throw new ClientError(`Nobody here is called ${text}.`);
            resolved.users[user.id] = { id: user.id, username: user.name, bot: user.bot };
            return user.id;
        }
        if (type === OPTION.boolean) {
            if (!/^(true|false|yes|no)$/i.test(text))
                throw new ClientError(`${name} is True or False.`);
            return /^[ty]/i.test(text);
        }
        if (type === OPTION.text) {
            return choices?.find((choice) => choice.name.toLowerCase() === text.toLowerCase())?.value ?? text;
        }
        if (!Number.isFinite(Number(text)))
            throw new ClientError(`${name} takes a number.`);
        return Number(text);
    }
}
