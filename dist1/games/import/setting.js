import { splitLabel } from '../../rules/sheet/fields.js';
import { NameIndex } from '../../text/names.js';
import { code } from '../../text/prose.js';
import { isFileGame } from '../from-file/compile.js';
export function findBook(books, typed) {
    const games = new NameIndex('game', books.map(({ game }) => game));
    const found = games.find(typed, `${code('/game list')} shows them.`);
    return books.findLast(({ game }) => game === found);
}
export function statedBook({ books, system, tableSystem }) {
    const stated = system ?? tableSystem;
    return stated === undefined ? undefined : findBook(books, stated);
}
export const entriesKnownTo = (book, { entries }) => entries
    .slice(0, 40)
    .map((entry) => entry.replace(/^[\d.,½]+ /, ''))
    .filter((entry) => !/^(?:counter|item) /i.test(entry) && splitLabel(book.game.sheets.fields(book), entry)).length;
/** The games that know the most of a sheet's entries. Of several that know as many, the coded ones come first. */
export function likeliest(written, books) {
    const known = books.map((book) => entriesKnownTo(book, written));
    const most = Math.max(...known);
    const best = books.filter((_, index) => known[index] === most);
    const coded = best.filter(({ game }) => !isFileGame(game));
    return most > 0 && coded.length > 0 ? coded : best;
}
/**
 * Reads with the names of one game, since those of a dozen would leave few words that are not labels. The coded games go
 * together, so that a sheet at the other's table is still known for what it is.
 */
export function readInItsGame(read, setting) {
    const { books } = setting;
    const coded = books.filter(({ game }) => !isFileGame(game));
    const namesOf = (book) => book && isFileGame(book.game) ? [book] : [...new Set([book ?? [], coded].flat())];
    const stated = statedBook(setting);
    const sheets = read(namesOf(stated));
    const [first] = sheets;
    const [meant, another] = first?.game
        ? [findBook(books, first.game)]
        : first && !stated
            ? likeliest(first, books)
            : [];
    return meant && !another && !namesOf(stated).includes(meant) ? read(namesOf(meant)) : sheets;
}
