import { drawBars } from './bars.js';
import { colourOf, INK } from './canvas.js';
export function luckChart({ sides, counts }) {
    return {
        height: 380,
        draw(pen) {
            const colour = colourOf('plain');
            const top = 20 +
                pen.legend([
                    { label: `Faces rolled on the d${sides}`, colour },
                    { label: 'Expected', colour: INK.text },
                ], 30);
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
