import { NameIndex, named } from '../../text/names.js';
import { narrow, readNumber } from '../../text/numbers.js';
import { code, listOf, quote } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { counterName, findCounter, HEALTH, readValue, resized, shifted } from './counters.js';
import { withNamed } from './part.js';
const indexOf = (names) => new NameIndex('counter', names.map((name) => named(name)));
function existing(counters, typed) {
    const advice = `Start it with ${code(`/track name:${counterName(typed)} change:30/30`)}.`;
    const nearest = () => indexOf(counters.map(({ name }) => name)).find(typed, advice).name;
    return findCounter(counters, typed) ?? findCounter(counters, nearest());
}
function notAChange(change) {
    refuse('invalid', `${quote(change)} is not a change. Use ${listOf(['-7', '+2', '+2 max', '12', '12/30', 'remove'].map(code), 'or')}.`);
}
/** `-7` and `+2` move a counter, `+2 max` its maximum too, `12` and `12/30` set it, and `remove` takes it away. */
export function tracked(counters, name, typed, choose) {
    const change = narrow(typed);
    if (/^(remove|delete|clear)$/i.test(change))
        return counters.toSpliced(counters.indexOf(existing(counters, name)), 1);
    const [, signed, max] = /^(?:max\w* ?)?([-+−–].*?)( ?max\w*)?$/i.exec(change) ?? [];
    if (signed === undefined)
        return withNamed(counters, setTo(counters, name, change, choose));
    const amount = readNumber(signed) ?? notAChange(typed);
    const counter = existing(counters, name);
    return withNamed(counters, max || /^max/i.test(change) ? resized(counter, amount) : moved(counter, amount));
}
function setTo(counters, typed, change, choose) {
    const { value, max } = readValue(change) ?? notAChange(change);
    const fresh = counterName(typed);
    const others = indexOf([HEALTH, ...counters.map(({ name }) => name)]);
    const alike = others.exact(fresh) ? [] : others.resembling(fresh).map(({ name }) => name);
    const name = alike.length > 0 ? choose(alike, fresh) : fresh;
    const held = findCounter(counters, name) ?? { name, max: name === HEALTH ? value : null };
    return { ...held, value, max: max ?? held.max };
}
function moved(counter, amount) {
    const { name, value, max } = counter;
    if (name !== HEALTH && value + amount < 0) {
        refuse('against-rules', `${name} is only ${value}, so it can't lose ${-amount}. To empty it, use ${code('0')}.`);
    }
    const after = shifted(counter, amount);
    if (amount > 0 && after.value === value) {
        refuse('nothing-to-do', `${name} is already at its maximum, ${max}. To raise that too, use ${code(`+${amount} max`)}.`);
    }
    return after;
}
