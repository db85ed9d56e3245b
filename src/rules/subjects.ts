import type { Comparison, Expression } from '../dice/index.ts';
import type { Named } from '../text/names.ts';
import type { Choice } from '../text/refusal.ts';
import type { Ruling } from './roll-rules.ts';

// What a game is asked to roll, and what it answers.

export type Subject = Named &
  Readonly<{
    kind: 'check' | 'save' | 'attack';
    /** For an attack that has dice of its own: each roll of its damage. */
    damage?: readonly Expression[];
    /** What it is listed under, in menus. */
    group?: string;
    /** Whether another ability may be named for it. */
    takesAbility?: boolean;
    /** Among the skills that anyone might be asked for, by which a difficulty's chances are sized up. */
    everyday?: boolean;
    /** What its total is held against, where a higher one is not simply better. */
    comparedWith?: 'own number' | 'other dice';
  }>;

/** What is asked of one roll, beyond the sheet. A game is given these with the sheet's effects added in. */
export type Adjustments = Readonly<{
  advantage?: number;
  disadvantage?: number;
  bonus?: number;
  ability?: string;
  abilityChosenBy?: 'GM' | 'player';
}>;

export type Modifier = Readonly<{ name: string; value: number }>;

/** With a `ruling`, its dice are the whole roll, modifiers and bonus included. `target` then stands in for a difficulty. */
export type RollDraft = Readonly<{
  ruling?: Ruling;
  target?: Comparison;
  dice: Expression;
  modifiers: readonly Modifier[];
  /** Why the dice are what they are, in a word or three each, since they share one line. */
  reasons: readonly string[];
}>;

/** A roll that waits on an answer: the ability to add, or a lasting choice that `remember` puts on the sheet. */
export type Undecided<Stats = unknown> = Readonly<{
  question: string;
  choices: readonly Choice[];
  preview: string;
  remember?(answer: string): Stats;
}>;

/** With `isBroken`, it is the game's formula that fails on this sheet. */
export type Unavailable = Readonly<{ refusal: string; isBroken?: true }>;
