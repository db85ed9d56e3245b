import { own } from '../../text/names.js';
import { readNumber, within } from '../../text/numbers.js';
import { quote } from '../../text/prose.js';
import { refuse, unlessRefused } from '../../text/refusal.js';
/** A menu's value has 100 characters at most. */
export const valueOfOption = ({ id }) => id.slice(0, 100);
export const optionsNamed = (options, values) => (values.length === 0 ? [] : options.filter((option) => values.includes(valueOfOption(option))));
export function boundsOf({ options, none, least = none ? 0 : 1, most = 1 }) {
    return { least: Math.min(least, options.length), most: Math.min(most, options.length) };
}
/**
 * What a game builds a sheet with. Its code reads straight through, and runs again at every press: each step answers
 * at once, with what the player chose or else with a suggestion. So there is always a whole, legal sheet to show.
 */
export class Steps {
    answering;
    answered = [];
    blanks = [];
    constructor(answering) {
        this.answering = answering;
    }
    one(step) {
        return this.some(step)[0];
    }
    some(step) {
        const { least, most } = boundsOf(step);
        if (least === step.options.length || most === 0)
            return step.options.slice(0, most);
        const { picks, surprise } = this.answering;
        const isSurprise = surprise !== undefined && this.answered.length >= surprise.from;
        const values = isSurprise ? undefined : own(picks, step.key);
        const picked = optionsNamed(step.options, values ?? []);
        const likely = isSurprise ? shuffled(step.likely ?? step.options, surprise.dice) : (step.likely ?? []);
        // An earlier choice can take away what a later one relied on.
        const stands = picked.length === values?.length && picked.length <= most && fits(step, picked);
        const chosen = filled(step, stands ? picked : [], likely, stands ? least : (step.suggests ?? most));
        this.answered.push({ step, chosen, picked: isSurprise ? chosen : stands ? picked : [] });
        return chosen;
    }
    /** Nothing, until the form has been sent. */
    text(blank) {
        this.blanks.push(blank);
        return this.answering.typed?.[blank.key];
    }
    number(blank, bounds) {
        const typed = this.text(blank);
        if (typed === undefined)
            return undefined;
        const number = readNumber(typed) ?? refuse('invalid', `${blank.label} takes a number, and ${quote(typed)} is not one.`);
        return within(blank.label, number, bounds);
    }
    roll(dice) {
        return this.answering.roll(dice);
    }
    hasRolled(key) {
        return this.answering.hasRolled(key);
    }
}
const fits = (step, chosen) => unlessRefused(() => [step.check?.(chosen)]) !== undefined;
/** Adds likely options up to the number wanted, and any others up to the least that the step takes. */
function filled(step, picked, likely, wanted) {
    const { least, most } = boundsOf(step);
    const chosen = [...picked];
    const addUpTo = (count, candidates) => {
        for (const option of candidates) {
            if (chosen.length >= count)
                return;
            if (!chosen.includes(option) && fits(step, [...chosen, option]))
                chosen.push(option);
        }
    };
    addUpTo(Math.min(wanted, most), likely);
    addUpTo(least, step.options);
    return chosen;
}
function shuffled(items, dice) {
    const left = [...items];
    return items.flatMap(() => left.splice(left.length > 1 ? dice.roll(left.length) - 1 : 0, 1));
}
