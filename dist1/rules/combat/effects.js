import { tidy } from '../../dice/index.js';
import { named } from '../../text/names.js';
import { healthOf } from '../sheet/counters.js';
/** What an effect can be put on besides rolls. The first is every defence. */
export const DEFENCE = named('DEF', 'M-DEF', 'Defence', 'Defense', 'AC');
export const RANGED_DEFENCE = named('RaDEF', 'R-DEF');
export const isOnDefence = ({ on }) => on === DEFENCE.id || on === RANGED_DEFENCE.id;
/** An effect with numbers is its giver's own, whatever it is called. */
export const isLabel = ({ advantage, disadvantage, bonus }) => !advantage && !disadvantage && !bonus;
export const isDown = ({ counters }) => healthOf(counters)?.value === 0;
/** The game's conditions that a character has, with those that come with them. */
export function conditionsOf({ game: { combat } }, sheet) {
    const held = sheet.effects.flatMap((effect) => (isLabel(effect) && combat.conditions.exact(effect.name)) || []);
    if (combat.whenDown && isDown(sheet))
        held.push(combat.whenDown);
    if (held.length === 0)
        return held;
    const all = new Set(held);
    // A set's loop also visits what is added to it meanwhile.
    for (const { includes = [] } of all)
        for (const id of includes)
            all.add(combat.conditions.get(id));
    return [...all];
}
/** What a sheet's effects add to a defence that is a number. */
export const defenceBonus = ({ effects }, ranged = false) => tidy(effects.reduce((sum, { on, bonus }) => sum + (on === DEFENCE.id || (ranged && on === RANGED_DEFENCE.id) ? bonus : 0), 0));
/** After one of its bearer's turns. */
export const afterTurn = (effects) => effects.flatMap((effect) => {
    if (effect.rounds === undefined)
        return effect;
    return effect.rounds > 1 ? { ...effect, rounds: effect.rounds - 1 } : [];
});
export const isTimed = ({ rounds }) => rounds !== undefined;
export const withoutTimedEffects = (sheet) => sheet.effects.some(isTimed) ? { ...sheet, effects: sheet.effects.filter((effect) => !isTimed(effect)) } : sheet;
