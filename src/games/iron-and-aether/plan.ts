import type { Rulebook } from '../../rules/game.ts';
import { settingOf } from '../../rules/house-rules.ts';
import type { Adjustments, Modifier, RollDraft, Unavailable, Undecided } from '../../rules/subjects.ts';
import { choicesOf } from '../../text/names.ts';
import { code } from '../../text/prose.ts';
import { type Handful, sumOfTerms, withAdvantage } from './advantage.ts';
import { ABILITIES, type Ability } from './catalog.ts';
import { rounding } from './house-rules.ts';
import { highestOf, proficiencyIn, rankOf, type Stats, saveScore, weaponSkillOf } from './stats.ts';
import { ELEMANCY, type IronSubject, isBought, skillsIn } from './subjects.ts';

export function plan(
  stats: Stats,
  subject: IronSubject,
  adjustments: Adjustments,
  book: Rulebook,
): RollDraft | Undecided<Stats> | Unavailable {
  if (subject.type === 'ability' || subject.type === 'save') return planScore(stats, subject, adjustments, book);

  const proficiency = proficiencyIn(stats, subject);
  if (proficiency === undefined) return askWeaponSkill(stats, subject, book);
  if (subject.id === ELEMANCY && proficiency === 0) {
    return {
      refusal: `Elemancy takes at least one Elemancer level. Enter it with ${code('/character set sheet:Elemancer 1')}.`,
    };
  }
  if (subject.abilities.length === 0 && !adjustments.ability) {
    const preview = `${proficiency === 0 ? '1d10/2' : `${proficiency}d10`}+ability`;
    return {
      question: `Which ability goes with ${subject.name} this time? It is the GM's call.`,
      choices: choicesOf(ABILITIES),
      preview,
    };
  }

  const sides = subject.kind === 'attack' ? (subject.die ?? 1) : 10;
  const maximised = subject.kind === 'attack' && subject.id === 'meteor hammer' ? 1 : 0;
  const { terms, reasons } = withAdvantage([{ count: Math.max(1, proficiency) - maximised, sides }], adjustments, book);
  if (maximised) {
    terms.push({ kind: 'fixed', count: 1, sides, face: sides });
    reasons.push('one die at its highest');
  }
  const operand = sumOfTerms(terms);
  const skillId = isBought(subject) ? subject.id : (weaponSkillOf(stats, subject) ?? '');
  const skillName = skillId === subject.id ? '' : `${skillsIn(book).get(skillId)?.name ?? skillId}: `;
  return {
    dice: proficiency === 0 ? { kind: 'half', operand, rounding: settingOf(rounding, book) } : operand,
    modifiers: [abilityModifier(stats, subject, adjustments)],
    reasons: [skillName + rankOf(proficiency), ...reasons],
  };
}

function abilityModifier(stats: Stats, subject: IronSubject, adjustments: Adjustments): Modifier {
  const chosenOnce = subject.id === ELEMANCY ? stats.elemancy : null;
  const ability = (adjustments.ability as Ability | undefined) ?? chosenOnce ?? highestOf(stats, subject.abilities);
  const credit = adjustments.abilityChosenBy ? ` (${adjustments.abilityChosenBy}'s choice)` : '';
  return { name: ability.toUpperCase() + credit, value: stats.abilities[ability] };
}

const FRACTION_DIE: Readonly<Record<number, number>> = { 0.25: 3, 0.5: 6, 0.75: 8 };

/** Ability checks and saves: a d10 for each whole point, and a smaller die for what is left over. */
function planScore(stats: Stats, subject: IronSubject, adjustments: Adjustments, book: Rulebook): RollDraft {
  const modifier = abilityModifier(stats, subject, {});
  const score = subject.type === 'save' ? saveScore(stats, subject) : modifier.value;
  const smaller = subject.type === 'ability' && score === 0 ? 6 : FRACTION_DIE[score % 1];
  const handfuls: Handful[] = [
    { count: Math.floor(score), sides: 10 },
    ...(smaller ? [{ count: 1, sides: smaller }] : []),
  ];
  const { terms, reasons } = withAdvantage(handfuls, adjustments, book);
  return {
    dice: sumOfTerms(terms),
    modifiers: [modifier],
    reasons: subject.type === 'save' ? [`Save of ${score}`, ...reasons] : reasons,
  };
}

function askWeaponSkill(stats: Stats, weapon: IronSubject, book: Rulebook): Undecided<Stats> {
  return {
    question: `${weapon.name} is Mechanical and has no skill of its own. Which Weapon Skill does it use? The answer stays on the sheet.`,
    get choices() {
      return choicesOf(skillsIn(book).all.filter(({ type }) => type === 'weapon skill'));
    },
    preview: 'asks for its skill',
    remember: (skillId) => ({ ...stats, uses: { ...stats.uses, [weapon.id]: skillId } }),
  };
}
