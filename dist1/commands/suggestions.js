import { codedGames, defaultRulebook } from '../games/registry.js';
import { activeCharacter, controlledCharacters, isParty, knownCharacters, labelWithReference, referenceTo, viewedCharacter, } from '../play/characters/find.js';
import { attackOptions } from '../play/characters/rollables.js';
import { actingCharacters } from '../play/characters/several.js';
import { distinguish, whereabouts } from '../play/characters/summary.js';
import { possibleTargets } from '../play/characters/targets.js';
import { isAtTable } from '../play/context.js';
import { fightHere, npcInTurn } from '../play/fights/scene.js';
import { knownGames } from '../play/games/known.js';
import { partyChances } from '../play/rolls/chances.js';
import { savedLabel, savedRollsOf } from '../play/rolls/saved.js';
import { rulebookOf } from '../play/rulebooks.js';
import { previewRoll, weaponsOf } from '../rules/plan.js';
import { asChoices, keyOf, NameIndex } from '../text/names.js';
import { narrow, readNumber } from '../text/numbers.js';
import { unlessRefused } from '../text/refusal.js';
const MOST = 25;
export function matching(typed, items) {
    return (typed === '' ? items : new NameIndex('suggestion', items).search(typed)).slice(0, MOST);
}
/** For names that need no ids: those that start with the text, and then those that contain it, accents and punctuation aside. */
export function containing(typed, items) {
    const key = keyOf(typed);
    if (key === '')
        return items.slice(0, MOST);
    const placeIn = (name) => (name.startsWith(typed) ? 0 : keyOf(name).indexOf(key));
    const places = items.map((item) => ({ item, place: placeIn(item.name) }));
    return [...places.filter(({ place }) => place === 0), ...places.filter(({ place }) => place > 0)]
        .slice(0, MOST)
        .map(({ item }) => item);
}
/** The character that the command would be about, as far as its options say. */
export function characterInMind(ctx) {
    const typed = ctx.option('as') ?? ctx.option('character');
    if (typed === undefined)
        return activeCharacter(ctx);
    if (isParty(typed))
        return undefined;
    return unlessRefused(() => viewedCharacter(ctx, typed)) ?? unlessRefused(() => actingCharacters(ctx, typed)[0]);
}
/** Without a table or a character, it could be either coded game. */
export function booksInMind(ctx, character = ctx.table ? undefined : characterInMind(ctx)) {
    if (character)
        return [ctx.bookFor(character)];
    return isAtTable(ctx) ? [rulebookOf(ctx)] : codedGames.all.map(defaultRulebook);
}
function subjects(indexOf, whose) {
    return (typed, ctx) => {
        const character = whose(ctx);
        return booksInMind(ctx, character).flatMap((book) => {
            const index = unlessRefused(() => indexOf(book));
            if (!index || !character)
                return asChoices(index?.search(typed).slice(0, MOST) ?? []);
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
const rollerInMind = (ctx) => (!ctx.option('as') && npcInTurn(ctx)) || characterInMind(ctx);
const skillsOf = (book) => book.game.skills(book);
export const ownSkills = subjects(skillsOf, rollerInMind);
export const anySkills = subjects(skillsOf, () => undefined);
const ownWeapons = subjects(weaponsOf, rollerInMind);
/** The sheet's own attacks, and then the game's weapons. */
export const ownAttacks = (typed, ctx) => {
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
export const games = (typed, ctx) => asChoices(matching(typed, knownGames(ctx).all));
export const abilities = (typed, ctx) => booksInMind(ctx).flatMap(({ game }) => asChoices(game.abilities.search(typed)));
/** A GM sees the party's chances beside each difficulty: `Moderate 16 · 12-85%`. */
export const ratings = (typed, ctx) => {
    const ladder = booksInMind(ctx)[0]?.game.ladder ?? [];
    const number = unlessRefused(() => readNumber(typed));
    const rungs = ladder.map(({ name, rating }) => ({ name: `${name ?? 'DR'} ${rating}`, rating }));
    const own = number === undefined || rungs.some(({ rating }) => rating === number)
        ? []
        : [{ name: `DR ${number}`, rating: number }];
    const chancesOf = ctx.isGm ? partyChances(ctx, ctx.option('skill'), ctx.option('ability')) : undefined;
    return [...own, ...containing(typed, rungs)].map(({ name, rating }) => {
        const range = chancesOf &&
            [...new Set(unlessRefused(() => chancesOf(rating))?.map((chance) => Math.round(100 * chance)))].join('-');
        return { name: range ? `${name} · ${range}%` : name, value: String(rating) };
    });
};
/** A character goes by name, unless two share it. */
export function characters(candidates, offersParty = () => false) {
    return (typed, ctx) => {
        const all = candidates(ctx);
        const counts = new Map();
        for (const { name } of all)
            counts.set(name.toLowerCase(), (counts.get(name.toLowerCase()) ?? 0) + 1);
        const party = offersParty(ctx) && 'party'.startsWith(typed.toLowerCase())
            ? [{ name: 'party · everyone at the table', value: 'party' }]
            : [];
        const found = containing(typed, all).map((each) => {
            const isUnique = counts.get(each.name.toLowerCase()) === 1 && each.name.length <= 80;
            if (isUnique)
                return { name: `${each.name} · ${whereabouts(ctx, each)}`, value: each.name };
            return { name: labelWithReference(`${each.name} · ${distinguish(ctx, each)}`, each), value: referenceTo(each) };
        });
        return [...party, ...found];
    };
}
/** For an option that takes several: what has been typed up to the last comma stays, and the rest is completed. */
export const lists = (one) => (typed, ctx) => {
    const [, earlier, last = ''] = /^(.+[,;]) ?(.*)$/.exec(typed) ?? [];
    const whole = one(typed, ctx);
    if (!earlier || whole.length > 0)
        return whole;
    const listed = earlier.split(/[,;] ?/);
    const others = one(last, ctx).filter(({ value }) => !listed.includes(value));
    return others.map(({ value }) => ({ name: `${earlier} ${value}`, value: `${earlier} ${value}` }));
};
/** Offers the enemies too, during a fight. */
export const orEnemies = (others, mayName = () => true) => (typed, ctx) => {
    const isOn = mayName(ctx) && fightHere(ctx);
    const enemies = isOn && 'enemies'.startsWith(typed.toLowerCase());
    return [...others(typed, ctx), ...(enemies ? [{ name: 'enemies · all in this fight', value: 'enemies' }] : [])];
};
const seated = (ctx) => (ctx.table ? ctx.store.characters.seated(ctx.table.id) : []);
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
export const savedRolls = (typed, ctx) => containing(typed, savedRollsOf(ctx)).map((roll) => ({ name: savedLabel(roll), value: roll.name }));
/** What is being typed comes first, so that Enter never swaps notation for a saved roll. */
export const diceOrSaved = (typed, ctx) => [
    ...(/\d|^d[f%]|[-+−*×/÷@;#([]/i.test(narrow(typed)) ? [{ name: typed, value: typed }] : []),
    ...savedRolls(typed, ctx),
];
