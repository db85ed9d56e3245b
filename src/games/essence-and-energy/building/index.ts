import { nameChosen, OWN } from '../../../rules/building/choices.ts';
import type { Steps } from '../../../rules/building/steps.ts';
import type { Building, Rulebook } from '../../../rules/game.ts';
import { fullCounter, HEALTH, withCounter, withMoreHealth } from '../../../rules/sheet/counters.ts';
import type { Sheet } from '../../../rules/sheet/sheet.ts';
import { blankSheet } from '../../../rules/sheet/sheet.ts';
import { LIMITS } from '../../../text/limits.ts';
import { idOf, named } from '../../../text/names.ts';
import { advancement } from '../advance.ts';
import { pools } from '../house-rules.ts';
import type { Stats } from '../stats.ts';
import { blankStats, MARTIAL_PICKS, MAX_LEVEL, STARTING_PICKS } from '../stats.ts';
import { chooseAttack, chooseDefence } from './arms.ts';
import { spend } from './skills.ts';
import { chooseStatistics } from './statistics.ts';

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
function withPools(steps: Steps, sheet: Sheet<Stats>, book: Rulebook): Sheet<Stats> {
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
    const size =
      multiplier === undefined
        ? steps.number({ key: idOf(name), label: name, hint }, { min: 1, max: LIMITS.bonus })
        : Math.floor(multiplier * base) + extra;
    return size === undefined ? built : withCounter(built, fullCounter(name, size));
  }, sheet);
}

function create(steps: Steps, level: number, book: Rulebook): Sheet<Stats> {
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

function levelUp(steps: Steps, sheet: Sheet<Stats>, book: Rulebook): Sheet<Stats> {
  const { stats } = advancement.level(sheet.stats, undefined);
  return spend(steps, withMoreHealth({ ...sheet, stats }, stats.statistics.vitality), book);
}

export const building: Building<Stats> = { highestLevel: MAX_LEVEL, create, levelUp, spend };
