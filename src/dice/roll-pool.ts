import { clamp, matches, survivingRanks } from './arithmetic.ts';
import type { Explosion, Pool, PoolModifier, Reroll, Selection } from './expression.ts';

export type Die = {
  readonly face: number;
  /** What the die counts as, where `min` or `max` moved it. */
  value?: number;
  out?: 'dropped' | 'rerolled';
  exploded?: true;
  hit?: true;
};

const worth = (die: Die): number => die.value ?? die.face;

/** Rolls a pool. The dice are in the order drawn: the whole pool, then what rerolls and explosions add. */
export function rollPool(pool: Pool, draw: (pool: Pool) => Die): { dice: Die[]; total: number } {
  const dice: Die[] = [];
  for (let drawn = 0; drawn < pool.count; drawn++) dice.push(draw(pool));
  if (pool.modifiers) {
    const add = (): Die => {
      const die = draw(pool);
      dice.push(die);
      return die;
    };
    for (const modifier of pool.modifiers) {
      modify(
        dice.filter((die) => !die.out),
        modifier,
        add,
      );
    }
  }

  let total = 0;
  for (const die of dice) {
    if (die.out) continue;
    if (!pool.hits) total += worth(die);
    else if (matches(pool.hits, worth(die))) {
      die.hit = true;
      total++;
    }
  }
  return { dice, total };
}

function modify(kept: Die[], modifier: PoolModifier, add: () => Die): void {
  switch (modifier.kind) {
    case 'keep':
    case 'drop':
      select(kept, modifier);
      break;
    case 'explode':
      for (const die of kept) explode(die, modifier, add);
      break;
    case 'reroll':
      for (const die of kept) reroll(die, modifier, add);
      break;
    default:
      for (const die of kept) {
        const value = clamp(modifier, worth(die));
        if (value !== worth(die)) die.value = value;
      }
  }
}

function select(kept: Die[], selection: Selection): void {
  const { from, to } = survivingRanks(selection, { from: 0, to: kept.length });
  kept.sort((a, b) => worth(b) - worth(a));
  kept.forEach((die, rank) => {
    if (rank < from || rank >= to) die.out = 'dropped';
  });
}

function explode(first: Die, { when, limit = Infinity }: Explosion, add: () => Die): void {
  for (let die = first, added = 0; added < limit && matches(when, worth(die)); added++) {
    die.exploded = true;
    die = add();
  }
}

function reroll(first: Die, { when, once }: Reroll, add: () => Die): void {
  for (let die = first; matches(when, worth(die)); ) {
    die.out = 'rerolled';
    die = add();
    if (once) return;
  }
}
