import { chooseDamageDice } from '../../../rules/building/choices.js';
import { previewRoll } from '../../../rules/plan.js';
import { DEFENCE_SKILLS, isMartial, RANGED_SKILLS, skillsIn } from '../catalog.js';
import { BARE_HANDS } from '../combat.js';
import { trainingIn, USUAL_DEFENCE } from '../stats.js';
export function chooseAttack(steps, sheet, book) {
    const skills = skillsIn(book).all.filter((each) => isMartial(each) && !DEFENCE_SKILLS.includes(each.id));
    const isTrained = (skill) => Number(Boolean(trainingIn(sheet.stats, skill)));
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
    if (skill.id === BARE_HANDS.skill)
        return { ...sheet, attacks: [BARE_HANDS] };
    const isRanged = skill.section === 'channeling' || RANGED_SKILLS.includes(skill.id);
    const dice = chooseDamageDice(steps, `your ${skill.name} attack`) + (isRanged ? '' : '+@Might');
    const attack = {
        name: skill.name,
        damage: [{ dice, types: [] }],
        skill: skill.id,
        ...(isRanged && { ranged: true }),
    };
    return { ...sheet, attacks: [attack, BARE_HANDS] };
}
export function chooseDefence(steps, sheet, book) {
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
