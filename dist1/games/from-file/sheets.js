import { z } from 'zod';
import { parse } from '../../dice/index.js';
import { counterName, HEALTH } from '../../rules/sheet/counters.js';
import { isId, TOO_MANY_SKILLS } from '../../rules/sheet/entries.js';
import { field } from '../../rules/sheet/fields.js';
import { LIMITS } from '../../text/limits.js';
import { idOf, NameIndex, named } from '../../text/names.js';
import { boundsProblem } from '../../text/numbers.js';
import { capitalised, oneLine } from '../../text/prose.js';
import { Problems, unlessRefused } from '../../text/refusal.js';
import { outOfBounds, valueText } from './bounds.js';
import { variablesIn } from './formulas.js';
import { ownNumber } from './plan.js';
import { readDice, readerFor } from './read.js';
import { OpenSubjects } from './subjects.js';
import { enteredOn } from './values.js';
const id = z.string().refine(isId);
const schema = z.strictObject({
    values: z.record(id, z.number()),
    named: z
        .record(id, z.strictObject({ name: z.string().max(LIMITS.name).overwrite(oneLine), dice: z.string() }))
        .optional(),
});
const MOST_NAMED = 100;
export function sheetsFor(planning, definition, subjects, formulas) {
    const { catalog, values } = planning;
    const words = new NameIndex('rank', Object.keys(definition.ranks.words).map((word) => named(word)));
    const fields = new NameIndex('entry', [
        ...Object.keys(definition.counters).flatMap((name) => (counterName(name) === HEALTH ? [] : field('counter', name))),
        ...[...catalog.entered, ...catalog.worked].map(({ id, name, aliases, type }) => ({
            id,
            name,
            aliases,
            takes: 'number',
            choices: type === 'skill' ? words : undefined,
        })),
    ]);
    const counters = Object.entries(definition.counters).map(([name, { max, start, rest }]) => {
        const [most, first] = Object.entries({ max, start }).map(([key, source]) => source === undefined ? undefined : formulas.read(source, ['counters', name, key]));
        return { name: counterName(name), most, first, rest };
    });
    const readByAttacks = () => ['against', 'less'].flatMap((key) => {
        const source = definition.attack?.[key];
        const names = source === undefined ? [] : variablesIn(formulas.read(source, ['attack', key]));
        return names.map((name) => catalog.find(name));
    });
    const dormantOn = (stats) => Object.entries(stats.values).filter(([id]) => !catalog.entered.some((each) => each.id === id));
    const ownOn = ({ named = {} }) => Object.values(named);
    const ownSubjects = (stats) => ownOn(stats).flatMap(({ name }) => (subjects instanceof OpenSubjects ? subjects.own(name) : []));
    function countersOf(stats, book) {
        return counters.map(({ name, most, first, rest }) => {
            const [max, start] = [most, first].map((formula) => formula && Math.max(0, values.compute(formula, stats, book)));
            return {
                name,
                value: start ?? max ?? 0,
                max: max ?? null,
                ...(rest && name !== HEALTH && { rest: true }),
            };
        });
    }
    function problems(stats, book, _, isExport = false) {
        const found = new Problems();
        // An export may come from a version with other bounds, and no version takes anything from a sheet.
        for (const entered of isExport ? [] : catalog.entered)
            found.addAll(outOfBounds(entered, enteredOn(stats, entered), definition));
        for (const [id, value] of isExport ? Object.entries(stats.values) : dormantOn(stats))
            found.addAll(boundsProblem(capitalised(id), value, { min: -1000, max: 1000, step: 0.25 }));
        for (const worked of catalog.worked)
            found.attempt(() => values.of(worked, stats, book));
        if (Object.keys(stats.values).length > LIMITS.skillsPerSheet)
            found.addAll([TOO_MANY_SKILLS]);
        if (ownOn(stats).length > MOST_NAMED)
            found.add('limit', `A sheet holds ${MOST_NAMED} named rolls and numbers at most.`);
        for (const [id, { name, dice }] of Object.entries(stats.named ?? {}).slice(0, MOST_NAMED)) {
            if (id !== idOf(name))
                found.add('invalid', `${name} is filed under another name.`);
            const names = found.attempt(() => variablesIn(parse(readDice(name, dice)))) ?? [];
            const unknown = names.find((each) => (values.named(each, stats, book) ?? ownNumber(stats, each)) === undefined);
            if (unknown)
                found.add('unknown-name', `${name} adds @${unknown}, and the sheet has no such number.`);
        }
        return found.all;
    }
    function describe(stats, book, roll) {
        const withRoll = (text, id) => {
            const subject = subjects.exact(id);
            return subject ? `${text} · ${roll(subject)}` : text;
        };
        const textOf = (each) => `${each.name} ${valueText(each, enteredOn(stats, each))}`;
        const lines = (some) => some.map((each) => withRoll(textOf(each), each.id));
        const [plain = [], skills = []] = ['value', 'skill'].map((type) => catalog.entered.filter((each) => each.type === type));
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
                lines: derived.map((each) => withRoll(`${each.name} ${unlessRefused(() => values.of(each, stats, book)) ?? '?'}`, each.id)),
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
                lines: dormantOn(stats).map(([id, value]) => `${capitalised(id)} ${value}`),
            },
        ];
    }
    return {
        schema,
        fields: () => fields,
        blank: () => ({ values: Object.fromEntries(catalog.entered.map(({ id, usual }) => [id, usual])) }),
        read: readerFor(planning, definition, subjects),
        write: (stats) => [
            ...catalog.entered.map((each) => {
                const value = enteredOn(stats, each);
                const about = each.type === 'skill'
                    ? { kind: 'skill', skillId: each.id }
                    : { kind: each.id === 'level' ? 'level' : 'value' };
                return {
                    name: each.name,
                    value: valueText(each, value),
                    usual: each.type === 'skill' && value === each.usual,
                    about,
                };
            }),
            ...dormantOn(stats).map(([id, value]) => ({ name: `Homebrew ${id}`, value })),
            ...ownOn(stats).map(({ name, dice }) => ({ name, value: dice })),
        ],
        problems,
        counters: countersOf,
        describe,
        keyNumbers(stats) {
            const defences = readByAttacks();
            // One that is never rolled says nothing at its default, unless attacks meet it.
            const isTelling = (each) => subjects.exact(each.id) || defences.includes(each) || enteredOn(stats, each) !== each.usual;
            const shown = catalog.entered
                .filter((each) => each.type === 'value' && each.id !== 'level' && isTelling(each))
                .slice(0, 12);
            return shown.length > 0
                ? [shown.map((each) => `${each.name} ${valueText(each, enteredOn(stats, each))}`).join(', ')]
                : [];
        },
        headline(stats) {
            const level = catalog.entered.find((each) => each.id === 'level');
            return level ? `Level ${enteredOn(stats, level)}` : '';
        },
        highlights(stats, some) {
            const lead = ({ id }) => {
                const entered = catalog.find(id);
                return entered && 'usual' in entered ? enteredOn(stats, entered) - entered.usual : 0;
            };
            const isSkill = ({ id }) => Number(catalog.find(id)?.type === 'skill');
            return [
                ...ownSubjects(stats),
                ...some.filter((each) => lead(each) > 0).sort((a, b) => isSkill(b) - isSkill(a) || lead(b) - lead(a)),
            ];
        },
        value: (stats, name, book) => catalog.find(name)?.type === 'counter' ? undefined : (values.named(name, stats, book) ?? ownNumber(stats, name)),
    };
}
