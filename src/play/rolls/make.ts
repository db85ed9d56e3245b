import { findAttack } from '../../rules/combat/attacks.ts';
import type { Character, Roll, RollInput } from '../../store/index.ts';
import { keyOf } from '../../text/names.ts';
import { code } from '../../text/prose.ts';
import { refuse, unlessRefused } from '../../text/refusal.ts';
import { actingCharacter, isParty, requireCharacter } from '../characters/find.ts';
import { findTargets, heardOf, possibleTargets, type Target } from '../characters/targets.ts';
import type { Context } from '../context.ts';
import { isNpc } from '../disclose.ts';
import { makeAttack } from '../fights/attacks.ts';
import { bringIntoView, npcInTurn } from '../fights/scene.ts';
import { requireTable, stillHere } from '../permissions.ts';
import { requireSameGame } from '../tables/seats.ts';
import { checkCircumstances } from './circumstances.ts';
import { rollFreely } from './free.ts';
import { rollSubject } from './record.ts';

/** The character named. Without one, the NPC whose turn it is for a GM, and otherwise the caller's own. */
function rollerFor(ctx: Context, as: string | undefined): Character {
  const npc = as === undefined && ctx.dialogue.answer('activeId') === undefined ? npcInTurn(ctx) : undefined;
  if (npc) ctx.dialogue.keep('activeId', npc.id);
  return npc ?? actingCharacter(ctx, as);
}

/** `/check`, `/attack`, `/roll` and Roll again. */
export function makeRoll(ctx: Context, input: RollInput, knownTarget?: Target): Roll {
  if (isParty(input.as)) {
    refuse('invalid', `The whole party can only roll a ${code('/check')}. Name one character in ${code('as')}.`);
  }
  if (input.kind === 'dice') return rollFreely(ctx, input);

  const character = rollerFor(ctx, input.as);
  requireSameGame(ctx, character);
  if (input.kind === 'attack')
    return makeAttack(ctx, character, {
      ...input,
      input,
      attack: input.what,
      targets: knownTarget ? [knownTarget] : targetsOf(ctx, input),
    });
  const book = ctx.bookFor(character);
  const subject = book.game.skills(book).find(input.what);
  ctx.dialogue.requireSame('subject', subject.id);
  const circumstances = checkCircumstances(ctx, character, subject, input);
  if (isNpc(character) && circumstances.visibility === 'public') bringIntoView(ctx, [character]);
  return rollSubject(ctx, character, subject, circumstances, input, { input: { ...input, what: subject.name } });
}

function targetsOf(ctx: Context, { target, visibility }: RollInput): Target[] {
  if (target === undefined) return [];
  requireTable(ctx);
  if (visibility === 'private') {
    refuse(
      'invalid',
      `The GM can't apply a private attack. Leave ${code('target')} out, or use ${code('visibility:gm')}.`,
    );
  }
  return findTargets(ctx, target);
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
  const character = actingCharacter(ctx, again.as);
  const book = ctx.bookFor(character);
  const found =
    again.kind === 'check'
      ? book.game.skills(book).exact(again.what)
      : unlessRefused(() => findAttack(book, character.sheet, again.what));
  if (!found || (again.kind === 'attack' && keyOf(found.name) !== keyOf(again.what))) {
    refuse('gone', `${again.what} is no longer in the catalog here, so that roll can't be repeated.`);
  }
  return makeRoll(ctx, again, target);
}
