import { LIMITS } from '../../text/limits.js';
import { capitalised } from '../../text/prose.js';
import { damageType } from './damage.js';
import { labelOf, quotedIfNeeded } from './entries.js';
import { field } from './fields.js';
import { checkCount, isNone } from './part.js';
const RESISTANCE = /^(?:to )?(.+?)(?: damage)?(?: ?\((.+)\))?\.?$/i;
const entryOf = ({ kind, type, when }) => ({
    name: `${capitalised(kind)} ${type}`,
    value: when ? `(${quotedIfNeeded(when)})` : '',
    about: { kind: 'resistance', name: `${kind === 'resists' ? 'resistant' : kind} to ${type}` },
});
export const resistancesPart = {
    key: 'resistances',
    fields: [
        field('list', 'Resists', 'Resist', 'Resistant', 'Resistance', 'Resistances', 'Damage Resistances'),
        field('list', 'Vulnerable', 'Vulnerability', 'Vulnerabilities', 'Damage Vulnerabilities'),
        field('list', 'Immune', 'Immunity', 'Immunities', 'Damage Immunities'),
    ],
    read(rest, { resistances = [] }, { book }, { id }) {
        const kind = id;
        if (isNone(rest))
            return { resistances: resistances.filter((each) => each.kind !== kind) };
        const [, types = '', when] = RESISTANCE.exec(rest) ?? [];
        const added = [...new Set(types.split(/ and | ?[/&] ?/i).map((type) => damageType(type, book)))];
        const others = resistances.filter((each) => each.kind !== kind || !added.includes(each.type));
        return { resistances: [...others, ...added.map((type) => ({ kind, type, ...(when && { when: labelOf(when) }) }))] };
    },
    write: ({ resistances = [] }) => resistances.map(entryOf),
    check: ({ resistances }, problems) => checkCount(resistances, LIMITS.attacks, 'resistances', problems),
    describe({ resistances = [] }) {
        const lines = resistances.map(({ kind, type, when }) => `${capitalised(kind)} ${type}${when ? ` (${when})` : ''}`);
        return { title: 'Resistances', lines, brief: lines };
    },
};
