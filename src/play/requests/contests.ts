import type { Character, ContestSide, Roll, RollRequest } from '../../store/index.ts';
import { code } from '../../text/prose.ts';
import { refuse, unlessRefused } from '../../text/refusal.ts';
import { actingCharacter, requireCharacter } from '../characters/find.ts';
import { findTarget } from '../characters/targets.ts';
import { type Context, rulebookOf } from '../context.ts';
import { isNpc } from '../disclose.ts';
import { controls, requireTable } from '../permissions.ts';
import type { RollOptions } from '../rolls/record.ts';
import { requireSameGame } from '../tables/seats.ts';
import { addRequest, rollForRequest } from './requests.ts';

type Contest = RollRequest<'contest'>;

export type ContestInput = RollOptions &
  Readonly<{ skill: string; against: string; their_skill?: string; as?: string }>;

/** The challenger rolls at once. So does the other side, if it is the caller's own character or NPC. */
export function openContest(ctx: Context, input: ContestInput): [RollRequest, Roll] {
  const table = requireTable(ctx);
  const book = rulebookOf(table);
  const challenger = actingCharacter(ctx, input.as);
  requireSameGame(ctx, challenger);
  const opponent = findTarget(ctx, input.against);
  if (opponent.id === challenger.id) {
    refuse('invalid', `${challenger.name} needs someone else to contest. Name them in ${code('against')}.`);
  }
  const ours = book.game.skills(book).find(input.skill);
  const theirs = input.their_skill === undefined ? ours : book.game.skills(book).find(input.their_skill);
  const sides = [
    { characterId: challenger.id, skill: ours.id, label: ours.name },
    { characterId: opponent.id, skill: theirs.id, label: theirs.name },
  ];
  const contest = addRequest(ctx, table, ours, { kind: 'contest', detail: { sides } });
  const first = rollForRequest(ctx, contest, challenger, input);
  if (opponent.ownerId === ctx.userId || (isNpc(opponent) && controls(ctx, opponent))) {
    rollForRequest(ctx, contest, opponent, {}, theirs.id);
  }
  return [settle(ctx, contest), first];
}

const openSides = (ctx: Context, contest: Contest): ContestSide[] =>
  contest.detail.sides.filter(({ characterId }) => !ctx.store.rolls.entryOf(contest.id, characterId));

/** A contest is open for as long as a side has yet to roll. */
const settle = (ctx: Context, contest: Contest): RollRequest =>
  ctx.store.requests.save({ ...contest, closed: openSides(ctx, contest).length === 0 });

export function sideToRoll(ctx: Context, contest: Contest): [Character, ContestSide] {
  const waiting = openSides(ctx, contest).flatMap((side): [Character, ContestSide][] => {
    const character = unlessRefused(() => requireCharacter(ctx, side.characterId));
    return character ? [[character, side]] : [];
  });
  const first = waiting[0]?.[0] ?? refuse('gone', 'The other character no longer exists, so there is nothing to roll.');
  return (
    waiting.find(([character]) => controls(ctx, character)) ??
    refuse(
      'not-yours',
      `This roll is for ${first.name}. Only ${isNpc(first) ? 'the GM' : 'their player or a GM'} can make it.`,
    )
  );
}

export function answerContest(ctx: Context, contest: Contest, options?: RollOptions): void {
  const [character, { skill }] = sideToRoll(ctx, contest);
  rollForRequest(ctx, contest, character, options, skill);
  settle(ctx, contest);
}
