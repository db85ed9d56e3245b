import { counted } from '../../text/prose.js';
import { button, buttonRows } from '../buttons.js';
import { healthBar } from '../characters/glance.js';
import { firstFew, listMessage } from '../lists.js';
import { menuRows } from '../menus.js';
import { TURN_NUDGE } from '../post/buttons.js';
import { dotted, dueText, lines, mention, plain, shortName } from '../text.js';
import { NEXT, REST, TURN_ACT, TURN_ATTACK, TURN_BACK, TURN_CHECK, TURN_CONDITION, TURN_DAMAGE, TURN_DEAD, TURN_END, TURN_HEAL, TURN_SAVE, TURN_STABLE, } from './buttons.js';
export const healthOfFighter = ({ health, counter, temporary }, isBar = false) => counter ? `${isBar ? healthBar(counter, 5) : health}${temporary ? ` +${temporary}` : ''}` : health;
function rowsOf({ rows }, { nameRoom, full }) {
    return rows.map(({ seen, hasTurn, remarks }) => {
        const name = shortName(seen.name, nameRoom);
        const states = [...seen.conditions, ...remarks];
        const [first = ''] = states;
        const inBrief = states.length > 0 && `${shortName(first, 14)}${states.length > 1 ? ` +${states.length - 1}` : ''}`;
        return dotted(hasTurn ? `▶️ **${name}**` : `▫️ ${name}`, healthOfFighter(seen, full), full ? firstFew(states, 6, ', ') : inBrief);
    });
}
export const turnText = (name) => `${name === undefined ? 'The GM' : plain(name)}'s turn`;
function firstRow(tracker, { player }) {
    if (!player)
        return buttonRows([button(TURN_ACT, tracker)]);
    if (!player.dying)
        return menuRows(TURN_ATTACK, tracker, {
            options: player.attacks.map(({ name, preview }, index) => ({ name, value: String(index), hint: preview })),
        });
    return buttonRows([
        player.save !== undefined && button(TURN_SAVE, tracker, { label: player.save }),
        // A game without saves leaves dying to the GM's word, and has no Stable.
        (player.save !== undefined || player.dying === 'failed') && button(TURN_STABLE, tracker),
        player.dying === 'failed' && button(TURN_DEAD, tracker),
    ]);
}
/** Everyone sees the same buttons, in the same places from turn to turn. `ping` is for its first posting only. */
export function turnCard(tracker, ping) {
    const { turn, round, ended, needsFoes, foesAreDown, mayGoBack } = tracker;
    const heading = dotted(`**Round ${round}**`, turn && `${turnText(turn.name)} (${turn.userIds.map(mention).join(' ')})`);
    const ending = lines(ended.length > 0 &&
        `${firstFew(ended.map(({ name, effect }) => `${name} is no longer ${effect}.`), 4, ' ')}`, turn?.player?.dying === 'failed' && 'Their saves are over. The GM says whether they are dead or stable.', foesAreDown && 'Every enemy in sight is down. A GM can end the fight.', needsFoes && 'Add foes with `/fight add`.', tracker.dueAt !== null && `-# This turn is ${dueText(tracker.dueAt)}`);
    return {
        ...listMessage(heading, (detail) => rowsOf(tracker, detail), ending),
        components: [
            ...(turn ? firstRow(tracker, turn) : []),
            ...buttonRows(turn ? [TURN_CHECK, TURN_HEAL, TURN_CONDITION].map((kind) => button(kind, tracker)) : [], [
                button(TURN_BACK, tracker, { disabled: !mayGoBack }),
                button(NEXT, tracker),
                button(TURN_DAMAGE, tracker),
                button(TURN_END, tracker),
                tracker.dueAt !== null && button(TURN_NUDGE, tracker),
            ]),
        ],
        pings: ping ? turn?.userIds : [],
    };
}
/** What is left of a card once its turn is over. */
export const retiredCard = (round, name) => ({
    content: `-# Round ${round} · ${turnText(name)}`,
});
export const WENT_BACK = { content: '-# Back to the turn before.' };
/** For a GM, with the numbers. */
export const gmTrackerMessage = (tracker) => listMessage('**Health** · only GMs see this', (detail) => rowsOf(tracker, detail));
export function fightOverMessage({ rounds, fallen, costs }) {
    return {
        ...listMessage(`**The fight is over** after ${counted(rounds, 'round')}`, ({ nameRoom }) => [
            fallen.length > 0 ? `Fallen: ${fallen.map((name) => shortName(name, nameRoom)).join(', ')}` : 'Nobody fell.',
            ...costs.map(({ seen, cost }) => `${shortName(seen.name, nameRoom)} lost ${cost} Health, and is at ${seen.health}.`),
        ]),
        components: buttonRows([button(REST, {})]),
    };
}
