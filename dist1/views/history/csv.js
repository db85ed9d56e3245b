import { stringify } from 'csv-stringify/sync';
import { print, printComparison } from '../../dice/index.js';
import { partsOf } from '../../rules/plan.js';
import { remarksOn } from '../rolls/roll.js';
import { dotted, withoutMarks } from '../text.js';
import { actionLines } from './wording.js';
export const csv = (rows) => stringify(rows, {
    escape_formulas: true,
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
});
export const ROLL_COLUMNS = [
    'roll',
    'time',
    'player',
    'character',
    'what',
    'target',
    'dice',
    'faces',
    'total',
    'dr',
    'outcome',
    'visibility',
    'void',
    'note',
];
/** A lone value stays as it is, so that a number is a number. Several keep their order, with gaps. */
function perTotal(values) {
    return values.length > 1 && values.some((value) => value !== undefined) ? values.join('; ') : values[0];
}
function ratingOf({ difficulty, operator = '>=' }) {
    const rating = difficulty?.rating;
    return rating === undefined || operator === '>=' ? rating : printComparison({ operator, value: rating });
}
export function rollRow({ id, at, userId, name, label, visibility, voided, result }) {
    const { working, totals = [], readings = [], labels = [], note, targetName } = result ?? {};
    const faces = working?.rolled.pools
        .map(({ dice, fixed }) => dice.map(({ face }) => (fixed ? `(${face})` : face)).join(' '))
        .join(' | ');
    const total = totals.length === 1 ? totals[0] : totals.join(' ');
    return [
        id,
        new Date(at).toISOString(),
        userId,
        name,
        label,
        targetName,
        working &&
            partsOf(working.plan)
                .map(({ expression }) => print(expression, undefined, (index) => labels[index]))
                .join('; '),
        faces,
        total,
        perTotal(readings.map(({ verdict }) => verdict && ratingOf(verdict))),
        dotted(perTotal(readings.map(({ verdict }) => verdict?.outcome.name))?.toString(), ...(result ? remarksOn(result) : [])),
        visibility,
        voided ? 'yes' : '',
        note,
    ];
}
export const changeRows = (action) => actionLines(action).map((line) => [new Date(action.at).toISOString(), action.userId, withoutMarks(line)]);
