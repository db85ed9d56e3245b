import { settingOf } from '../../rules/house-rules.js';
import { choicesOf } from '../../text/names.js';
import { code } from '../../text/prose.js';
import { sumOfTerms, withAdvantage } from './advantage.js';
import { ABILITIES } from './catalog.js';
import { rounding } from './house-rules.js';
import { highestOf, proficiencyIn, rankOf, saveScore, weaponSkillOf } from './stats.js';
import { ELEMANCY, isBought, skillsIn } from './subjects.js';
export function plan(stats, subject, adjustments, book) {
    if (subject.type === 'ability' || subject.type === 'save')
        return planScore(stats, subject, adjustments, book);
    const proficiency = proficiencyIn(stats, subject);
    if (proficiency === undefined)
        return askWeaponSkill(stats, subject, book);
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
function abilityModifier(stats, subject, adjustments) {
    const chosenOnce = subject.id === ELEMANCY ? stats.elemancy : null;
    const ability = adjustments.ability ?? chosenOnce ?? highestOf(stats, subject.abilities);
    const credit = adjustments.abilityChosenBy ? ` (${adjustments.abilityChosenBy}'s choice)` : '';
    return { name: ability.toUpperCase() + credit, value: stats.abilities[ability] };
}
const FRACTION_DIE = { 0.25: 3, 0.5: 6, 0.75: 8 };
/** Ability checks and saves: a d10 for each whole point, and a smaller die for what is left over. */
function planScore(stats, subject, adjustments, book) {
    const modifier = abilityModifier(stats, subject, { advantage: 0, disadvantage: 0 });
    const score = subject.type === 'save' ? saveScore(stats, subject) : modifier.value;
    const smaller = subject.type === 'ability' && score === 0 ? 6 : FRACTION_DIE[score % 1];
    const handfuls = [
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
function askWeaponSkill(stats, weapon, book) {
    return {
        question: `${weapon.name} is Mechanical and has no skill of its own. Which Weapon Skill does it use? The answer stays on the sheet.`,
        get choices() {
            return choicesOf(skillsIn(book).all.filter(({ type }) => type === 'weapon skill'));
        },
        preview: 'asks for its skill',
        remember: (skillId) => ({ ...stats, uses: { ...stats.uses, [weapon.id]: skillId } }),
    };
}
