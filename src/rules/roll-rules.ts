import type { Expression } from '../dice/index.ts';

// What a game says of a roll once it is made. `Judge` applies it.

export type Tone = 'success' | 'partial' | 'failure';
/** `rank` orders outcomes that totals don't, as when a roll is made under a number. A critical or a fumble is `extreme`. */
export type Outcome = Readonly<{ name: string; tone: Tone; rank?: number; extreme?: 1 | -1 }>;

/** A formula on a roll that has been made. One that `needsTarget` means nothing without a difficulty. */
export type RollFormula = Readonly<{ formula: Expression; needsTarget: boolean }>;

/** Something to do about a roll once it is made. It sets a new `total`, or else rolls again all but the faces to `keep`. */
export type Push = Readonly<{
  name: string;
  when?: RollFormula;
  total?: Expression;
  keep?: Expression;
  /** The better of the two totals stands. */
  best: boolean;
  /** It is offered until the roll has been pushed this often. */
  times: number;
  /** A `price` is known beforehand, and has to be there. Any other cost is harm, which stops at 0. */
  costs: readonly Readonly<{ counter: string; amount: Expression; isPrice: boolean }>[];
  /** Its total or a cost is worked out from the difficulty. */
  needsTarget: boolean;
}>;

export type RollRules = Readonly<{
  /** The first whose condition holds is the result. Without any, the roll passes or fails a difficulty. */
  outcomes: readonly Readonly<{ outcome: Outcome; when?: RollFormula }>[];
  /** Said beside the outcome, wherever their formulas are not 0. */
  tags: readonly Readonly<{ name: string; value: RollFormula; isCount: boolean; showsSheet: boolean }>[];
  pushes: readonly Push[];
  takesDifficulty: boolean;
  /** A total that meets no difficulty is named from the game's ladder. */
  namesTotal: boolean;
}>;

/** A kind of roll, and the sheet's values that its rules read, as they were when it was planned. */
export type Ruling = Readonly<{ roll: string; edition?: string; values: Readonly<Record<string, number>> }>;

/** An outcome and the least margin that earns it. Bands are listed best first; the last has no least margin. */
export type Band = Outcome & Readonly<{ from?: number }>;
