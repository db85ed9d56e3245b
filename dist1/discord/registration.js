import { createHash } from 'node:crypto';
import { ApplicationCommandOptionType, ApplicationCommandType, ApplicationIntegrationType, InteractionContextType, Routes, } from 'discord.js';
import { USUAL_LENGTH } from '../commands/framework/arguments.js';
import { commandGroups, messageCommands } from '../commands/index.js';
const TYPES = {
    text: ApplicationCommandOptionType.String,
    integer: ApplicationCommandOptionType.Integer,
    number: ApplicationCommandOptionType.Number,
    boolean: ApplicationCommandOptionType.Boolean,
    user: ApplicationCommandOptionType.User,
    file: ApplicationCommandOptionType.Attachment,
};
function optionDefinition([name, { type, description, required, choices, suggest, min, max }]) {
    const limits = type === 'text' ? { max_length: choices ? undefined : (max ?? USUAL_LENGTH) } : { min_value: min, max_value: max };
    const listed = choices?.map((choice) => ({ name: choice.name, value: choice.value }));
    return {
        type: TYPES[type],
        name,
        description,
        required,
        choices: listed,
        autocomplete: suggest && true,
        ...limits,
    };
}
const optionsOf = ({ options = {} }) => Object.entries(options).map(optionDefinition);
function groupDefinition({ name, description, anywhere, commands, }) {
    const { Guild, BotDM, PrivateChannel } = InteractionContextType;
    const { GuildInstall, UserInstall } = ApplicationIntegrationType;
    const bare = commands.find((command) => command.name === name);
    const subcommands = commands.map((command) => ({
        type: ApplicationCommandOptionType.Subcommand,
        name: command.name.slice(name.length + 1),
        description: command.description,
        options: optionsOf(command),
    }));
    return {
        type: ApplicationCommandType.ChatInput,
        name,
        description,
        contexts: anywhere ? [Guild, BotDM, PrivateChannel] : [Guild],
        integration_types: anywhere ? [GuildInstall, UserInstall] : [GuildInstall],
        options: bare ? optionsOf(bare) : subcommands,
    };
}
const messageDefinition = ({ name }) => ({
    type: ApplicationCommandType.Message,
    name,
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
});
export const definitions = () => [...commandGroups.map(groupDefinition), ...messageCommands.map(messageDefinition)];
export const listCommands = async (rest, applicationId) => (await rest.get(Routes.applicationCommands(applicationId), {
    query: new URLSearchParams({ with_localizations: 'true' }),
}));
/** Turning on Activities makes one, and Discord refuses any list that leaves it out. */
const isEntryPoint = ({ type }) => type === ApplicationCommandType.PrimaryEntryPoint;
/** Discord adds ids and defaults to what it is sent, so only names, descriptions and nesting are compared. */
const outline = (nodes = []) => nodes
    .map(({ name, description = '', options }) => `${name} ${description} (${outline(options)})`)
    .sort()
    .join();
export const areOurs = (listed) => outline(listed.filter((each) => !isEntryPoint(each))) === outline(definitions());
/** Registers the commands if they differ from Discord's list, or from those last sent. Says whether it did. */
export async function register(rest, applicationId, store, commits, force) {
    const ours = definitions();
    const fingerprint = createHash('sha256').update(JSON.stringify(ours)).digest('hex');
    const listed = await listCommands(rest, applicationId);
    if (!force && areOurs(listed) && store.settings.get('commands')?.value === fingerprint)
        return false;
    await rest.put(Routes.applicationCommands(applicationId), { body: [...ours, ...listed.filter(isEntryPoint)] });
    await commits.submit(() => store.settings.set('commands', fingerprint));
    return true;
}
