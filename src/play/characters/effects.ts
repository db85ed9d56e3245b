import { isLabel } from '../../rules/combat/effects.ts';
import type { Rulebook } from '../../rules/game.ts';
import { type EffectInput, effectOf, withEffect } from '../../rules/sheet/effects.ts';
import type { Character } from '../../store/index.ts';
import { asChoices, idOf, NameIndex, named } from '../../text/names.ts';
import { code, quote } from '../../text/prose.ts';
import type { Context } from '../context.ts';
import { type Changed, reviseSheets, revisionsOf } from './sheets.ts';

/** A label that is nearly a condition's name is more often a slip, and would then do nothing. */
function nameMeant(ctx: Context, book: Rulebook, input: EffectInput): string {
  const { conditions } = book.game.combat;
  const { name } = input;
  const alike = isLabel(effectOf(book, input)) && !conditions.exact(name) ? conditions.resembling(name) : [];
  if (alike.length === 0) return name;
  return ctx.dialogue.ask('condition', `${book.game.name} has no condition called ${quote(name)}. Which do you mean?`, [
    ...asChoices(alike),
    { name: `Just a label, ${name}`, value: name },
  ]);
}

export function addEffect(ctx: Context, characters: readonly Character[], input: EffectInput): Changed {
  const notes = new Set<string>();
  const revisions = revisionsOf(characters, (character) => {
    const book = ctx.bookFor(character);
    const effect = effectOf(book, { ...input, name: nameMeant(ctx, book, input) });
    const ability = book.game.abilities.get(effect.on ?? '')?.name;
    if (ability) notes.add(`It touches ${ability} checks only, and not the skills that add ${ability}.`);
    return { ...character.sheet, effects: withEffect(character.sheet.effects, effect) };
  });
  return reviseSheets(ctx, 'edit', revisions, [...notes]);
}

export function removeEffect(ctx: Context, characters: readonly Character[], typed: string): Changed {
  const names = characters.flatMap(({ sheet }) => sheet.effects.map(({ name }) => named(name)));
  const whom = characters.length > 1 ? 'them' : characters[0]?.name;
  const { id } = new NameIndex(`effect on ${whom}`, names).find(typed, `${code('/sheet')} lists the effects.`);
  const without = ({ sheet }: Character) => ({
    ...sheet,
    effects: sheet.effects.filter(({ name }) => idOf(name) !== id),
  });
  return reviseSheets(ctx, 'edit', revisionsOf(characters, without));
}
