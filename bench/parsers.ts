import fc from 'fast-check';
import { clip } from '../src/text/prose.ts';
import { unlessRefused } from '../src/text/refusal.ts';
import { PARSERS, shapesFor, textOf } from '../test/support/parsers.ts';
import { printTable } from './report.ts';

const [TRIED, FINALISTS] = [400, 10];
/** The search uses short inputs, where there is time for many. */
const SEARCH_SIZE = 16_000;

/** The least of a few tries, so that a pause of the machine's is not put down to the input. */
function milliseconds(parser, shape, size, tries) {
  const text = textOf(shape, size);
  const times = Array.from({ length: tries }, () => {
    const started = performance.now();
    unlessRefused(() => parser.read(text));
    return performance.now() - started;
  });
  return Math.min(...times);
}

const slowest = (parser, shapes, size, tries, count) =>
  shapes
    .map((shape) => ({ shape, time: milliseconds(parser, shape, size, tries) }))
    .sort((a, b) => b.time - a.time)
    .slice(0, count)
    .map(({ shape }) => shape);

const shown = (text) =>
  `\`${JSON.stringify(text).replace(/[^ -~]|[`|]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}\``;

export function timeParsers() {
  const rows = PARSERS.map((parser) => {
    const { name, size } = parser;
    const shapes = fc.sample(shapesFor(parser), { numRuns: TRIED, seed: Number(process.env.SEED ?? 1) });
    const short = Math.min(size, SEARCH_SIZE);
    const finalists = slowest(parser, slowest(parser, shapes, short, 1, 30), short, 3, FINALISTS);
    const [shape] = slowest(parser, finalists, size, 2, 1);
    const [quarter, whole] = [size / 4, size].map((each) => milliseconds(parser, shape, each, 5));
    return [
      name,
      String(size),
      `${shown(shape.head.slice(-24))}, many ${shown(shape.unit)}, ${shown(clip(shape.tail, 12))}`,
      whole,
      whole / quarter,
    ];
  });
  printTable(
    `Parsers: the slowest of ${TRIED} inputs each. Growth is 4 where time is linear, and 16 where it is quadratic`,
    ['Parser', 'Size', 'Slowest input', 'ms', 'Growth from a quarter of the size'],
    rows,
  );
}
