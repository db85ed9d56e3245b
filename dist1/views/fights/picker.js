import { button, buttonRows } from '../buttons.js';
import { menuRows } from '../menus.js';
import { MAX } from '../message.js';
import { dotted, lines, plain, proseWithin } from '../text.js';
import { NEXT, PICK_ATTACK, PICK_EDGE, PICK_TARGET } from './buttons.js';
import { healthOfFighter } from './card.js';
export const fighterHint = (seen) => dotted(healthOfFighter(seen), ...seen.conditions);
export const targetOptions = (targets) => targets.map(({ value, seen }) => ({ name: seen.name, value, hint: fighterHint(seen) }));
const SIDES = { enemies: 'All enemies', party: 'The whole party' };
const EDGE_NAMES = ['', 'Advantage', 'Disadvantage'];
export function pickerMessage(picker) {
    const { attacker, attacks, attack, edge, otherSide, made } = picker;
    const chosen = attacks[attack];
    const everyone = otherSide ? [{ name: SIDES[otherSide], value: otherSide }] : [];
    const targets = menuRows(PICK_TARGET, picker, {
        options: chosen ? [...targetOptions(picker.targets), ...everyone] : [],
        most: MAX.options,
    });
    const all = attacks.map(({ name, preview }, index) => ({
        name,
        value: String(index),
        hint: preview,
        isChosen: index === attack,
    }));
    const attackRows = attacks.length > 1 ? menuRows(PICK_ATTACK, picker, { options: all }) : [];
    // Each carries the edge that it gives, so a second tap changes nothing.
    const edgeButton = (index) => button(PICK_EDGE, { ...picker, edge: index }, { label: EDGE_NAMES[index] || 'Normal', isMain: index === edge });
    return {
        content: lines(dotted(`**${plain(attacker.name)}**`, proseWithin(fighterHint(attacker), 800)), chosen
            ? `${plain(chosen.name)} · ${proseWithin(chosen.preview, 400)}${edge > 0 ? `, with ${EDGE_NAMES[edge]?.toLowerCase()}` : ''}`
            : 'There is no attack on this sheet. Add one with `/character set sheet:Attack Bite 2d6+3`.', made > 0 && '-# That is rolled. Choose a target for another attack, or end the turn.'),
        components: [
            ...attackRows,
            ...targets,
            ...buttonRows([
                button(NEXT, picker),
                ...(chosen && picker.hasAdvantage ? [1, 2, ...(edge > 0 ? [0] : [])].map(edgeButton) : []),
            ]),
        ],
    };
}
export const TURN_OVER = { content: 'That turn is over.' };
