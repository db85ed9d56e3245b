import type { DiceSource } from '../../dice/index.ts';
import { own } from '../../text/names.ts';
import { type Bounds, requireNumber, within } from '../../text/numbers.ts';
import { unlessRefused } from '../../text/refusal.ts';

/** Options of one `group` share a menu. */
export type StepOption = Readonly<{ id: string; name: string; group?: string }>;

/** One menu of a builder. It takes one option, unless it says otherwise. */
export type BuildStep<Option extends StepOption = StepOption> = Readonly<{
  /** The same from one press to the next, and used by no other step. */
  key: string;
  title: string;
  prompt: string;
  options: readonly Option[];
  least?: number;
  most?: number;
  /** The sensible ones, best first. The first `suggests` of them stand until something is chosen. */
  likely?: readonly Option[];
  suggests?: number;
  /** Where nothing is a choice too, what that is called. */
  none?: string;
  /** Only asked for the step that is shown, since it may plan a roll for each option. */
  hint?(option: Option): string;
  /** Refuses options that don't go together. */
  check?(chosen: readonly Option[]): unknown;
}>;

/** `picked` is the player's own part of `chosen`. */
export type AnsweredStep = Readonly<{ step: BuildStep; chosen: readonly StepOption[]; picked: readonly StepOption[] }>;

/** Something that only typing can give. These are asked together, in one form at the end. */
export type Blank = Readonly<{ key: string; label: string; hint?: string; long?: boolean; optional?: boolean }>;

/** With a `note`, they are rolled for everyone to see. */
export type BuildDice = Readonly<{ key: string; count: number; sides: number; note?: string }>;

export type Answering = Readonly<{
  picks: Readonly<Record<string, readonly string[]>>;
  /** What the form came back with, once it has. */
  typed?: Readonly<Record<string, string>>;
  /** The same faces every time. */
  roll(dice: BuildDice): readonly number[];
  hasRolled(key: string): boolean;
  /** The steps from this one on are chosen by chance. */
  surprise?: Readonly<{ from: number; dice: DiceSource }>;
}>;

/** A menu's value has 100 characters at most. */
export const valueOfOption = ({ id }: StepOption): string => id.slice(0, 100);

export const optionsNamed = <Option extends StepOption>(
  options: readonly Option[],
  values: readonly string[],
): Option[] => (values.length === 0 ? [] : options.filter((option) => values.includes(valueOfOption(option))));

export function boundsOf({ options, none, least = none ? 0 : 1, most = 1 }: BuildStep) {
  return { least: Math.min(least, options.length), most: Math.min(most, options.length) };
}

/**
 * What a game builds a sheet with. Its code reads straight through, and runs again at every press: each step answers
 * at once, with what the player chose or else with a suggestion. So there is always a whole, legal sheet to show.
 */
export class Steps {
  readonly answered: AnsweredStep[] = [];
  readonly blanks: Blank[] = [];

  constructor(private readonly answering: Answering) {}

  one<Option extends StepOption>(step: BuildStep<Option>): Option {
    return this.some(step)[0] as Option;
  }

  some<Option extends StepOption>(step: BuildStep<Option>): readonly Option[] {
    const { least, most } = boundsOf(step);
    if (least === step.options.length || most === 0) return step.options.slice(0, most);
    const { picks, surprise } = this.answering;
    const isSurprise = surprise !== undefined && this.answered.length >= surprise.from;
    const values = isSurprise ? undefined : own(picks, step.key);
    const picked = optionsNamed(step.options, values ?? []);
    const likely = isSurprise ? shuffled(step.likely ?? step.options, surprise.dice) : (step.likely ?? []);
    // An earlier choice can take away what a later one relied on.
    const stands = picked.length === values?.length && picked.length <= most && fits(step, picked);
    const chosen = filled(step, stands ? picked : [], likely, stands ? least : (step.suggests ?? most));
    this.answered.push({ step, chosen, picked: isSurprise ? chosen : stands ? picked : [] });
    return chosen;
  }

  /** Nothing, until the form has been sent. */
  text(blank: Blank): string | undefined {
    this.blanks.push(blank);
    return this.answering.typed?.[blank.key];
  }

  number(blank: Blank, bounds: Bounds): number | undefined {
    const typed = this.text(blank);
    return typed === undefined ? undefined : within(blank.label, requireNumber(blank.label, typed), bounds);
  }

  roll(dice: BuildDice): readonly number[] {
    return this.answering.roll(dice);
  }

  hasRolled(key: string): boolean {
    return this.answering.hasRolled(key);
  }
}

const fits = <Option extends StepOption>(step: BuildStep<Option>, chosen: readonly Option[]): boolean =>
  unlessRefused(() => [step.check?.(chosen)]) !== undefined;

/** Adds likely options up to the number wanted, and any others up to the least that the step takes. */
function filled<Option extends StepOption>(
  step: BuildStep<Option>,
  picked: readonly Option[],
  likely: readonly Option[],
  wanted: number,
): Option[] {
  const { least, most } = boundsOf(step);
  const chosen = [...picked];
  const addUpTo = (count: number, candidates: readonly Option[]) => {
    for (const option of candidates) {
      if (chosen.length >= count) return;
      if (!chosen.includes(option) && fits(step, [...chosen, option])) chosen.push(option);
    }
  };
  addUpTo(Math.min(wanted, most), likely);
  addUpTo(least, step.options);
  return chosen;
}

function shuffled<T>(items: readonly T[], dice: DiceSource): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(left.length > 1 ? dice.roll(left.length) - 1 : 0, 1));
}
