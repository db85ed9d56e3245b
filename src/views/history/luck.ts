import type { Luck } from '../../play/history/luck.ts';
import { counted } from '../../text/prose.ts';
import { chartFile } from '../charts/canvas.ts';
import { luckChart } from '../charts/luck.ts';
import { type Message, oneFile } from '../message.ts';
import { lines } from '../text.ts';

function verdictText({ verdict, diceNeeded }: Luck): string {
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

export function luckMessage(whose: string, luck: Luck): Message {
  const { die, dice, rolls, mean, fairMean, counts, chiSquared, otherSides } = luck;
  const tally = counts.map(({ from, to, rolled }) => `${from === to ? from : `${from}-${to}`}: ${rolled}`).join(', ');
  const test =
    luck.verdict === 'too few'
      ? ''
      : ` (chi-squared ${chiSquared.toFixed(1)}, ${counted(counts.length - 1, 'degree')} of freedom)`;
  return {
    content: lines(
      `**Luck** of ${whose}: ${dice} × ${die} in the latest ${counted(rolls, 'public roll')}, averaging **${mean.toFixed(2)}** against ${fairMean} expected.`,
      verdictText(luck) + test,
      otherSides.length > 0 && `For another die, set \`die\` to ${otherSides.slice(0, 6).join(', ')}.`,
    ),
    files: oneFile(() =>
      chartFile(
        'luck.png',
        `Chart of how often each face of the ${die} came up. ${tally}. About ${(dice / counts.length).toFixed(1)} of each were expected.`,
        luckChart(luck),
      ),
    ),
  };
}
