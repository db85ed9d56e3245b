import { LIMITS } from '../text/limits.js';
import { NameIndex, named } from '../text/names.js';
import { NUMBER, narrow, readNumber, within } from '../text/numbers.js';
import { code } from '../text/prose.js';
import { refuse } from '../text/refusal.js';
const TRAILING_NUMBER = new RegExp(`^(\\D*?)[\\s:=]*(${NUMBER})$`);
/** A difficulty as typed: `16`, `DR 16`, `moderate`, or a suggestion's whole label. */
export function readRating(typed, game) {
    const text = narrow(typed.split(' · ')[0] ?? '');
    const [, label = text, digits = ''] = TRAILING_NUMBER.exec(text) ?? [];
    const number = readNumber(digits);
    if (number !== undefined && /^(d[rc])?$/i.test(label)) {
        return within('A difficulty', number, { min: -LIMITS.rating, max: LIMITS.rating, step: 0.01 });
    }
    const rungs = game?.ladder.flatMap(({ name, rating }) => (name ? [{ ...named(name), rating }] : [])) ?? [];
    const advice = `Give a number, such as ${code('12')}${rungs.length > 0 ? `, or one of: ${rungs.map(({ name }) => name).join(', ')}` : ''}.`;
    const rung = new NameIndex('difficulty', rungs).find(label, advice);
    if (number !== undefined && number !== rung.rating) {
        refuse('invalid', `${rung.name} is ${rung.rating}, not ${number}. Give just one of them.`);
    }
    return rung.rating;
}
/** A difficulty for a game's own rolls. */
export function readDifficulty(typed, game) {
    if (game.ignoresDifficulty) {
        const ways = `${code('bonus')}${game.hasAdvantage ? `, ${code('advantage')} or ${code('disadvantage')}` : ''}`;
        refuse('against-rules', `Rolls in ${game.name} judge themselves, and take no difficulty. Use ${ways} instead.`);
    }
    return readRating(typed, game);
}
export const ratingName = (game, rating) => game.ladder.find((rung) => rung.rating === rating)?.name;
