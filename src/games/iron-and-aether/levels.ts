import type { Advanced, Offer } from '../../rules/advancement.ts';
import { choicesOf } from '../../text/names.ts';
import { code } from '../../text/prose.ts';
import { Question, refuse } from '../../text/refusal.ts';
import { pwsAllowance } from './bounds.ts';
import { type ClassId, HEALTH_DIE } from './catalog.ts';
import { fixedHealth } from './classes.ts';
import { classes } from './fields.ts';
import { freePwsSlots, levelsIn, MAX_LEVEL, type Stats, totalLevel, weaponProficiency } from './stats.ts';
import { ELEMANCY } from './subjects.ts';

export function level(stats: Stats, choice: string | undefined): Advanced<Stats> {
  if (totalLevel(stats) >= MAX_LEVEL) {
    refuse('limit', `Level ${MAX_LEVEL} is the highest. A GM can still give SP with ${code('/award')}.`);
  }
  const { classId } = chosenClass(stats, choice);
  const isFirstLevel = stats.classes.length === 0;
  const after: Stats = {
    ...stats,
    sp: stats.sp + (isFirstLevel ? 0 : 1),
    classes: levelsIn(stats, classId)
      ? stats.classes.map(({ id, levels }) => ({ id, levels: levels + (id === classId ? 1 : 0) }))
      : [...stats.classes, { id: classId, levels: 1 }],
  };
  if (freePwsSlots(after) < 0) {
    refuse(
      'against-rules',
      `${pwsAllowance(after)}, and one is already chosen. Clear it with ${code('/character set sheet:PWS none')}.`,
    );
  }
  return {
    stats: after,
    notes: [
      ...weaponGains(stats, after),
      healthReminder(after, classId, isFirstLevel),
      ...abilityReminder(totalLevel(after)),
    ],
  };
}

function chosenClass(stats: Stats, choice: string | undefined) {
  const typed = choice ?? (stats.classes.length === 1 ? stats.classes[0]?.id : undefined);
  if (typed === undefined) throw new Question('class', 'Which class gains the level?', choicesOf(levelOffers(stats)));
  return classes.find(typed, `The classes are ${classes.all.map(({ name }) => name).join(', ')}.`);
}

function weaponGains(before: Stats, after: Stats): string[] {
  return [before.pws[0], ELEMANCY].flatMap((id) => {
    if (id === undefined) return [];
    const [was, is] = [weaponProficiency(before, id), weaponProficiency(after, id)];
    return was === is ? [] : [`${id === ELEMANCY ? 'Elemancy rises' : 'Proficient Weapon Skills rise'} to ${is}.`];
  });
}

function healthReminder({ abilities }: Stats, classId: ClassId, isFirstLevel: boolean): string {
  const die = HEALTH_DIE[classId];
  const track = (change: string): string => code(`/track name:Health change:${change}`);
  const [full, fixed] = [die + abilities.con, fixedHealth(classId) + abilities.con];
  if (isFirstLevel) return `Health starts at ${full}: ${track(`${full}/${full}`)}`;
  return `Add Health: roll d${die}+${abilities.con}, or take the fixed amount with ${track(`+${fixed} max`)}`;
}

function abilityReminder(reached: number): string[] {
  const increase = `+1 to one ability or +0.5 to two. Record it with ${code('/character set')}.`;
  return reached % 2 === 0 ? [`Level ${reached} brings an ability increase: ${increase}`] : [];
}

export function levelOffers(stats: Stats): Offer[] {
  if (totalLevel(stats) >= MAX_LEVEL) return [];
  const reward = stats.classes.length === 0 ? 'first class' : '+1 SP';
  return classes.all
    .map(({ id, name, classId }) => ({ id, name, levels: levelsIn(stats, classId) }))
    .sort((a, b) => b.levels - a.levels)
    .map(({ id, name, levels }) => ({ id, name, label: `${name} ${levels} → ${levels + 1} · ${reward}` }));
}
