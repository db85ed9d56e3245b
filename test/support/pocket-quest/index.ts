import { z } from 'zod';
import { dice } from '../../../src/dice/index.ts';
import { PASS_OR_FAIL } from '../../../src/rules/outcomes.ts';
import { findEntry, needsNumber, splitNumber } from '../../../src/rules/sheet/entries.ts';
import { NameIndex, named } from '../../../src/text/names.ts';
import { boundsProblem } from '../../../src/text/numbers.ts';

const skills = new NameIndex(
  'skill',
  ['Nerve', 'Wits'].map((name) => ({ ...named(name), kind: 'check', takes: 'number', everyday: true })),
);

/** A made-up game, as small as one can be. */
export const pocketQuest = {
  id: 'pocket-quest',
  name: 'Pocket Quest',
  shortName: 'PQ',
  abilities: new NameIndex('ability', []),
  hasAdvantage: false,
  ladder: [{ name: 'Risky', rating: 9 }],
  houseRules: [],
  guide: {
    source: 'these tests',
    example: 'Nerve 2',
    entries: [],
    rules: ['Roll 2d6 and add a skill.'],
    rulings: [],
    uncertain: [],
  },
  skills: () => skills,
  plan: (stats, { id, name }) => ({ dice: dice(2, 6), modifiers: [{ name, value: stats[id] }], notes: [] }),
  defaultBands: () => PASS_OR_FAIL,
  turnOrder: (stats) => ({ score: stats.wits }),
  sheets: {
    schema: z.strictObject({ nerve: z.number(), wits: z.number() }),
    fields: () => skills,
    blank: () => ({ nerve: 0, wits: 0 }),
    read(base, entries, reading) {
      const stats = { ...base };
      reading.each(entries, (entry) => {
        const { name, number } = splitNumber(entry);
        stats[findEntry(skills, name).id] = number ?? needsNumber(name);
      });
      return stats;
    },
    write: (stats) => skills.all.map(({ id, name }) => ({ name, value: stats[id] })),
    problems: (stats) => skills.all.flatMap(({ id, name }) => boundsProblem(name, stats[id], { min: 0, max: 3 })),
    headline: () => 'Adventurer',
    describe(stats, _book, roll) {
      const lines = skills.all.map((skill) => `${skill.name} ${stats[skill.id]} · ${roll(skill)}`);
      return [{ title: 'Skills', lines, brief: lines }];
    },
    highlights: (stats, subjects) => subjects.filter(({ id }) => stats[id] > 0),
    value: (stats, name) => stats[skills.exact(name)?.id],
  },
};
