import { ago, dotted, lines, plain, written } from '../text.js';
export function difficultyText({ rating, name, hidden }) {
    if (rating === undefined)
        return 'hidden DR';
    return `DR ${rating}${name ? ` (${name})` : ''}${hidden ? ', hidden from players' : ''}`;
}
const LASTS = { cleared: 'until cleared', each: 'one roll each', next: 'the next roll' };
export function standingDifficultyText(standing, withAge = false) {
    const { difficulty, skill, ability, lasts, note, setAt } = standing;
    const scope = `${skill ? plain(skill) : 'any check'}${ability ? ` with ${ability}` : ''}`;
    return lines(dotted(`**${difficultyText(difficulty)}**`, scope, LASTS[lasts], withAge && `set ${ago(setAt)}`), note && `> ${written(note)}`);
}
