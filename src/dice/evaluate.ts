import { calculate, halve, tidy } from './arithmetic.ts';
import { DICE_LIMITS, DiceError, tooManyDice, unbound } from './errors.ts';
import type { Expression, FunctionName, Pool, ResultName } from './expression.ts';
import { applyFunction } from './functions.ts';
import { type Die, rollPool } from './roll-pool.ts';
import { answer, facesIn, type Shown } from './shown.ts';
import type { DiceSource } from './source.ts';

export type RolledPool = Readonly<{ sides: number; dice: readonly Die[]; group?: string; fate?: true; fixed?: true }>;

export type Rolled = Readonly<{
  total: number;
  /** One for each pool of the expression, rolled or fixed, from left to right. */
  pools: readonly RolledPool[];
  /** Each total where there are several, as for `6x 4d6` or `1d20; 1d8`. `total` is then their sum. */
  repeats?: readonly number[];
  /** A division left a remainder. */
  rounded?: true;
}>;

const add = (sum: number, total: number): number => calculate('+', sum, total);

export function evaluate(expression: Expression, source: DiceSource): Rolled {
  const roller = new Roller(source);
  return roller.result(roller.roll(expression));
}

/** Rolls that are made together share one limit on dice. */
export function evaluateAll(expressions: readonly Expression[], source: DiceSource): Rolled {
  const roller = new Roller(source);
  return roller.result(expressions.map((expression) => roller.roll(expression)).reduce(add));
}

/** What a formula without dice can ask of: a sheet's values, and a roll that has been made. */
export type Scope = Readonly<{
  value(name: string): number;
  results?: Partial<Readonly<Record<ResultName, number>>>;
  shown?: readonly Shown[];
}>;

const NO_SCOPE: Scope = {
  value(name) {
    throw unbound(name);
  },
};

const NO_DICE: DiceSource = {
  roll() {
    throw new DiceError("Dice can't be rolled here.");
  },
};

export const compute = (formula: Expression, scope: Scope): number => new Roller(NO_DICE, scope).value(formula);

class Roller {
  private readonly pools: RolledPool[] = [];
  private readonly totals: number[] = [];
  private rounded: true | undefined;
  private drawn = 0;

  constructor(
    private readonly source: DiceSource,
    private readonly scope = NO_SCOPE,
  ) {}

  result(total: number): Rolled {
    const { pools, totals, rounded } = this;
    return { total, pools, repeats: totals.length > 1 ? totals : undefined, rounded };
  }

  /** Rolls a whole expression, and notes each of its totals. */
  roll(node: Expression): number {
    const total = this.value(node);
    if (node.kind !== 'repeat') this.totals.push(total);
    return total;
  }

  value(node: Expression): number {
    switch (node.kind) {
      case 'number':
        return node.value;
      case 'dice': {
        const { dice, total } = rollPool(node, this.draw);
        this.pools.push({ sides: node.sides, dice, group: node.group, fate: node.fate });
        return total;
      }
      case 'binary': {
        const left = this.value(node.left);
        const right = this.value(node.right);
        const result = calculate(node.operator, left, right);
        if (node.operator === '/' && result !== tidy(left / right)) this.rounded = true;
        return result;
      }
      case 'label':
        return this.value(node.operand);
      case 'fixed':
        this.pools.push({ sides: node.sides, dice: new Array(node.count).fill({ face: node.face }), fixed: true });
        return node.count * node.face;
      case 'negate':
        return 0 - this.value(node.operand);
      case 'half':
        return halve(this.value(node.operand), node.rounding);
      case 'repeat':
        return Array.from({ length: node.times }, () => this.roll(node.operand)).reduce(add);
      case 'variable':
        return this.scope.value(node.name);
      case 'result':
        return this.scope.results?.[node.name] ?? 0;
      case 'faces': {
        const { measure, group, test } = node;
        const faces = facesIn(this.scope.shown ?? [], group);
        return answer(measure, faces, test && { operator: test.operator, value: this.value(test.value) });
      }
      case 'call':
        return this.call(node.name, node.operands);
      case 'sized':
        throw new DiceError("Those dice need a character's sheet.");
    }
  }

  private call(name: FunctionName, operands: readonly Expression[]): number {
    const first = this.value(operands[0] as Expression);
    if (name === 'if') return this.value(operands[first === 0 ? 2 : 1] as Expression);
    if (operands.length === 1) return applyFunction(name, first);
    return operands.slice(1).reduce((result, next) => applyFunction(name, result, this.value(next)), first);
  }

  // Every die passes one budget, which ends any endless roll that the parser could not foresee.
  private readonly draw = (pool: Pool): Die => {
    if (++this.drawn > DICE_LIMITS.dice) throw tooManyDice();
    return { face: this.source.roll(pool.sides) - (pool.fate ? 2 : 0) };
  };
}
