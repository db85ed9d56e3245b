import { chooseDamageDice } from '../../rules/building/choices.js';
import { chooseNumber, fitted, place, scoresOf, shareOut } from '../../rules/building/numbers.js';
import { MOST_ROUNDS } from '../../rules/building/purchases.js';
import { previewRoll } from '../../rules/plan.js';
import { splitEntries } from '../../rules/sheet/entries.js';
import { withGamesCounters } from '../../rules/sheet/game-counters.js';
import { blankSheet } from '../../rules/sheet/sheet.js';
import { readSheet } from '../../rules/sheet/text.js';
import { refuse } from '../../text/refusal.js';
import { allowedValues, valueText } from './bounds.js';
import { modifierKey } from './catalog.js';
import { enteredOn } from './values.js';
// A builder for any game file, from what it declares: `start` numbers, `points`, a level and an attack.
const LEVEL = 'level';
/** With the option of choosing nothing, this many fill a menu. */
const ONE_MENU = 24;
const withValues = (sheet, scores) => ({
    ...sheet,
    stats: { ...sheet.stats, values: { ...sheet.stats.values, ...scores } },
});
export function buildingFor(definition, catalog, subjects) {
    const level = catalog.entered.find(({ id }) => id === LEVEL);
    const others = catalog.entered.filter((each) => each !== level);
    /** `d8`, or a rank's word. */
    function nameOfValue(entered, value) {
        const words = entered.type === 'skill' ? Object.entries(definition.ranks.words) : [];
        return words.find(([, rank]) => rank === value)?.[0] ?? String(valueText(entered, value));
    }
    function placeStart(steps, members, { start }, title) {
        const [first] = members;
        if (!first || !start)
            return {};
        const values = start.filter((value) => allowedValues(first.bounds).includes(value)).slice(0, members.length);
        return place(steps, members, values, {
            key: `start ${first.id}`,
            title,
            nameOf: (value) => nameOfValue(first, value),
        });
    }
    function startingValues(steps, group) {
        const members = others.filter(({ bounds }) => bounds === group);
        if (group.start || group.points === undefined)
            return placeStart(steps, members, group, 'Values');
        return shareOut(steps, members, fitted(members.map(() => group.min), group.points, group), group);
    }
    /** Whatever the file leaves open: which numbers to change, and then a menu for each. A press chooses from one menu, so a longer list is offered again. */
    function changeValues(steps, sheet, candidates, prompt, round = 1) {
        const textOf = (each) => nameOfValue(each, enteredOn(sheet.stats, each));
        const chosen = steps.some({
            key: `changes ${round}`,
            title: 'Other numbers',
            prompt,
            options: candidates.map((each) => ({ ...each, group: each.type === 'skill' ? 'Skills' : 'Values' })),
            most: 25,
            none: 'Nothing else',
            likely: [],
            hint: (each) => `Now ${textOf(each)}`,
        });
        const scores = chosen.map((each) => chooseNumber(steps, {
            key: `value ${each.id}`,
            title: each.name,
            prompt: `It is ${textOf(each)} now.`,
            values: allowedValues(each.bounds),
            suggested: enteredOn(sheet.stats, each),
            nameOf: (value) => `${each.name} ${nameOfValue(each, value)}`,
        }));
        const changed = withValues(sheet, scoresOf(chosen, scores));
        if (chosen.length === 0 || candidates.length <= ONE_MENU || round === MOST_ROUNDS)
            return changed;
        const rest = candidates.filter(({ id }) => !chosen.some((each) => each.id === id));
        return changeValues(steps, changed, rest, 'Is there anything else?', round + 1);
    }
    function chooseAttack(steps, sheet, book) {
        const options = subjects.filter(({ roll }) => roll.name === definition.attack?.roll);
        const best = book.game.sheets.highlights(sheet.stats, options);
        const [skill] = steps.some({
            key: 'attack',
            title: 'Attack',
            prompt: 'What do they roll to hit with their usual weapon?',
            options,
            none: 'No attack yet',
            likely: [...best, ...options].slice(0, 1),
            hint: (each) => previewRoll(book, sheet, each),
        });
        if (!skill)
            return sheet;
        // A modifier is added to damage where it is added to the roll, and not where it is a number to roll under.
        const modifier = skill.value && !skill.comparedWith && catalog.find(modifierKey(skill.value.id));
        const dice = chooseDamageDice(steps, 'that weapon') + (modifier ? `+@${modifier.name.replace(/[^\p{L}\p{N}]/gu, '')}` : '');
        return { ...sheet, attacks: [{ name: skill.name, damage: [{ dice, types: [] }], skill: skill.id }] };
    }
    function typeOwnRolls(steps, sheet, book) {
        const hint = 'One a line, such as Stealth 2d6+1, Grit 2 or Health 12';
        const text = definition.open && steps.text({ key: 'rolls', label: 'Rolls and numbers', hint, long: true, optional: true });
        return text ? readSheet(book, splitEntries(text), { mode: 'set', sheet }) : sheet;
    }
    return {
        highestLevel: Math.max(1, level?.bounds.max ?? 1),
        create(steps, wanted, book) {
            let sheet = blankSheet(book.game);
            if (level)
                sheet = withValues(sheet, { [LEVEL]: Math.max(wanted, level.bounds.min) });
            for (const group of definition.values)
                sheet = withValues(sheet, startingValues(steps, group));
            const lowest = Math.min(...(definition.ranks.start ?? []));
            const skills = others.filter(({ type, usual }) => type === 'skill' && usual < lowest);
            sheet = withValues(sheet, placeStart(steps, skills, definition.ranks, 'Skills'));
            const isBudgeted = ({ bounds }) => 'points' in bounds && bounds.points !== undefined;
            const free = others.filter((each) => !isBudgeted(each));
            sheet = changeValues(steps, sheet, free, 'Does your game give them anything more? Choose what to set.');
            return typeOwnRolls(steps, withGamesCounters(book, chooseAttack(steps, sheet, book)), book);
        },
        levelUp(steps, before, book) {
            const next = level && enteredOn(before.stats, level) + 1;
            if (level && next && next > level.bounds.max)
                refuse('limit', `Level ${level.bounds.max} is the highest.`);
            const sheet = changeValues(steps, next ? withValues(before, { [LEVEL]: next }) : before, others, 'Choose what improves.');
            return typeOwnRolls(steps, withGamesCounters(book, sheet, before), book);
        },
    };
}
