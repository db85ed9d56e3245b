import { readyAttacks } from '../../rules/combat/attacks.js';
import { dyingState } from '../../rules/combat/dying.js';
import { isDown } from '../../rules/combat/effects.js';
import { applyRule, settingOf } from '../../rules/house-rules.js';
import { refuse } from '../../text/refusal.js';
import { attackOptions } from '../characters/rollables.js';
import { discloseFighter, isNpc } from '../disclose.js';
import { makeAttack } from './attacks.js';
import { isEnemyIn, isHiddenIn, isOut } from './order.js';
import { actingTurn } from './turns.js';
// The private panel from which whoever has the turn attacks. For a GM it walks through the NPCs.
export const EDGES = [{}, { advantage: 1 }, { disadvantage: 1 }];
/** Those that the table can see. */
export const inView = ({ fight, present }) => present.filter((each) => !isHiddenIn(fight, each));
const opposes = ({ fight, current }, each) => isEnemyIn(fight, each) !== isEnemyIn(fight, current);
const otherSideOf = (turn) => inView(turn).filter((each) => opposes(turn, each) && !dyingState(each.sheet));
export function pickerFor(ctx, turn, { attack = 0, edge = 0 } = {}) {
    const { fight, current } = turn;
    const book = ctx.bookFor(current);
    const others = inView(turn).filter((each) => each !== current && !(isNpc(each) && isOut(each)));
    // A thumb reaches the first soonest.
    const distance = (each) => Number(!opposes(turn, each)) * 2 + Number(isDown(each.sheet));
    return {
        fightId: fight.id,
        step: fight.step,
        characterId: current.id,
        made: fight.attacks,
        attack,
        edge,
        round: fight.round,
        attacker: discloseFighter(current, book, ctx.viewer),
        hasAdvantage: book.game.hasAdvantage,
        attacks: attackOptions(book, current.sheet),
        targets: others
            .toSorted((a, b) => distance(a) - distance(b))
            .map((each) => ({ value: String(each.id), seen: discloseFighter(each, book, ctx.viewer) })),
        otherSide: otherSideOf(turn).length > 1 ? (isEnemyIn(fight, current) ? 'party' : 'enemies') : undefined,
    };
}
export function pickersTurn(ctx, press) {
    const turn = actingTurn(ctx, press);
    return turn.current.id === press.characterId ? turn : refuse('stale', "It is no longer that character's turn.");
}
export function targetsChosen(turn, values) {
    const chosen = values.flatMap((value) => {
        if (!/^\d+$/.test(value))
            return otherSideOf(turn);
        return (inView(turn).find(({ id }) => String(id) === value) ??
            refuse('gone', 'That target is no longer in the fight, so nothing was rolled.'));
    });
    return chosen.length > 0 ? [...new Set(chosen)] : refuse('gone', 'There is nobody there to aim at.');
}
export function attackFromCard(ctx, press, values) {
    const turn = pickersTurn(ctx, press);
    const { fight, current } = turn;
    const book = ctx.bookFor(current);
    if (fight.attacks !== press.made)
        refuse('stale', 'That attack has been made. Choose a target again for another.');
    if (dyingState(current.sheet))
        refuse('against-rules', `${current.name} is down, and can't attack.`);
    const attack = readyAttacks(book, current.sheet)[press.attack] ?? refuse('stale', 'That attack is no longer on the sheet.');
    const targets = targetsChosen(turn, values);
    ctx.journal.describe('hit');
    ctx.journal.update('fight', fight, { attacks: fight.attacks + 1 });
    const landsAtOnce = ctx.isGm || settingOf(applyRule, book) === 'at once';
    return makeAttack(ctx, current, { ...EDGES[press.edge], attack: attack.name, targets, landsAtOnce });
}
