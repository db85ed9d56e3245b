import { isLabel } from '../../rules/combat/conditions.js';
import { findCounter } from '../../rules/sheet/counters.js';
import { effectOf, withEffect } from '../../rules/sheet/effects.js';
import { tracked } from '../../rules/sheet/tracking.js';
import { idOf, NameIndex, named } from '../../text/names.js';
import { code, quote } from '../../text/prose.js';
import { reviseSheets, revisionsOf } from './sheets.js';
// What comes and goes during play: effects and counters.
/** A label that is nearly a condition's name is more often a slip, and would then do nothing. */
function nameMeant(ctx, book, input) {
    const { conditions } = book.game.combat;
    const { name } = input;
    const alike = isLabel(effectOf(book, input)) && !conditions.exact(name) ? conditions.resembling(name) : [];
    if (alike.length === 0)
        return name;
    return ctx.dialogue.ask('condition', `${book.game.name} has no condition called ${quote(name)}. Which do you mean?`, [
        ...alike.map((each) => ({ name: each.name, value: each.name })),
        { name: `Just a label, ${name}`, value: name },
    ]);
}
export function addEffect(ctx, characters, input) {
    const notes = new Set();
    const revisions = revisionsOf(characters, (character) => {
        const book = ctx.bookFor(character);
        const effect = effectOf(book, { ...input, name: nameMeant(ctx, book, input) });
        const ability = book.game.abilities.get(effect.on ?? '')?.name;
        if (ability)
            notes.add(`It touches ${ability} checks only, and not the skills that add ${ability}.`);
        return { ...character.sheet, effects: withEffect(character.sheet.effects, effect) };
    });
    return reviseSheets(ctx, 'edit', revisions, [...notes]);
}
export function removeEffect(ctx, characters, typed) {
    const names = characters.flatMap(({ sheet }) => sheet.effects.map(({ name }) => named(name)));
    const whom = characters.length > 1 ? 'them' : characters[0]?.name;
    const { id } = new NameIndex(`effect on ${whom}`, names).find(typed, `${code('/sheet')} lists the effects.`);
    const without = ({ sheet }) => ({
        ...sheet,
        effects: sheet.effects.filter(({ name }) => idOf(name) !== id),
    });
    return reviseSheets(ctx, 'edit', revisionsOf(characters, without));
}
/** Moving a counter within its range is play. Adding one or changing its range is an edit, which a locked table leaves to its GM. */
export function trackCounter(ctx, characters, typed, change) {
    const revisions = revisionsOf(characters, ({ name: whose, sheet }) => {
        // A pasted suggestion has the counter's value after its name.
        const name = findCounter(sheet.counters, typed) ? typed : typed.replace(/ · [-\d./]+$/, '');
        const counters = tracked(sheet.counters, name, change, (alike, fresh) => ctx.dialogue.ask('counter', `${whose} has no counter called ${quote(fresh)}. Which do you mean?`, [
            ...alike.slice(0, 4).map((each) => ({ name: each, value: each })),
            { name: `A new counter, ${fresh}`, value: fresh },
        ]));
        return { ...sheet, counters };
    });
    const isMove = revisions.every(({ character, sheet }) => keepsRanges(character.sheet.counters, sheet.counters));
    return reviseSheets(ctx, isMove ? 'counter move' : 'edit', revisions);
}
const keepsRanges = (before, after) => after.length === before.length &&
    before.every((old) => {
        const now = after.find((each) => each.name === old.name);
        return now?.max === old.max && now.value <= Math.max(old.max ?? Infinity, old.value);
    });
