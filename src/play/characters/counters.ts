import { findCounter } from '../../rules/sheet/counters.ts';
import type { Counter } from '../../rules/sheet/sheet.ts';
import { tracked } from '../../rules/sheet/tracking.ts';
import type { Character } from '../../store/index.ts';
import { choicesAmong } from '../../text/names.ts';
import { quote } from '../../text/prose.ts';
import type { Context } from '../context.ts';
import { type Changed, reviseSheets, revisionsOf } from './sheets.ts';

/** Moving a counter within its range is play. Adding one or changing its range is an edit, which a locked table leaves to its GM. */
export function trackCounter(ctx: Context, characters: readonly Character[], typed: string, change: string): Changed {
  const revisions = revisionsOf(characters, (character) => {
    const { name: whose, sheet } = character;
    // A pasted suggestion has the counter's value after its name.
    const name = findCounter(sheet.counters, typed) ? typed : typed.replace(/ · [-\d./]+$/, '');
    const counters = tracked(ctx.bookFor(character), sheet.counters, name, change, (alike, fresh) =>
      ctx.dialogue.ask('counter', `${whose} has no counter called ${quote(fresh)}. Which do you mean?`, [
        ...choicesAmong(alike.slice(0, 4)),
        { name: `A new counter, ${fresh}`, value: fresh },
      ]),
    );
    return { ...sheet, counters };
  });
  const isMove = revisions.every(({ character, sheet }) => keepsRanges(character.sheet.counters, sheet.counters));
  return reviseSheets(ctx, isMove ? 'counter move' : 'edit', revisions);
}

const keepsRanges = (before: readonly Counter[], after: readonly Counter[]): boolean =>
  after.length === before.length &&
  before.every((old) => {
    const now = after.find((each) => each.name === old.name);
    return now?.max === old.max && now.value <= Math.max(old.max ?? Infinity, old.value);
  });
