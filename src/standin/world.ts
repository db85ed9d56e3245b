export type User = Readonly<{ id: string; name: string; managesChannels?: boolean; bot?: boolean }>;

export type Channel = {
  readonly id: string;
  readonly name: string;
  /** Null for a DM. */
  readonly guildId: string | null;
  /** Makes it a thread. */
  readonly parentId?: string;
  /** For a thread. */
  readonly isPrivate?: boolean;
  /** The app is here only because a user added it to their account. */
  readonly userInstalled?: boolean;
  botPermissions?: bigint;
  deleted?: boolean;
};

export const APPLICATION_ID = '100000000000000001';

export const PERMISSIONS = {
  manageChannels: 1n << 4n,
  viewChannel: 1n << 10n,
  sendMessages: 1n << 11n,
  embedLinks: 1n << 14n,
  attachFiles: 1n << 15n,
  sendMessagesInThreads: 1n << 38n,
} as const;

export const USUAL_PERMISSIONS =
  Object.values(PERMISSIONS).reduce((all, bit) => all | bit) & ~PERMISSIONS.manageChannels;

const DISCORD_EPOCH = 1_420_070_400_000;
let lastId = 0n;

/** Grows with time like Discord's own, so none repeats after a restart. */
export function snowflake(): string {
  const now = BigInt(Date.now() - DISCORD_EPOCH) << 22n;
  lastId = now > lastId ? now : lastId + 1n;
  return String(lastId);
}

export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

export const invalid = (problem: string): ApiError => new ApiError(400, 50035, `Invalid Form Body: ${problem}`);

/** A map that forgets its oldest entries, so that a long run stays small. */
export class Recent<Value> extends Map<string, Value> {
  private readonly oldest = this.keys();

  constructor(private readonly capacity: number) {
    super();
  }

  override set(key: string, value: Value): this {
    super.set(key, value);
    // A live iterator, because starting a new one has to skip every deleted entry again.
    if (this.size > this.capacity) this.delete(this.oldest.next().value ?? key);
    return this;
  }
}
