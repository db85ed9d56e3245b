import { readFileSync } from 'node:fs';
import { Fatal } from '../discord/login.js';
import { readGameFile } from '../files/game-file.js';
import { decode } from '../files/upload.js';
import { compileGame } from '../games/from-file/compile.js';
import { oddsTables } from '../games/from-file/odds-table.js';
import { isRefusal } from '../text/refusal.js';
import { percent, withoutMarks } from '../views/text.js';
export function checkGameFile(file) {
    if (!file)
        throw new Fatal('Say which file to check: tableside check-game FILE');
    try {
        const game = compileGame(readGameFile(decode(readFileSync(file)).text).definition);
        console.log(`${game.name} has no mistakes.`);
        for (const { title, rows } of oddsTables(game)) {
            console.log(`\n${title}`);
            console.table(Object.fromEntries(rows.map((row) => [row.name, cellsOf(row)])));
        }
    }
    catch (error) {
        throw isRefusal(error) ? new Fatal(withoutMarks(error.message)) : error;
    }
}
const cellsOf = ({ dice, odds }) => ({
    dice,
    mean: odds ? Number(odds.distribution.mean.toFixed(2)) : 'too many dice',
    ...Object.fromEntries(odds?.outcomes.map(({ name, chance }) => [name, percent(chance)]) ?? []),
});
