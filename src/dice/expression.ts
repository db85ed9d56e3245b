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
}>;

export type Operator = '+' | '-' | '*' | '/';
export type Rounding = 'keep' | 'down' | 'up';

export type Expression =
  | Pool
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

export const plus = (left: Expression, right: Expression): Expression => ({
  kind: 'binary',
  operator: '+',
  left,
  right,
});

export function plusNumber(left: Expression, value: number): Expression {
  return { kind: 'binary', operator: value < 0 ? '-' : '+', left, right: { kind: 'number', value: Math.abs(value) } };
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
  found.push(node);
  return found;
}

export const poolsOf = (node: Expression): Pool[] => leavesOf(node).filter((leaf) => leaf.kind === 'dice');

function mapLeaves(node: Expression, change: (leaf: Expression) => Expression): Expression {
  if (node.kind === 'binary')
    return { ...node, left: mapLeaves(node.left, change), right: mapLeaves(node.right, change) };
  return 'operand' in node ? { ...node, operand: mapLeaves(node.operand, change) } : change(node);
}

export const replacePool = (node: Expression, old: Pool, pool: Pool): Expression =>
  mapLeaves(node, (leaf) => (leaf === old ? pool : leaf));

/** Replaces each `@name` with its value. */
export const bind = (node: Expression, lookUp: (name: string) => number): Expression =>
  mapLeaves(node, (leaf) => (leaf.kind === 'variable' ? { kind: 'number', value: lookUp(leaf.name) } : leaf));
