import { fitted, place, scoresOf, scoresText, shareOut } from '../../../rules/building/numbers.js';
import { settingOf } from '../../../rules/house-rules.js';
import { named } from '../../../text/names.js';
import { abilities } from '../catalog.js';
import { LEANS_ON } from '../classes.js';
import { startingAbilities } from '../house-rules.js';
import { totalLevel } from '../stats.js';
/** Before bonuses. The least is the least that the dice can give. */
const AT_CREATION = { min: 0.5, max: 4, step: 0.5 };
/** Without special means, which are a GM's to enter. */
const ABILITY_CAP = 5;
const SHAPES = { Focused: [4, 3, 2, 2, 1, 1, 1], Rounded: [3, 2.5, 2, 2, 1.5, 1.5, 1.5] };
export const inOrderFor = (classId) => LEANS_ON[classId].flatMap((id) => abilities.get(id) ?? []);
export const withAbility = (stats, id, amount) => ({
    ...stats,
    abilities: { ...stats.abilities, [id]: Math.min(ABILITY_CAP, stats.abilities[id] + amount) },
});
export function chooseAbilities(steps, classId, book) {
    const names = inOrderFor(classId);
    const method = settingOf(startingAbilities, book);
    const rolled = method === 'rolled' && steps.roll({ key: 'abilities', count: 7, sides: 8, note: 'Abilities: each die is halved' });
    const spreads = rolled
        ? [{ ...named('As suggested'), values: rolled.map((face) => face / 2).sort((a, b) => b - a) }]
        : Object.entries(SHAPES).map(([name, shape]) => ({
            ...named(name),
            values: fitted(shape, Number(method), AT_CREATION),
        }));
    const byHand = { ...named('Set each myself'), values: spreads[0]?.values ?? [] };
    const chosen = steps.one({
        key: 'abilities',
        title: 'Abilities',
        prompt: rolled ? `You rolled ${byHand.values.join(', ')}.` : `${method} points to share, with 4 at most in each.`,
        options: [...spreads, byHand],
        likely: spreads,
        hint: (option) => (option === byHand ? 'A menu for each' : scoresText(names, scoresOf(names, option.values))),
    });
    if (chosen !== byHand)
        return scoresOf(names, chosen.values);
    const scores = rolled
        ? place(steps, names, chosen.values, { key: 'rolled', title: 'Abilities' })
        : shareOut(steps, names, chosen.values, AT_CREATION);
    return scores;
}
/** What every even level brings: 1 to one ability, or 0.5 to each of two. */
export function increaseAbility(steps, stats, classId) {
    const level = totalLevel(stats);
    const options = inOrderFor(classId).filter(({ id }) => stats.abilities[id] < ABILITY_CAP);
    const hasRoom = ({ id }) => stats.abilities[id] + 1 <= ABILITY_CAP;
    const chosen = steps.some({
        key: `increase ${level}`,
        title: `Level ${level} ability increase`,
        prompt: `Choose one ability for +1, or two for +0.5 each. They stop at ${ABILITY_CAP}.`,
        options,
        most: 2,
        likely: options.filter(hasRoom).slice(0, 3),
        suggests: 1,
        hint: ({ id }) => `Now ${stats.abilities[id]}`,
    });
    return chosen.reduce((raised, { id }) => withAbility(raised, id, 1 / chosen.length), stats);
}
