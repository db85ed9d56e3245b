import type { Expression } from '../dice/index.ts';
import {
  type Comparison,
  countsSuccesses,
  eachTotal,
  isOpposed,
  isRollUnder,
  type Rolled,
  tidy,
} from '../dice/index.ts';
import { dyingName, isDead } from '../rules/combat/dying.ts';
import { isDown, isLabel, isTimed } from '../rules/combat/effects.ts';
import { temporaryOf } from '../rules/combat/health.ts';
import { ratingName } from '../rules/difficulty.ts';
import type { Game, Rulebook } from '../rules/game.ts';
import type { Tag } from '../rules/judge.ts';
import { passOrFail } from '../rules/outcomes.ts';
import { type Plan, partsOf } from '../rules/plan.ts';
import type { Outcome } from '../rules/roll-rules.ts';
import { counterValue, healthInWords, healthOf } from '../rules/sheet/counters.ts';
import type { Counter, Effect, Sheet } from '../rules/sheet/sheet.ts';
import type {
  Action,
  Character,
  Difficulty,
  Fact,
  HitReport,
  Listing,
  Roll,
  RollDetail,
  TouchFacts,
  Visibility,
} from '../store/index.ts';
import { amountsOf } from './fights/harm.ts';

// Every decision about who may see what is in this file.

/** A reader: who they are, which generations of this table's secrets they hold as its GM, and where they are asking. */
export type Audience = Readonly<{ userId: string | null; gmGenerations: readonly number[]; channelId?: string }>;

/** Whoever can read the channel. */
export const EVERYONE: Audience = { userId: null, gmGenerations: [] };

declare const disclosed: unique symbol;
/** Only this file makes these, and views accept nothing else, so a secret can't reach a view by accident. */
type Disclosed<T> = Readonly<T> & { readonly [disclosed]: true };
const seal = <T>(seen: T) => seen as Disclosed<T>;

export const knows = (audience: Audience, secret: Readonly<{ gmGeneration: number }>): boolean =>
  audience.gmGenerations.includes(secret.gmGeneration);

/** For what is a secret only if it has a generation. */
export const mayKnow = ({ gmGeneration }: Readonly<{ gmGeneration?: number }>, audience: Audience): boolean =>
  gmGeneration === undefined || knows(audience, { gmGeneration });

/** Whether a roll or a change was out in the open, or in the private thread where this is asked. */
export const isOpenIn = ({ privateThreadId }: Pick<Roll, 'privateThreadId'>, channelId: string | undefined): boolean =>
  privateThreadId === null || privateThreadId === channelId;

/** The bot can't tell who is in a private thread, so elsewhere only a GM and whoever did it may learn what was done there. */
const mayLookUp = (deed: Pick<Roll, 'privateThreadId' | 'userId'>, audience: Audience): boolean =>
  isOpenIn(deed, audience.channelId) ||
  // A message for everyone is posted only where its subject is.
  audience.userId === null ||
  audience.userId === deed.userId ||
  audience.gmGenerations.length > 0;

/** `name` is the rating's name on the game's ladder. */
export type SeenDifficulty = Disclosed<{ rating?: number; name?: string; hidden: boolean }>;

type Rated = Pick<Difficulty, 'rating' | 'hidden' | 'gmGeneration'>;

const mayKnowRating = (difficulty: Rated, audience: Audience): boolean =>
  !difficulty.hidden || knows(audience, difficulty);

export function discloseDifficulty(difficulty: Rated, audience: Audience, game?: Game): SeenDifficulty {
  const { rating, hidden } = difficulty;
  return seal(
    mayKnowRating(difficulty, audience) ? { rating, name: game && ratingName(game, rating), hidden } : { hidden },
  );
}

/** Rolls and odds that the table does not see could probe a difficulty, so they meet it only for a GM who knows it. */
export const mayProbe = (difficulty: Rated, audience: Audience): boolean =>
  audience.gmGenerations.length > 0 && mayKnowRating(difficulty, audience);

export type Verdict = Readonly<{
  /** Left out for a roll that judges itself. */
  difficulty?: SeenDifficulty;
  /** How free dice were compared with the rating. */
  operator?: Comparison['operator'];
  outcome: Outcome;
  margin?: number;
  /** For an attack, what it had to get past. */
  defence?: string;
  note?: string;
  setAt?: number;
}>;

/** Whether the number that a roll was judged by is kept from its reader. */
export const isSecret = (verdict: Verdict | undefined): boolean =>
  verdict?.difficulty !== undefined && verdict.difficulty.rating === undefined;

export type Result = Readonly<{
  totals: readonly number[];
  /** For each total: whether it is a number of successes, its type if it is an attack's damage, and how it was judged. */
  readings: readonly Readonly<{ isCount: boolean; type?: string; verdict?: Verdict }>[];
  /** Left out for an NPC, whose dice and modifiers are its sheet. */
  working?: Readonly<{ plan: Plan; rolled: Rolled; first?: Rolled; passedOver?: number }>;
  /** What a roll to hit went on to roll. Its dice are as secret as the first. */
  damage?: Readonly<{ totals: readonly number[]; working?: Readonly<{ dice: readonly Expression[]; rolled: Rolled }> }>;
  /** The types of its damage, as far as its dice may be seen. */
  types: readonly (string | null)[];
  tags: readonly Tag[];
  /** The names of the pushes that it has taken. */
  pushes: readonly string[];
  /** What a contest compares, where a higher total is not a better one. */
  rank?: number;
  labels: readonly string[];
  /** Only where there is one total. */
  verdict?: Verdict;
  note: string | null;
  targetName: string | null;
  portrait?: string;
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
  /** It has something for a target, whether or not that has landed. */
  canAdjust: boolean;
  hasWaited: boolean;
  /** The rolls for its other targets. One that `isShared` has the dice of one before it. */
  followers: readonly SeenRoll[];
  isShared: boolean;
  canRepeat: boolean;
  /** A check or a save, by what may be known of it. */
  isCheck: boolean;
  offers: NonNullable<RollDetail['offers']>;
  /** The character that Join would seat. */
  joinId?: number;
  hit?: SeenHit;
  /** Left out where all that may be known is that a roll was made. */
  result?: Result;
}>;

export const visibilityOf = (roll: Roll): Visibility => (roll.revealed ? 'public' : roll.visibility);

const NONE: readonly never[] = [];

export function disclose(roll: Roll, audience: Audience, followers?: readonly Roll[]): SeenRoll | undefined {
  const { detail } = roll;
  const visibility = visibilityOf(roll);
  const isRoller = audience.userId !== null && audience.userId === roll.userId;
  const isGm = knows(audience, detail);
  if ((visibility === 'private' && !isRoller) || !mayLookUp(roll, audience)) return undefined;
  const seesResult = visibility === 'public' || isGm || (isRoller && visibility !== 'blind');
  // Who an NPC is, and what it is trying, can be the secret.
  const isNamed = seesResult || !detail.npc;
  const isAimed =
    seesResult &&
    roll.targetName !== null &&
    !roll.voided &&
    amountsOf(detail) !== undefined &&
    !detail.harm?.isOnlyTold;

  return seal({
    id: roll.id,
    at: roll.at,
    userId: roll.userId,
    name: isNamed ? roll.name : null,
    label: isNamed ? detail.plan.label : '',
    visibility,
    voided: roll.voided,
    atTable: roll.tableId !== null,
    canApply: isAimed && !roll.hit,
    canAdjust: isAimed && (!roll.hit || roll.hit.report !== undefined),
    hasWaited: detail.harm ? detail.harm.waits === true : true,
    followers: followers ? discloseAll(followers, audience) : NONE,
    isShared: detail.isShared === true,
    offers: (seesResult && !roll.voided && (isGm || !detail.npc) && detail.offers) || [],
    isCheck: isNamed && ['check', 'save'].includes(detail.plan.kind),
    canRepeat: roll.again !== null && !roll.voided,
    joinId:
      (roll.offersSeat && (isRoller || (visibility === 'public' && audience.userId === null)) && roll.characterId) ||
      undefined,
    hit: isNamed ? discloseHit(roll, audience, seesResult) : discloseHitOnPlayer(roll, audience),
    result: seesResult ? resultOf(roll, audience) : undefined,
  });
}

function resultOf({ detail, note, targetName }: Roll, audience: Audience): Result {
  const { plan, rolled, difficulty, outcome, harm } = detail;
  let verdict: Verdict | undefined = outcome && { outcome };
  if (difficulty && outcome) {
    const seen = discloseDifficulty(difficulty, audience);
    const margin = seen.rating === undefined ? undefined : tidy(rolled.total - seen.rating);
    const defence = difficulty.defence && (seen.rating === undefined ? 'their defence' : difficulty.defence);
    verdict = { difficulty: seen, outcome, margin, defence, note: difficulty.note, setAt: difficulty.setAt };
  }
  const working =
    !detail.npc || knows(audience, detail)
      ? { plan, rolled, first: detail.pushed?.first, passedOver: detail.passedOver }
      : undefined;
  const totals = rolled.repeats ?? [rolled.total];
  const readings = eachTotal(partsOf(plan)).map(({ expression, target }, index) => ({
    isCount: countsSuccesses(expression),
    type: (working && plan.kind === 'attack' && !harm?.onHit && harm?.types[index]) || undefined,
    verdict: target ? targetVerdict(totals[index] ?? 0, target, working !== undefined, outcome) : verdict,
  }));
  const labels = working?.plan.labels ?? [];
  const isTargetSecret = isSecret(readings[0]?.verdict);
  const isRanked = isRollUnder(plan.target) || isOpposed(plan.expression);
  return {
    tags:
      detail.tags?.filter(
        ({ needsTarget, showsSheet }) => !(needsTarget && isTargetSecret) && !(showsSheet && !working),
      ) ?? [],
    damage: harm?.rolled && {
      totals: amountsOf(detail) ?? NONE,
      working: working && { dice: harm.onHit ?? NONE, rolled: harm.rolled },
    },
    types: (working && harm?.types) || NONE,
    pushes: detail.pushed?.names ?? [],
    rank: isRanked && outcome ? (outcome.rank ?? Number(outcome.tone === 'success')) : undefined,
    totals,
    readings,
    working,
    labels,
    verdict: totals.length === 1 ? readings[0]?.verdict : undefined,
    note,
    targetName,
    portrait: detail.portrait,
  };
}

/** A number to roll under is the roller's own score, so an NPC's is as secret as its dice. */
function targetVerdict(
  total: number,
  target: Comparison,
  seesWorking: boolean,
  outcome = passOrFail(total, target),
): Verdict {
  if (!seesWorking && isRollUnder(target)) return { difficulty: seal({ hidden: true }), outcome };
  const { operator, value: rating } = target;
  return { difficulty: seal({ rating, hidden: false }), operator, outcome, margin: tidy(total - rating) };
}

/** Anyone can read the options of a command that is answered in public, and an NPC's numbers are its sheet. */
export const mayAnswerInPublic = (roll: Roll, optionsRevealNumbers: boolean): boolean =>
  roll.visibility === 'public' && !(roll.detail.npc && optionsRevealNumbers);

export const discloseAll = (rolls: readonly Roll[], audience: Audience): SeenRoll[] =>
  rolls.flatMap((roll) => disclose(roll, audience) ?? []);

export const isNpc = ({ ownerId }: Pick<Listing, 'ownerId'>): boolean => ownerId === null;

/** For a character at the audience's table. */
export const maySeeSheet = (character: Listing, audience: Audience): boolean =>
  !isNpc(character) || knows(audience, character);

/** For a character that is the audience's own, or at its table. */
export const maySeeNotes = (character: Listing, audience: Audience): boolean =>
  (character.ownerId !== null && character.ownerId === audience.userId) ||
  (audience.gmGenerations.length > 0 && maySeeSheet(character, audience));

/** Health in numbers where `isExact`, and otherwise in words. */
export type SeenHealth = Disclosed<{ name: string; health?: string; isExact: boolean }>;

const seenHealth = (name: string, health: Counter | undefined, isExact: boolean): SeenHealth =>
  seal({ name, health: health && (isExact ? counterValue(health) : healthInWords(health)), isExact });

export const discloseHealth = (character: Character, audience: Audience): SeenHealth =>
  seenHealth(character.name, healthOf(character.sheet.counters), maySeeSheet(character, audience));

/** Someone in a fight. `counter` is there where Health is exact. */
export type SeenFighter = Disclosed<
  Pick<SeenHealth, 'name' | 'health'> & { counter?: Counter; temporary?: number; conditions: readonly string[] }
>;

/** An NPC's effects are its sheet, unless they are labels or have rounds. */
export const isPublicEffect = (effect: Effect): boolean => isLabel(effect) || isTimed(effect);

/** An effect on one skill is a trait and no state. */
export function conditionsSeen(sheet: Sheet, book: Rulebook, isExact: boolean, isPlayers = true): string[] {
  const isTrait = ({ on }: Effect) => on !== null && book.game.skills(book).exact(on) !== undefined;
  const shown = sheet.effects.filter((effect) => isPublicEffect(effect) || (isExact && !isTrait(effect)));
  const state = isPlayers && !isDead(sheet) ? dyingName(book, sheet) : undefined;
  const wound = isExact && !isDown(sheet) ? book.game.combat.wound?.(sheet, book) : undefined;
  return [state ?? wound ?? [], shown.map(({ name, rounds }) => (rounds ? `${name} (${rounds})` : name))].flat();
}

export function discloseFighter(character: Character, book: Rulebook, audience: Audience): SeenFighter {
  const { sheet } = character;
  const { name, health, isExact } = discloseHealth(character, audience);
  const numbers = isExact && { counter: healthOf(sheet.counters), temporary: temporaryOf(sheet) || undefined };
  return seal({ name, health, ...numbers, conditions: conditionsSeen(sheet, book, isExact, !isNpc(character)) });
}

/** `report` is left out for those who may not know the target's numbers or the roll: with one, it gives the other away. */
export type SeenHit = Readonly<{
  target: SeenHealth;
  kind: 'damage' | 'healing' | 'temporary';
  dying?: string;
  report?: Pick<HitReport, 'amount' | 'parts' | 'isAdjusted' | 'temporary' | 'save'>;
}>;

function discloseHit({ hit, targetName, detail }: Roll, audience: Audience, seesResult: boolean): SeenHit | undefined {
  if (!hit?.report) return undefined;
  const { health, npcGeneration, dying, ...report } = hit.report;
  const isExact = npcGeneration === undefined || knows(audience, { gmGeneration: npcGeneration });
  return {
    target: seenHealth(targetName ?? 'Someone', health, isExact),
    kind: detail.plan.kind !== 'healing' ? 'damage' : detail.harm?.isTemporary ? 'temporary' : 'healing',
    dying,
    report: isExact && seesResult ? report : undefined,
  };
}

/** One NPC's secret attack on another must not name its target either. */
const discloseHitOnPlayer = (roll: Roll, audience: Audience): SeenHit | undefined =>
  roll.hit?.report?.npcGeneration === undefined ? discloseHit(roll, audience, false) : undefined;

export type { ActionKind, Fact } from '../store/index.ts';

export type SeenAction = Disclosed<Pick<Action, 'at' | 'userId' | 'kind' | 'note'> & { facts: readonly Fact[] }>;

export function maySeeTouch(
  { audience: readers, ownerId, gmGeneration }: Pick<TouchFacts, 'audience' | 'ownerId' | 'gmGeneration'>,
  audience: Audience,
): boolean {
  if (readers === 'gm') return gmGeneration !== null && knows(audience, { gmGeneration });
  return readers === 'table' || (audience.userId !== null && audience.userId === ownerId);
}

function discloseFact(fact: Fact, audience: Audience): Fact | [] {
  if (fact.type === 'homebrew') return mayKnow(fact, audience) ? fact : [];
  if (fact.type !== 'difficulty set' || !fact.hidden || knows(audience, fact)) return fact;
  return { ...fact, rating: undefined };
}

export function discloseAction(action: Action, touches: readonly TouchFacts[], audience: Audience): SeenAction {
  const { at, userId, kind, note } = action;
  const facts = (mayLookUp(action, audience) ? touches : []).flatMap((touch) =>
    maySeeTouch(touch, audience) ? touch.facts.flatMap((fact) => discloseFact(fact, audience)) : [],
  );
  return seal({ at, userId, kind, facts, note: facts.length > 0 ? note : null });
}
