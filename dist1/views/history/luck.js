import { counted } from '../../text/prose.js';
import { chartFile } from '../charts/canvas.js';
import { luckChart } from '../charts/luck.js';
import { oneFile } from '../message.js';
import { lines } from '../text.js';
function verdictText({ verdict, diceNeeded }) {
    switch (verdict) {
        case 'too few':
            return `Too few to judge: that takes ${diceNeeded} dice.`;
        case 'ordinary':
            return 'That is ordinary luck: fair dice often come out like this.';
        case 'unusual':
            return 'That is unusual: fair dice are this uneven less than 1 time in 20.';
        case 'rare':
            return 'That is very unusual: fair dice are this uneven less than 1 time in 100.';
    }
}
export function luckMessage(whose, luck) {
    const { sides, dice, rolls, mean, counts, chiSquared, otherSides } = luck;
    const tally = counts.map(({ from, to, rolled }) => `${from === to ? from : `${from}-${to}`}: ${rolled}`).join(', ');
    const test = luck.verdict === 'too few'
        ? ''
        : ` (chi-squared ${chiSquared.toFixed(1)}, ${counted(counts.length - 1, 'degree')} of freedom)`;
    return {
        content: lines(`**Luck** of ${whose}: ${dice} × d${sides} in the latest ${counted(rolls, 'public roll')}, averaging **${mean.toFixed(2)}** against ${(sides + 1) / 2} expected.`, verdictText(luck) + test, otherSides.length > 0 && `For another die, set \`die\` to ${otherSides.slice(0, 6).join(', ')}.`),
        files: oneFile(() => chartFile('luck.png', `Chart of how often each face of the d${sides} came up. ${tally}. About ${(dice / counts.length).toFixed(1)} of each were expected.`, luckChart(luck))),
    };
}
