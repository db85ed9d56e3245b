import { DICE_LIMITS, DiceError, inText, tooLong, tooManyDice } from '../errors.js';
import { poolsOf, unlabelled } from '../expression.js';
import { diceNamedBy, once, timesOf } from '../parts.js';
import { Scanner } from '../scanner.js';
import { withEdge } from './advantage.js';
import { couldCount, requireLiveExplosions, settleCounts } from './comparisons.js';
import { SavedNames } from './names.js';
import { mightBeName, mightBeRoll } from './notes.js';
import { readTail, twoTargets } from './tail.js';
import { TermParser } from './terms.js';
import { matchAt, STARTS_WITH_DICE, STARTS_WITH_WORD, withWordsMarked } from './words.js';
/**
 *     line = [command] part {";" part}
 *     part = roll {target | "adv" | "dis"} [words] {target | "adv" | "dis"} ["#" note]
 *
 * In a `roll`, a term can be a saved roll, and can have a `[label]`.
 */
export function readLine(text, surroundings = {}) {
    if (text.length > DICE_LIMITS.length)
        throw tooLong();
    const { saved = [], isStored = false, savingAs, target } = surroundings;
    const reading = {
        surroundings,
        saved: new SavedNames(saved),
        labels: [],
        notes: new Set(),
        names: new Set(),
        used: new Set(),
        length: 0,
    };
    const whole = savingAs === undefined && reading.saved.whole(text);
    const read = whole
        ? expand(reading, whole, [])
        : new LineReader(reading, text, savingAs === undefined ? [] : [savingAs], isStored).parts();
    const parts = read.map((part) => withTarget(part, target));
    const sum = (count) => parts.reduce((all, part) => all + count(part.expression), 0);
    if (sum(diceNamedBy) > DICE_LIMITS.dice)
        throw tooManyDice();
    if (parts.length > DICE_LIMITS.parts || sum(timesOf) > DICE_LIMITS.repeats) {
        throw new DiceError('One command makes 20 different rolls at most, and 100 with their repeats.');
    }
    const { labels, notes, names, used } = reading;
    return { parts, labels, notes: [...notes], names: [...names], used: [...used] };
}
/** `within` names the saved rolls that this one is inside. */
function expand(reading, roll, within) {
    const { name, dice } = roll;
    if (within.includes(name)) {
        throw new DiceError(`A saved roll can't use itself: ${[...within, name].join(' → ')}.`);
    }
    // Each use is charged, so rolls that double one another stop at once.
    reading.length += dice.length;
    if (reading.length > DICE_LIMITS.savedLength) {
        throw new DiceError('Written out, the saved rolls in one roll can come to 400 characters at most.');
    }
    if (within.length === 0)
        reading.names.add(name);
    reading.used.add(roll);
    return new LineReader(reading, dice, [...within, name], true).parts();
}
function withTarget(part, target, at) {
    if (!target)
        return part;
    const { operator, value } = target;
    if (part.target && (part.target.operator !== operator || part.target.value !== value))
        throw twoTargets(at);
    return { expression: part.expression, target: { operator, value } };
}
/** How rolls begin in other bots. */
const COMMAND = / *(?:[/!.]r(?:oll)?(?!\p{L})|r(?:oll)?(?= ))(?: *dice:)?/iuy;
class LineReader {
    reading;
    within;
    isStored;
    scanner;
    constructor(reading, typed, within, isStored) {
        this.reading = reading;
        this.within = within;
        this.isStored = isStored;
        this.scanner = new Scanner(typed, withWordsMarked(typed));
    }
    parts() {
        const { scanner } = this;
        return inText(scanner.typed, () => {
            if (!this.nameAt(0))
                scanner.position = matchAt(COMMAND, scanner.text, 0)?.[0].length ?? 0;
            const parts = [];
            do
                parts.push(...this.part());
            while (scanner.take(';') && scanner.peek() !== '');
            return parts;
        });
    }
    part() {
        const { scanner, reading } = this;
        const written = new TermParser(scanner, {
            savedRoll: () => this.savedRoll(),
            addLabel: (text) => reading.labels.push(text) - 1,
        }).read();
        const tail = readTail(scanner);
        if (tail.words)
            this.wordsAsNote(written, tail.words);
        if (scanner.take('#'))
            this.markedNote(written.expression);
        if (!this.isStored)
            requireLiveExplosions(written);
        requireClearSign(written, tail);
        const settled = settleCounts(written, this.isStored || tail.target !== undefined);
        const parts = wholeSavedRoll(written, settled) ?? [settled];
        const { target, edge } = tail;
        if (parts.length > 1 && (target || edge)) {
            throw new DiceError('That saved roll is several rolls, and this could be for any of them.', (target ?? edge)?.at);
        }
        return parts
            .map((part) => withTarget(part, target, target?.at))
            .map((part) => (edge ? withEdge(part, edge) : part));
    }
    nameAt(position) {
        return this.reading.saved.at(this.scanner.text, position, this.within.length > 0);
    }
    savedRoll() {
        const { scanner } = this;
        scanner.peek();
        const from = scanner.position;
        const found = this.nameAt(from);
        if (!found)
            return undefined;
        const parts = expand(this.reading, found.roll, this.within);
        scanner.position += found.length;
        return { name: found.roll.name, parts, node: parts[0].expression, from, to: scanner.position };
    }
    wordsAsNote(written, { from, to }) {
        const { scanner, reading } = this;
        const { text } = scanner;
        const marked = text.slice(from, to);
        const note = scanner.typed.slice(from, to);
        if (marked.startsWith('!'))
            throw new DiceError('A ! goes right after the dice that explode, as in 2d6! + 3.', from);
        const isJoined = /^[^ ][a-z]/i.test(text.slice(from - 1));
        if (isJoined || !STARTS_WITH_WORD.test(marked.replace(/^["'“‘(]/, '').toUpperCase())) {
            throw new DiceError('Expected +, -, * or / here. If this is a note, put # before it.', from);
        }
        const mark = text.slice(written.from, written.to).search(/ !/);
        if (mark >= 0) {
            throw new DiceError('That ! could explode the dice or start a note. Put it right after the dice, as in 2d6!, or use # for a note.', written.from + mark + 1);
        }
        const isDoubtful = () => poolsOf(written.expression).length === 0 ||
            mightBeRoll(marked.toLowerCase(), {
                isBare: unlabelled(once(written.expression)).kind === 'dice' && written.uses.length === 0,
                isSheetValue: (name) => reading.surroundings.isSheetValue?.(name) ?? false,
                isSavedRoll: (name) => reading.saved.whole(name) !== undefined,
            });
        // This holds for stored text too, since the longer name may have been removed.
        const followsName = written.uses.some((use) => text.slice(use.to, from).trim() === '');
        if ((followsName && mightBeName(marked.toLowerCase())) || (!this.isStored && isDoubtful())) {
            throw new DiceError(`“${note}” might be part of the roll. Write it as notation, such as 2d6 + 3, 1d20 + @STR or 1d20 adv vs 15, or put # before it to make it a note.`, from);
        }
        reading.notes.add(note);
    }
    /** It runs to the end, or to a `;` that has another roll after it. */
    markedNote(expression) {
        const { scanner } = this;
        const { text, position: from } = scanner;
        if (poolsOf(expression).length === 0 && STARTS_WITH_DICE.test(text.slice(from))) {
            throw new DiceError('# starts a note. To repeat a roll, write 3x 1d20.', from - 1);
        }
        const isRoll = (at) => STARTS_WITH_DICE.test(text.slice(at)) || this.nameAt(at) !== undefined;
        const next = [...text.matchAll(/; *(?:\d+ *x +)?/g)].find(({ index, 0: mark }) => index >= from && isRoll(index + mark.length));
        scanner.position = next?.index ?? text.length;
        const note = scanner.typed.slice(from, scanner.position).trim();
        if (note)
            this.reading.notes.add(note);
    }
}
/** A saved roll that is more than a sum has to stand alone, and then brings its own parts. */
function wholeSavedRoll({ uses }, { expression }) {
    const use = uses.find(({ parts, node }) => parts.length > 1 || parts[0]?.target || node.kind === 'repeat');
    if (!use || expression === use.node)
        return use?.parts;
    const { name, parts, node, from } = use;
    if (parts.length === 1 && node.kind !== 'repeat' && once(expression) === node) {
        return [{ expression, target: parts[0]?.target }];
    }
    const what = parts.length > 1 || node.kind === 'repeat' ? 'is several rolls' : 'has a target';
    throw new DiceError(`“${name}” ${what}, so it can't be part of another. Roll it by itself, or after a ;.`, from);
}
/** In `5d10[fire]>=8` and `pool>=8`, the sign is cut off from dice that it could have counted. */
function requireClearSign({ expression, text, to }, { target }) {
    const whole = unlabelled(once(expression));
    if (!target?.isSign || text.slice(0, to).trimEnd().endsWith(')'))
        return;
    if (whole.kind !== 'dice' || whole.count < 2 || whole.hits || !couldCount(whole, target))
        return;
    throw new DiceError('That could count dice or judge the total. To count, put it right after the dice, as in 5d10>=8. To judge, put vs before it.', target.at);
}
