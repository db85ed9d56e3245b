import { ApplicationCommandOptionType, ApplicationCommandType, ChannelType, InteractionType, MessageFlags, PermissionFlagsBits, } from 'discord.js';
import { readCustomId } from '../views/buttons.js';
const THREADS = [
    ChannelType.AnnouncementThread,
    ChannelType.PublicThread,
    ChannelType.PrivateThread,
];
export const grants = (permissions, permission) => (BigInt(permissions ?? 0) & (permission | PermissionFlagsBits.Administrator)) !== 0n;
export function readInteraction(raw, servers) {
    const userId = (raw.member?.user ?? raw.user)?.id;
    const channel = raw.channel;
    const asked = readData(raw);
    if (!userId || !channel || !asked)
        return undefined;
    // Outside a thread, parent_id is the channel's category.
    const inThread = THREADS.includes(channel.type);
    const owners = raw.authorizing_integration_owners;
    const isOnlyUserInstalled = owners?.[1] !== undefined && owners[0] === undefined;
    const caller = {
        userId,
        guildId: isOnlyUserInstalled ? null : (raw.guild_id ?? null),
        channelId: channel.id,
        homeId: (inThread && channel.parent_id) || channel.id,
        channelName: (!inThread && channel.name) || undefined,
        inPrivateThread: channel.type === ChannelType.PrivateThread,
        managesChannels: grants(raw.member?.permissions, PermissionFlagsBits.ManageChannels),
    };
    const { input, focused, upload, namesBot } = asked;
    return {
        id: raw.id,
        token: raw.token,
        applicationId: raw.application_id,
        caller,
        input,
        focused,
        upload,
        namesBot,
        inThread,
        botPermissions: raw.app_permissions,
        isBotMember: caller.guildId !== null && servers.has(caller.guildId),
    };
}
function readData(raw) {
    switch (raw.type) {
        case InteractionType.ApplicationCommand:
            return raw.data.type === ApplicationCommandType.Message
                ? { input: { route: raw.data.name, args: { message: raw.data.target_id } } }
                : readCommand(raw.data);
        case InteractionType.ApplicationCommandAutocomplete:
            return readCommand(raw.data);
        case InteractionType.MessageComponent:
            return {
                input: {
                    ...readCustomId(raw.data.custom_id),
                    args: {},
                    values: 'values' in raw.data ? raw.data.values : undefined,
                    pressed: readPressed(raw.message, raw.data.custom_id),
                },
            };
        case InteractionType.ModalSubmit:
            return {
                input: {
                    ...readCustomId(raw.data.custom_id),
                    args: {},
                    fields: readFields(raw),
                    pressed: raw.message && readPressed(raw.message),
                },
            };
        default:
            return undefined;
    }
}
function readCommand({ name, options = [], resolved }) {
    const [first] = options;
    if (first?.type === ApplicationCommandOptionType.Subcommand) {
        return readCommand({ name: `${name} ${first.name}`, options: first.options, resolved });
    }
    const args = {};
    const asked = { input: { route: name, args } };
    for (const option of options) {
        if (!('value' in option))
            continue;
        if (option.type === ApplicationCommandOptionType.Attachment) {
            const attachment = resolved?.attachments?.[option.value];
            asked.upload = attachment && { option: option.name, attachment };
            continue;
        }
        args[option.name] = option.value;
        if ('focused' in option && option.focused)
            asked.focused = option.name;
        if (option.type === ApplicationCommandOptionType.User && resolved?.users?.[option.value]?.bot) {
            asked.namesBot = true;
        }
    }
    return asked;
}
function readPressed({ id, flags = 0, components = [] }, customId) {
    const inRows = components.flatMap((row) => ('components' in row ? row.components : []));
    const buttonIds = inRows.flatMap((each) => ('custom_id' in each ? String(each.custom_id) : []));
    const menu = inRows.find((each) => 'options' in each && 'custom_id' in each && each.custom_id === customId);
    return {
        messageId: id,
        isPrivate: (flags & MessageFlags.Ephemeral) !== 0,
        buttonIds,
        offered: menu && { values: menu.options.map(({ value }) => value), most: menu.max_values ?? 1 },
    };
}
function readFields({ data }) {
    const inputs = data.components.flatMap((each) => ('component' in each ? [each.component] : []));
    return Object.fromEntries(inputs.map((input) => [input.custom_id, 'values' in input ? input.values.join('\n') : String(input.value ?? '')]));
}
