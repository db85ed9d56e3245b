import { tidy } from '../../../dice/index.ts';
import type { Steps } from '../../../rules/building/steps.ts';
import type { Rulebook } from '../../../rules/game.ts';
import { previewRoll } from '../../../rules/plan.ts';
import { effectOf } from '../../../rules/sheet/effects.ts';
import { withItem } from '../../../rules/sheet/items.ts';
import { findNamed } from '../../../rules/sheet/part.ts';
import type { Sheet } from '../../../rules/sheet/sheet.ts';
import type { Named } from '../../../text/names.ts';
import { named } from '../../../text/names.ts';
import { listOf } from '../../../text/prose.ts';
import { refuse } from '../../../text/refusal.ts';
import { ammunitionOf } from '../catalog.ts';
import { highlights } from '../describe.ts';
import type { Stats } from '../stats.ts';
import { defence, highestOf, proficiencyIn, totalLevel } from '../stats.ts';
import type { IronSubject } from '../subjects.ts';
import { ELEMANCY, skillsIn, weaponsIn } from '../subjects.ts';

/** `hampers` are the checks that it gives disadvantage on. */
type Armor = Named & Readonly<{ bonus: number; price: number; hampers: readonly string[] }>;

const armor = (name: string, bonus: number, price: number, ...hampers: readonly string[]): Armor => ({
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
] as const;

function startingAeons(steps: Steps, { stats, background }: Sheet<Stats>): number {
  const level = totalLevel(stats);
  const [, each] = AEONS_A_LEVEL.find(([from]) => level >= from) ?? [];
  if (each) return level * each;
  const sum = (count: number, sides: number) =>
    steps.roll({ key: `money ${count}d${sides}`, count, sides }).reduce((total, face) => total + face, 0);
  return tidy((background === 'Alchemist' ? 10 + sum(1, 6) : sum(1, 10)) + sum(2, 100) / 100);
}

function chooseWeapon(steps: Steps, sheet: Sheet<Stats>, book: Rulebook): IronSubject {
  const isTrained = (weapon: IronSubject) => (proficiencyIn(sheet.stats, weapon) ?? 0) > 1;
  const all = weaponsIn(book).all.filter(({ category }) => category !== 'mechanical' && category !== ELEMANCY);
  const trained = all.filter(isTrained).map((weapon) => ({ ...weapon, group: 'Your weapons' }));
  const others = all.filter((weapon) => !isTrained(weapon)).map((weapon) => ({ ...weapon, group: 'Others' }));
  const worth = (weapon: IronSubject) =>
    (weapon.die ?? 0) + sheet.stats.abilities[highestOf(sheet.stats, weapon.abilities)];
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

function chooseArmor(steps: Steps, { stats, items = [] }: Sheet<Stats>): readonly Armor[] {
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
    hint: ({ bonus, price, hampers }) =>
      `Armor +${bonus} for ${price} ${MONEY}${hampers.length > 0 ? `, disadvantage on ${listOf(hampers)}` : ''}`,
    check(chosen) {
      if ([ARMORS, SHIELDS].some((kind) => chosen.filter((each) => kind.includes(each)).length > 1))
        refuse('against-rules', 'Choose one armor and one shield at most.');
      const cost = chosen.reduce((sum, { price }) => sum + price, 0);
      if (cost > aeons) refuse('against-rules', `Those cost ${cost} ${MONEY}, and you have ${aeons}.`);
    },
  });
}

function withArmor(sheet: Sheet<Stats>, { name, bonus, price, hampers }: Armor, book: Rulebook): Sheet<Stats> {
  const { stats, items = [], effects } = sheet;
  return {
    ...sheet,
    stats: { ...stats, armor: stats.armor + bonus, heavyArmor: stats.heavyArmor || hampers.includes('DEX') },
    items: withItem(withItem(items, { name, count: 1 }), { name: MONEY, count: -price }),
    effects: [...effects, ...hampers.map((on) => effectOf(book, { name: `${name} (${on})`, disadvantage: 1, on }))],
  };
}

/** A Background's kit, and armor as far as the starting money goes. */
export function chooseGear(steps: Steps, sheet: Sheet<Stats>, book: Rulebook): Sheet<Stats> {
  const { stats } = sheet;
  const weapon = chooseWeapon(steps, sheet, book);
  const [tool] = highlights(stats, skillsIn(book).all).filter(({ type }) => type === 'tool');
  const ammunition = ammunitionOf(weapon.id);
  const [trinkets = 1] = steps.roll({ key: 'trinkets', count: 1, sides: 3 });
  const kit = [
    [MONEY, startingAeons(steps, sheet)],
    ...(ammunition ? [[ammunition, 10] as const] : []),
    ['Clothes', 1],
    ['Ration', 3],
    ['Canteen', 1],
    ['Trinket', trinkets],
    ...(tool ? [[tool.name, 1] as const] : []),
  ] as const;
  const equipped = {
    ...sheet,
    wields: [...new Set([...(stats.elemancy ? [ELEMANCY] : []), weapon.id, 'dagger'])],
    items: kit.map(([name, count]) => ({ name, count })),
  };
  return chooseArmor(steps, equipped).reduce<Sheet<Stats>>((worn, each) => withArmor(worn, each, book), equipped);
}
