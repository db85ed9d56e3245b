import { type Rolled, tidy } from '../dice/index.ts';
import type { Outcome } from '../rules/game.ts';
import type { Plan } from '../rules/plan.ts';
import { counterValue, healthInWords, healthOf } from '../rules/sheet/counters.ts';
import type { Change, Character, Listing, Roll, Visibility } from '../store/index.ts';

// Every decision about who may see what is in this file.

/** A reader: who they are, and which eras of this table's secrets they hold as its GM. */
export type Audience = Readonly<{ userId: string | null; eras: readonly number[] }>;

/** Whoever can read the channel. */
export const EVERYONE: Audience = { userId: null, eras: [] };

declare const disclosed: unique symbol;
/** Only this file makes these, and views accept nothing else, so a secret can't reach a view by accident. */
type Disclosed<T> = Readonly<T> & { readonly [disclosed]: true };
const seal = <T>(seen: T) => seen as Disclosed<T>;

export const knows = (audience: Audience, secret: Readonly<{ era: number }>): boolean =>
  audience.eras.includes(secret.era);

export type SeenDifficulty = Disclosed<{ rating?: number; hidden: boolean }>;

export function discloseDifficulty(
  bar: Readonly<{ rating: number; hidden: boolean; era: number }>,
  audience: Audience,
): SeenDifficulty {
  return seal({ rating: !bar.hidden || knows(audience, bar) ? bar.rating : undefined, hidden: bar.hidden });
}

export type Verdict = Readonly<{
  bar: SeenDifficulty;
  outcome: Outcome;
  margin?: number;
  note?: string;
  setAt?: number;
}>;

export type Result = Readonly<{
  totals: readonly number[];
  /** Left out for an NPC, whose dice and modifiers are its sheet. */
  working?: Readonly<{ plan: Plan; rolled: Rolled }>;
  verdict?: Verdict;
  note: string | null;
  targetName: string | null;
}>;

export type SeenRoll = Disclosed<{
  id: number;
  at: number;
  userId: string | null;
  name: string | null;
  label: string;
  /** A revealed roll counts as public. */
  visibility: Visibility;
  voided: boolean;
  atTable: boolean;
  canApply: boolean;
  canRepeat: boolean;
  /** Left out where all that may be known is that a roll was made. */
  result?: Result;
}>;

export const visibilityOf = (roll: Roll): Visibility => (roll.revealed ? 'public' : roll.visibility);

export function disclose(roll: Roll, audience: Audience): SeenRoll | undefined {
  const { detail } = roll;
  const visibility = visibilityOf(roll);
  const isRoller = audience.userId !== null && audience.userId === roll.userId;
  const isGm = knows(audience, detail);
  if (visibility === 'private' && !isRoller) return undefined;
  const seesResult = visibility === 'public' || isGm || (isRoller && visibility !== 'blind');
  // Who an NPC is, and what it is trying, can be the secret.
  const isNamed = seesResult || !detail.npc;

  return seal({
    id: roll.id,
    at: roll.at,
    userId: roll.userId,
    name: isNamed ? roll.name : null,
    label: isNamed ? detail.plan.label : '',
    visibility,
    voided: roll.voided,
    atTable: roll.tableId !== null,
    canApply: seesResult && detail.targetId !== undefined && !roll.applied && !roll.voided,
    canRepeat: detail.again !== undefined && !roll.voided,
    result: seesResult ? resultOf(roll, audience) : undefined,
  });
}

function resultOf({ detail, note, targetName }: Roll, audience: Audience): Result {
  const { plan, rolled, bar, outcome } = detail;
  let verdict: Verdict | undefined;
  if (bar && outcome) {
    const seen = discloseDifficulty(bar, audience);
    const margin = seen.rating === undefined ? undefined : tidy(rolled.total - seen.rating);
    verdict = { bar: seen, outcome, margin, note: bar.note, setAt: bar.setAt };
  }
  const working = !detail.npc || knows(audience, detail) ? { plan, rolled } : undefined;
  return { totals: rolled.repeats ?? [rolled.total], working, verdict, note, targetName };
}

export const discloseAll = (rolls: readonly Roll[], audience: Audience): SeenRoll[] =>
  rolls.flatMap((roll) => disclose(roll, audience) ?? []);

export const isNpc = ({ ownerId }: Pick<Listing, 'ownerId'>): boolean => ownerId === null;

/** For a character at the audience's table. */
export const maySeeSheet = (character: Listing, audience: Audience): boolean =>
  !isNpc(character) || knows(audience, character);

/** Health in numbers where `isExact`, and otherwise in words. */
export type SeenHealth = Disclosed<{ name: string; health?: string; isExact: boolean }>;

export function discloseHealth(character: Character, audience: Audience): SeenHealth {
  const health = healthOf(character.sheet.counters);
  const isExact = maySeeSheet(character, audience);
  return seal({
    name: character.name,
    health: health && (isExact ? counterValue(health) : healthInWords(health)),
    isExact,
  });
}

export type SeenChange = Disclosed<{ at: number; userId: string | null; summary: string }>;

export function discloseChange(change: Change, audience: Audience): SeenChange | undefined {
  const { at, userId, summary } = change;
  const isAuthor = audience.userId !== null && audience.userId === userId;
  const mayRead = change.audience === 'table' || (change.audience === 'gm' ? knows(audience, change) : isAuthor);
  return mayRead ? seal({ at, userId, summary }) : undefined;
}
