import { nameChosen, OWN } from '../../../rules/building/choices.js';
import { fullCounter, HEALTH, withCounter, withMoreHealth } from '../../../rules/sheet/counters.js';
import { blankSheet } from '../../../rules/sheet/sheet.js';
import { LIMITS } from '../../../text/limits.js';
import { idOf, named } from '../../../text/names.js';
import { advancement } from '../advance.js';
import { pools } from '../house-rules.js';
import { blankStats, MARTIAL_PICKS, MAX_LEVEL, STARTING_PICKS } from '../stats.js';
import { chooseAttack, chooseDefence } from './arms.js';
import { spend } from './skills.js';
import { chooseStatistics } from './statistics.js';
const SPECIES = [
    ...Object.entries({
        Human: ['Human', 'Cyclops'],
        Dwarf: ['Del', 'Gronti', 'Karak'],
        Elf: ['Ashera', 'Ellarian', 'Vashi'],
        Orc: ["Ki'Tot", "Raf'Shat", 'Vras'],
        Reptilia: ['Ghari', 'Serpenes', 'Varanus'],
    }).flatMap(([species, kinds]) => kinds.map((kind) => (kind === species ? kind : `${species} (${kind})`))),
    ...['Anthropomorphic', 'Aves', 'Construct', 'Feline', 'Gnome', 'Goblin'],
].map((name) => named(name));
/** A pool is its multiplier times `base`, and then `extra`. Where the table has set none, the player gives the pool itself. */
function withPools(steps, sheet, book) {
    const { vitality, mental, channeling } = sheet.stats.statistics;
    const formulas = [
        { name: HEALTH, base: vitality, of: `Vitality ${vitality}`, extra: vitality * (sheet.stats.level - 1) },
        { name: 'Essence', base: mental + channeling, of: `(Mental ${mental} + Channeling ${channeling})`, extra: 0 },
        { name: 'Mental Health', base: mental, of: `Mental ${mental}`, extra: 0 },
    ];
    const multipliers = pools.in(book);
    return formulas.reduce((built, { name, base, of, extra }) => {
        const multiplier = multipliers.get(idOf(name));
        const hint = `Your species' multiplier × ${of}${extra > 0 ? ` + ${extra}` : ''}`;
        const size = multiplier === undefined
            ? steps.number({ key: idOf(name), label: name, hint }, { min: 1, max: LIMITS.bonus })
            : Math.floor(multiplier * base) + extra;
        return size === undefined ? built : withCounter(built, fullCounter(name, size));
    }, sheet);
}
function create(steps, level, book) {
    const blank = blankSheet({ sheets: { blank: blankStats } });
    const stats = {
        ...blank.stats,
        level,
        statistics: chooseStatistics(steps),
        picks: STARTING_PICKS,
        combatPicks: MARTIAL_PICKS,
    };
    const prompt = 'What people are they of? It changes no number here.';
    const species = steps.one({ key: 'species', title: 'Species', prompt, options: [...SPECIES, OWN], likely: SPECIES });
    const skilled = spend(steps, { ...blank, stats, heritage: nameChosen(steps, species, 'Species') }, book);
    return withPools(steps, chooseDefence(steps, chooseAttack(steps, skilled, book), book), book);
}
function levelUp(steps, sheet, book) {
    const { stats } = advancement.level(sheet.stats, undefined);
    return spend(steps, withMoreHealth({ ...sheet, stats }, stats.statistics.vitality), book);
}
export const building = { highestLevel: MAX_LEVEL, create, levelUp, spend };
