import { INK, WIDTH } from './canvas.js';
export const PLOT = { left: 96, right: WIDTH - 28 };
/** 1, 2 or 5 times a power of ten, giving four grid lines at most. */
function gridStep(highest) {
    const power = 10 ** Math.floor(Math.log10(highest / 4));
    return ([1, 2, 5, 10].find((multiple) => multiple * power * 4 >= highest) ?? 10) * power;
}
export function drawBars(pen, bars, area, axisLabel) {
    const { top, bottom, least = 0 } = area;
    const highest = Math.max(least, ...bars.map(({ height }) => height));
    const gap = gridStep(highest);
    const levels = Array.from({ length: Math.floor((highest * 1.001) / gap) + 1 }, (_, line) => line * gap);
    // Small chances have long labels.
    const left = Math.max(PLOT.left, ...levels.map((level) => pen.widthOf(axisLabel(level)) + 16));
    const step = (PLOT.right - left) / bars.length;
    const scale = {
        step,
        x: (index) => left + index * step,
        y: (value) => bottom - ((bottom - top) * value) / highest,
    };
    for (const level of levels) {
        pen.box(left, scale.y(level), PLOT.right - left, 1, INK.grid);
        pen.write(axisLabel(level), left - 10, scale.y(level), 'right', INK.faint);
    }
    const widest = pen.widthOf('0'.repeat(Math.max(...bars.map(({ label }) => label.length))));
    const labelEvery = Math.ceil((widest + 14) / step);
    const margin = Math.min(step * 0.08, 8);
    bars.forEach(({ label, height, colour, parts = [] }, index) => {
        const tall = height > 0 ? Math.max(2, bottom - scale.y(height)) : 0;
        const rest = { height: height - parts.reduce((sum, part) => sum + part.height, 0), colour };
        let top = bottom;
        for (const part of [...parts, rest].filter((each) => each.height > height / 1e6)) {
            const share = (tall * part.height) / height;
            top -= share;
            pen.box(scale.x(index) + margin, top, step - 2 * margin, share, part.colour);
        }
        if (index % labelEvery === 0) {
            pen.write(label, Math.max(widest / 2, Math.min(scale.x(index + 0.5), WIDTH - widest / 2)), bottom + 24, 'center', INK.faint);
        }
    });
    return scale;
}
