import type { DiceSource } from '../dice/index.ts';
import { defaultRulebook, gameById } from '../games/registry.ts';
import type { Rulebook } from '../rules/game.ts';
import { settingOf, sheetsRule } from '../rules/house-rules.ts';
import type { Store, Table } from '../store/index.ts';
import { Dialogue } from './dialogue.ts';
import type { Audience } from './disclose.ts';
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
  managesChannels: boolean;
}>;

/** One interaction's view of the world. It loads what it is asked for, once. */
export class Context {
  readonly store: Store;
  readonly userId: string;
  readonly now: number;
  /** Things done on the way, such as opening a table, for the reply to mention. */
  readonly notices: string[] = [];
  dialogue = new Dialogue();
  /** The command has an option that says how a roll is made up, and a public answer would show it. */
  optionsRevealNumbers = false;
  /** The message whose button started this. */
  messageId: string | undefined;
  private loaded: { table?: Table | null; gmGenerations?: readonly number[] } = {};

  constructor(
    readonly services: Services,
    readonly caller: Caller,
  ) {
    this.store = services.store;
    this.userId = caller.userId;
    this.now = services.now();
  }

  get table(): Table | null {
    if (this.loaded.table === undefined) {
      this.loaded.table = (this.caller.guildId && this.store.tables.inChannel(this.caller.homeId)) || null;
    }
    return this.loaded.table;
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
    return { userId: this.userId, gmGenerations: this.loaded.gmGenerations };
  }

  get isGm(): boolean {
    return this.viewer.gmGenerations.length > 0;
  }

  /** Whether the caller is a player here, at a table whose sheets are locked. */
  get isLockedOut(): boolean {
    return this.table !== null && settingOf(sheetsRule, this.table) === 'locked' && !this.isGm;
  }

  /** The rules in force here for a game: the table's if it plays that game, else the usual ones. */
  bookFor(system: string): Rulebook {
    return this.table?.system === system ? rulebookOf(this.table) : defaultRulebook(gameById(system));
  }

  /** Where a difficulty, a request or a fight made now belongs. */
  sceneAt(table: Table): Readonly<{ tableId: number; channelId: string; homeId: string }> {
    return { tableId: table.id, channelId: this.caller.channelId, homeId: this.caller.homeId };
  }

  /** Counts a chart or an export against the caller's allowance. */
  chargeCostlyWork(): void {
    this.services.throttle.spend(this.userId, this.now);
  }

  /** After a change to the table or its GMs. */
  reload(): void {
    this.loaded = {};
  }
}

export const rulebookOf = ({ system, houseRules, homebrew }: Table): Rulebook => ({
  game: gameById(system),
  houseRules,
  homebrew,
});
