import type { Steps } from '../../../rules/building/steps.ts';
import type { Rulebook } from '../../../rules/game.ts';
import { fullCounter, HEALTH, healthOf, withCounter, withMoreHealth } from '../../../rules/sheet/counters.ts';
import type { Sheet } from '../../../rules/sheet/sheet.ts';
import { named } from '../../../text/names.ts';
import { advancement } from '../advance.ts';
import type { ClassId } from '../catalog.ts';
import { HEALTH_DIE } from '../catalog.ts';
import { CLASS_SKILL, fixedHealth, POOLS, withHealthForCon, withPools } from '../classes.ts';
import { classes } from '../fields.ts';
import type { Stats } from '../stats.ts';
import { levelsIn, totalLevel } from '../stats.ts';
import { increaseAbility } from './abilities.ts';
import { chooseTraining, raiseSkills, sharpenSkills, withFreePoints } from './skills.ts';

const healthKey = (stats: Stats, classId: ClassId): string => `health of ${classId} at ${totalLevel(stats) + 1}`;

/** Once a class's Health die is rolled, the level is that class's. */
export function chooseClass(steps: Steps, stats: Stats): ClassId {
  const rolledFor = classes.all.filter(({ classId }) => steps.hasRolled(healthKey(stats, classId)));
  const options = (rolledFor.length > 0 ? rolledFor : classes.all).toSorted(
    (a, b) => levelsIn(stats, b.classId) - levelsIn(stats, a.classId),
  );
  return steps.one({
    key: 'class',
    title: 'Class',
    prompt: stats.classes.length === 0 ? 'What do they do best?' : 'Which class gains the level?',
    options,
    likely: options,
    hint: ({ classId }) => {
      const pools = POOLS.filter((pool) => pool.classId === classId).map(({ name }) => name);
      const levels = levelsIn(stats, classId);
      return [levels > 0 && `To level ${levels + 1}`, `Health d${HEALTH_DIE[classId]}`, ...pools]
        .filter(Boolean)
        .join(' · ');
    },
  }).classId;
}

export const withFirstHealth = (sheet: Sheet<Stats>, classId: ClassId): Sheet<Stats> =>
  withCounter(sheet, fullCounter(HEALTH, HEALTH_DIE[classId] + sheet.stats.abilities.con));

export function withClassSkill(stats: Stats, classId: ClassId, book: Rulebook): Stats {
  const skill = CLASS_SKILL[classId];
  return skill ? withFreePoints(stats, skill, 1, book) : stats;
}

/** A level past the first. `health` is what its die gives, before CON. */
export function withLevel(steps: Steps, sheet: Sheet<Stats>, classId: ClassId, health: number): Sheet<Stats> {
  const { stats } = advancement.level(sheet.stats, classId);
  const grown = withMoreHealth({ ...sheet, stats }, health + stats.abilities.con);
  if (totalLevel(stats) % 2 === 1) return grown;
  return withHealthForCon(grown, { ...grown, stats: increaseAbility(steps, stats, classId) });
}

function chooseHealth(steps: Steps, { stats, counters }: Sheet<Stats>, classId: ClassId): number {
  const [sides, { con }] = [HEALTH_DIE[classId], stats.abilities];
  const key = healthKey(stats, classId);
  const fixed = named(`Take ${fixedHealth(classId) + con}`);
  const options = steps.hasRolled(key) ? [] : [fixed, named(`Roll d${sides}+${con}`)];
  const prompt = 'Take the fixed amount, or roll for it. A roll stands.';
  if (!healthOf(counters) || steps.some({ key, title: 'Health', prompt, options, likely: [fixed] })[0] === fixed)
    return fixedHealth(classId);
  return steps.roll({ key, count: 1, sides, note: `Health for level ${totalLevel(stats) + 1}` })[0] as number;
}

export function levelUp(steps: Steps, before: Sheet<Stats>, book: Rulebook): Sheet<Stats> {
  const classId = chooseClass(steps, before.stats);
  let sheet = before;
  if (before.stats.classes.length > 0) sheet = withLevel(steps, sheet, classId, chooseHealth(steps, sheet, classId));
  else sheet = { ...sheet, stats: advancement.level(sheet.stats, classId).stats };
  if (before.stats.classes.length === 0 && !healthOf(sheet.counters)) sheet = withFirstHealth(sheet, classId);
  const isNewClass = levelsIn(before.stats, classId) === 0;
  if (isNewClass) sheet = { ...sheet, stats: withClassSkill(sheet.stats, classId, book) };
  if (isNewClass && classId === 'rogue') sheet = sharpenSkills(steps, sheet, book);
  return spend(steps, withPools(sheet, before.stats), book);
}

export const spend = (steps: Steps, sheet: Sheet<Stats>, book: Rulebook): Sheet<Stats> =>
  raiseSkills(steps, chooseTraining(steps, sheet, book), ['action', 'tool'], book);
