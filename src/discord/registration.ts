import { createHash } from 'node:crypto';
import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type REST,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Routes,
} from 'discord.js';
import { USUAL_LENGTH } from '../commands/framework/arguments.ts';
import type { Command, CommandGroup, Option } from '../commands/framework/command.ts';
import { commandGroups } from '../commands/index.ts';
import type { CommitQueue } from '../store/commits.ts';
import type { Store } from '../store/index.ts';

const TYPES = {
  text: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  number: ApplicationCommandOptionType.Number,
  boolean: ApplicationCommandOptionType.Boolean,
  user: ApplicationCommandOptionType.User,
  file: ApplicationCommandOptionType.Attachment,
} as const;

function optionDefinition([name, { type, description, required, choices, suggest, min, max }]: [string, Option]) {
  const limits =
    type === 'text' ? { max_length: choices ? undefined : (max ?? USUAL_LENGTH) } : { min_value: min, max_value: max };
  const listed = choices?.map((choice) => ({ name: choice.name, value: choice.value }));
  return {
    type: TYPES[type],
    name,
    description,
    required,
    choices: listed,
    autocomplete: suggest && true,
    ...limits,
  } as APIApplicationCommandBasicOption;
}

const optionsOf = ({ options = {} }: Command) => Object.entries(options).map(optionDefinition);

function groupDefinition({
  name,
  description,
  anywhere,
  commands,
}: CommandGroup): RESTPostAPIChatInputApplicationCommandsJSONBody {
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const bare = commands.find((command) => command.name === name);
  const subcommands = commands.map((command) => ({
    type: ApplicationCommandOptionType.Subcommand as const,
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

export const definitions = () => commandGroups.map(groupDefinition);

/** Registers the commands if they differ from those last sent for this application. Says whether it did. */
export async function register(
  rest: REST,
  applicationId: string,
  store: Store,
  commits: CommitQueue,
  force: boolean,
): Promise<boolean> {
  const body = definitions();
  const fingerprint = `${applicationId} ${createHash('sha256').update(JSON.stringify(body)).digest('hex')}`;
  if (!force && store.settings.get('commands')?.value === fingerprint) return false;
  await rest.put(Routes.applicationCommands(applicationId), { body });
  await commits.submit(() => store.settings.set('commands', fingerprint));
  return true;
}
