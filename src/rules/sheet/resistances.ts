import { LIMITS } from '../../text/limits.ts';
import { capitalised } from '../../text/prose.ts';
import { damageType } from './damage.ts';
import { labelOf, quotedIfNeeded } from './entries.ts';
import { field } from './fields.ts';
import { checkCount, isNone, type Part } from './part.ts';
import type { Resistance } from './sheet.ts';
import type { Entry } from './shown.ts';

const RESISTANCE = /^(?:to )?(.+?)(?: damage)?(?: ?\((.+)\))?\.?$/i;

const entryOf = ({ kind, type, when }: Resistance): Entry => ({
  name: `${capitalised(kind)} ${type}`,
  value: when ? `(${quotedIfNeeded(when)})` : '',
  about: { kind: 'resistance', name: `${kind === 'resists' ? 'resistant' : kind} to ${type}` },
});

export const resistancesPart: Part = {
  key: 'resistances',
  fields: [
    field('list', 'Resists', 'Resist', 'Resistant', 'Resistance', 'Resistances', 'Damage Resistances'),
    field('list', 'Vulnerable', 'Vulnerability', 'Vulnerabilities', 'Damage Vulnerabilities'),
    field('list', 'Immune', 'Immunity', 'Immunities', 'Damage Immunities'),
  ],
  read(rest, { resistances = [] }, { book }, { id }) {
    const kind = id as Resistance['kind'];
    if (isNone(rest)) return { resistances: resistances.filter((each) => each.kind !== kind) };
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
