import { compute, DiceError } from '../../dice/index.js';
import { settingOf, switchRule } from '../../rules/house-rules.js';
import { findCounter } from '../../rules/sheet/counters.js';
import { own } from '../../text/names.js';
import { refuse } from '../../text/refusal.js';
import { breakCircles } from './formulas.js';
export const enteredOn = ({ values }, { id, usual }) => own(values, id) ?? usual;
/** Works out what each name in a game stands for on a sheet. */
export class Values {
    catalog;
    switches;
    derived = new Map();
    /** A sheet shows every roll, and each would work out the same values again. */
    known = new WeakMap();
    constructor(catalog, definition, formulas) {
        this.catalog = catalog;
        this.switches = Object.entries(definition.switches).map(([name, rule]) => switchRule(name, rule.about, rule.default ? 'on' : 'off'));
        for (const { id, name, source, path, of } of catalog.worked) {
            this.derived.set(id, { name, path, formula: formulas.read(source, path, { names: of ? ['score'] : [] }) });
        }
        breakCircles(this.derived, (variable) => catalog.find(variable)?.id ?? '', formulas.report);
    }
    of(declared, stats, book, counters = []) {
        if ('usual' in declared)
            return enteredOn(stats, declared);
        if (declared.type === 'counter')
            return findCounter(counters, declared.name)?.value ?? 0;
        if (!('source' in declared)) {
            const rule = this.switches.find(({ id }) => id === declared.id);
            return Number(rule && settingOf(rule, book) === 'on');
        }
        if (this.known.get(stats)?.houseRules !== book.houseRules)
            this.known.set(stats, { houseRules: book.houseRules, values: new Map() });
        const values = this.known.get(stats)?.values;
        const lookUp = (name) => this.named(/^score$/i.test(name) ? (declared.of ?? '') : name, stats, book) ?? 0;
        const value = values.get(declared.id) ?? computeOrRefuse(this.derived.get(declared.id)?.formula, lookUp);
        values.set(declared.id, value);
        return value;
    }
    named(name, stats, book, counters) {
        const declared = this.catalog.find(name);
        return declared && this.of(declared, stats, book, counters);
    }
    /** A formula that needs only the sheet. */
    compute(formula, stats, book) {
        return computeOrRefuse(formula, (name) => this.named(name, stats, book) ?? 0);
    }
}
function computeOrRefuse(formula, value) {
    try {
        return compute(formula, { value });
    }
    catch (error) {
        if (error instanceof DiceError)
            refuse('against-rules', `One of the game's formulas fails on that sheet. ${error.message}`);
        throw error;
    }
}
