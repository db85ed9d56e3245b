import type { Homebrew } from '../rules/game.ts';
import type { EntryChange } from '../rules/sheet/changes.ts';
import type { RequestKinds } from './documents.ts';

// What the journal stores. It holds facts, which are put into words when they are shown.

export type ThingKind =
  | 'table'
  | 'channel'
  | 'gm'
  | 'character'
  | 'seatRequest'
  | 'difficulty'
  | 'request'
  | 'fight'
  | 'roll'
  | 'stash'
  | 'clock'
  | 'savedRoll'
  | 'prepared'
  | 'ownGame';

/** Any player may `play`, even where sheets are locked, and may `edit` only where they are open. */
export type Right = 'play' | 'edit' | 'gm';

/** Each kind of action, and the right that it takes to undo one. */
export const UNDO_RIGHTS = {
  creation: 'play',
  purchase: 'play',
  'weapon choice': 'play',
  'counter move': 'play',
  'item move': 'play',
  words: 'play',
  rename: 'play',
  switch: 'play',
  'seat request': 'play',
  'saved roll': 'play',
  library: 'play',
  next: 'play',
  condition: 'play',
  rest: 'play',
  edit: 'edit',
  level: 'edit',
  'npc creation': 'gm',
  award: 'gm',
  rules: 'gm',
  difficulty: 'gm',
  request: 'gm',
  fight: 'gm',
  clock: 'gm',
  // These come from dice, so a player can't take them back.
  'rolled level': 'gm',
  contest: 'gm',
  hit: 'gm',
  'rolled rest': 'gm',
  void: 'gm',
  'contest answer': 'never',
  'party roll': 'never',
  push: 'never',
  // People have seen these, or have to agree to the way back.
  reveal: 'never',
  share: 'never',
  gift: 'never',
  seat: 'never',
  deletion: 'never',
  table: 'never',
  import: 'never',
  gms: 'never',
  // The version before may be gone.
  game: 'never',
  undo: 'never',
  upkeep: 'never',
} as const satisfies Record<string, Right | 'never'>;

/** A change that format version 1 logged carries its own text and right. */
export type ActionKind = keyof typeof UNDO_RIGHTS | 'version 1';

export type Fields = Readonly<Record<string, unknown>>;

/** `sceneId` is the channel or thread of a difficulty, a request or a fight. */
export type Fact = Readonly<{ sceneId?: string }> &
  Readonly<
    | { type: 'text'; text: string }
    | { type: 'character'; event: 'created' | 'deleted' | 'left'; name: string }
    | { type: 'joined'; name: string; changes: readonly EntryChange[] }
    | { type: 'renamed'; from: string; to: string }
    | { type: 'sheet'; name: string; changes: readonly EntryChange[] }
    | {
        type: 'table';
        event: 'opened' | 'closed' | 'reopened' | 'deleted' | 'bot removed' | 'bot added' | 'new edition';
      }
    | { type: 'stash'; changes: readonly EntryChange[] }
    | { type: 'house rule'; name: string; from: string; to: string }
    | {
        type: 'homebrew';
        event: 'added' | 'corrected' | 'removed';
        kind: Homebrew['type'];
        name: string;
        traits: string;
        gmGeneration?: number;
      }
    | { type: 'channel'; event: 'linked' | 'unlinked'; channelId: string }
    | { type: 'gm'; event: 'added' | 'removed'; userId: string }
    | { type: 'difficulty set'; rating?: number; hidden: boolean; gmGeneration: number }
    | { type: 'difficulty cleared' }
    | {
        type: 'request';
        event: 'opened' | 'closed' | 'reopened' | 'withdrawn';
        kind: keyof RequestKinds;
        about: string;
      }
    | { type: 'fight'; event: 'started' | 'ended' | 'reordered' }
    | { type: 'fighters'; event: 'added' | 'removed'; npcs: readonly string[]; players: number }
    | { type: 'turn'; round: number }
    | { type: 'roll'; event: 'voided' | 'restored' | 'revealed' | 'applied' | 'lifted' | 'pushed'; rollId: number }
    | { type: 'game'; event: 'added' | 'removed'; name: string }
    | ({ type: 'clock'; event: 'added' | 'ticked' | 'revealed' | 'removed' } & ClockFace)
    | { type: 'library'; event: 'saved' | 'removed'; name: string }
    | { type: 'saved roll'; event: 'saved' | 'removed'; name: string }
  >;

export type ClockFace = Readonly<{ name: string; filled: number; size: number }>;

/** What a recap tells of. Each is kept with the touch of the thing that it is about, and so has the same readers. */
export type Moment = Readonly<
  | { type: 'fight'; rounds: number; foes: readonly string[]; fallen: readonly string[] }
  | { type: 'fall'; name: string; state: 'down' | 'dead' | 'void' }
  | { type: 'level'; name: string; of: string; level: string }
  | { type: 'loot'; item: string; count: number }
  | { type: 'lore'; topic: string; known: readonly string[] }
  | ({ type: 'clock' } & ClockFace)
>;
