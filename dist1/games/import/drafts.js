import { quotedIfNeeded } from '../../rules/sheet/entries.js';
import { readSheet } from '../../rules/sheet/text.js';
import { noteEntries } from '../../rules/sheet/words.js';
import { LIMITS } from '../../text/limits.js';
import { code, grouped } from '../../text/prose.js';
import { Refusal, refuse } from '../../text/refusal.js';
import { refOf } from '../registry.js';
import { entriesKnownTo, findBook, likeliest, statedBook } from './setting.js';
export function attempt(book, { entries, stats }, purpose) {
    const game = refOf(book.game);
    const read = (some) => {
        try {
            return { game, problems: [], sheet: readSheet(book, some, purpose, stats) };
        }
        catch (error) {
            if (error instanceof Refusal)
                return { game, problems: error.problems };
            throw error;
        }
    };
    const { problems, sheet } = read(entries);
    const unplaced = new Set(problems.map(({ entry, code: why }) => (why === 'limit' ? undefined : entry)));
    if (sheet || stats || unplaced.has(undefined) || unplaced.size >= LIMITS.mistakes)
        return { game, problems, sheet };
    const kept = read(entries.flatMap((entry) => (unplaced.has(entry) ? noteEntries(entry) : entry)));
    return { game, problems, sheet: kept.sheet };
}
/** `patience` is how many problems to look into in all, since each costs a search for near misses. */
export function draftsOf(sheets, setting, patience = LIMITS.mistakes, most = LIMITS.charactersPerFile) {
    if (sheets.length > most) {
        refuse('limit', `${most} characters at most can be read at once, and there are ${sheets.length}.`);
    }
    const problems = [];
    return sheets.map((written) => {
        const { entries, stats, ...rest } = written;
        if (entries.length > LIMITS.entries) {
            refuse('limit', `A sheet has ${grouped(LIMITS.entries)} entries at most. Check that this is the right file.`);
        }
        if (problems.length >= patience)
            throw new Refusal(problems.slice(0, LIMITS.mistakes));
        const attempts = attemptsAt(written, setting);
        problems.push(...attempts.flatMap((each) => each.problems));
        return { ...rest, text: stats ? undefined : textOf(written), isBlank: !stats && entries.length === 0, attempts };
    });
}
function attemptsAt(written, setting) {
    const { books, system } = setting;
    const attemptIn = (book) => attempt(book, written, { mode: 'create' });
    const own = written.game === undefined ? undefined : findBook(books, written.game);
    const stated = statedBook(setting);
    if (system !== undefined && own && stated && own !== stated) {
        refuse('invalid', `That sheet is for ${own.game.name}, not ${stated.game.name}.`);
    }
    const book = own ?? stated;
    if (!book) {
        const attempts = likeliest(written, books).map(attemptIn);
        const clean = attempts.filter(({ problems }) => problems.length === 0);
        return clean.length > 0 ? clean : attempts.filter((_, index) => index < 2);
    }
    const tried = attemptIn(book);
    const [other, another] = own || tried.problems.length === 0 ? [] : likeliest(written, books);
    const isLikelier = other && !another && entriesKnownTo(other, written) > entriesKnownTo(book, written);
    if (!isLikelier || attemptIn(other).problems.length > 0)
        return [tried];
    const text = `That reads as a sheet for ${other.game.name}, not ${book.game.name}. To make it anyway, add the entry ${code(`Game ${other.game.name}`)}.`;
    return [{ game: tried.game, problems: [{ code: 'invalid', text }] }];
}
function textOf({ name, game, entries }) {
    const heading = [name && `Name ${name.includes('"') ? name : quotedIfNeeded(name)}`, game && `Game ${game}`];
    return [...heading, ...entries].filter(Boolean).join('\n');
}
