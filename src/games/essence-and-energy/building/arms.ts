import { chooseDamageDice } from '../../../rules/building/choices.ts';
import type { Steps } from '../../../rules/building/steps.ts';
import type { Rulebook } from '../../../rules/game.ts';
import { previewRoll } from '../../../rules/plan.ts';
import type { Attack, Sheet } from '../../../rules/sheet/sheet.ts';
import type { Skill } from '../catalog.ts';
import { DEFENCE_SKILLS, isMartial, RANGED_SKILLS, skillsIn } from '../catalog.ts';
import { BARE_HANDS } from '../combat.ts';
import type { Stats } from '../stats.ts';
import { trainingIn, USUAL_DEFENCE } from '../stats.ts';

export function chooseAttack(steps: Steps, sheet: Sheet<Stats>, book: Rulebook): Sheet<Stats> {
  const skills = skillsIn(book).all.filter((each) => isMartial(each) && !DEFENCE_SKILLS.includes(each.id));
  const isTrained = (skill: Skill) => Number(Boolean(trainingIn(sheet.stats, skill)));
  const options = skills
    .toSorted((a, b) => isTrained(b) - isTrained(a))
    .map((skill) => ({ ...skill, group: undefined }));
  const skill = steps.one({
    key: 'attack',
    title: 'Attack',
    prompt: 'What do they fight with? Martial Arts is bare hands; any other asks for its dice.',
    options,
    likely: options.filter(({ id }) => id === BARE_HANDS.skill),
    hint: (each) => `${previewRoll(book, sheet, each)} to hit`,
  });
  if (skill.id === BARE_HANDS.skill) return { ...sheet, attacks: [BARE_HANDS] };
  const isRanged = skill.section === 'channeling' || RANGED_SKILLS.includes(skill.id);
  const dice = chooseDamageDice(steps, `your ${skill.name} attack`) + (isRanged ? '' : '+@Might');
  const attack: Attack = {
    name: skill.name,
    damage: [{ dice, types: [] }],
    skill: skill.id,
    ...(isRanged && { ranged: true }),
  };
  return { ...sheet, attacks: [attack, BARE_HANDS] };
}

export function chooseDefence(steps: Steps, sheet: Sheet<Stats>, book: Rulebook): Sheet<Stats> {
  const options = DEFENCE_SKILLS.flatMap((id) => skillsIn(book).get(id) ?? []);
  const trained = options.filter((skill) => trainingIn(sheet.stats, skill));
  const { id } = steps.one({
    key: 'defence',
    title: 'Defence',
    prompt: 'What meets an attack on them?',
    options,
    likely: trained.length > 0 ? trained : options.slice(0, 1),
    hint: (skill) => previewRoll(book, sheet, skill),
  });
  return id === USUAL_DEFENCE ? sheet : { ...sheet, stats: { ...sheet.stats, defence: id } };
}
