import { calculate, halve } from './arithmetic.ts';
import { DICE_LIMITS, tooManyDice, unbound } from './errors.ts';
import type { Expression, Pool } from './expression.ts';
import { type Die, rollPool } from './roll-pool.ts';
import type { DiceSource } from './source.ts';

export type RolledPool = Readonly<{ sides: number; dice: readonly Die[]; fate?: true; fixed?: true }>;

export type Rolled = Readonly<{
  total: number;
  /** One for each pool of the expression, rolled or fixed, from left to right. */
  pools: readonly RolledPool[];
  /** The total of each repetition of `6x 4d6`. */
  repeats?: readonly number[];
}>;

export function evaluate(expression: Expression, source: DiceSource): Rolled {
  const roller = new Roller(source);
  const total = roller.value(expression);
  return { total, pools: roller.pools, repeats: roller.repeats };
}

class Roller {
  readonly pools: RolledPool[] = [];
  repeats: number[] | undefined;
  private drawn = 0;

  constructor(private readonly source: DiceSource) {}

  value(node: Expression): number {
    switch (node.kind) {
      case 'number':
        return node.value;
      case 'dice': {
        const { dice, total } = rollPool(node, this.draw);
        this.pools.push({ sides: node.sides, dice, fate: node.fate });
        return total;
      }
      case 'binary':
        return calculate(node.operator, this.value(node.left), this.value(node.right));
      case 'fixed':
        this.pools.push({ sides: node.sides, dice: new Array(node.count).fill({ face: node.face }), fixed: true });
        return node.count * node.face;
      case 'negate':
        return 0 - this.value(node.operand);
      case 'half':
        return halve(this.value(node.operand), node.rounding);
      case 'repeat':
        this.repeats = Array.from({ length: node.times }, () => this.value(node.operand));
        return this.repeats.reduce((sum, total) => calculate('+', sum, total));
      case 'variable':
        throw unbound(node.name);
    }
  }

  // Every die passes one budget, which ends any endless roll that the parser could not foresee.
  private readonly draw = (pool: Pool): Die => {
    if (++this.drawn > DICE_LIMITS.dice) throw tooManyDice();
    return { face: this.source.roll(pool.sides) - (pool.fate ? 2 : 0) };
  };
}
