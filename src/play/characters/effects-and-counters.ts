import { findCounter } from '../../rules/sheet/counters.ts';
import { type EffectInput, effectOf, withEffect } from '../../rules/sheet/effects.ts';
import { tracked } from '../../rules/sheet/tracking.ts';
import type { Character } from '../../store/index.ts';
import { NameIndex, named } from '../../text/names.ts';
import { code, quote } from '../../text/prose.ts';
import type { Context } from '../context.ts';
import { type Changed, reviseSheets } from './sheets.ts';

// What comes and goes during play: effects and counters.

export function addEffect(ctx: Context, character: Character, input: EffectInput): Changed {
  const book = ctx.bookFor(character);
  const effect = effectOf(book, input);
  const ability = book.game.abilities.get(effect.on ?? '')?.name;
  const notes = ability ? [`It touches ${ability} checks only, and not the skills that add ${ability}.`] : [];
  return reviseSheets(
    ctx,
    'edit',
    [{ character, sheet: { ...character.sheet, effects: withEffect(character.sheet.effects, effect) } }],
    notes,
  );
}

export function removeEffect(ctx: Context, character: Character, typed: string): Changed {
  const { effects } = character.sheet;
  const names = effects.map(({ name }) => named(name));
  const { name } = new NameIndex(`effect on ${character.name}`, names).find(
    typed,
    `${code('/sheet')} lists the effects.`,
  );
  return reviseSheets(ctx, 'edit', [
    { character, sheet: { ...character.sheet, effects: effects.filter((each) => each.name !== name) } },
  ]);
}

/** Moving a counter within its range is play. Adding one or changing its range is an edit, which a locked table leaves to its GM. */
export function trackCounter(ctx: Context, character: Character, typed: string, change: string): Changed {
  const before = character.sheet.counters;
  // A pasted suggestion has the counter's value after its name.
  const name = findCounter(before, typed) ? typed : typed.replace(/ · [-\d./]+$/, '');
  const counters = tracked(before, name, change, (alike, fresh) =>
    ctx.dialogue.ask('counter', `${character.name} has no counter called ${quote(fresh)}. Which do you mean?`, [
      ...alike.slice(0, 4).map((each) => ({ name: each, value: each })),
      { name: `A new counter, ${fresh}`, value: fresh },
    ]),
  );
  const keepsRanges =
    counters.length === before.length &&
    before.every((old) => {
      const now = counters.find((each) => each.name === old.name);
      return now?.max === old.max && now.value <= Math.max(old.max ?? Infinity, old.value);
    });
  return reviseSheets(ctx, keepsRanges ? 'counter move' : 'edit', [
    { character, sheet: { ...character.sheet, counters } },
  ]);
}
