import type { ZodType } from 'zod';
import type { Expression, Rounding } from '../dice/index.ts';
import type { Named, NameIndex } from '../text/names.ts';
import type { Problem, Problems } from '../text/refusal.ts';
import type { Advanced, Offer, Purchase } from './advancement.ts';
import type { Steps } from './building/steps.ts';
import type { Blow, Dying, Felling, Protection } from './combat/blows.ts';
import type { GameCondition } from './combat/condition.ts';
import type { Band, Outcome, RollRules } from './roll-rules.ts';
import type { SheetField } from './sheet/fields.ts';
import type { Attack, Counter, Effect, Sheet } from './sheet/sheet.ts';
import type { Entry, Section } from './sheet/shown.ts';
import type { Adjustments, Modifier, RollDraft, Subject, Unavailable, Undecided } from './subjects.ts';

// What a game implements. These types share a file because each is handed a `Rulebook`, which holds the `Game`.

/**
 * All that the bot knows of a game. `Stats` is the game's part of a sheet: inputs only, with everything derived
 * computed on demand. A game plans rolls and never makes them.
 */
export interface Game<Stats = unknown> extends Named {
  readonly shortName: string;
  /** For a game from a file that someone added: which version of it this is. */
  readonly edition?: string;
  /** Its rolls judge themselves, and have no use for a difficulty. */
  readonly ignoresDifficulty?: boolean;
  /** What a check's `ability` may name; empty where it may not. */
  readonly abilities: NameIndex<Named>;
  readonly hasAdvantage: boolean;
  readonly ladder: readonly Readonly<{ name?: string; rating: number }>[];
  readonly houseRules: readonly HouseRule[];
  readonly guide: Guide;
  readonly sheets: SheetRules<Stats>;

  /** Everything that can be checked. */
  skills(book: Rulebook): NameIndex<Subject>;
  plan(
    stats: Stats,
    subject: Subject,
    adjustments: Adjustments,
    book: Rulebook,
    counters: readonly Counter[],
  ): RollDraft | Undecided<Stats> | Unavailable;
  /** How a kind of roll that a plan's `ruling` names is judged. */
  rollRules?(roll: string): RollRules | undefined;
  defaultBands(rating: number): readonly Band[];
  /** A check to roll, or a score to compare. The highest goes first, unless `lowestFirst`. */
  turnOrder(
    stats: Stats,
    book: Rulebook,
  ): Readonly<({ skill: string } | { score: number }) & { lowestFirst?: boolean }>;
  /** The skill behind a subject, such as a weapon's: effects on that skill touch it too. */
  parentOf?(stats: Stats, subject: Subject): string | undefined;
  /** Effects that the rules themselves put on a roll, such as a wound's. */
  ruleEffects?(sheet: Sheet<Stats>, subject: Subject, book: Rulebook): readonly Effect[];

  readonly building: Building<Stats>;
  readonly combat: Combat<Stats>;
  readonly advancement?: Advancement<Stats>;
  readonly homebrew?: HomebrewRules;
}

/** Which game a table or a character is of. `edition` is null for one that comes with the bot. */
export type GameRef = Readonly<{ system: string; edition: string | null }>;

/** A game as one table plays it. */
export type Rulebook = Readonly<{
  game: Game;
  houseRules: Readonly<Record<string, string>>;
  homebrew: readonly Homebrew[];
}>;

/** Values are stored as text in a standard form, and only where they differ from `usual`. */
export type HouseRule<Value extends string = string> = Named &
  Readonly<{
    description: string;
    usual: Value;
    suggestions: readonly string[];
    read(typed: string, current: string): Value;
  }>;

/** One pass over a sheet's text, which collects its problems. */
export interface Reading<Stats = unknown> extends Problems {
  readonly book: Rulebook;
  /** The sheet being changed, or nothing for a new character. */
  readonly previous: Stats | undefined;
  /** Notes that the text gives this value, and refuses a second one that differs. */
  claim<T>(name: string, value: T): T;
  gave(name: string): boolean;
  each(entries: readonly string[], read: (entry: string) => void): void;
}

/** A published creature, as the entries that make its sheet. `unplaced` names what looks like an entry, but is only in the prose. */
export type StatBlock = Readonly<{
  name?: string;
  entries: readonly string[];
  prose: readonly string[];
  unplaced: readonly string[];
}>;

export interface SheetRules<Stats> {
  readonly schema: ZodType<Stats>;
  /** All that the game's part of a sheet holds, and the counters and money that its players keep. */
  fields(book: Rulebook): NameIndex<SheetField>;
  /** A character with nothing entered and nothing to spend. */
  blank(): Stats;
  read(base: Stats, entries: readonly string[], reading: Reading<Stats>): Stats;
  /** The creatures in a text that is laid out as the game publishes them. None, if it is anything else. */
  readStatBlocks?(text: string, book: Rulebook): StatBlock[];
  /** Skills are most of a long sheet. Where this says that they read and hold the same, the next two are told to leave them out. */
  haveSameSkills?(a: Stats, b: Stats): boolean;
  write(stats: Stats, book: Rulebook, withSkills?: boolean): Entry[];
  /** Whatever lies outside the game's bounds. Each says what it is `about`. */
  problems(stats: Stats, book: Rulebook, withSkills?: boolean): Problem[];
  /** In place of those, where an export may come from a version with other bounds. */
  exportProblems?(stats: Stats, book: Rulebook): Problem[];
  /** The counters that follow from the stats, as a new character has them. */
  counters?(stats: Stats, book: Rulebook): Counter[];
  /** How low a counter goes, if not to 0. */
  lowestOf?(counter: string): number | undefined;
  /** What in a change only a GM may do at a table, however open its sheets. */
  gmOnly?(before: Stats, after: Stats, book: Rulebook): string[];
  /** What else moves when the stats do, in an edit that does not give Health. */
  follow?(before: Sheet<Stats>, after: Sheet<Stats>): Sheet<Stats>;
  headline(stats: Stats): string;
  /** A line or two of the numbers that a player is asked for most. */
  keyNumbers(stats: Stats, book: Rulebook): string[];
  /** `roll` previews a subject with the character's effects, as in `3d10+2.5`. */
  describe(stats: Stats, book: Rulebook, roll: (subject: Subject) => string): Section[];
  /** Those of some subjects that this character is good at, best first. */
  highlights(stats: Stats, subjects: readonly Subject[]): Subject[];
  /** A value for `@name` in free dice. */
  value(stats: Stats, name: string, book: Rulebook): number | undefined;
}

export interface Weapons<Stats> {
  in(book: Rulebook): NameIndex<Subject>;
  isRanged(stats: Stats, weapon: Subject): boolean;
  ammunitionOf(weaponId: string): string | undefined;
}

/** For a game whose attacks roll to hit, and roll their damage only then. */
export interface ToHit<Stats> {
  /** For an attack that names none. */
  usualSkill(isRanged: boolean, book: Rulebook): Subject | undefined;
  /** What the roll has to reach: a number, or a roll of the target's. Nothing, where it judges itself. */
  defence(target: Sheet<Stats>, book: Rulebook): Modifier | Readonly<{ roll: Subject }> | undefined;
  hits(outcome: Outcome): boolean;
  /** Whether these faces are marked critical, beside the outcome. */
  isCritical?(faces: readonly number[]): boolean;
  /** How many times over the dice of damage are rolled. */
  diceTimes?(outcome: Outcome): number;
}

export interface DyingSaves<Stats> {
  /** How many make a character stable, and how many end the saves. */
  readonly successes: number;
  readonly failures: number;
  subject(stats: Stats, book: Rulebook): Subject;
  /** After a blow that fells, or that lands on one who was dying `before`. */
  afterBlow(blow: Felling, before: Dying | undefined): Dying & Readonly<{ savesAtOnce?: boolean }>;
}

/** Rolls for a rest, in public. `what` says what the dice are for. */
export type RestDice = (count: number, sides: number, what: string) => number;

export type RestKind<Stats = unknown> = Named &
  Readonly<{
    /** A house rule that has to be set first. */
    needs?: HouseRule;
    /** It refuses where the rules allow this character no such rest. */
    restore(sheet: Sheet<Stats>, roll: RestDice, book: Rulebook): Sheet<Stats>;
  }>;

export interface Combat<Stats> {
  /** Without these, a type is any one word. */
  readonly damageTypes?: NameIndex<Named>;
  readonly conditions: NameIndex<GameCondition>;
  /** What anyone at 0 Health has, and anyone who is surprised. */
  readonly whenDown?: GameCondition;
  readonly whenSurprised?: GameCondition;
  /** Those who join a fight that is under way act once the round ends. */
  readonly latecomersWait?: boolean;
  readonly weapons?: Weapons<Stats>;
  /** For someone with no attack: a weapon's id, or an attack. */
  readonly bareHands?: string | Attack;
  readonly toHit?: ToHit<Stats>;
  /** An attack's own dice, as this game rolls them. */
  damageDice?(dice: Expression, adjustments: Adjustments, book: Rulebook): Pick<RollDraft, 'dice' | 'reasons'>;
  protection(target: Sheet<Stats>, blow: Blow, book: Rulebook): Protection | undefined;
  readonly halves: Rounding;
  /** Its sheets have no Health, unless one is given some. */
  readonly lacksHealth?: boolean;
  /** The name of any state that Health alone puts a character in. */
  wound?(sheet: Sheet<Stats>, book: Rulebook): string | undefined;
  /** What a player's character is at 0 Health. */
  readonly dying: Readonly<{ name: string; saves?: DyingSaves<Stats> }>;
  readonly rests: readonly RestKind<Stats>[];
}

export interface Advancement<Stats> {
  award(stats: Stats, amount: number): Stats;
  level(stats: Stats, choice: string | undefined): Advanced<Stats>;
  skill(stats: Stats, purchase: Purchase, book: Rulebook): Advanced<Stats>;
  expertise(stats: Stats, purchase: Purchase, book: Rulebook): Advanced<Stats>;
  levelOffers(stats: Stats): Offer[];
  skillOffers(stats: Stats, book: Rulebook): Offer[];
  expertiseOffers(stats: Stats, book: Rulebook): Offer[];
  statisticOffers(stats: Stats, skill: string, book: Rulebook): Offer[];
  /** What is still unspent or unchosen. */
  pending(stats: Stats): string[];
}

/** How a sheet is made and grown by tapping. Each of these puts its choices to `steps`, and gives the sheet that follows. */
export interface Building<Stats> {
  /** 1, in a game without levels. */
  readonly highestLevel: number;
  create(steps: Steps, level: number, book: Rulebook): Sheet<Stats>;
  levelUp(steps: Steps, sheet: Sheet<Stats>, book: Rulebook): Sheet<Stats>;
  /** For a game with points to spend. */
  spend?(steps: Steps, sheet: Sheet<Stats>, book: Rulebook): Sheet<Stats>;
}

export type Homebrew = Readonly<{
  type: 'skill' | 'weapon';
  id: string;
  name: string;
  /** A skill's section, or a weapon's category. */
  group: string;
  /** For a skill with a choice of several, the first is the untrained one. */
  abilities: readonly string[];
  die?: number;
  /** Set while it is a secret of the GMs of that generation. */
  gmGeneration?: number;
}>;

type HomebrewRequest = Named & Readonly<{ group?: string; abilities: readonly string[]; die?: number }>;

export interface HomebrewRules {
  readonly abilities: NameIndex<Named>;
  groups(type: Homebrew['type']): NameIndex<Named>;
  /** Completes a request from the entry that it corrects, or refuses it. */
  skill(request: HomebrewRequest, book: Rulebook): Homebrew;
  weapon?(request: HomebrewRequest, book: Rulebook): Homebrew;
}

/** The words behind `/help` and the rules page. */
export type Guide = Readonly<{
  source: string;
  example: string;
  entries: readonly string[];
  rules: readonly string[];
  rulings: readonly string[];
  uncertain: readonly string[];
}>;
