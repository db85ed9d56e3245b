import { blankSheet } from '../../../rules/sheet/sheet.js';
import { fixedHealth, withPools } from '../classes.js';
import { defenceText } from '../describe.js';
import { blankStats, MAX_LEVEL, totalLevel } from '../stats.js';
import { chooseAbilities, withAbility } from './abilities.js';
import { chooseBackground } from './backgrounds.js';
import { chooseGear } from './gear.js';
import { chooseHeritage } from './heritages.js';
import { chooseClass, levelUp, spend, withClassSkill, withFirstHealth, withLevel } from './levels.js';
import { chooseTraining, raiseSkills, sharpenSkills } from './skills.js';
/** What each Size adds to STR, and takes from DEX. */
const SIZE_OPTIONS = [
    { id: 'medium', name: 'Medium', shift: 0 },
    { id: 'small', name: 'Small', shift: -0.5 },
    { id: 'big', name: 'Big', shift: 0.5 },
];
function chooseSize(steps, stats) {
    const sized = ({ id, shift }) => ({
        ...withAbility(withAbility(stats, 'str', shift), 'dex', -shift),
        size: id,
    });
    const hint = (option) => {
        const after = sized(option);
        return `STR ${after.abilities.str}, DEX ${after.abilities.dex} · ${defenceText(after)}`;
    };
    const prompt = 'Small trades STR for DEX and is harder to hit. Big is the reverse.';
    return sized(steps.one({ key: 'size', title: 'Size', prompt, options: SIZE_OPTIONS, likely: [SIZE_OPTIONS[0]], hint }));
}
function create(steps, level, book) {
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
    while (totalLevel(sheet.stats) < level)
        sheet = withLevel(steps, sheet, classId, fixedHealth(classId));
    sheet = raiseSkills(steps, sheet, ['action'], book, 3);
    sheet = raiseSkills(steps, sheet, ['tool'], book, 2);
    if (classId === 'rogue')
        sheet = sharpenSkills(steps, sheet, book);
    return withPools(chooseGear(steps, chooseTraining(steps, sheet, book), book));
}
export const building = { highestLevel: MAX_LEVEL, create, levelUp, spend };
