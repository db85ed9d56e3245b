import { nameChosen, OWN } from '../../../rules/building/choices.js';
import { effectOf, withEffect } from '../../../rules/sheet/effects.js';
import { idOf, named } from '../../../text/names.js';
import { refuse } from '../../../text/refusal.js';
import { ABILITY_IDS, SAVES } from '../catalog.js';
import { LEANS_ON } from '../classes.js';
import { withAbility } from './abilities.js';
import { withFreePoints } from './skills.js';
const ofStats = (name, change) => ({
    ...named(name),
    add: (sheet, book) => ({ ...sheet, stats: change(sheet.stats, book) }),
});
const abilityFeature = (ability) => ({
    ...ofStats(`${ability.toUpperCase()} +0.5`, (stats) => withAbility(stats, ability, 0.5)),
    ability,
});
const armorFeature = (baseArmor) => ofStats(`Natural Armor ${baseArmor}`, (stats) => ({ ...stats, baseArmor }));
const saveFeature = (save) => ({
    ...named(`${save} +1`),
    add(sheet, book) {
        const effect = effectOf(book, { name: `Born to ${save}`, bonus: 1, on: save });
        return { ...sheet, effects: withEffect(sheet.effects, effect) };
    },
});
const OTHER_FEATURES = [
    ofStats('2 more SP', (stats) => ({ ...stats, sp: stats.sp + 2 })),
    ...['Perception', 'Swim'].map((skill) => ofStats(`${skill} +1`, (stats, book) => withFreePoints(stats, idOf(skill), 1, book))),
    ...Object.keys(SAVES).map(saveFeature),
    armorFeature(2),
];
const sample = (name, ...offered) => ({ ...named(name), offered });
const fixed = (name, ...features) => ({ ...sample(name), fixed: features });
const HERITAGES = [
    sample('Human', ...ABILITY_IDS),
    sample('Corvium', 'int'),
    sample('Drakon'),
    sample('Dwarf', 'str', 'con'),
    sample('Elf', 'agi', 'dex'),
    sample('Felinae', 'agi', 'dex'),
    sample('Goblin', 'agi', 'dex'),
    sample('Kobold'),
    sample('Ophiri'),
    fixed('Automata', abilityFeature('int'), armorFeature(3)),
    fixed('Four-Armed Automata', armorFeature(2)),
    fixed('Dhampir', abilityFeature('str'), abilityFeature('agi')),
    fixed('Elementia', abilityFeature('cha')),
    { ...OWN, offered: ABILITY_IDS },
];
function chooseFeatures(steps, { offered }, classId) {
    const gains = LEANS_ON[classId].filter((id) => offered.includes(id)).map(abilityFeature);
    return steps.some({
        key: 'features',
        title: 'Heritage',
        prompt: 'A Heritage has four features. Choose those of yours that change a number; the rest are for the table.',
        options: [...gains, ...OTHER_FEATURES],
        most: 4,
        none: 'None of these',
        likely: gains.slice(0, 2),
        suggests: 1,
        check: (chosen) => chosen.filter(({ ability }) => ability).length <= 2 ||
            refuse('against-rules', 'A Heritage raises two abilities at most.'),
    });
}
export function chooseHeritage(steps, sheet, classId, book) {
    const heritage = steps.one({
        key: 'heritage',
        title: 'Heritage',
        prompt: 'What people are they of?',
        options: HERITAGES,
        likely: HERITAGES.filter(({ id }) => id !== OWN.id),
        hint: ({ offered, fixed }) => fixed?.map(({ name }) => name).join(', ') ??
            (offered.length > 2 ? 'Any ability on offer' : offered.map((id) => `${id.toUpperCase()} +0.5`).join(' or ')),
    });
    const features = heritage.fixed ?? chooseFeatures(steps, heritage, classId);
    return {
        ...features.reduce((built, { add }) => add(built, book), sheet),
        heritage: nameChosen(steps, heritage, 'Heritage'),
    };
}
