import { z } from 'zod';
import type { Rulebook, SheetRules } from '../../rules/game.ts';
import { counterName, HEALTH } from '../../rules/sheet/counters.ts';
import { isId } from '../../rules/sheet/entries.ts';
import { field, type SheetField } from '../../rules/sheet/fields.ts';
import { findNamed } from '../../rules/sheet/part.ts';
import type { Counter } from '../../rules/sheet/sheet.ts';
import type { About, Entry, Section } from '../../rules/sheet/shown.ts';
import type { Subject } from '../../rules/subjects.ts';
import { LIMITS } from '../../text/limits.ts';
import { NameIndex, named } from '../../text/names.ts';
import { capitalised, oneLine } from '../../text/prose.ts';
import { unlessRefused } from '../../text/refusal.ts';
import { outOfBounds, unusable, valueText } from './bounds.ts';
import { type Entered, LEVEL } from './catalog.ts';
import type { Definition } from './definition.ts';
import { type Formulas, variablesIn } from './formulas.ts';
import { ownNumber, type Planning } from './plan.ts';
import { readerFor } from './read.ts';
import { type FileSubject, OpenSubjects } from './subjects.ts';
import { dormantOn, enteredOn, ownOn, type Stats } from './values.ts';

const id = z.string().refine(isId);
const schema = z.strictObject({
  values: z.record(id, z.number()),
  named: z
    .record(id, z.strictObject({ name: z.string().max(LIMITS.name).overwrite(oneLine), dice: z.string() }))
    .optional(),
});

export function sheetsFor(
  planning: Planning,
  definition: Definition,
  subjects: NameIndex<FileSubject>,
  formulas: Formulas,
): SheetRules<Stats> {
  const { catalog, values } = planning;
  const words = new NameIndex(
    'rank',
    Object.keys(definition.ranks.words).map((word) => named(word)),
  );
  const fields = new NameIndex<SheetField>('entry', [
    ...Object.keys(definition.counters).flatMap((name) => (counterName(name) === HEALTH ? [] : field('counter', name))),
    ...[...catalog.entered, ...catalog.worked].map(({ id, name, aliases, type }) => ({
      id,
      name,
      aliases,
      takes: 'number' as const,
      choices: type === 'skill' ? words : undefined,
    })),
  ]);
  const counters = Object.entries(definition.counters).map(([name, { min, max, start, rest }]) => {
    const [most, first] = Object.entries({ max, start }).map(([key, source]) =>
      source === undefined ? undefined : formulas.read(source, ['counters', name, key]),
    );
    return { name: counterName(name), min, most, first, rest };
  });
  const readByAttacks = () =>
    (['against', 'less'] as const).flatMap((key) => {
      const source = definition.attack?.[key];
      const names = source === undefined ? [] : variablesIn(formulas.read(source, ['attack', key]));
      return names.map((name) => catalog.find(name));
    });

  const ownSubjects = (stats: Stats) =>
    ownOn(stats).flatMap(({ name }) => (subjects instanceof OpenSubjects ? subjects.own(name) : []));

  function countersOf(stats: Stats, book: Rulebook): Counter[] {
    return counters.map(({ name, most, first, rest }) => {
      const [max, start] = [most, first].map((formula) => formula && Math.max(0, values.compute(formula, stats, book)));
      return {
        name,
        value: start ?? max ?? 0,
        max: max ?? null,
        ...(rest && name !== HEALTH && { rest: true as const }),
      };
    });
  }

  function describe(stats: Stats, book: Rulebook, roll: (subject: Subject) => string): Section[] {
    const withRoll = (text: string, id: string): string => {
      const subject = subjects.exact(id);
      return subject ? `${text} · ${roll(subject)}` : text;
    };
    const textOf = (each: Entered) => `${each.name} ${valueText(each, enteredOn(stats, each))}`;
    const lines = (some: readonly Entered[]) => some.map((each) => withRoll(textOf(each), each.id));
    const [plain = [], skills = []] = ['value', 'skill'].map((type) =>
      catalog.entered.filter((each) => each.type === type),
    );
    const own = ownSubjects(stats).map((subject) => `${subject.name} · ${roll(subject)}`);
    const derived = catalog.worked.filter(({ of }) => !of);
    return [
      { title: 'Values', lines: lines(plain), brief: plain.length > 0 ? [plain.map(textOf).join(', ')] : [] },
      {
        title: 'Skills',
        lines: lines(skills),
        brief: lines(skills.filter((each) => enteredOn(stats, each) !== each.usual)),
      },
      {
        title: 'Worked out',
        lines: derived.map((each) =>
          withRoll(`${each.name} ${unlessRefused(() => values.of(each, stats, book)) ?? '?'}`, each.id),
        ),
      },
      {
        title: 'Rolls',
        lines: [
          ...subjects.all.flatMap(({ name, id, value, skill }) => (value || skill ? [] : withRoll(name, id))),
          ...own,
        ],
        brief: own,
      },
      {
        title: 'Not in this version of the game',
        lines: dormantOn(stats, catalog).map(([id, value]) => `${capitalised(id)} ${value}`),
      },
    ];
  }

  return {
    schema,
    fields: () => fields,
    blank: () => ({ values: Object.fromEntries(catalog.entered.map(({ id, usual }) => [id, usual])) }),
    read: readerFor(planning, definition, subjects),
    write: (stats): Entry[] => [
      ...catalog.entered.map((each): Entry => {
        const value = enteredOn(stats, each);
        const about: About =
          each.type === 'skill' ? { kind: 'skill', skillId: each.id } : { kind: each.id === LEVEL ? 'level' : 'value' };
        return {
          name: each.name,
          value: valueText(each, value),
          usual: each.type === 'skill' && value === each.usual,
          about,
        };
      }),
      ...dormantOn(stats, catalog).map(([id, value]) => ({ name: `Homebrew ${id}`, value })),
      ...ownOn(stats).map(({ name, dice }) => ({ name, value: dice })),
    ],
    problems(stats, book) {
      const outside = catalog.entered.flatMap((each) => outOfBounds(each, enteredOn(stats, each), definition));
      return [...outside, ...unusable(planning, stats, dormantOn(stats, catalog), book)];
    },
    // No version takes anything from a sheet.
    exportProblems: (stats, book) => unusable(planning, stats, Object.entries(stats.values), book),
    counters: countersOf,
    lowestOf: (name) => findNamed(counters, name)?.min,
    describe,
    keyNumbers(stats) {
      const defences = readByAttacks();
      // One that is never rolled says nothing at its default, unless attacks meet it.
      const isTelling = (each: Entered) =>
        subjects.exact(each.id) || defences.includes(each) || enteredOn(stats, each) !== each.usual;
      const shown = catalog.entered
        .filter((each) => each.type === 'value' && each.id !== LEVEL && isTelling(each))
        .slice(0, 12);
      return shown.length > 0
        ? [shown.map((each) => `${each.name} ${valueText(each, enteredOn(stats, each))}`).join(', ')]
        : [];
    },
    headline(stats) {
      const level = catalog.entered.find((each) => each.id === LEVEL);
      return level ? `Level ${enteredOn(stats, level)}` : '';
    },
    highlights(stats, some) {
      const lead = ({ id }: Subject): number => {
        const entered = catalog.find(id);
        return entered && 'usual' in entered ? enteredOn(stats, entered) - entered.usual : 0;
      };
      const isSkill = ({ id }: Subject) => Number(catalog.find(id)?.type === 'skill');
      return [
        ...ownSubjects(stats),
        ...some.filter((each) => lead(each) > 0).sort((a, b) => isSkill(b) - isSkill(a) || lead(b) - lead(a)),
      ];
    },
    value: (stats, name, book) =>
      catalog.find(name)?.type === 'counter' ? undefined : (values.named(name, stats, book) ?? ownNumber(stats, name)),
  };
}
