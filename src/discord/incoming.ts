import type { APIStringSelectComponent } from 'discord.js';
import {
  type APIApplicationCommandInteractionDataOption,
  type APIAttachment,
  type APIInteraction,
  type APIMessage,
  type APIModalSubmitInteraction,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ChannelType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord.js';
import type { Input, Pressed } from '../commands/framework/command.ts';
import type { Caller } from '../play/context.ts';
import { readCustomId } from '../views/buttons.ts';

/** An interaction, reduced to what the bot uses. */
export type Incoming = Readonly<{
  id: string;
  token: string;
  applicationId: string;
  caller: Caller;
  input: Input;
  /** For autocomplete, the option being typed. */
  focused?: string;
  upload?: Readonly<{ option: string; attachment: APIAttachment }>;
  /** A user option names a bot. */
  namesBot?: boolean;
  inThread: boolean;
  botPermissions: string;
  /** False in a server that has only the commands. */
  isBotMember: boolean;
}>;

const THREADS: readonly number[] = [
  ChannelType.AnnouncementThread,
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
];

export const grants = (permissions: string | undefined, permission: bigint): boolean =>
  (BigInt(permissions ?? 0) & (permission | PermissionFlagsBits.Administrator)) !== 0n;

export function readInteraction(raw: APIInteraction, servers: ReadonlySet<string>): Incoming | undefined {
  const userId = (raw.member?.user ?? raw.user)?.id;
  const channel = raw.channel as
    | { id: string; type: number; name?: string | null; parent_id?: string | null }
    | undefined;
  const asked = readData(raw);
  if (!userId || !channel || !asked) return undefined;
  // Outside a thread, parent_id is the channel's category.
  const inThread = THREADS.includes(channel.type);
  const owners = raw.authorizing_integration_owners;
  const isOnlyUserInstalled = owners?.[1] !== undefined && owners[0] === undefined;
  const caller: Caller = {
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

type Asked = Pick<Incoming, 'input' | 'focused' | 'upload' | 'namesBot'>;

function readData(raw: APIInteraction): Asked | undefined {
  switch (raw.type) {
    case InteractionType.ApplicationCommand:
      return raw.data.type === ApplicationCommandType.Message
        ? { input: { route: raw.data.name, args: { message: raw.data.target_id } } }
        : readCommand(raw.data as CommandData);
    case InteractionType.ApplicationCommandAutocomplete:
      return readCommand(raw.data as CommandData);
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

type CommandData = Readonly<{
  name: string;
  options?: APIApplicationCommandInteractionDataOption[];
  resolved?: { attachments?: Record<string, APIAttachment>; users?: Record<string, { bot?: boolean }> };
}>;

function readCommand({ name, options = [], resolved }: CommandData): Asked {
  const [first] = options;
  if (first?.type === ApplicationCommandOptionType.Subcommand) {
    return readCommand({ name: `${name} ${first.name}`, options: first.options, resolved });
  }
  const args: Record<string, string | number | boolean> = {};
  const asked: { -readonly [Key in keyof Asked]: Asked[Key] } = { input: { route: name, args } };
  for (const option of options) {
    if (!('value' in option)) continue;
    if (option.type === ApplicationCommandOptionType.Attachment) {
      const attachment = resolved?.attachments?.[option.value];
      asked.upload = attachment && { option: option.name, attachment };
      continue;
    }
    args[option.name] = option.value;
    if ('focused' in option && option.focused) asked.focused = option.name;
    if (option.type === ApplicationCommandOptionType.User && resolved?.users?.[option.value]?.bot) {
      asked.namesBot = true;
    }
  }
  return asked;
}

function readPressed({ id, flags = 0 as MessageFlags, components = [] }: APIMessage, customId?: string): Pressed {
  const inRows = components.flatMap((row): object[] => ('components' in row ? row.components : []));
  const buttonIds = inRows.flatMap((each) => ('custom_id' in each ? String(each.custom_id) : []));
  const menu = inRows.find(
    (each): each is APIStringSelectComponent => 'options' in each && 'custom_id' in each && each.custom_id === customId,
  );
  return {
    messageId: id,
    isPrivate: (flags & MessageFlags.Ephemeral) !== 0,
    buttonIds,
    offered: menu && { values: menu.options.map(({ value }) => value), most: menu.max_values ?? 1 },
  };
}

function readFields({ data }: APIModalSubmitInteraction): Record<string, string> {
  const inputs = data.components.flatMap((each) => ('component' in each ? [each.component] : []));
  return Object.fromEntries(
    inputs.map((input) => [input.custom_id, 'values' in input ? input.values.join('\n') : String(input.value ?? '')]),
  );
}
