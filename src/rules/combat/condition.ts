import type { Expression } from '../../dice/index.ts';
import type { Named } from '../../text/names.ts';

/** What a condition does to some rolls. */
export type ConditionRule = Readonly<{
  /** `checks`, `attacks`, `saves` or a skill's id, for its bearer's rolls; or `attacks against`. */
  on: string;
  /** `melee`, `ranged` or a skill's id. */
  when?: string;
  unless?: string;
  advantage?: number;
  disadvantage?: number;
  /** Whatever the dice show. */
  result?: 'fails' | 'passes';
  /** Rolled in place of the sheet's own. */
  dice?: Expression;
  /** For what the bot can't know, such as who sees whom. It is named on the roll, and changes nothing. */
  reminder?: string;
}>;

export const ATTACKS_AGAINST = 'attacks against';

/** A state that a game has a name for. A new one is a row of data, and no code. */
export type GameCondition = Named &
  Readonly<{
    rules: readonly ConditionRule[];
    /** The ids of others that come with it. */
    includes?: readonly string[];
    /** Types of damage. */
    immune?: readonly string[];
    /** Nothing harms or heals its bearer. */
    freezesHealth?: true;
  }>;

export type Influence = Omit<ConditionRule, 'on' | 'when' | 'unless'> & Readonly<{ name: string }>;

/** `keys` say what the roll is: its kind, its skill, and for an attack its range. */
export function influencesOf(
  conditions: readonly GameCondition[],
  on: readonly string[],
  keys: readonly string[],
): Influence[] {
  return conditions.flatMap(({ name, rules }) =>
    rules
      .filter(
        (rule) => on.includes(rule.on) && (!rule.when || keys.includes(rule.when)) && !keys.includes(rule.unless ?? ''),
      )
      .map((rule) => ({ ...rule, name })),
  );
}
