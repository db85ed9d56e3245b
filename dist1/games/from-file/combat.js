import { tidy } from '../../dice/index.js';
import { defenceBonus } from '../../rules/combat/effects.js';
import { withoutTemporary } from '../../rules/combat/health.js';
import { counterName, HEALTH, refilled, withMore } from '../../rules/sheet/counters.js';
import { LIMITS } from '../../text/limits.js';
import { named } from '../../text/names.js';
import { code, quote } from '../../text/prose.js';
import { conditionsIn } from './conditions.js';
import { KINDS } from './definition.js';
/** An outcome's rank is its kind's place, in hundreds. A roll with no outcomes of its own only passes or fails. */
const kindOfOutcome = ({ rank, tone }) => (rank === undefined ? tone : KINDS[Math.round(rank / 100)]);
function subjectsRolledAs(key, { definition, formulas, subjects }) {
    const roll = definition[key]?.roll;
    if (roll !== undefined && !Object.hasOwn(definition.rolls, roll))
        formulas.report([key, 'roll'], `No roll is called ${quote(roll)}.`);
    return subjects.filter((subject) => subject.roll.name === roll);
}
/** A formula on the target's sheet. One that is a single value goes by that value's name. */
function numberOfTarget(key, { definition, formulas, values }) {
    const source = definition.attack?.[key];
    if (source === undefined)
        return undefined;
    const formula = formulas.read(source, ['attack', key]);
    const name = formula.kind === 'variable' ? formula.name : 'Defence';
    return (target, book, bonus) => ({
        name,
        value: tidy(values.compute(formula, target.stats, book) + bonus),
    });
}
function toHitOf(parts) {
    const { attack } = parts.definition;
    const skills = subjectsRolledAs('attack', parts);
    const against = numberOfTarget('against', parts);
    return (attack && {
        usualSkill: (isRanged) => skills.find(({ id }) => (isRanged ? /ranged|shoot/ : /melee|fight|brawl/).test(id)) ?? skills[0],
        defence: (target, book) => against?.(target, book, defenceBonus(target)),
        hits: (outcome) => attack.hits.some((kind) => kind === kindOfOutcome(outcome)),
        diceTimes: ({ extreme }) => (attack.critical && extreme === 1 ? 2 : 1),
    });
}
function savesOf(parts) {
    const { dying, rolls } = parts.definition;
    const [subject, another] = subjectsRolledAs('dying', parts);
    if (dying &&
        Object.hasOwn(rolls, dying.roll) &&
        (!subject || another || subject.roll.rules.outcomes.length === 0 || subject.roll.rules.takesDifficulty))
        parts.formulas.report(['dying', 'roll'], `That roll needs ${code('called')}, and ${code('outcomes')} that take no difficulty.`);
    return (dying &&
        subject && {
        ...dying,
        subject: () => subject,
        afterBlow: (_, before) => before
            ? { successes: before.successes % dying.successes, failures: before.failures + 1 }
            : { successes: 0, failures: 0 },
    });
}
function restOf({ counters }) {
    const restsHealth = Object.entries(counters).some(([name, { rest }]) => rest && counterName(name) === HEALTH);
    return {
        ...named('Long rest', 'rest', 'full'),
        restore: (sheet) => withMore(refilled(withoutTemporary(sheet)), HEALTH, restsHealth ? LIMITS.amount : 0),
    };
}
export function combatFor(parts) {
    const { definition, formulas, subjects } = parts;
    const conditions = conditionsIn(definition, subjects, formulas.report);
    const downName = definition.dying?.condition;
    const whenDown = downName === undefined ? undefined : conditions.exact(downName);
    if (downName !== undefined && !whenDown)
        formulas.report(['dying', 'condition'], `No condition is called ${quote(downName)}.`);
    const less = numberOfTarget('less', parts);
    const saves = savesOf(parts);
    return {
        conditions,
        whenDown,
        toHit: toHitOf(parts),
        protection(target, { piercing }, book) {
            // An effect on defence goes to the number to reach, where there is one.
            const bonus = definition.attack?.against === undefined ? defenceBonus(target) : 0;
            const protection = less?.(target, book, bonus) ?? { name: 'Defence', value: bonus };
            return piercing || protection.value <= 0 ? undefined : { ...protection, isOnce: true };
        },
        halves: 'down',
        lacksHealth: !Object.keys(definition.counters).some((name) => counterName(name) === HEALTH),
        dying: { name: saves ? 'Dying' : 'Down', saves },
        rests: [restOf(definition)],
    };
}
