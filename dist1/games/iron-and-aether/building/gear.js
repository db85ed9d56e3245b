import { tidy } from '../../../dice/index.js';
import { previewRoll } from '../../../rules/plan.js';
import { effectOf } from '../../../rules/sheet/effects.js';
import { withItem } from '../../../rules/sheet/items.js';
import { findNamed } from '../../../rules/sheet/part.js';
import { named } from '../../../text/names.js';
import { listOf } from '../../../text/prose.js';
import { refuse } from '../../../text/refusal.js';
import { ammunitionOf } from '../catalog.js';
import { highlights } from '../describe.js';
import { defence, highestOf, proficiencyIn, totalLevel } from '../stats.js';
import { ELEMANCY, skillsIn, weaponsIn } from '../subjects.js';
const armor = (name, bonus, price, ...hampers) => ({
    ...named(name),
    bonus,
    price,
    hampers,
});
const ARMORS = [
    armor('Thick cloth', 1, 2),
    armor('Gambeson', 3, 15),
    armor('Leather', 3, 15, 'Stealth'),
    armor('Reinforced leather', 4, 25, 'Stealth'),
    armor('Chain mail', 5, 40, 'Stealth'),
    armor('Breastplate', 5, 50),
    armor('Scale mail', 6, 60, 'Stealth'),
    armor('Half plate', 7, 70, 'Stealth'),
    armor('Ring mail', 8, 80, 'Stealth'),
    armor('Splint', 9, 90, 'Stealth', 'DEX'),
    armor('Plate', 10, 100, 'Stealth', 'DEX'),
];
const SHIELDS = [armor('Small shield', 2, 10), armor('Medium shield', 3, 20), armor('Large shield', 4, 30)];
const MONEY = 'Aeons';
/** From each level on, the Aeons for every level. */
const AEONS_A_LEVEL = [
    [17, 100],
    [13, 75],
    [9, 50],
    [5, 25],
    [2, 10],
];
function startingAeons(steps, { stats, background }) {
    const level = totalLevel(stats);
    const [, each] = AEONS_A_LEVEL.find(([from]) => level >= from) ?? [];
    if (each)
        return level * each;
    const sum = (count, sides) => steps.roll({ key: `money ${count}d${sides}`, count, sides }).reduce((total, face) => total + face, 0);
    return tidy((background === 'Alchemist' ? 10 + sum(1, 6) : sum(1, 10)) + sum(2, 100) / 100);
}
function chooseWeapon(steps, sheet, book) {
    const isTrained = (weapon) => (proficiencyIn(sheet.stats, weapon) ?? 0) > 1;
    const all = weaponsIn(book).all.filter(({ category }) => category !== 'mechanical' && category !== ELEMANCY);
    const trained = all.filter(isTrained).map((weapon) => ({ ...weapon, group: 'Your weapons' }));
    const others = all.filter((weapon) => !isTrained(weapon)).map((weapon) => ({ ...weapon, group: 'Others' }));
    const worth = (weapon) => (weapon.die ?? 0) + sheet.stats.abilities[highestOf(sheet.stats, weapon.abilities)];
    const best = trained.toSorted((a, b) => worth(b) - worth(a)).slice(0, 4);
    return steps.one({
        key: 'weapon',
        title: 'Weapon',
        prompt: 'Your kit has a dagger, and one weapon of your choice.',
        options: [...trained, ...others.sort((a, b) => a.name.localeCompare(b.name))],
        likely: best.length > 0 ? best : others.filter(({ id }) => id === 'staff'),
        hint: (weapon) => previewRoll(book, sheet, weapon),
    });
}
function chooseArmor(steps, { stats, items = [] }) {
    const aeons = findNamed(items, MONEY)?.count ?? 0;
    const options = [...ARMORS, ...SHIELDS].filter(({ price }) => price <= aeons);
    return steps.some({
        key: 'armor',
        title: 'Armor',
        prompt: `You have ${aeons} ${MONEY}, and DEF ${defence(stats, false).value}. Do you buy armor, a shield, or one of each?`,
        options,
        most: 2,
        none: 'No armor',
        likely: options.filter((each) => ARMORS.includes(each) && each.hampers.length === 0).slice(-1),
        hint: ({ bonus, price, hampers }) => `Armor +${bonus} for ${price} ${MONEY}${hampers.length > 0 ? `, disadvantage on ${listOf(hampers)}` : ''}`,
        check(chosen) {
            if ([ARMORS, SHIELDS].some((kind) => chosen.filter((each) => kind.includes(each)).length > 1))
                refuse('against-rules', 'Choose one armor and one shield at most.');
            const cost = chosen.reduce((sum, { price }) => sum + price, 0);
            if (cost > aeons)
                refuse('against-rules', `Those cost ${cost} ${MONEY}, and you have ${aeons}.`);
        },
    });
}
function withArmor(sheet, { name, bonus, price, hampers }, book) {
    const { stats, items = [], effects } = sheet;
    return {
        ...sheet,
        stats: { ...stats, armor: stats.armor + bonus, heavyArmor: stats.heavyArmor || hampers.includes('DEX') },
        items: withItem(withItem(items, { name, count: 1 }), { name: MONEY, count: -price }),
        effects: [...effects, ...hampers.map((on) => effectOf(book, { name: `${name} (${on})`, disadvantage: 1, on }))],
    };
}
/** A Background's kit, and armor as far as the starting money goes. */
export function chooseGear(steps, sheet, book) {
    const { stats } = sheet;
    const weapon = chooseWeapon(steps, sheet, book);
    const [tool] = highlights(stats, skillsIn(book).all).filter(({ type }) => type === 'tool');
    const ammunition = ammunitionOf(weapon.id);
    const [trinkets = 1] = steps.roll({ key: 'trinkets', count: 1, sides: 3 });
    const kit = [
        [MONEY, startingAeons(steps, sheet)],
        ...(ammunition ? [[ammunition, 10]] : []),
        ['Clothes', 1],
        ['Ration', 3],
        ['Canteen', 1],
        ['Trinket', trinkets],
        ...(tool ? [[tool.name, 1]] : []),
    ];
    const equipped = {
        ...sheet,
        wields: [...new Set([...(stats.elemancy ? [ELEMANCY] : []), weapon.id, 'dagger'])],
        items: kit.map(([name, count]) => ({ name, count })),
    };
    return chooseArmor(steps, equipped).reduce((worn, each) => withArmor(worn, each, book), equipped);
}
