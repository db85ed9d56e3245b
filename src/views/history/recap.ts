import { tidy } from '../../dice/index.ts';
import type { Moment, Recap } from '../../play/history/recap.ts';
import { itemText } from '../../rules/sheet/items.ts';
import { groupedBy } from '../../text/lists.ts';
import { keyOf } from '../../text/names.ts';
import { counted, listOf, withTags } from '../../text/prose.ts';
import { clockBar } from '../clocks/clock.ts';
import type { Block } from '../lists.ts';
import { fieldsOf } from '../lists.ts';
import type { Message } from '../message.ts';
import { COLOURS, oneFile, textFile } from '../message.ts';
import { dotted, lines, plain, proseWithin, timestamp, withoutMarks } from '../text.ts';

type Of<Type extends Moment['type']> = Extract<Moment, { type: Type }>;

const tallied = (names: readonly string[]): string =>
  listOf([...groupedBy(names, (name) => name)].map(([name, { length }]) => itemText({ name, count: length })));

function fightText({ rounds, foes, fallen }: Of<'fight'>): string {
  const result =
    fallen.length === 0 ? '' : fallen.length === foes.length ? ' Every foe fell.' : ` ${tallied(fallen)} fell.`;
  return `${foes.length > 0 ? `Against ${tallied(foes)}` : 'A fight'}, for ${counted(rounds, 'round')}.${result}`;
}

function fallText(name: string, falls: readonly Of<'fall'>[]): string[] {
  const count = (wanted: string) => falls.filter(({ state }) => state === wanted).length;
  const times = count('down') - count('void');
  if (falls.at(-1)?.state === 'dead') return [`${name} died.`];
  return times > 0 ? [`${name} went down${times > 1 ? ` ${times} times` : ''}.`] : [];
}

/** Prose, by subject. Of a level or a clock, only where it ended up is told. */
function sectionsOf({ moments }: Recap): Block[] {
  const all = <Type extends Moment['type']>(type: Type) =>
    moments.filter((moment): moment is Of<Type> => moment.type === type);
  const latest = <T>(items: readonly T[], key: (item: T) => string) => [
    ...new Map(items.map((item) => [key(item), item])).values(),
  ];
  const loot = [...groupedBy(all('loot'), ({ item }) => keyOf(item)).values()]
    .map((moves) => ({ name: moves[0]?.item ?? '', count: tidy(moves.reduce((sum, { count }) => sum + count, 0)) }))
    .filter(({ count }) => count > 0);
  const lore = [...groupedBy(all('lore'), ({ topic }) => topic)].map(([topic, told]) =>
    withTags(`${topic}: ${[...new Set(told.flatMap(({ known }) => known))].join(' ')}`),
  );
  return [
    { title: 'Fights', rows: all('fight').map(fightText) },
    {
      title: 'The fallen',
      rows: [...groupedBy(all('fall'), ({ name }) => name)].flatMap(([name, falls]) => fallText(name, falls)),
    },
    {
      title: 'Levels',
      rows: latest(all('level'), ({ name, of }) => `${name} ${of}`).map(
        ({ name, of, level }) => `${name} reached ${of} ${level}.`,
      ),
    },
    { title: 'Loot', rows: loot.map(itemText) },
    { title: 'Lore', rows: lore },
    {
      title: 'Clocks',
      rows: latest(all('clock'), ({ name }) => name).map((clock) => `${clock.name} ${clockBar(clock)}`),
    },
  ].filter(({ rows }) => rows.length > 0);
}

export function recapMessage(recap: Recap): Message {
  const sections = sectionsOf(recap);
  const cut = recap.isCut && 'More happened before this, which `/table export` has.';
  const { fields, isWhole } = fieldsOf(
    sections.map(({ title, rows }) => ({ title, rows: rows.map((row) => proseWithin(row, 1000)) })),
    5800,
  );
  const markdown = () => {
    const body = sections.map(
      ({ title, rows }) => `## ${title}\n\n${rows.map((row) => `- ${plain(withoutMarks(row))}`).join('\n')}`,
    );
    return `${[`# ${plain(recap.table)}`, `Since ${new Date(recap.from ?? 0).toISOString().slice(0, 10)}.`, ...body].join('\n\n')}\n`;
  };
  return {
    content: lines(
      dotted(`**Recap of ${plain(recap.table)}**`, recap.from !== undefined && `since ${timestamp(recap.from, 'D')}`),
      cut,
      !isWhole && 'The file has all of it.',
      sections.length === 0 && 'It all came out even.',
    ),
    embeds: fields.length > 0 ? [{ fields, color: COLOURS.plain }] : [],
    files: oneFile(() => textFile('recap.md', markdown(), 'text/markdown')),
  };
}
