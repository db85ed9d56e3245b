import { readDifficulty } from '../../rules/difficulty.ts';
import type { Rulebook } from '../../rules/game.ts';
import { findAbility, planRoll } from '../../rules/plan.ts';
import { blankSheet } from '../../rules/sheet/sheet.ts';
import type { Subject } from '../../rules/subjects.ts';
import type {
  Character,
  Difficulty,
  RollInput,
  RollRequest,
  StandingDifficulty,
  Visibility,
} from '../../store/index.ts';
import { HOUR } from '../../text/durations.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { isNpc, mayProbe } from '../disclose.ts';
import { stillShown } from '../live/live.ts';
import { requireTable, sitsHere } from '../permissions.ts';
import { isAskedBy } from '../post/terms.ts';
import { rulebookOf } from '../rulebooks.ts';
import { covers, difficultyOf, standingDifficulty } from './difficulty.ts';

/** Everything about a roll that is not up to the sheet: by which rules, against what, and who sees it. */
export type Circumstances = Readonly<{
  book: Rulebook;
  visibility: Visibility;
  difficulty?: Difficulty;
  /** The ability that the GM named. */
  ability?: string | null;
  requestId?: number;
  difficultyId?: number;
  /** Why a difficulty that the roller might expect does not apply. */
  remark?: string;
  /** What it reached is told at once, so it can't be pushed. */
  isFinal?: boolean;
}>;

/** After this long a difficulty shows its age, and an unanswered request gives way to a newer difficulty. */
export const STALE_AFTER = 12 * HOUR;

export function requireReader(ctx: Context, visibility: Visibility = 'public'): Visibility {
  if (!ctx.table && (visibility === 'gm' || visibility === 'blind')) {
    refuse(
      'no-table',
      `There is no table here, so no GM to see that roll. Use ${code('visibility:private')}, or ${code('/table open')}.`,
    );
  }
  return visibility;
}

/** What a roll's own options ask for. */
export function ownCircumstances(
  ctx: Context,
  book: Rulebook,
  input: Pick<RollInput, 'visibility' | 'difficulty'>,
): Circumstances {
  const visibility = requireReader(ctx, input.visibility);
  if (input.difficulty === undefined) return { book, visibility };
  const rating = readDifficulty(input.difficulty, book.game);
  return { book, visibility, difficulty: { rating, hidden: false, gmGeneration: ctx.gmGeneration } };
}

/** An open request for this skill comes first, then the standing difficulty, then the roller's own `dr`. */
export function checkCircumstances(
  ctx: Context,
  character: Character,
  subject: Subject,
  input: RollInput,
): Circumstances {
  const own = ownCircumstances(ctx, ctx.bookFor(character), input);
  if (!ctx.table || (own.difficulty && ctx.isGm)) return own;
  const standing = applicableDifficulty(ctx, subject, own.visibility === 'private');
  const isAsked =
    own.visibility !== 'private' && !isNpc(character) && (sitsHere(ctx, character) || character.tableId === null);
  const requests = isAsked ? openRequests(ctx, subject, standing).filter((each) => isAskedBy(each, character)) : [];
  const request = requests.find(({ id }) => !ctx.store.rolls.entryOf(id, character.id));
  if (request) return requestCircumstances(ctx, stillShown(request, ctx.lookedFor), own.visibility);
  const isSecondTry = !standing && requests.some(({ createdAt }) => createdAt > ctx.now - STALE_AFTER);
  return isSecondTry
    ? { ...own, remark: "Not counted: the GM's request takes one roll each" }
    : withDifficulty(ctx, own, standing, character);
}

/** `isUnseen` is for what the table does not see: a private roll, or odds. */
export function applicableDifficulty(
  ctx: Context,
  subject: Subject,
  isUnseen: boolean,
): StandingDifficulty | undefined {
  const standing = standingDifficulty(ctx);
  return standing && covers(standing, subject.id) && (!isUnseen || mayProbe(standing, ctx.viewer))
    ? standing
    : undefined;
}

export function withDifficulty(
  ctx: Context,
  circumstances: Circumstances,
  standing: StandingDifficulty | undefined,
  character: Character,
): Circumstances {
  if (!standing) return circumstances;
  const { id, ability, lasts } = standing;
  if (lasts === 'each' && ctx.store.rolls.against(id).some(({ characterId }) => characterId === character.id)) {
    return { ...circumstances, difficulty: undefined, remark: "Not judged: the GM's difficulty allows one roll each" };
  }
  // It is the players' attempts that a difficulty counts.
  const isUsedUp = lasts !== 'cleared' && circumstances.visibility !== 'private' && !isNpc(character);
  const difficulty = difficultyOf(standing);
  return {
    book: circumstances.book,
    visibility: circumstances.visibility,
    difficulty,
    ability,
    difficultyId: isUsedUp ? id : undefined,
  };
}

export function openRequests(
  { store, caller, tableId }: Context,
  subject: Subject,
  standing: StandingDifficulty | undefined,
): RollRequest<'request'>[] {
  const since = (standing?.setAt ?? 0) - STALE_AFTER;
  return store.requests
    .openFor(caller.channelId, subject.id)
    .filter((request) => request.tableId === tableId && request.createdAt >= since);
}

/** One ability for a whole group's rolls. If the skill has none of its own, the caller is asked, once. */
export function abilityForAll(
  ctx: Context,
  book: Rulebook,
  subject: Subject,
  typed?: string,
  standing?: StandingDifficulty,
): string | null {
  if (typed) return findAbility(book, typed, subject);
  if (standing?.ability && subject.takesAbility) return standing.ability;
  const planned = planRoll(book, blankSheet(book.game), subject);
  return 'question' in planned && !planned.remember
    ? ctx.dialogue.ask('ability', planned.question, planned.choices)
    : null;
}

/** A request keeps the difficulty, secrecy and house rules that it was made with. A public one takes secret rolls too. */
export function requestCircumstances(ctx: Context, request: RollRequest, wanted: Visibility = 'public'): Circumstances {
  const visibility = request.visibility === 'public' ? wanted : request.visibility;
  const { id, ability, houseRules, detail } = request;
  requireTable(ctx);
  const book = { ...rulebookOf(ctx), houseRules };
  const { difficulty, difficultyId } = 'difficulty' in detail ? detail : {};
  return { book, visibility, difficulty, ability, requestId: id, difficultyId, isFinal: request.kind === 'lore' };
}
