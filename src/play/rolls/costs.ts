import { compute, type Scope, tidy } from '../../dice/index.ts';
import type { Push } from '../../rules/roll-rules.ts';
import { findCounter, lowestOf, shifted } from '../../rules/sheet/counters.ts';
import { withNamed } from '../../rules/sheet/part.ts';
import type { Character, Payment } from '../../store/index.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Context } from '../context.ts';

// What a push takes from a character's counters.

/** A price has to be there to pay. Harm takes as much as there is. */
export function pay(ctx: Context, character: Character, { name, costs }: Push, scope: Scope): Payment[] {
  const due = costs.map(({ counter, amount: formula, isPrice }) => {
    const [amount, held] = [compute(formula, scope), findCounter(character.sheet.counters, counter)?.value ?? 0];
    if (isPrice && amount > held) {
      const advice = `If that is wrong, put it right with ${code('/track')}.`;
      refuse('against-rules', `${name} takes ${amount} ${counter}, and ${character.name} has ${held}. ${advice}`);
    }
    return { counter, amount };
  });
  return take(ctx, character, due);
}

export function refund(ctx: Context, character: Character, paid: readonly Payment[]): void {
  take(ctx, character, paid.map(({ counter, amount }) => ({ counter, amount: -amount })).reverse());
}

/** Returns what was really taken, since a counter stops at its bounds. */
function take(ctx: Context, character: Character, due: readonly Payment[]): Payment[] {
  let { counters } = character.sheet;
  const taken = due.flatMap(({ counter, amount }) => {
    const before = findCounter(counters, counter);
    const after = before && shifted(before, -amount, lowestOf(ctx.bookFor(character), before.name));
    if (!before || !after || after.value === before.value) return [];
    counters = withNamed(counters, after);
    return { counter, amount: tidy(before.value - after.value) };
  });
  if (taken.length > 0) ctx.journal.update('character', character, { sheet: { ...character.sheet, counters } });
  return taken;
}
