import { isLabel } from '../../rules/combat/effects.js';
import { effectOf, withEffect } from '../../rules/sheet/effects.js';
import { idOf, NameIndex, named } from '../../text/names.js';
import { code, quote } from '../../text/prose.js';
import { reviseSheets, revisionsOf } from './sheets.js';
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
