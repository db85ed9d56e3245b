import type { DiceSource } from '../dice/index.ts';
import type { GameRef, Rulebook } from '../rules/game.ts';
import { settingOf, sheetsRule } from '../rules/house-rules.ts';
import type { Queries, Store, Table } from '../store/index.ts';
import { Dialogue } from './dialogue.ts';
import type { Audience } from './disclose.ts';
import { type Author, Journal } from './journal/journal.ts';
import { npcBookFor, rulebookFor } from './rulebooks.ts';
import type { Throttle } from './throttle.ts';

export type Services = Readonly<{ store: Store; dice: DiceSource; now(): number; throttle: Throttle }>;

/** Who is asking, and where. */
export type Caller = Readonly<{
  userId: string;
  /** Null in a DM, and in a server that the bot is not in. */
  guildId: string | null;
  /** The channel or thread: a scene. */
  channelId: string;
  /** The channel itself, or a thread's parent: what a table is linked to. */
  homeId: string;
  channelName?: string;
  inPrivateThread?: boolean;
  managesChannels: boolean;
}>;

/** One interaction's view of the world. It loads what it is asked for, once. */
export class Context implements Author {
  readonly store: Queries;
  readonly journal: Journal;
  readonly userId: string;
  readonly homeId: string;
  readonly now: number;
  /** Things done on the way, such as opening a table, for the reply to mention. */
  readonly notices: string[] = [];
  dialogue = new Dialogue();
  /** The requests whose messages have just been looked for. */
  lookedFor?: ReadonlySet<number>;
  /** Why the bot could not post here by itself, if it could not. */
  obstacle?: () => string | undefined;
  /** The command has an option that says how a roll is made up, and a public answer would show it. */
  optionsRevealNumbers = false;
  private loaded: { table?: Table | null; gmGenerations?: readonly number[] } = {};

  constructor(
    readonly services: Services,
    readonly caller: Caller,
  ) {
    this.store = services.store;
    this.userId = caller.userId;
    this.homeId = caller.homeId;
    this.now = services.now();
    this.journal = new Journal(services.store, this, this.now);
  }

  get table(): Table | null {
    if (this.loaded.table === undefined) {
      this.loaded.table = (this.caller.guildId && this.store.tables.inChannel(this.caller.homeId)) || null;
    }
    return this.loaded.table;
  }

  get privateThreadId(): string | null {
    return this.caller.inPrivateThread ? this.caller.channelId : null;
  }

  get tableId(): number | null {
    return this.table?.id ?? null;
  }

  get gmGeneration(): number {
    return this.table?.gmGeneration ?? 0;
  }

  /** The caller as a reader of secrets. */
  get viewer(): Audience {
    if (!this.loaded.gmGenerations) {
      const gm = this.table && this.store.gms.get(this.table.id, this.userId);
      this.loaded.gmGenerations = gm?.active ? gm.gmGenerations : [];
    }
    return { userId: this.userId, gmGenerations: this.loaded.gmGenerations, channelId: this.caller.channelId };
  }

  get isGm(): boolean {
    return this.viewer.gmGenerations.length > 0;
  }

  /** Whether the caller is a player here, at a table whose sheets are locked. */
  get isLockedOut(): boolean {
    return this.table !== null && settingOf(sheetsRule, this.table) === 'locked' && !this.isGm;
  }

  bookFor(game: GameRef & Readonly<{ ownerId?: string | null }>): Rulebook {
    return game.ownerId === null ? npcBookFor(this, game) : rulebookFor(this, game);
  }

  /** Counts a chart or an export against the caller's allowance. */
  chargeCostlyWork(): void {
    this.services.throttle.spend(this.userId, this.now);
  }

  reload(): void {
    this.loaded = {};
  }
}

/** A context that is known to be at a table. */
export type TableContext = Context & Readonly<{ table: Table }>;

export const isAtTable = (ctx: Context): ctx is TableContext => ctx.table !== null;

/** Where a difficulty, a request or a fight made now belongs. */
export const sceneOf = ({ table, caller }: TableContext) => ({
  tableId: table.id,
  channelId: caller.channelId,
  homeId: caller.homeId,
});
