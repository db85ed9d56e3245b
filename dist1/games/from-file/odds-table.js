import { Budget, print } from '../../dice/index.js';
import { Judge } from '../../rules/judge.js';
import { oddsOf } from '../../rules/odds.js';
import { targetText } from '../../rules/outcomes.js';
import { isPlan, planRoll } from '../../rules/plan.js';
import { blankSheet } from '../../rules/sheet/sheet.js';
import { signed } from '../../text/prose.js';
import { unlessRefused } from '../../text/refusal.js';
import { defaultRulebook } from '../registry.js';
const BONUSES = [0, 1, 2, 3, 5].map((bonus) => [`bonus ${signed(bonus)}`, { bonus }]);
const SIDES = [
    ['advantage', { advantage: 1 }],
    ['disadvantage', { disadvantage: 1 }],
];
/** Each kind of roll on a new sheet, against the middle one of the game's difficulties where it needs any. */
export function oddsTables(game) {
    const book = defaultRulebook(game);
    const blank = blankSheet(game);
    const sheet = { ...blank, counters: game.sheets.counters?.(blank.stats, book) ?? [] };
    const middle = game.ladder[(game.ladder.length - 1) >> 1]?.rating;
    return Object.keys(game.definition.rolls).flatMap((kind) => {
        const subject = game.subjects.find(({ roll }) => roll.name === kind);
        if (!subject)
            return [];
        const rows = [...BONUSES, ...(game.hasAdvantage ? SIDES : [])].flatMap(([name, adjustments]) => {
            const plan = planRoll(book, sheet, subject, adjustments);
            if (!isPlan(plan))
                return [];
            const judge = new Judge(book, plan, plan.target ? undefined : middle);
            const dice = print(plan.expression) + (judge.target ? ` vs ${targetText(judge.target)}` : '');
            return { name, dice, odds: unlessRefused(() => oddsOf(plan.expression, judge, new Budget())) };
        });
        return { title: `${kind}: ${subject.name}, on a new sheet`, rows };
    });
}
