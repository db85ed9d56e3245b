import { LIMITS } from '../../text/limits.js';
import { idOf, NameIndex } from '../../text/names.js';
import { boundsProblem, NUMBER, readNumber } from '../../text/numbers.js';
import { code, counted, quote, signed } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { DEFENCE, isLabel, isOnDefence, RANGED_DEFENCE } from '../combat/effects.js';
import { describeSources, requireAdvantageRule } from '../plan.js';
import { dormantId, labelOf, narrowOutsideQuotes, QUOTED, quotedIfNeeded } from './entries.js';
import { field } from './fields.js';
import { checkCount } from './part.js';
export function effectOf(book, { name, advantage = 0, disadvantage = 0, bonus = 0, on, rounds }) {
    const target = on === undefined ? null : (dormantId(on) ?? findTarget(book, on));
    const effect = {
        name: labelOf(name),
        advantage,
        disadvantage,
        bonus,
        on: target,
        ...(rounds !== undefined && { rounds }),
    };
    const condition = isLabel(effect) && book.game.combat.conditions.exact(name);
    return condition ? { ...effect, name: condition.name } : effect;
}
/** Where sheets name their own rolls, the game has a skill by any id. */
function findTarget(book, on) {
    const skills = book.game.skills(book);
    const exact = skills.exact(on);
    if (exact)
        return exact.id;
    const targets = effectTargets(book);
    return (targets.match(on) ?? skills.get(idOf(on)) ?? targets.find(on)).id;
}
export function withEffect(effects, effect) {
    const id = idOf(effect.name);
    const index = effects.findIndex(({ name }) => idOf(name) === id);
    return index < 0 ? [...effects, effect] : effects.with(index, effect);
}
function check({ effects }, problems, book) {
    checkCount(effects, LIMITS.effects, 'effects', problems);
    for (const effect of effects) {
        const { name, advantage, disadvantage, bonus } = effect;
        problems.attempt(() => requireAdvantageRule(book, effect));
        problems.addAll([
            ...boundsProblem(`The advantage of ${name}`, advantage, { min: 0, max: LIMITS.sources }),
            ...boundsProblem(`The disadvantage of ${name}`, disadvantage, { min: 0, max: LIMITS.sources }),
            ...boundsProblem(`The bonus of ${name}`, bonus, { min: -LIMITS.bonus, max: LIMITS.bonus, step: 0.01 }),
            ...boundsProblem(`The rounds of ${name}`, effect.rounds ?? 1, { min: 1, max: LIMITS.rounds }),
        ]);
        if (isOnDefence(effect) && (advantage || disadvantage))
            problems.add('invalid', `A defence takes a ${code('bonus')}, and no advantage or disadvantage.`);
        if (isLabel(effect) && effect.on !== null) {
            problems.add('invalid', `${name} would do nothing to those rolls. Give it a ${code('bonus')}${book.game.hasAdvantage ? `, ${code('advantage')} or ${code('disadvantage')}` : ''}.`);
        }
    }
}
const PART = `(?:(?:\\d+ )?(?:dis)?advantages?(?: \\d+)?|(?:bonus )?${NUMBER})`;
const EFFECT_ENTRY = new RegExp(`^(${QUOTED}|.+?)[\\s:=]+(${PART}(?: ${PART}){0,2})(?: on (.+?))?\\.?$`, 'i');
const EFFECT_PART = new RegExp(`(?:(?<![-+−–])(\\d+) )?(dis)?(advantage)s?(?: (\\d+)(?! (?:dis)?advantages))?|(${NUMBER})`, 'gi');
const TIMED = /^(.*?)(?: (?:for )?\(?(\d{1,4}) rounds?\)?)?\.?$/i;
/** Words that could be meant as what it does are no part of a label, unless they are in quotes. */
const KEYWORDS = /advantage|bonus|\b(on|plus|minus|for|rounds?)\b/i;
const LABEL = new RegExp(`^(${QUOTED}|(?!.*(?:${KEYWORDS.source}))[\\p{L}\\p{M} '’-]+)$`, 'iu');
function readEffect(text, book) {
    const [, untimed = '', count] = TIMED.exec(narrowOutsideQuotes(text)) ?? [];
    const [, name, parts = '', on] = EFFECT_ENTRY.exec(untimed) ?? LABEL.exec(untimed) ?? [];
    if (!name) {
        const examples = `${code('Effect Blessed +2 on checks')} or ${code('Effect Stunned for 2 rounds')}`;
        refuse('invalid', `${quote(`Effect ${text}`)} should look like ${examples}.`);
    }
    const amounts = { advantage: 0, disadvantage: 0, bonus: 0 };
    for (const [, before, dis, source, after, bonus] of parts.matchAll(EFFECT_PART)) {
        if (source)
            amounts[dis ? 'disadvantage' : 'advantage'] += Number(before ?? after ?? 1);
        else
            amounts.bonus += readNumber(bonus ?? '') ?? 0;
    }
    return effectOf(book, { name, on, ...amounts, rounds: count === undefined ? undefined : Number(count) });
}
/** What an effect does, as sheet text says it: `advantage +2 on Stealth`. */
function effectValue(effect, book) {
    const { bonus, on, rounds } = effect;
    const target = on &&
        ([DEFENCE, RANGED_DEFENCE].find(({ id }) => id === on)?.name ??
            book.game.skills(book).get(on)?.name ??
            (/^(check|attack|save)s$/.test(on) ? on : `Homebrew ${on}`));
    const lasts = rounds && `for ${counted(rounds, 'round')}`;
    return [...describeSources(effect), bonus !== 0 && signed(bonus), target && `on ${target}`, lasts]
        .filter(Boolean)
        .join(' ');
}
export const effectsPart = {
    key: 'effects',
    fields: [field('phrase', 'Effect', 'Effects')],
    read(rest, { effects }, reading) {
        const effect = readEffect(rest, reading.book);
        return { effects: withEffect(effects, reading.claim(`Effect ${effect.name}`, effect)) };
    },
    write: ({ effects }, book) => effects.map((effect) => ({
        name: `Effect ${quotedIfNeeded(effect.name, KEYWORDS)}`,
        value: effectValue(effect, book),
        about: { kind: 'effect', name: effect.name },
    })),
    check,
    describe({ effects }, book) {
        const lines = effects.map((effect) => [effect.name, effectValue(effect, book)].filter(Boolean).join(': '));
        return { title: 'Effects', lines, brief: lines };
    },
};
/** What an effect can be put on: a kind of roll, a defence, or one skill. */
export function effectTargets(book) {
    const skills = book.game.skills(book).all;
    const kinds = new Set([...skills.map(({ kind }) => kind), 'attack']);
    const groups = [...kinds].map((kind) => ({ id: `${kind}s`, name: `${kind}s`, aliases: [kind] }));
    return new NameIndex('skill or kind of roll', [
        ...groups,
        DEFENCE,
        ...(book.game.combat.weapons ? [RANGED_DEFENCE] : []),
        ...skills,
    ]);
}
