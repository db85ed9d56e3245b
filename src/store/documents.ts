import type { Expression, NamedRoll, Rolled } from '../dice/index.ts';
import type { Blow, Dying } from '../rules/combat/blows.ts';
import type { SettledPart } from '../rules/combat/damage.ts';
import type { Loss } from '../rules/combat/health.ts';
import type { Tag } from '../rules/judge.ts';
import type { Scale } from '../rules/lore.ts';
import type { Plan } from '../rules/plan.ts';
import type { Outcome } from '../rules/roll-rules.ts';
import type { Counter } from '../rules/sheet/sheet.ts';
import type { Choice } from '../text/refusal.ts';

// The shapes of the JSON columns. Stored rows outlive releases: change one only along with a migration.

export type Visibility = 'public' | 'gm' | 'blind' | 'private';

/** A roll as it was asked for. */
export type RollInput = Readonly<{
  kind: 'check' | 'attack' | 'dice';
  /** The skill, the weapon, or the notation. */
  what: string;
  as?: string;
  advantage?: number;
  disadvantage?: number;
  bonus?: number;
  ability?: string;
  /** As typed: a number, or a name such as Moderate. */
  difficulty?: string;
  target?: string;
  visibility?: Visibility;
  note?: string;
  /** The saved rolls that the notation used, as they were then. */
  saved?: readonly NamedRoll[];
}>;

/** What a roll was judged against. `setAt` and `note` are a GM's. */
export type Difficulty = Readonly<{
  rating: number;
  hidden: boolean;
  gmGeneration: number;
  setAt?: number;
  note?: string;
  /** For an attack, which of its target's defences this is. */
  defence?: string;
}>;

export type Payment = Readonly<{ counter: string; amount: number }>;

/** What an attack, damage or healing brings to its target, besides its total. */
export type Harm = Omit<Blow, 'type'> &
  Readonly<{
    /** For each roll of damage. */
    types: readonly (string | null)[];
    /** Damage that meets no defence, or healing that is temporary Health. */
    isPlain?: true;
    isTemporary?: true;
    isHalved?: true;
    /** For an attack that rolls to hit: the damage, and how that fell once it had hit. */
    onHit?: readonly Expression[];
    rolled?: Rolled;
    /** The attack's name is its owner's own words. */
    isOwn?: true;
    /** Its target has no Health to take it from, so the table says what it does. */
    isOnlyTold?: true;
    /** It waited for Apply. */
    waits?: true;
  }>;

export type RollDetail = Readonly<{
  gmGeneration: number;
  npc?: true;
  /** The address of its character's picture. */
  portrait?: string;
  plan: Plan;
  rolled: Rolled;
  difficulty?: Difficulty;
  outcome?: Outcome;
  tags?: readonly Tag[];
  /** The pushes that it could take next, each with its place among its game's. */
  offers?: readonly Readonly<{ index: number; name: string }>[];
  /** The pushes that it has taken, how the dice fell before any, and what they took from which counters. */
  pushed?: Readonly<{ names: readonly string[]; first: Rolled; paid: readonly Payment[] }>;
  /** The total of its last reroll, where that was no better and so does not stand. */
  passedOver?: number;
  /** Left out for an NPC that the roller had only heard of. */
  targetId?: number;
  harm?: Harm;
  /** One roll is recorded for each target, in a row. The first says how many follow, and they point back at it. */
  followers?: number;
  leaderId?: number;
  /** Its dice are those of an earlier target's roll. */
  isShared?: true;
}>;

/** What a roll did to its target. Its `Loss` is what it really took, which is what Void gives back. */
export type Hit = Loss &
  Readonly<{
    targetId: number;
    dyingBefore?: Dying;
    /** Format version 1 did not keep this. */
    report?: HitReport;
  }>;

/** `parts` are left out for healing, and where the GM adjusted the amount. The rest is how the target was left. */
export type HitReport = Readonly<{
  amount: number;
  parts?: readonly SettledPart[];
  isAdjusted?: true;
  health: Counter;
  temporary?: number;
  dying?: string;
  /** A save that the blow called for at once. */
  save?: Readonly<{ total: number; rating: number }>;
  npcGeneration?: number;
}>;

/** Without `characterId`, it is an NPC that the challenger named, and the GM has yet to roll for. */
export type ContestSide = Readonly<{ characterId?: number; skill: string; label: string }>;

/** `difficultyId` is the standing difficulty that its rolls use up, if it took one that lasts only so long. Those who failed one that `isDamaged` have taken its `damage`, or what the GM gave. */
type GroupRoll = Readonly<{
  difficulty?: Difficulty;
  difficultyId?: number;
  note?: string;
  damage?: string;
  isDamaged?: true;
}>;

/** What each kind of request holds. A `party` roll is one that the GM made for everyone. */
export type RequestKinds = Readonly<{
  request: GroupRoll;
  party: GroupRoll;
  lore: Readonly<{ topic: string; scale: Scale }>;
  contest: Readonly<{ sides: readonly ContestSide[] }>;
}>;

export type Combatant = Readonly<{
  characterId: number;
  /** The turn-order score and then its tie-breakers. */
  order: readonly number[];
  /** The first round in which it acts, if not the first. */
  from?: number;
  surprised?: true;
  ally?: true;
  hidden?: true;
  /** The Health that a player's character came in with. */
  health?: number;
}>;

/** What has been chosen in a builder. The sheet is worked out from this afresh at every press. */
export type BuildState = Readonly<{
  purpose: 'create' | 'level' | 'spend';
  name?: string;
  level?: number;
  /** A fingerprint of the stats that a level or a purchase starts from. */
  basis?: string;
  /** By the key of each step. */
  picks: Readonly<Record<string, readonly string[]>>;
  faces: Readonly<Record<string, readonly number[]>>;
  /** The key of the step that is shown, and the page of its options. Null is the review at the end. */
  shown: string | null;
  page: number;
}>;

/** A command's options. An object is what was read from a file. */
export type Args = Readonly<Record<string, string | number | boolean | object | undefined>>;
/** By question. One under an option's name fills that option in. */
export type Answers = Readonly<Record<string, string | number>>;
/** What was chosen in a field's menu has a line for each value. */
export type FormFields = Readonly<Record<string, string>>;

/** A command, or a button or menu with the ids that it carries, and all that its caller has been asked so far. */
export type Invocation = Readonly<{
  route: string;
  args: Args;
  ids?: readonly number[];
  /** What was chosen in a menu. */
  values?: readonly string[];
  answers?: Answers;
  fields?: FormFields;
}>;

export type Field = Readonly<{
  key: string;
  label: string;
  hint?: string;
  value?: string;
  placeholder?: string;
  long?: boolean;
  optional?: boolean;
  /** Makes it a menu, from which `most` can be chosen. */
  choices?: readonly Pick<Choice, 'name' | 'value'>[];
  most?: number;
}>;
export type Form = Readonly<{ title: string; fields: readonly Field[] }>;

/** An invocation to run again, once a button has added one of `choices` or a form has added its fields. */
export type Conversation = Readonly<{ invocation: Invocation; choices?: readonly Answers[]; form?: Form }>;

/** A public message that follows what it shows: a roll, a tally, a turn order, a request for a seat or a clock. */
export type Live = Readonly<{ kind: 'roll' | 'request' | 'fight' | 'seatRequest' | 'clock'; id: number }>;

export type Place = Readonly<{ channelId: string; messageId: string }>;

/** `lastPlace` is where it was shown, for a thing that has been removed. */
export type Redraw = Readonly<{ live: Live; lastPlace?: Place }>;

/** What a channel has yet to be shown of one interaction. */
export type Owed = Readonly<{
  interactionId: string;
  channelId: string;
  /** Its user may have been told that it failed. */
  isUnanswered?: boolean;
  /** A live message is drawn afresh when it is sent. Any other keeps its words, until someone's data is deleted. */
  post?: Readonly<{
    live?: Live;
    /** The card before it, which is left with the `words`. */
    replaces?: Place;
    words?: Readonly<{ content: string; embeds?: object[] }>;
  }>;
  redraws?: readonly Redraw[];
}>;
