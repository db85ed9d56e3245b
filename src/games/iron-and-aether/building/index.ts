import type { Steps } from '../../../rules/building/steps.ts';
import type { Building, Rulebook } from '../../../rules/game.ts';
import type { Sheet } from '../../../rules/sheet/sheet.ts';
import { blankSheet } from '../../../rules/sheet/sheet.ts';
import { fixedHealth, withPools } from '../classes.ts';
import { defenceText } from '../describe.ts';
import type { Stats } from '../stats.ts';
import { blankStats, MAX_LEVEL, totalLevel } from '../stats.ts';
import { chooseAbilities, withAbility } from './abilities.ts';
import { chooseBackground } from './backgrounds.ts';
import { chooseGear } from './gear.ts';
import { chooseHeritage } from './heritages.ts';
import { chooseClass, levelUp, spend, withClassSkill, withFirstHealth, withLevel } from './levels.ts';
import { chooseTraining, raiseSkills, sharpenSkills } from './skills.ts';

/** What each Size adds to STR, and takes from DEX. */
const SIZE_OPTIONS = [
  { id: 'medium', name: 'Medium', shift: 0 },
  { id: 'small', name: 'Small', shift: -0.5 },
  { id: 'big', name: 'Big', shift: 0.5 },
] as const;

function chooseSize(steps: Steps, stats: Stats): Stats {
  const sized = ({ id, shift }: (typeof SIZE_OPTIONS)[number]): Stats => ({
    ...withAbility(withAbility(stats, 'str', shift), 'dex', -shift),
    size: id,
  });
  const hint = (option: (typeof SIZE_OPTIONS)[number]): string => {
    const after = sized(option);
    return `STR ${after.abilities.str}, DEX ${after.abilities.dex} · ${defenceText(after)}`;
  };
  const prompt = 'Small trades STR for DEX and is harder to hit. Big is the reverse.';
  return sized(
    steps.one({ key: 'size', title: 'Size', prompt, options: SIZE_OPTIONS, likely: [SIZE_OPTIONS[0]], hint }),
  );
}

function create(steps: Steps, level: number, book: Rulebook): Sheet<Stats> {
  let sheet = blankSheet({ sheets: { blank: blankStats } });
  const classId = chooseClass(steps, sheet.stats);
  const stats = {
    ...sheet.stats,
    classes: [{ id: classId, levels: 1 }],
    abilities: chooseAbilities(steps, classId, book),
  };
  sheet = { ...sheet, stats: withClassSkill(chooseSize(steps, stats), classId, book) };
  sheet = chooseBackground(steps, sheet, classId, book);
  sheet = withFirstHealth(chooseHeritage(steps, sheet, classId, book), classId);
  while (totalLevel(sheet.stats) < level) sheet = withLevel(steps, sheet, classId, fixedHealth(classId));
  sheet = raiseSkills(steps, sheet, ['action'], book, 3);
  sheet = raiseSkills(steps, sheet, ['tool'], book, 2);
  if (classId === 'rogue') sheet = sharpenSkills(steps, sheet, book);
  return withPools(chooseGear(steps, chooseTraining(steps, sheet, book), book));
}

export const building: Building<Stats> = { highestLevel: MAX_LEVEL, create, levelUp, spend };
