import { code } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { actingCharacter, requireCharacter } from '../characters/find.js';
import { findTarget, npcCalled } from '../characters/targets.js';
import { isNpc } from '../disclose.js';
import { controls, requireTable } from '../permissions.js';
import { rulebookOf } from '../rulebooks.js';
import { requireSameGame } from '../tables/seats.js';
import { addRequest, closeOldestOver, rollForRequest } from './requests.js';
import { canGoOn, settleContest, sidesToRoll } from './sides.js';
/** The challenger rolls at once. So does the other side, if it is the caller's own character or NPC. */
export function openContest(ctx, input) {
    requireTable(ctx);
    const book = rulebookOf(ctx);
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
    ctx.journal.describe('contest');
    const contest = addRequest(ctx, ours, { kind: 'contest', detail: { sides } });
    const first = rollForRequest(ctx, contest, challenger, input, { target: isNpc(opponent) ? opponent : undefined });
    if (opponent.id !== undefined && (opponent.ownerId === ctx.userId || (isNpc(opponent) && controls(ctx, opponent)))) {
        rollForRequest(ctx, contest, opponent, {}, { skill: theirs.id });
    }
    settleContest(ctx.journal, contest);
    closeOldestOver(ctx, 'contest');
    return [contest, first];
}
/** The first side that has yet to roll, and that the caller may roll for. */
export function sideToRoll(ctx, contest) {
    const waiting = sidesToRoll(ctx.store, contest).map((side) => ({
        side,
        character: side.characterId === undefined ? undefined : requireCharacter(ctx, side.characterId),
    }));
    const own = waiting.find(({ character }) => (character ? controls(ctx, character) : ctx.isGm));
    if (own)
        return [own.character ?? npcCalled(ctx, ctx.store.rolls.everInRequest(contest.id)[0]?.targetName ?? ''), own.side];
    const character = waiting[0]?.character;
    refuse('not-yours', character && !isNpc(character)
        ? `This roll is for ${character.name}. Only their player or a GM can make it.`
        : 'This roll is for an NPC. Only the GM can make it.');
}
export function answerContest(ctx, contest, options) {
    const [character, side] = sideToRoll(ctx, contest);
    rollForRequest(ctx, contest, character, options, side);
    ctx.journal.describe('contest answer');
    const detail = {
        sides: contest.detail.sides.map((each) => (each === side ? { ...side, characterId: character.id } : each)),
    };
    ctx.journal.update('request', contest, { detail, closed: !canGoOn(ctx.store, { ...contest, detail }) });
}
