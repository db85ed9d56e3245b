import { type Comparison, type Distribution, tidy } from '../../dice/index.ts';
import type { Odds, OddsRow } from '../../play/rolls/odds.ts';
import { targetText } from '../../rules/outcomes.ts';
import { clip } from '../../text/prose.ts';
import { dotted, percent } from '../text.ts';
import { drawBars, PLOT } from './bars.ts';
import { colourOf, type Drawing, INK, WIDTH } from './canvas.ts';

/** Enough for a bar for each face of d%. */
const MOST_BARS = 100;

/** Later bands of one tone are paler, so that neighbours such as Triumph and Success can be told apart. */
function bandColours({ outcomes }: OddsRow): string[] {
  return outcomes.map(
    ({ tone }, index) =>
      colourOf(tone) +
      (['', 'aa', '77'][outcomes.slice(0, index).filter((other) => other.tone === tone).length] ?? '55'),
  );
}

/** A bar's first and last possible totals, and their mean chance. `shares` are the parts of it that each outcome has. */
type Bar = Readonly<{ from: number; to: number; chance: number; shares: readonly number[] }>;

/** The far tails would be flat, and squeeze the rest. */
function visibleChances({ chances, endless }: Distribution): Distribution['chances'] {
  if (chances.length <= MOST_BARS && endless.length === 0) return chances;
  const peak = chances.reduce((most, [, chance]) => Math.max(most, chance), 0);
  return chances.filter(([, chance]) => chance > peak / 500);
}

/** Whether a total is on the right of the target's line. */
const isPast = ({ operator, value }: Comparison, total: number): boolean =>
  operator === '>' || operator === '<=' ? total > value : total >= value;

/**
 * Totals in ranges of equal width, one of which starts at the target, so that none straddles it. A bar's height is the
 * mean of its totals and not their sum, so it reads the same however many it holds.
 */
export function barsOf({ distribution, target, outcomes }: OddsRow): Bar[] {
  const visible = visibleChances(distribution);
  const [lowest, highest] = [visible[0]?.[0] ?? 0, visible.at(-1)?.[0] ?? 0];
  const grain =
    visible.length === 1
      ? 1
      : visible.reduce(
          (least, [total], index) => Math.min(least, tidy(total - (visible[index - 1]?.[0] ?? -Infinity))),
          Infinity,
        );
  const width = grain * Math.ceil(tidy((highest - lowest + grain) / grain / MOST_BARS));
  const anchor = (target && visible.find(([total]) => isPast(target, total))?.[0]) ?? lowest;
  const start = anchor - Math.ceil(tidy((anchor - lowest) / width)) * width;
  const indexOf = (total: number): number => Math.floor(tidy((total - start) / width));
  const ranges = Array.from({ length: indexOf(highest) + 1 }, (): (readonly [number, number])[] => []);
  for (const entry of visible) ranges[indexOf(entry[0])]?.push(entry);
  return ranges.map((totals, index) => {
    const empty = tidy(start + index * width);
    return {
      from: totals[0]?.[0] ?? empty,
      to: totals.at(-1)?.[0] ?? empty,
      chance: totals.reduce((sum, [, chance]) => sum + chance / totals.length, 0),
      shares: outcomes.map(({ byTotal }) =>
        totals.reduce((sum, [total]) => sum + (byTotal.get(total) ?? 0) / totals.length, 0),
      ),
    };
  });
}

const rangeLabel = ({ from, to }: Bar): string =>
  from === to ? String(from) : `${from}${from < 0 ? ' to ' : '–'}${to}`;

/** `name` says which row this is, where there are others. */
export function distributionChart(row: OddsRow, name?: string): Drawing {
  const { target, outcomes } = row;
  const height = 430 + (outcomes.length > 3 ? 17 * outcomes.length : 0);
  return {
    height,
    draw(pen) {
      const colours = bandColours(row);
      const keys = outcomes.map(({ name, chance }, index) => ({
        label: `${name} ${percent(chance)}`,
        colour: colours[index] ?? INK.faint,
      }));
      const legendEnd = keys.length > 0 ? pen.legend(keys, 30) : 10;
      const bars = barsOf(row);
      const columns = bars.map((bar) => ({
        label: rangeLabel(bar),
        height: bar.chance,
        colour: colourOf('plain'),
        parts: bar.shares.map((height, index) => ({ height, colour: colours[index] ?? INK.faint })),
      }));
      const [top, bottom] = [legendEnd + (target ? 48 : 20), height - 86];
      const scale = drawBars(pen, columns, { top, bottom }, (chance) => `${Number((100 * chance).toPrecision(2))}%`);
      const caption = `Chance of each total${bars.some(({ from, to }) => from < to) ? ', mean of a range' : ''}`;
      pen.write(dotted(name, caption), WIDTH / 2, height - 24, 'center', INK.faint);
      if (!target) return;
      const firstPast = bars.findIndex(({ from }) => isPast(target, from));
      const x = scale.x(firstPast < 0 ? bars.length : firstPast);
      pen.box(x - 1.5, top - 12, 3, bottom - top + 12, INK.text);
      const label = targetText(target);
      const half = pen.widthOf(label) / 2;
      pen.write(label, Math.max(PLOT.left + half, Math.min(x, PLOT.right - half)), top - 28, 'center');
    },
  };
}

/** A bar for each character: their outcomes, or else their mean. */
export function partyChart({ rows }: Odds): Drawing {
  const [first] = rows as [OddsRow];
  const isJudged = first.outcomes.length > 0;
  const legendRoom = 44 + 34 * Math.floor(Math.max(0, first.outcomes.length - 2) / 2);
  const [left, width] = [230, WIDTH - 230 - 120];
  const best = Math.max(1, ...rows.map(({ distribution }) => distribution.mean));
  return {
    height: legendRoom + 30 + rows.length * 42,
    draw(pen) {
      const colours = bandColours(first);
      const keys = first.outcomes.map(({ name }, index) => ({ label: name, colour: colours[index] ?? INK.faint }));
      pen.legend(isJudged ? keys : [{ label: 'Mean total', colour: colourOf('plain') }], 30);
      rows.forEach(({ name, outcomes, distribution: { mean } }, index) => {
        const y = legendRoom + 32 + index * 42;
        let letters = 20;
        while (pen.widthOf(clip(name, letters)) > left - 36) letters--;
        pen.write(clip(name, letters), 24, y);
        let x = left;
        for (const [band, { chance }] of outcomes.entries()) {
          pen.box(x, y - 14, width * chance, 28, colours[band] ?? INK.faint);
          x += width * chance;
        }
        if (!isJudged) pen.box(left, y - 14, (width * Math.max(0, mean)) / best, 28, colourOf('plain'));
        const passes = outcomes.reduce((sum, { tone, chance }) => sum + (tone === 'success' ? chance : 0), 0);
        pen.write(isJudged ? percent(passes) : mean.toFixed(1), WIDTH - 16, y, 'right');
      });
    },
  };
}
