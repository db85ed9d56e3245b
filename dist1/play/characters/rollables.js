import { ammunitionLeft } from '../../rules/combat/ammunition.js';
import { previewAttack, readyAttacks } from '../../rules/combat/attacks.js';
import { bestSkills } from './glance.js';
export const attackOptions = (book, sheet) => readyAttacks(book, sheet).map((attack) => {
    const left = attack.ammunition && ammunitionLeft(sheet, attack.ammunition);
    const ammunition = left === undefined ? '' : ` · ${left} ${attack.ammunition?.name}`;
    return { name: attack.name, preview: previewAttack(book, sheet, attack) + ammunition };
});
/** A menu's worth: what the character is best at, the saves, and then what anyone might try. */
export function likeliestSkills(book, sheet) {
    const { all } = book.game.skills(book);
    const saves = all.filter(({ kind }) => kind === 'save');
    return [
        ...new Set([...bestSkills(book, sheet).slice(0, 12), ...saves, ...all.filter(({ everyday }) => everyday), ...all]),
    ].slice(0, 25);
}
