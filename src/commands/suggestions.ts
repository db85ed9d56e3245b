import { codedGames, defaultRulebook } from '../games/registry.ts';
import {
  activeCharacter,
  controlledCharacters,
  isParty,
  knownCharacters,
  labelWithReference,
  referenceTo,
  viewedCharacter,
} from '../play/characters/find.ts';
import { attackOptions } from '../play/characters/rollables.ts';
import { actingCharacters } from '../play/characters/several.ts';
import { distinguish, whereabouts } from '../play/characters/summary.ts';
import { possibleTargets } from '../play/characters/targets.ts';
import { type Context, isAtTable } from '../play/context.ts';
import { fightHere, npcInTurn } from '../play/fights/scene.ts';
import { knownGames } from '../play/games/known.ts';
import { partyChances } from '../play/rolls/chances.ts';
import { savedLabel, savedRollsOf } from '../play/rolls/saved.ts';
import { rulebookOf } from '../play/rulebooks.ts';
import type { Rulebook } from '../rules/game.ts';
import { previewRoll, weaponsOf } from '../rules/plan.ts';
import type { Subject } from '../rules/subjects.ts';
import type { Character, Listing } from '../store/index.ts';
import { asChoices, keyOf, type Named, NameIndex } from '../text/names.ts';
import { narrow, readNumber } from '../text/numbers.ts';
import { unlessRefused } from '../text/refusal.ts';
import type { Suggest, Typing } from './framework/command.ts';

const MOST = 25;

export function matching<T extends Named>(typed: string, items: readonly T[]): T[] {
  return (typed === '' ? items : new NameIndex('suggestion', items).search(typed)).slice(0, MOST);
}

/** For names that need no ids: those that start with the text, and then those that contain it, accents and punctuation aside. */
export function containing<T extends Pick<Named, 'name'>>(typed: string, items: readonly T[]): T[] {
  const key = keyOf(typed);
  if (key === '') return items.slice(0, MOST);
  const placeIn = (name: string) => (name.startsWith(typed) ? 0 : keyOf(name).indexOf(key));
  const places = items.map((item) => ({ item, place: placeIn(item.name) }));
  return [...places.filter(({ place }) => place === 0), ...places.filter(({ place }) => place > 0)]
    .slice(0, MOST)
    .map(({ item }) => item);
}

/** The character that the command would be about, as far as its options say. */
export function characterInMind(ctx: Typing): Character | undefined {
  const typed = ctx.option('as') ?? ctx.option('character');
  if (typed === undefined) return activeCharacter(ctx);
  if (isParty(typed)) return undefined;
  return unlessRefused(() => viewedCharacter(ctx, typed)) ?? unlessRefused(() => actingCharacters(ctx, typed)[0]);
}

/** Without a table or a character, it could be either coded game. */
export function booksInMind(ctx: Typing, character = ctx.table ? undefined : characterInMind(ctx)): Rulebook[] {
  if (character) return [ctx.bookFor(character)];
  return isAtTable(ctx) ? [rulebookOf(ctx)] : codedGames.all.map(defaultRulebook);
}

function subjects(
  indexOf: (book: Rulebook) => NameIndex<Subject>,
  whose: (ctx: Typing) => Character | undefined,
): Suggest {
  return (typed, ctx) => {
    const character = whose(ctx);
    return booksInMind(ctx, character).flatMap((book) => {
      const index = unlessRefused(() => indexOf(book));
      if (!index || !character) return asChoices(index?.search(typed).slice(0, MOST) ?? []);
      const { sheet } = character;
      const best = containing(typed, book.game.sheets.highlights(sheet.stats, typed === '' ? index.all : []));
      const shown = [...new Set([...best.slice(0, MOST), ...index.search(typed).slice(0, MOST)])].slice(0, MOST);
      return shown.map((subject) => ({
        name: `${subject.name} · ${previewRoll(book, sheet, subject)}`,
        value: subject.name,
      }));
    });
  };
}

const rollerInMind = (ctx: Typing): Character | undefined =>
  (!ctx.option('as') && npcInTurn(ctx)) || characterInMind(ctx);

const skillsOf = (book: Rulebook) => book.game.skills(book);

export const ownSkills = subjects(skillsOf, rollerInMind);
export const anySkills = subjects(skillsOf, () => undefined);
const ownWeapons = subjects(weaponsOf, rollerInMind);

/** The sheet's own attacks, and then the game's weapons. */
export const ownAttacks: Suggest = (typed, ctx) => {
  const character = rollerInMind(ctx);
  const book = character && ctx.bookFor(character);
  // Bare hands are among a game's weapons, where it has a list of them.
  const hasOwn = character && (character.sheet.wields || character.sheet.attacks || !book?.game.combat.weapons);
  const own = book && hasOwn ? containing(typed, attackOptions(book, character.sheet)) : [];
  return [
    ...own.map(({ name, preview }) => ({ name: `${name} · ${preview}`, value: name })),
    ...ownWeapons(typed, ctx),
  ];
};

export const games: Suggest = (typed, ctx) => asChoices(matching(typed, knownGames(ctx).all));

export const abilities: Suggest = (typed, ctx) =>
  booksInMind(ctx).flatMap(({ game }) => asChoices(game.abilities.search(typed)));

/** A GM sees the party's chances beside each difficulty: `Moderate 16 · 12-85%`. */
export const ratings: Suggest = (typed, ctx) => {
  const ladder = booksInMind(ctx)[0]?.game.ladder ?? [];
  const number = unlessRefused(() => readNumber(typed));
  const rungs = ladder.map(({ name, rating }) => ({ name: `${name ?? 'DR'} ${rating}`, rating }));
  const own =
    number === undefined || rungs.some(({ rating }) => rating === number)
      ? []
      : [{ name: `DR ${number}`, rating: number }];
  const chancesOf = ctx.isGm ? partyChances(ctx, ctx.option('skill'), ctx.option('ability')) : undefined;
  return [...own, ...containing(typed, rungs)].map(({ name, rating }) => {
    const range =
      chancesOf &&
      [...new Set(unlessRefused(() => chancesOf(rating))?.map((chance) => Math.round(100 * chance)))].join('-');
    return { name: range ? `${name} · ${range}%` : name, value: String(rating) };
  });
};

/** A character goes by name, unless two share it. */
export function characters(
  candidates: (ctx: Context) => readonly Listing[],
  offersParty: (ctx: Context) => boolean = () => false,
): Suggest {
  return (typed, ctx) => {
    const all = candidates(ctx);
    const counts = new Map<string, number>();
    for (const { name } of all) counts.set(name.toLowerCase(), (counts.get(name.toLowerCase()) ?? 0) + 1);
    const party =
      offersParty(ctx) && 'party'.startsWith(typed.toLowerCase())
        ? [{ name: 'party · everyone at the table', value: 'party' }]
        : [];
    const found = containing(typed, all).map((each) => {
      const isUnique = counts.get(each.name.toLowerCase()) === 1 && each.name.length <= 80;
      if (isUnique) return { name: `${each.name} · ${whereabouts(ctx, each)}`, value: each.name };
      return { name: labelWithReference(`${each.name} · ${distinguish(ctx, each)}`, each), value: referenceTo(each) };
    });
    return [...party, ...found];
  };
}

/** For an option that takes several: what has been typed up to the last comma stays, and the rest is completed. */
export const lists =
  (one: Suggest): Suggest =>
  (typed, ctx) => {
    const [, earlier, last = ''] = /^(.+[,;]) ?(.*)$/.exec(typed) ?? [];
    const whole = one(typed, ctx);
    if (!earlier || whole.length > 0) return whole;
    const listed = earlier.split(/[,;] ?/);
    const others = one(last, ctx).filter(({ value }) => !listed.includes(value));
    return others.map(({ value }) => ({ name: `${earlier} ${value}`, value: `${earlier} ${value}` }));
  };

/** Offers the enemies too, during a fight. */
export const orEnemies =
  (others: Suggest, mayName: (ctx: Context) => boolean = () => true): Suggest =>
  (typed, ctx) => {
    const isOn = mayName(ctx) && fightHere(ctx);
    const enemies = isOn && 'enemies'.startsWith(typed.toLowerCase());
    return [...others(typed, ctx), ...(enemies ? [{ name: 'enemies · all in this fight', value: 'enemies' }] : [])];
  };

const seated = (ctx: Context): Listing[] => (ctx.table ? ctx.store.characters.seated(ctx.table.id) : []);

export const knownOnes = characters(knownCharacters);
export const knownOrParty = characters(knownCharacters, (ctx) => ctx.table !== null);
export const controlledOnes = characters(controlledCharacters);
export const controlledOrParty = characters(controlledCharacters, (ctx) => ctx.isGm);
export const controlledSeveral = lists(orEnemies(controlledOrParty, (ctx) => ctx.isGm));
export const ownOnes = characters((ctx) => ctx.store.characters.ownedBy(ctx.userId));
export const seatedOnes = characters(seated);
export const seatedOrParty = characters(seated, (ctx) => ctx.isGm);
export const targets = characters(possibleTargets);
export const severalTargets = lists(orEnemies(characters(possibleTargets, (ctx) => ctx.table !== null)));

export const savedRolls: Suggest = (typed, ctx) =>
  containing(typed, savedRollsOf(ctx)).map((roll) => ({ name: savedLabel(roll), value: roll.name }));

/** What is being typed comes first, so that Enter never swaps notation for a saved roll. */
export const diceOrSaved: Suggest = (typed, ctx) => [
  ...(/\d|^d[f%]|[-+−*×/÷@;#([]/i.test(narrow(typed)) ? [{ name: typed, value: typed }] : []),
  ...savedRolls(typed, ctx),
];
