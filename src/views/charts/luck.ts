import type { Luck } from '../../play/history/luck.ts';
import { drawBars } from './bars.ts';
import { colourOf, type Drawing, INK } from './canvas.ts';

export function luckChart({ die, counts }: Luck): Drawing {
  return {
    height: 380,
    draw(pen) {
      const colour = colourOf('plain');
      const top =
        20 +
        pen.legend(
          [
            { label: `Faces rolled on the ${die}`, colour },
            { label: 'Expected', colour: INK.text },
          ],
          30,
        );
      const bars = counts.map(({ from, to, rolled }) => ({
        label: from === to ? String(from) : `${from}+`,
        height: rolled,
        colour,
      }));
      const scale = drawBars(pen, bars, { top, bottom: 328, least: 4 }, String);
      for (const [index, { expected }] of counts.entries()) {
        pen.box(scale.x(index), scale.y(expected) - 2, scale.step, 4, INK.text);
      }
    },
  };
}
