import { attacksOn, previewAttack } from '../../rules/combat/attacks.js';
import { previewRoll } from '../../rules/plan.js';
import { counterValue, HEALTH, healthOf } from '../../rules/sheet/counters.js';
import { conditionsSeen } from '../disclose.js';
export const headlineOf = ({ game }, { heritage, background, stats }) => [heritage, background, game.sheets.headline(stats)].filter(Boolean).join(' · ');
export const bestSkills = (book, { stats }) => book.game.sheets.highlights(stats, book.game.skills(book).all);
export function glanceAt(book, name, sheet) {
    return {
        name,
        headline: headlineOf(book, sheet),
        portrait: sheet.portrait,
        health: healthOf(sheet.counters),
        counters: sheet.counters.filter((each) => each.name !== HEALTH).map((each) => `${each.name} ${counterValue(each)}`),
        conditions: conditionsSeen(sheet, book, true),
        keyNumbers: book.game.sheets.keyNumbers(sheet.stats, book),
        best: bestSkills(book, sheet)
            .slice(0, 4)
            .map((subject) => `${subject.name} ${previewRoll(book, sheet, subject)}`),
        attacks: attacksOn(book, sheet).map((attack) => `${attack.name} ${previewAttack(book, sheet, attack)}`),
    };
}
