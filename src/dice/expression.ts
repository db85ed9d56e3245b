export type Comparison = Readonly<{ operator: '<' | '<=' | '=' | '>=' | '>'; value: number }>;

export type Selection = Readonly<{ kind: 'keep' | 'drop'; end: 'highest' | 'lowest'; count: number }>;
/** `limit` caps how many dice one die may add. */
export type Explosion = Readonly<{ kind: 'explode'; when: Comparison; limit?: number }>;
/** An explosion whose faces are added to the die that set it off. */
export type Compounding = Readonly<{ kind: 'compound'; when: Comparison }>;
export type Reroll = Readonly<{ kind: 'reroll'; when: Comparison; once: boolean }>;
export type Clamp = Readonly<{ kind: 'min' | 'max'; value: number }>;
export type PoolModifier = Selection | Explosion | Compounding | Reroll | Clamp;

export type Pool = Readonly<{
  kind: 'dice';
  count: number;
  sides: number;
  fate?: true;
  modifiers?: readonly PoolModifier[];
  /** Count the dice that match instead of adding them up. */
  hits?: Comparison;
  /** Each die that matches takes one off the count. */
  misses?: Comparison;
  /** The name by which a formula's conditions know these dice. */
  group?: string;
}>;

export type Operator = '+' | '-' | '*' | '/';
export type Rounding = 'keep' | 'down' | 'up';

/** `over` divides without rounding. `vs` is its first operand, with other dice rolled beside it. True is 1, and false 0. */
export type FunctionName =
  | ('floor' | 'ceil' | 'round' | 'abs' | 'min' | 'max' | 'if' | 'over' | 'vs')
  | ('and' | 'or' | 'not' | '!=')
  | Comparison['operator'];

/** What is known once the dice are down. `face` is one die's, where a formula is asked of each. */
export type ResultName = 'total' | 'target' | 'margin' | 'pushes' | 'face';

/** A question about the faces of a group of dice: `count(dice = 6)`. */
export type FaceQuestion = Readonly<{
  kind: 'faces';
  measure: 'count' | 'all' | 'any' | 'highest' | 'lowest' | 'sum' | 'same';
  group: string;
  test?: Readonly<{ operator: Comparison['operator']; value: Expression }>;
}>;

export type Expression =
  | Pool
  | FaceQuestion
  | Readonly<{ kind: 'result'; name: ResultName }>
  | Readonly<{ kind: 'call'; name: FunctionName; operands: readonly Expression[] }>
  /** A pool whose count and sides wait for a sheet's values. */
  | Readonly<{ kind: 'sized'; pool: Pool; operands: readonly [count: Expression, sides: Expression] }>
  | Readonly<{ kind: 'number'; value: number }>
  | Readonly<{ kind: 'variable'; name: string }>
  /** Dice that are set to a face and not rolled. */
  | Readonly<{ kind: 'fixed'; count: number; sides: number; face: number }>
  | Readonly<{ kind: 'negate'; operand: Expression }>
  | Readonly<{ kind: 'half'; operand: Expression; rounding: Rounding }>
  /** Its text is the roller's own, and is kept apart from the expression. */
  | Readonly<{ kind: 'label'; operand: Expression; index: number }>
  | Readonly<{ kind: 'repeat'; operand: Expression; times: number }>
  | Readonly<{ kind: 'binary'; operator: Operator; left: Expression; right: Expression }>;

export const dice = (count: number, sides: number): Pool => ({ kind: 'dice', count, sides });

export const constant = (value: number): Expression => ({ kind: 'number', value });

export const plus = (left: Expression, right: Expression): Expression => ({
  kind: 'binary',
  operator: '+',
  left,
  right,
});

export function plusNumber(left: Expression, value: number): Expression {
  return { kind: 'binary', operator: value < 0 ? '-' : '+', left, right: constant(Math.abs(value)) };
}

export const lowestFace = (pool: Pool): number => (pool.fate ? -1 : 1);
export const highestFace = (pool: Pool): number => (pool.fate ? 1 : pool.sides);

export const isExplosion = (modifier: PoolModifier): modifier is Explosion | Compounding =>
  modifier.kind === 'explode' || modifier.kind === 'compound';

export const unlabelled = (node: Expression): Expression => (node.kind === 'label' ? unlabelled(node.operand) : node);

/** The terms that have nothing inside them, from left to right. */
export function leavesOf(node: Expression, found: Expression[] = []): Expression[] {
  if (node.kind === 'binary') return leavesOf(node.right, leavesOf(node.left, found));
  if ('operand' in node) return leavesOf(node.operand, found);
  if (node.kind === 'call') for (const operand of node.operands) leavesOf(operand, found);
  else found.push(node);
  return found;
}

/** Every term of a formula, those that size a pool or test a face included. */
export function termsOf(node: Expression): Expression[] {
  const terms = leavesOf(node);
  // The loop also visits what is added meanwhile.
  for (const term of terms) {
    if (term.kind === 'sized') for (const operand of term.operands) leavesOf(operand, terms);
    else if (term.kind === 'faces' && term.test) leavesOf(term.test.value, terms);
  }
  return terms;
}

export function hasDice(node: Expression): boolean {
  if (node.kind === 'binary') return hasDice(node.left) || hasDice(node.right);
  if ('operand' in node) return hasDice(node.operand);
  return node.kind === 'call' ? node.operands.some(hasDice) : node.kind === 'dice' || node.kind === 'sized';
}

export const poolsOf = (node: Expression): Pool[] => leavesOf(node).filter((leaf) => leaf.kind === 'dice');

export function mapLeaves(node: Expression, change: (leaf: Expression) => Expression): Expression {
  if (node.kind === 'call') return { ...node, operands: node.operands.map((each) => mapLeaves(each, change)) };
  if (node.kind === 'binary')
    return { ...node, left: mapLeaves(node.left, change), right: mapLeaves(node.right, change) };
  return 'operand' in node ? { ...node, operand: mapLeaves(node.operand, change) } : change(node);
}

export const replacePool = (node: Expression, old: Pool, pool: Pool): Expression =>
  mapLeaves(node, (leaf) => (leaf === old ? pool : leaf));

/** Replaces each `@name` with its value. */
export const bind = (node: Expression, lookUp: (name: string) => number): Expression =>
  mapLeaves(node, (leaf) => (leaf.kind === 'variable' ? constant(lookUp(leaf.name)) : leaf));

/** A roll against other dice. */
export const isOpposed = (node: Expression): node is Extract<Expression, { kind: 'call' }> & Readonly<{ name: 'vs' }> =>
  node.kind === 'call' && node.name === 'vs';
