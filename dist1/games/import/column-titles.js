import { isCheckbox, valueBeside } from './marks.js';
import { tableRow } from './rows.js';
import { afterHeading, isValue, NAME } from './vocabulary.js';
// A row such as "Skill, Rank, Notes" says what each column below it holds.
const ENTRY = /^(?:entry|key|field|name|property|attribute|abilit(?:y|ie)|stat|statistic|(?:\w+ )?skill|tool|class|item|weapon|attack|counter)e?s?(?: name)?:?$/i;
/** Its cells say whether a skill is taken. */
const CHECKBOXES = /^(?:proficient|trained|expert(?:ise)?|pws|known)\??$/i;
/** Their numbers are not how many there are. */
const ABOUT_GEAR = /^(?:weight|wt|cost|price|bulk|notes?|description|location)\.?(?: \(.*\))?$/i;
/** The likeliest to hold the value first. */
const VALUES = [
    /^(?:qty|quantity|count|amount|damage)\.?$/i,
    /^(?:value|score|rank|rating|(?:skill )?point|pt|proficiency|prof|current|now)s?\.?:?$/i,
    /^(?:level|lvl)s?$/i,
    /^(?:base|total|bonus|mod|modifier)$/i,
    CHECKBOXES,
];
export const MAXIMUM = /^max(?:imum)?\.?$/i;
/** A spreadsheet's own sums, under a table. */
export const isSumLabel = (cell) => /^(?:totals?|sum|average|mean):?$/i.test(cell);
const isValueTitle = (cell) => VALUES.some((title) => title.test(cell));
export const isEntryTitle = (cell) => ENTRY.test(cell);
export const isColumnTitle = (cell) => ENTRY.test(cell) || isValueTitle(cell) || MAXIMUM.test(cell);
export class ColumnTitles {
    row;
    titles;
    blocks;
    vocabulary;
    /** By title, what stood in the columns that no field takes. */
    extras = new Map();
    constructor(row, titles, blocks, vocabulary) {
        this.row = row;
        this.titles = titles;
        this.blocks = blocks;
        this.vocabulary = vocabulary;
    }
    static of(row, vocabulary) {
        const titles = titlesIn(row.cells);
        const cells = titles.filter(Boolean);
        if (!cells.some(isEntryTitle))
            return undefined;
        // "Name, Class, Level" and "Name, STR, Total" head a row for each character.
        const numbers = cells.filter((cell) => vocabulary.named(cell)?.takes === 'number');
        if (numbers.some((cell) => !isValueTitle(cell) || cells.some((each) => vocabulary.named(each) === NAME)))
            return undefined;
        const blocks = blocksOf(titles);
        return blocks.length > 0 ? new ColumnTitles(row, titles, blocks, vocabulary) : undefined;
    }
    /** A row as runs of cells, in each of which a name is followed by its value. */
    rearrange({ cells }) {
        const before = cells.slice(0, this.blocks[0]?.columns[0]);
        return [
            before,
            ...this.blocks.flatMap((block, index) => {
                const beyond = cells.slice((block.columns.at(-1) ?? 0) + 1, this.blocks[index + 1]?.columns[0]);
                const entry = this.entryIn(block, cells);
                return [[...(entry ?? block.columns.map((column) => cells[column] ?? '')), ...beyond]];
            }),
        ];
    }
    /** "Skill" ends a section such as Gear, and "Name" does not. */
    headings() {
        return this.row.cells
            .filter((cell, column) => cell && this.titles[column])
            .map((text) => ({ kind: afterHeading(text) === '' ? 'heading' : 'skipped', text }));
    }
    /** What stands in their own row, and is no title. */
    beside() {
        return tableRow(this.row.cells.map((cell, column) => (this.titles[column] ? '' : cell)));
    }
    remarks() {
        return [...this.extras].map(([title, texts]) => ({ kind: 'remark', text: `${title}: ${texts.join('; ')}` }));
    }
    /** Nothing, for a row that does not keep to the titles. */
    entryIn({ columns, entry, value: valueColumn = -1 }, cells) {
        const { titles, vocabulary } = this;
        const name = cells[entry] ?? '';
        const takes = vocabulary.named(name)?.takes;
        const listed = vocabulary.named(titles[entry] ?? '');
        let [label, value] = [name, cells[valueColumn] ?? ''];
        const isListed = (listed?.takes === 'list' || listed?.takes === 'phrase') &&
            (!takes || takes === 'item' || vocabulary.named(name)?.isGear);
        const isOutOfLine = value === '' && takes !== 'number' && !isListed && valueColumn > entry + 1;
        if (name === '' || isOutOfLine || (value === '' && afterHeading(name) !== undefined))
            return undefined;
        if (!takes && isSumLabel(name)) {
            this.extras.set(name, columns.flatMap((column) => (column !== entry && cells[column]) || []));
            return [];
        }
        if (isListed)
            label = `${listed.name} ${name}`;
        if (isValue(value) && takes === 'number' && /^total$/i.test(titles[valueColumn] ?? ''))
            value = `total ${value}`;
        for (const column of columns) {
            const [title = '', cell = ''] = [titles[column], cells[column]];
            if (cell === '' || column === entry || column === valueColumn)
                continue;
            if (MAXIMUM.test(title) && takes !== 'number' && !isListed && !value.includes('/')) {
                value = `${value || cell}/${cell}`;
                if (!vocabulary.starting(label))
                    label = `Counter ${label}`;
            }
            else if (takes === 'number' && CHECKBOXES.test(title) && isCheckbox(cell))
                value = valueBeside(cell, value);
            else if (isEntryTitle(title) && takes === 'number' && vocabulary.named(cell))
                label = `${label} (${cell})`;
            else if (isListed && /^type$/i.test(title) && /d\d/i.test(value))
                value = `${value} ${cell}`;
            else
                this.extras.set(title, [...(this.extras.get(title) ?? []), `${name} ${cell}`]);
        }
        return isListed ? [`${label} ${value}`.trim(), ''] : [label, value];
    }
}
/** The cells of a row that could be titles, with the others left empty. */
function titlesIn(cells) {
    // In "STR, 3, , Item, Qty", a table starts beside one that is under way.
    const lastValue = cells.findLastIndex(isValue);
    const gap = lastValue < 0 ? -1 : cells.indexOf('', lastValue);
    if (lastValue >= 0 && gap < 0)
        return [];
    const titles = cells.map((cell, column) => (column > gap ? cell : ''));
    // In ", Current, Max", the corner is over the names.
    const first = titles.findIndex(Boolean);
    const isBare = titles.some((cell) => MAXIMUM.test(cell)) && !titles.some(isEntryTitle);
    return isBare && first > 0 && titles.filter(Boolean).every(isColumnTitle) ? titles.with(first - 1, 'Entry') : titles;
}
function blocksOf(titles) {
    const first = titles.find(isColumnTitle) ?? '';
    const startsBlock = [isEntryTitle, isValueTitle].find((test) => test(first)) ?? ((title) => MAXIMUM.test(title));
    const has = (columns, test) => columns.find((column) => test(titles[column] ?? ''));
    const isWhole = (columns) => [isEntryTitle, isValueTitle].every((test) => has(columns, test) !== undefined);
    const groups = [];
    titles.forEach((title, column) => {
        if (title === '')
            return;
        const group = groups.at(-1);
        // "Skill, Rank, Ability" is one table, and "Skill, Rank, Ability, Score" is two.
        const gap = titles.indexOf('', column);
        const ahead = titles.slice(column, gap < 0 ? undefined : gap).map((_, offset) => column + offset);
        if (startsBlock(title) && (!group || (isWhole(group) && isWhole(ahead))))
            groups.push([column]);
        else
            group?.push(column);
    });
    return groups.flatMap((columns) => {
        const entry = has(columns, isEntryTitle);
        const value = VALUES.map((title) => has(columns, (cell) => title.test(cell))).find((each) => each !== undefined);
        const [start = 0, last = 0] = [columns[0], columns.at(-1)];
        const span = Array.from({ length: last - start + 1 }, (_, offset) => start + offset);
        if (entry === undefined)
            return [];
        const isGearList = /^item/i.test(titles[entry] ?? '') && has(columns, (cell) => ABOUT_GEAR.test(cell)) !== undefined;
        return value !== undefined || isGearList ? { columns: span, entry, value } : [];
    });
}
