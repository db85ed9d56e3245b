import { place } from '../../../rules/building/numbers.js';
import { named } from '../../../text/names.js';
import { capitalised } from '../../../text/prose.js';
import { STATISTIC_IDS, statistics } from '../catalog.js';
const POINTS = 25;
/** Ways to spend the points, as our suggestions: the statistics that are 4, 3 and 1. The rest are 2. */
const SPREADS = [
    ['Fighter', ['fighting', 'might'], ['guard', 'vitality'], ['channeling', 'crafting', 'thievery']],
    ['Channeler', ['channeling', 'mental'], ['vitality', 'agility'], ['might', 'mechanical', 'thievery']],
    ['Scout', ['agility', 'thievery'], ['fighting', 'mental'], ['channeling', 'crafting', 'mechanical']],
    ['Tinkerer', ['mechanical', 'crafting'], ['mental', 'guard'], ['channeling', 'persona', 'fighting']],
    ['Talker', ['persona', 'mental'], ['agility', 'fighting'], ['channeling', 'crafting', 'mechanical']],
].map(([name, ...lists]) => ({ ...named(name), lists: lists }));
const BY_HAND = { ...named('Set each myself'), lists: [] };
const ROLLED = { ...named('Roll eleven d4s'), lists: [] };
function scoresFrom([fours = [], threes = [], ones = []]) {
    const score = (id) => (fours.includes(id) ? 4 : threes.includes(id) ? 3 : ones.includes(id) ? 1 : 2);
    return Object.fromEntries(STATISTIC_IDS.map((id) => [id, score(id)]));
}
/** Three menus. Each allows only as many as leave the points to come out even. */
function setByHand(steps) {
    let left = statistics.all;
    function choose(score, least, most, suggests, remark) {
        const count = least === most ? String(least) : `${least} to ${most}`;
        const chosen = steps.some({
            key: `statistics at ${score}`,
            title: 'Statistics',
            prompt: `Which are ${score}? Choose ${count}. ${remark}`,
            options: left,
            likely: left,
            least,
            most,
            suggests,
            none: least === 0 ? 'None' : undefined,
        });
        left = left.filter((each) => !chosen.includes(each));
        return chosen.map(({ id }) => id);
    }
    const spare = POINTS - 2 * STATISTIC_IDS.length;
    const fours = choose(4, 0, 4, 2, 'Next come the 3s, and then the 1s that pay for them.');
    const owed = 2 * fours.length - spare;
    const threes = choose(3, Math.max(0, -owed), Math.floor((left.length - owed) / 2), 2, 'Each takes one more 1.');
    const count = owed + threes.length;
    return [fours, threes, choose(1, count, count, count, 'The rest are 2.')];
}
/** Whoever rolls keeps the dice, or rolling would be a free try. */
export function chooseStatistics(steps) {
    const key = 'statistics';
    const chosen = steps.one({
        key,
        title: 'Statistics',
        prompt: `${POINTS} points over eleven statistics, from 1 to 4 each. Start from one of ours, or make your own.`,
        options: steps.hasRolled(key) ? [ROLLED] : [...SPREADS, BY_HAND, ROLLED],
        likely: SPREADS,
        hint({ id, lists }) {
            if (id === ROLLED.id)
                return 'In public, and there is no going back to points';
            return (lists.map((list, index) => `${list.map(capitalised).join(', ')} ${[4, 3, 1][index]}`).join(' · ') ||
                'Three menus');
        },
    });
    if (chosen !== ROLLED)
        return scoresFrom(chosen === BY_HAND ? setByHand(steps) : chosen.lists);
    const faces = steps.roll({ key, count: STATISTIC_IDS.length, sides: 4, note: 'Statistics for a new character' });
    return place(steps, statistics.all, faces, { key: 'rolled', title: 'Statistics' });
}
