import type { Rulebook } from '../../rules/game.ts';
import { weaponsOf } from '../../rules/plan.ts';
import type { Roll, RollInput } from '../../store/index.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { actingCharacter, isParty, requireCharacter } from '../characters/find.ts';
import { findTarget, heardOf, possibleTargets, type Target } from '../characters/targets.ts';
import type { Context } from '../context.ts';
import { requireTable, stillHere } from '../permissions.ts';
import { requireSameGame } from '../tables/seats.ts';
import { checkCircumstances, ownCircumstances } from './circumstances.ts';
import { rollFreely } from './free.ts';
import { rollSubject } from './record.ts';

const subjectsFor = (book: Rulebook, { kind }: RollInput) =>
  kind === 'check' ? book.game.skills(book) : weaponsOf(book);

/** `/check`, `/attack`, `/roll` and Roll again. */
export function makeRoll(ctx: Context, input: RollInput, knownTarget?: Target): Roll {
  if (isParty(input.as)) {
    refuse('invalid', `The whole party can only roll a ${code('/check')}. Name one character in ${code('as')}.`);
  }
  if (input.kind === 'dice') return rollFreely(ctx, input);

  const character = actingCharacter(ctx, input.as);
  requireSameGame(ctx, character);
  const book = ctx.bookFor(character);
  const isCheck = input.kind === 'check';
  const subject = subjectsFor(book, input).find(input.what);
  ctx.dialogue.requireSame('subject', subject.id);
  const circumstances = isCheck
    ? checkCircumstances(ctx, character, subject, input)
    : ownCircumstances(ctx, book, input);
  const target = knownTarget ?? targetOf(ctx, input);
  return rollSubject(ctx, character, subject, circumstances, input, {
    target,
    input: { ...input, what: subject.name },
  });
}

function targetOf(ctx: Context, { target, visibility }: RollInput): Target | undefined {
  if (target === undefined) return undefined;
  requireTable(ctx);
  if (visibility === 'private') {
    refuse(
      'invalid',
      `The GM can't apply a private attack. Leave ${code('target')} out, or use ${code('visibility:gm')}.`,
    );
  }
  return findTarget(ctx, target);
}

export function rollAgain(ctx: Context, rollId: number): Roll {
  const { userId, voided, detail, again, targetName } = stillHere(ctx, ctx.store.rolls.get(rollId), 'roll');
  if (userId !== ctx.userId) {
    refuse(
      'not-yours',
      `Only whoever made that roll can roll it again. Make your own with ${code('/check')} or ${code('/roll')}.`,
    );
  }
  if (!again || voided) refuse('gone', "That roll can't be repeated. Make a new one.");
  const { targetId } = detail;
  if (targetId !== undefined && !possibleTargets(ctx).some(({ id }) => id === targetId)) {
    refuse('gone', 'The target of that attack is no longer here. Make a new one.');
  }
  const named = targetName === null ? undefined : heardOf(targetName);
  const target = targetId === undefined ? named : requireCharacter(ctx, targetId);
  if (again.kind === 'dice') return makeRoll(ctx, { ...again, saved: again.saved ?? [] });
  if (!subjectsFor(ctx.bookFor(actingCharacter(ctx, again.as)), again).exact(again.what)) {
    refuse('gone', `${again.what} is no longer in the catalog here, so that roll can't be repeated.`);
  }
  return makeRoll(ctx, again, target);
}
