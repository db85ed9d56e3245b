import { tidy } from '../../dice/index.ts';
import type { Odds, OddsRow } from '../../play/rolls/odds.ts';
import { clip } from '../../text/prose.ts';
import { percent } from '../text.ts';
import { drawBars, PLOT } from './bars.ts';
import { colourOf, type Drawing, INK, WIDTH } from './canvas.ts';

const MOST_BARS = 60;

/** Later bands of one tone are paler, so that neighbours such as Triumph and Success can be told apart. */
function bandColours({ outcomes }: OddsRow): string[] {
  return outcomes.map(
    ({ tone }, index) =>
      colourOf(tone) +
      (['', 'aa', '77'][outcomes.slice(0, index).filter((other) => other.tone === tone).length] ?? '55'),
  );
}

/** Totals in ranges of equal width, without the far tails. A range starts at the DR, so none straddles it. */
function bucketsOf({ distribution }: OddsRow, rating: number | undefined): { from: number; chance: number }[] {
  const peak = distribution.chances.reduce((most, [, chance]) => Math.max(most, chance), 0);
  const visible =
    distribution.chances.length <= MOST_BARS && distribution.endless.length === 0
      ? distribution.chances
      : distribution.chances.filter(([, chance]) => chance > peak / 500);
  const [lowest, highest] = [visible[0]?.[0] ?? 0, visible.at(-1)?.[0] ?? 0];
  const grain = visible.reduce(
    (least, [total], index) => Math.min(least, tidy(total - (visible[index - 1]?.[0] ?? -Infinity))),
    Infinity,
  );
  if (grain === Infinity) return [{ from: lowest, chance: 1 }];
  const width = grain * Math.ceil((highest - lowest + grain) / grain / MOST_BARS);
  const anchor = lowest + Math.ceil(((rating ?? lowest) - lowest) / grain) * grain;
  const start = anchor - Math.ceil(tidy((anchor - lowest) / width)) * width;
  const indexOf = (total: number): number => Math.floor(tidy((total - start) / width));
  const buckets = Array.from({ length: indexOf(highest) + 1 }, (_, index) => ({
    from: tidy(start + index * width),
    chance: 0,
  }));
  for (const [total, chance] of visible) {
    const bucket = buckets[indexOf(total)];
    if (bucket) bucket.chance += chance;
  }
  return buckets;
}

export function distributionChart(row: OddsRow, rating: number | undefined): Drawing {
  const height = 400 + (row.outcomes.length > 3 ? 17 * row.outcomes.length : 0);
  return {
    height,
    draw(pen) {
      const colours = bandColours(row);
      const keys = row.outcomes.map(({ name, chance }, index) => ({
        label: `${name} ${percent(chance)}`,
        colour: colours[index] ?? INK.faint,
      }));
      const legendEnd = pen.legend(
        keys.length > 0 ? keys : [{ label: 'Chance of the total', colour: colourOf('plain') }],
        30,
      );
      const buckets = bucketsOf(row, rating);
      const bars = buckets.map(({ from, chance }) => ({
        label: String(from),
        height: chance,
        colour: colours[row.outcomes.findIndex((band) => from >= band.from)] ?? colourOf('plain'),
      }));
      const [top, bottom] = [legendEnd + (rating === undefined ? 20 : 48), height - 52];
      const scale = drawBars(pen, bars, { top, bottom }, (chance) => `${Number((100 * chance).toPrecision(2))}%`);
      if (rating === undefined) return;
      const firstPass = buckets.findIndex(({ from }) => from >= rating);
      const x = scale.x(firstPass < 0 ? buckets.length : firstPass);
      pen.box(x - 1.5, top - 12, 3, bottom - top + 12, INK.text);
      pen.write(`DR ${rating}`, x, top - 28, x < PLOT.left + 50 ? 'left' : x > PLOT.right - 50 ? 'right' : 'center');
    },
  };
}

/** A bar for each character: their outcomes against a DR, or else their mean. */
export function partyChart({ rows, rating }: Odds): Drawing {
  const [first] = rows as [OddsRow];
  const legendRoom = 44 + 34 * Math.floor(Math.max(0, first.outcomes.length - 2) / 2);
  const [left, width] = [230, WIDTH - 230 - 120];
  const best = Math.max(1, ...rows.map(({ distribution }) => distribution.mean));
  return {
    height: legendRoom + 30 + rows.length * 42,
    draw(pen) {
      const colours = bandColours(first);
      const keys = first.outcomes.map(({ name }, index) => ({ label: name, colour: colours[index] ?? INK.faint }));
      pen.legend(rating === undefined ? [{ label: 'Mean total', colour: colourOf('plain') }] : keys, 30);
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
        if (rating === undefined) pen.box(left, y - 14, (width * Math.max(0, mean)) / best, 28, colourOf('plain'));
        const passes = outcomes.reduce((sum, { tone, chance }) => sum + (tone === 'success' ? chance : 0), 0);
        pen.write(rating === undefined ? mean.toFixed(1) : percent(passes), WIDTH - 16, y, 'right');
      });
    },
  };
}
