import { counterName, HEALTH } from '../../rules/sheet/counters.js';
import { idOf, keyOf, named } from '../../text/names.js';
import { boundsProblem } from '../../text/numbers.js';
import { code, quote } from '../../text/prose.js';
/** What a roll's formulas know of the one check being made. */
export const OF_THE_ROLL = ['value', 'score', 'skill', 'bonus', 'advantage', 'disadvantage'];
const RESERVED = [...OF_THE_ROLL, 'name', 'game', 'system', 'homebrew', 'party', 'counter', 'effect'];
const MOST_ENTERED = 200;
export const modifierKey = (id) => `${id.replaceAll(' ', '')}mod`;
/** Everything that a game file gives a name to. */
export class Catalog {
    report;
    entered = [];
    worked = [];
    byKey = new Map();
    constructor(definition, report) {
        this.report = report;
        definition.values.forEach((group, index) => {
            this.checkBounds(group, ['values', index]);
            this.checkPoints(group, ['values', index, 'points']);
            for (const names of group.names) {
                const value = this.enter(names, ['values', index, 'names'], {
                    type: 'value',
                    bounds: group,
                    isRolled: group.rolled,
                });
                if (group.modifier === undefined)
                    continue;
                this.work({
                    ...named(`${value.name} mod`),
                    source: group.modifier,
                    path: ['values', index, 'modifier'],
                    of: value.id,
                });
            }
        });
        for (const [name, source] of Object.entries(definition.derived))
            this.work({ ...named(name), source, path: ['derived', name] });
        this.enterSkills(definition);
        for (const type of ['counter', 'switch']) {
            const key = type === 'counter' ? 'counters' : 'switches';
            for (const name of Object.keys(definition[key]))
                this.declare({ ...named(name), type }, [key, name]);
        }
        if (this.entered.length > MOST_ENTERED)
            report(['skills'], `A game has ${MOST_ENTERED} values and skills at most.`);
    }
    find(name) {
        return this.byKey.get(name) ?? this.byKey.get(keyOf(name));
    }
    get names() {
        return [...new Set(this.byKey.values())];
    }
    enterSkills({ skills, ranks }) {
        this.checkBounds(ranks, ['ranks']);
        const enter = (names, path, parent, usual) => {
            const bounds = usual === undefined ? ranks : { ...ranks, default: usual };
            if (usual !== undefined)
                this.checkBounds(bounds, path);
            this.enter(names, path, { type: 'skill', bounds, isRolled: true, parent });
        };
        if (Array.isArray(skills)) {
            for (const [index, names] of skills.entries())
                enter(names, ['skills', index]);
            return;
        }
        for (const [key, held] of Object.entries(skills)) {
            const path = ['skills', key];
            const parent = this.find(key);
            if (typeof held === 'number')
                enter(key, path, undefined, held);
            else if (parent?.type !== 'value' && parent?.type !== 'derived') {
                this.report(path, `No value is called ${quote(key)}. Skills are listed under the value that they are rolled with.`);
            }
            else if (Array.isArray(held))
                for (const names of held)
                    enter(names, path, parent.id);
            else
                for (const [names, usual] of Object.entries(held))
                    enter(names, [...path, names], parent.id, usual);
        }
    }
    checkBounds({ min, max, default: usual = min, start = [] }, path) {
        if (min > max)
            this.report(path, `The min, ${min}, is above the max, ${max}.`);
        else if (usual < min || usual > max)
            this.report(path, `The default, ${usual}, is not from ${min} to ${max}.`);
        else if (start.some((each) => each < min || each > max))
            this.report([...path, 'start'], `Each of these is from ${min} to ${max}.`);
    }
    checkPoints({ points, names, min, max, step, die }, path) {
        if (points === undefined)
            return;
        if (die)
            this.report(path, `Sizes of dice are not bought with points. Give ${code('start')} instead.`);
        const [problem] = boundsProblem('Their sum', points, { min: min * names.length, max: max * names.length, step });
        if (problem && min <= max)
            this.report(path, problem.text);
    }
    enter(names, path, { type, bounds, isRolled, parent }) {
        const [name = '', ...aliases] = names.split('/').map((each) => each.trim());
        const entered = {
            id: idOf(name),
            name,
            aliases,
            type,
            bounds,
            isRolled,
            parent,
            usual: bounds.default ?? bounds.min,
        };
        if (this.declare(entered, path))
            this.entered.push(entered);
        return entered;
    }
    work(worked) {
        const declared = { ...worked, type: 'derived' };
        if (this.declare(declared, worked.path))
            this.worked.push(declared);
    }
    declare(declared, path) {
        const { name, aliases = [], type } = declared;
        const names = [name, ...aliases];
        const taken = names.find((each) => this.find(each) || RESERVED.includes(keyOf(each)));
        if (taken)
            this.report(path, `${quote(taken)} ${this.find(taken) ? 'is given twice' : 'means something else here'}.`);
        else
            for (const each of names)
                this.byKey.set(keyOf(each), declared);
        if (type !== 'counter' && counterName(name) === HEALTH)
            this.report(path, `${quote(name)} belongs under counters.`);
        return !taken;
    }
}
