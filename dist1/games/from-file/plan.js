import { compute, diceNamedBy, hasDice, parse, plus, resolve } from '../../dice/index.js';
import { keyOf, own } from '../../text/names.js';
import { code, quote } from '../../text/prose.js';
import { isRefusal } from '../../text/refusal.js';
import { modifierKey } from './catalog.js';
/** A party's rolls are stored and shown together, so one of them is far smaller than free dice may be. */
export const MOST_DICE = 100;
/** A formula can fail on one sheet, as by dividing by its 0, and that must not take the rest of the sheet with it. */
export function plan(...given) {
    try {
        return planOrThrow(...given);
    }
    catch (error) {
        if (isRefusal(error))
            return { refusal: error.message, isBroken: true };
        throw error;
    }
}
function planOrThrow({ catalog, values }, stats, subject, { advantage = 0, disadvantage = 0, bonus = 0, ability }, book, counters) {
    const { roll, skill } = subject;
    const score = (ability !== undefined && subject.takesAbility && catalog.find(ability)) || subject.value;
    const numberOf = (declared) => declared ? values.of(declared, stats, book, counters) : 0;
    const value = (score && catalog.find(modifierKey(score.id))) ?? score;
    const known = new Map();
    const ofTheRoll = {
        advantage,
        disadvantage,
        bonus,
        value: numberOf(value),
        score: numberOf(score),
        skill: numberOf(skill),
    };
    const scope = {
        value(name) {
            const key = keyOf(name);
            const formula = roll.lets.get(key)?.formula;
            if (formula && !known.has(key))
                known.set(key, compute(formula, scope));
            return (known.get(key) ?? own(ofTheRoll, key) ?? values.named(key, stats, book, counters) ?? ownNumber(stats, key) ?? 0);
        },
    };
    // Any of each cancel, as they do in most games. A file that counts them has @advantage and @disadvantage.
    const side = advantage > 0 === disadvantage > 0 ? 'plain' : advantage > 0 ? 'advantage' : 'disadvantage';
    const formula = subject.isOwn
        ? ownDice(stats, subject)
        : (roll.dice[side] ?? (roll.reads.has(side) ? roll.dice.plain : undefined));
    if (!formula && subject.isOwn) {
        return {
            refusal: `The sheet has no roll called ${quote(subject.name)}. Add one with ${code(`/character set sheet:${subject.name} 2d6+1`)}.`,
        };
    }
    if (!formula || (subject.isOwn && side !== 'plain'))
        return { refusal: `${subject.name} has no ${side}. Use ${code('bonus')} instead.` };
    const dice = resolve(formula, scope);
    if (diceNamedBy(dice) > MOST_DICE)
        return { refusal: `That is ${diceNamedBy(dice)} dice, and a check has ${MOST_DICE} at most.`, isBroken: true };
    const isRead = (key, declared) => declared && roll.reads.has(key) && `${declared.name} ${ofTheRoll[key]}`;
    const reasons = [
        isRead('value', value),
        isRead('score', score),
        isRead('skill', skill),
        side !== 'plain' && side,
    ].filter((reason) => typeof reason === 'string');
    const target = roll.under ?? roll.target;
    return {
        dice,
        modifiers: [],
        reasons,
        target: target && { operator: roll.under ? '<=' : '>=', value: compute(target, scope) },
        ruling: {
            roll: roll.name,
            edition: book.game.edition,
            values: Object.fromEntries(roll.judgedBy.map((name) => [name, scope.value(name)])),
        },
    };
}
function ownDice({ named = {} }, { id, roll }) {
    const entry = own(named, id);
    const formula = entry && parse(entry.dice);
    // A number by itself is added to the game's own dice.
    return (formula && (hasDice(formula) ? plus(formula, { kind: 'variable', name: 'bonus' }) : plus(roll.dice.plain, formula)));
}
export function ownNumber({ named = {} }, name) {
    const key = keyOf(name);
    const number = Number(Object.values(named).find((entry) => keyOf(entry.name) === key)?.dice);
    return Number.isNaN(number) ? undefined : number;
}
