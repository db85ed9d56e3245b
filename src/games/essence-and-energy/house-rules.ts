import type { HouseRule, Rulebook } from '../../rules/game.ts';
import { choiceRule, settingOf, switchRule } from '../../rules/house-rules.ts';
import { bare, needsNumber, splitEntries, splitNumber } from '../../rules/sheet/entries.ts';
import { LIMITS } from '../../text/limits.ts';
import { NameIndex, named } from '../../text/names.ts';
import { within } from '../../text/numbers.ts';
import { code } from '../../text/prose.ts';
import { Problems } from '../../text/refusal.ts';
import { SECTIONS, type SectionId } from './catalog.ts';

export const rounding = choiceRule(
  'rounding',
  'Which way half of an odd statistic goes.',
  ['down', 'round down'],
  ['up', 'round up'],
);

export const chaining = switchRule('chaining', 'A 10 is rolled again and added, five times at most.', 'off');

export type Item = `${SectionId} ${'expertise' | 'point'}`;

const items = new NameIndex(
  'price',
  SECTIONS.flatMap((section) => [
    ...(section === 'instinct' ? [] : [named(`${section} expertise`)]),
    named(`${section} point`, `${section} points`, `${section} skill point`, `${section} skill points`),
  ]),
);

function readPrices(text: string): Map<string, number> {
  const problems = new Problems();
  const read = new Map<string, number>();
  for (const entry of splitEntries(text)) {
    problems.attempt(() => {
      const { name, number } = splitNumber(bare(entry));
      const item = items.find(name, `Prices look like ${code('combat expertise 4, basic point 1')}.`);
      read.set(item.id, within(item.name, number ?? needsNumber(item.name), { min: 0, max: LIMITS.bonus }));
    });
  }
  problems.refuseIfAny();
  return read;
}

export const prices: HouseRule = {
  ...named('prices'),
  description: 'Talents for expertise and for skill points, by section. Those left out stay as they are.',
  usual: 'basic expertise 2',
  suggestions: ['combat expertise 4, basic point 1, instinct point 3', 'default'],
  read: (typed, current) => [...readPrices(`${current}\n${typed}`)].map((pair) => pair.join(' ')).join(', '),
};

export const pricesIn = (book: Rulebook): ReadonlyMap<string, number> => readPrices(settingOf(prices, book));
