import { INK, type Pen, WIDTH } from './canvas.ts';

type Column = Readonly<{ label: string; height: number; colour: string }>;
/** Where a bar's left edge is, and how high a value stands. */
export type Axes = Readonly<{ x(index: number): number; y(value: number): number; step: number }>;

export const PLOT = { left: 96, right: WIDTH - 28 } as const;

/** 1, 2 or 5 times a power of ten, giving four grid lines at most. */
function gridStep(highest: number): number {
  const power = 10 ** Math.floor(Math.log10(highest / 4));
  return ([1, 2, 5, 10].find((multiple) => multiple * power * 4 >= highest) ?? 10) * power;
}

export function drawBars(
  pen: Pen,
  bars: readonly Column[],
  area: Readonly<{ top: number; bottom: number; least?: number }>,
  axisLabel: (value: number) => string,
): Axes {
  const { top, bottom, least = 0 } = area;
  const highest = Math.max(least, ...bars.map(({ height }) => height));
  const step = (PLOT.right - PLOT.left) / bars.length;
  const scale: Axes = {
    step,
    x: (index) => PLOT.left + index * step,
    y: (value) => bottom - ((bottom - top) * value) / highest,
  };

  const gap = gridStep(highest);
  for (let line = 0; line * gap <= highest * 1.001; line++) {
    pen.box(PLOT.left, scale.y(line * gap), PLOT.right - PLOT.left, 1, INK.grid);
    pen.write(axisLabel(line * gap), PLOT.left - 10, scale.y(line * gap), 'right', INK.faint);
  }
  const widest = pen.widthOf('0'.repeat(Math.max(...bars.map(({ label }) => label.length))));
  const labelEvery = Math.ceil((widest + 14) / step);
  const margin = Math.min(step * 0.08, 8);
  bars.forEach(({ label, height, colour }, index) => {
    const tall = height > 0 ? Math.max(2, bottom - scale.y(height)) : 0;
    pen.box(scale.x(index) + margin, bottom - tall, step - 2 * margin, tall, colour);
    if (index % labelEvery === 0) {
      pen.write(label, Math.min(scale.x(index + 0.5), WIDTH - widest / 2), bottom + 24, 'center', INK.faint);
    }
  });
  return scale;
}
