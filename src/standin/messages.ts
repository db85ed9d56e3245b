import {
  checked,
  checkUploads,
  type Embed,
  EPHEMERAL,
  type MessageBody,
  messageSchema,
  type Row,
  type Upload,
} from './message-rules.ts';
import { APPLICATION_ID, ApiError, Recent, snowflake } from './world.ts';

type Attached = Upload & Readonly<{ id: string; description?: string }>;

export type Posted = {
  readonly id: string;
  readonly channelId: string;
  /** The one reader of a private message. */
  readonly onlyFor: string | null;
  /** The command that this answers. Anyone who can see the message can read its options. */
  readonly command?: Readonly<{
    userId: string;
    name: string;
    options: Readonly<Record<string, unknown>>;
    /** As it was typed. Messages that version 0.1.0 kept have none. */
    line?: string;
    /** The message that a message command was run on. */
    targetId?: string;
  }>;
  content: string;
  embeds: Embed[];
  components: Row[];
  files: Attached[];
  /** Who was notified: user ids, `everyone` or `roles`. */
  pings: string[];
  isLoading: boolean;
};

export type Sent = Readonly<{ body: unknown; uploads: readonly Upload[] }>;
type Origin = Pick<Posted, 'channelId' | 'onlyFor' | 'command'>;

export const unknownMessage = (): ApiError => new ApiError(404, 10008, 'Unknown Message');

/** A message as Discord gives it to a bot. */
export const described = ({ id, channelId, onlyFor, content, embeds, components }: Posted): object => ({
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
  readonly byId: Recent<Posted>;
  /** The server's AutoMod refuses a public message that holds this. */
  blockedWords: RegExp | undefined;

  constructor(
    capacity: number,
    private readonly tell: (event: 'message' | 'removal', message: Posted) => void,
  ) {
    this.byId = new Recent(capacity);
  }

  visibleTo(userId: string, channelId: string): Posted[] {
    return [...this.byId.values()].filter(
      (each) => each.channelId === channelId && (each.onlyFor ?? userId) === userId,
    );
  }

  /** Without `sent`, the "thinking" placeholder of a deferred answer. */
  create({ channelId, onlyFor, command }: Origin, sent?: Sent): Posted {
    const message: Posted = {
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
    if (sent) write(message, this.moderated(message, sent));
    this.byId.set(message.id, message);
    this.tell('message', message);
    return message;
  }

  edit(message: Posted | undefined, sent: Sent): Posted {
    if (!message || !this.byId.has(message.id)) throw unknownMessage();
    write(message, this.moderated(message, sent));
    this.tell('message', message);
    return message;
  }

  remove(message: Posted): void {
    this.byId.delete(message.id);
    this.tell('removal', message);
  }

  private moderated({ onlyFor }: Posted, sent: Sent): Sent {
    if (!onlyFor && this.blockedWords?.test(JSON.stringify(sent.body))) {
      throw new ApiError(400, 200000, 'Message was blocked by automatic moderation');
    }
    return sent;
  }
}

function write(message: Posted, { body, uploads }: Sent): void {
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

function pingsOf(
  content: string,
  { allowed_mentions: allowed = { parse: ['users', 'roles', 'everyone'] } }: MessageBody,
): string[] {
  if (!content.includes('@')) return [];
  const users = [...content.matchAll(/<@!?(\d+)>/g)].flatMap(([, id = '']) =>
    allowed.parse?.includes('users') || allowed.users?.includes(id) ? id : [],
  );
  const everyone = allowed.parse?.includes('everyone') && /@(everyone|here)/.test(content) ? ['everyone'] : [];
  return [...users, ...everyone, ...(allowed.parse?.includes('roles') && content.includes('<@&') ? ['roles'] : [])];
}
