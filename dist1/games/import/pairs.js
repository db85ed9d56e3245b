import { isCheckbox, valueBeside } from './marks.js';
import { afterHeading, isValue } from './vocabulary.js';
const FREE = ['words', 'prose', 'list', 'phrase'];
/** `isSpacer` says whether a column is there for looks, so that a value can stand beyond it. */
export function pairsIn(row, vocabulary, isSpacer) {
    const [{ kind }, cells] = [row, withCheckboxesAsValues(row.cells, vocabulary)];
    const pairs = [];
    cells.forEach((cell, column) => {
        if (cell === '')
            return;
        const open = pairs.at(-1);
        const isNext = open?.column === column - 1;
        const isInReach = open && cells.slice(open.column + 1, column).every((_, gap) => isSpacer(open.column + 1 + gap));
        const leadsValue = isValue(cells[column + 1] ?? '');
        if (open && isNext && kind === 'table' && leadsValue && isReminder(open, vocabulary.named(cell))) {
            Object.assign(open, { label: `${open.label} (${cell})`, column });
        }
        else if (isInReach && continues(open, cell, { isNext, leadsValue }, vocabulary)) {
            open.values.push(cell);
            open.column = column;
        }
        else
            pairs.push({ label: cell, field: vocabulary.named(cell), values: [], column });
    });
    return pairs.map(({ label, field, values }) => {
        // In a table, a name with an empty cell beside it has no value. In text, `Warrior` can stand alone.
        if (values.length === 0 && !(field && kind === 'table'))
            return { kind, text: label };
        const isList = field?.takes === 'list' || field?.takes === 'choices';
        const text = values.reduce((all, value) => `${all}${isList && all && !isValue(value) ? ',' : ''} ${value}`, '');
        return { kind, label, text: text.trim() };
    });
}
/** "TRUE, Medium" as "Medium, TRUE", and "Survival, TRUE, 2" as "Survival, 2". */
function withCheckboxesAsValues(typed, vocabulary) {
    const cells = [...typed];
    const takesNumber = (cell = '') => vocabulary.named(cell)?.takes === 'number';
    for (const [at, cell] of typed.entries()) {
        if (!isCheckbox(cell))
            continue;
        const [before = '', next = '', afterNext = ''] = [cells[at - 1], cells[at + 1], cells[at + 2]];
        const isOwned = before !== '' && !isValue(before) && !isCheckbox(before);
        if (takesNumber(before) && isValue(next))
            cells.splice(at, 2, valueBeside(cell, next), '');
        else if (isOwned || !takesNumber(next))
            continue;
        else if (isValue(afterNext))
            cells.splice(at, 3, '', next, valueBeside(cell, afterNext));
        else
            cells.splice(at, 2, next, cell);
    }
    return cells;
}
/** The DEX of "Stealth, DEX, 3". Had Stealth no value, an empty cell would follow it. */
const isReminder = (open, next) => open.field?.takes === 'number' && open.values.length === 0 && next?.takes === 'number';
function continues({ label, field, values }, cell, { isNext, leadsValue }, vocabulary) {
    const takes = (field ?? vocabulary.starting(label)?.field)?.takes;
    const hasValue = values.length > 0 || (!field && vocabulary.isEntry(label));
    if (takes === 'words' && hasValue)
        return false;
    // One number too many stays with its name, so that "DEX, 2, 5" is refused whole and not read as 2.
    if (isValue(cell) || cell === '/')
        return true;
    if (field?.choices && vocabulary.fits(field, cell))
        return !leadsValue;
    const other = vocabulary.named(cell);
    if (other?.isGear && takes === 'list')
        return true;
    // "Gunsword uses, Large"
    if (other && !field && / (?:uses|with|on)$/i.test(label) && !hasValue)
        return isNext;
    if (other || vocabulary.isEntry(cell))
        return FREE.includes(takes) && !hasValue && isNext && !leadsValue;
    if (!field && afterHeading(label) !== undefined)
        return false;
    return FREE.includes(takes) || (isNext && (!hasValue || (!takes && /d\d/i.test(values[0] ?? ''))));
}
