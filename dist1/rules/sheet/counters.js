import { tidy } from '../../dice/index.js';
import { LIMITS } from '../../text/limits.js';
import { keyOf } from '../../text/names.js';
import { boundsProblem, NUMBER, readNumber } from '../../text/numbers.js';
import { code, quote } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { labelOf, narrowOutsideQuotes, QUOTED, quotedIfNeeded } from './entries.js';
import { field } from './fields.js';
import { checkCount, findNamed, withNamed } from './part.js';
export const HEALTH = 'Health';
export const TEMPORARY = 'Temporary Health';
export const DYING_COUNTERS = ['Dying DR', 'Dying Successes', 'Dying Failures'];
/** Damage and healing add these to however full a sheet, so they take none of its room. */
const PASSING = [TEMPORARY, ...DYING_COUNTERS];
export const counterName = (typed) => (/^(health|hp)$/.test(keyOf(typed)) ? HEALTH : labelOf(typed));
export const findCounter = (counters, typed) => findNamed(counters, counterName(typed));
export const healthOf = (counters) => counters.find(({ name }) => name === HEALTH);
export const counterValue = ({ value, max }) => (max === null ? String(value) : `${value}/${max}`);
/** `12`, `12/30` or `12 of 30`. */
export function readValue(typed) {
    const parts = readNumber(typed) === undefined ? typed.split(/\/| (?:out )?of /i) : [typed];
    const [value, max, extra] = parts.map((part) => readNumber(part) ?? Number.NaN);
    if (value === undefined || Number.isNaN(value) || Number.isNaN(max) || extra !== undefined)
        return undefined;
    return { value, max };
}
/** Adds to a counter, stopping at 0 and at its maximum. */
export function shifted(counter, amount) {
    const ceiling = Math.max(counter.max ?? Infinity, counter.value);
    return { ...counter, value: Math.max(0, Math.min(ceiling, tidy(counter.value + amount))) };
}
const AMOUNT = { min: 0, max: LIMITS.amount, step: 0.01 };
const MAXIMUM = field('counter', 'Max Health', 'Max HP', 'Max Hit Points', 'Maximum Health', 'Health Max', 'HP Max');
const COUNTER = field('phrase', 'Counter', 'Counters', 'Resources');
const COUNTER_ENTRY = new RegExp(`^(${QUOTED}|.+?)[\\s:=]*(${NUMBER}(?: ?(?:/|(?:out )?of) ?${NUMBER})?)( rest)?\\.?$`, 'i');
function readEntry(text, { id, name: label }) {
    const [, name, amount = '', rest] = COUNTER_ENTRY.exec(id === COUNTER.id ? text : `${HEALTH} ${text}`) ?? [];
    const given = readValue(amount);
    if (!name || !given || (id !== COUNTER.id && name !== HEALTH) || (id === MAXIMUM.id && given.max !== undefined)) {
        refuse('invalid', `${quote(`${label} ${text}`)} should look like ${code('Health 22/30')} or ${code('Counter Arrows 12/20')}.`);
    }
    return id === MAXIMUM.id ? { name, max: given.value } : { name: counterName(name), ...given, rest: Boolean(rest) };
}
const maximumOf = (name) => `The maximum of ${name}`;
/** What an entry leaves unsaid stays as it was. Health always has a maximum, so even a whole new text keeps that. */
function counterFrom(given, { counters }, reading) {
    const { name } = given;
    const [itsValue, itsMax] = [name === HEALTH ? name : `Counter ${name}`, maximumOf(name)];
    const held = findCounter(counters, name) ?? (name === HEALTH ? healthOf(reading.before?.counters ?? []) : undefined);
    const heldValue = reading.gave(itsValue) ? held?.value : Math.min(held?.value ?? Infinity, given.max ?? Infinity);
    const value = given.value === undefined ? (heldValue ?? 0) : reading.claim(itsValue, given.value);
    const rest = name !== HEALTH && (given.rest || held?.rest);
    const isRoomMade = name === HEALTH && !reading.gave(itsMax);
    const heldMax = isRoomMade ? Math.max(held?.max ?? 0, value) : (held?.max ?? (rest ? value : null));
    const max = given.max === undefined ? heldMax : reading.claim(itsMax, given.max);
    return { name, value, max, ...(rest && { rest }) };
}
export const givesHealth = (reading) => reading.gave(HEALTH) || reading.gave(maximumOf(HEALTH));
const counterText = (counter) => counterValue(counter) + (counter.rest ? ' rest' : '');
export const countersPart = {
    key: 'counters',
    fields: [
        field('counter', HEALTH, 'HP', 'Hit Points', 'Health Points', 'Current Health', 'Current HP', 'Current Hit Points'),
        MAXIMUM,
        COUNTER,
    ],
    read(rest, sheet, reading, starting) {
        const text = narrowOutsideQuotes(rest);
        reading.requireUnsigned(`${starting.name} ${text}`);
        return { counters: withNamed(sheet.counters, counterFrom(readEntry(text, starting), sheet, reading)) };
    },
    write: ({ counters }) => counters.map((counter) => ({
        name: counter.name === HEALTH ? HEALTH : `Counter ${quotedIfNeeded(counter.name)}`,
        value: counterText(counter),
        about: { ...counter, max: counter.max ?? undefined, kind: counter.name === HEALTH ? 'health' : 'counter' },
    })),
    check({ counters }, problems) {
        for (const { name, value, max } of counters) {
            problems.addAll([value, max ?? 0].flatMap((number) => boundsProblem(name, number, AMOUNT)));
        }
        checkCount(counters.filter(({ name }) => !PASSING.includes(name)), LIMITS.counters, 'counters', problems);
    },
    describe({ counters }) {
        const lines = counters.map(({ rest, ...each }) => `${each.name} ${counterValue(each)}${rest ? ' · refilled by rest' : ''}`);
        return { title: 'Counters', lines, brief: lines };
    },
};
/** A higher maximum brings its points with it, unless the counter fills upwards. A lower one takes only what no longer fits. */
export function resized(counter, amount, bringsPoints = true) {
    const max = tidy((counter.max ?? counter.value) + amount);
    if (amount > 0 && bringsPoints)
        return shifted({ ...counter, max }, amount);
    return { ...counter, max, value: Math.min(counter.value, max) };
}
export const withCounter = (sheet, counter) => ({
    ...sheet,
    counters: withNamed(sheet.counters, counter),
});
export function withoutCounters(sheet, ...names) {
    const counters = sheet.counters.filter(({ name }) => !names.includes(name));
    return counters.length === sheet.counters.length ? sheet : { ...sheet, counters };
}
/** Adds to a counter, on a sheet that has it. */
export function withMore(sheet, name, amount) {
    const held = findCounter(sheet.counters, name);
    return held ? withCounter(sheet, shifted(held, amount)) : sheet;
}
/** What a long rest does for the counters that say so. */
export const refilled = (sheet) => ({
    ...sheet,
    counters: sheet.counters.map((each) => (each.rest && each.max !== null ? shifted(each, each.max) : each)),
});
export const fullCounter = (name, max) => ({ name, value: max, max });
/** Moves the maximum of Health, on a sheet that has any. It never goes below 1. */
export function withMoreHealth(sheet, amount) {
    const health = healthOf(sheet.counters);
    if (!health || amount === 0)
        return sheet;
    return withCounter(sheet, resized(health, Math.max(amount, 1 - (health.max ?? health.value))));
}
/** How hurt something looks to those who may not see its numbers. */
export function healthInWords({ value, max }) {
    if (value <= 0)
        return 'down';
    const share = value / (max ?? value);
    if (share >= 1)
        return 'unhurt';
    return share >= 0.5 ? 'hurt' : share >= 0.2 ? 'badly hurt' : 'near death';
}
