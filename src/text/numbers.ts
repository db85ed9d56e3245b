import { LIMITS } from './limits.ts';
import { code, grouped, quote } from './prose.ts';
import { type Problem, Refusal, refuse } from './refusal.ts';

/** A number as people write it: `3`, `−2`, `2.5`, `2,5`, `2½`, `2 1/2`. */
export const NUMBER = String.raw`[-+−–]?(?:\d+ 1/2(?!\d)|\d* ?½|\d+(?:[.,]\d+)?|\.\d+)`;

const ONLY_A_NUMBER = new RegExp(`^${NUMBER}$`);

/** East Asian keyboards type full-width forms: `－５` is `-5`. Not for names and notes, which stay as they were typed. */
export const narrow = (text: string): string =>
  text.replace(/[\uff01-\uff5e\u3000]+/g, (wide) => wide.normalize('NFKC'));

export function readNumber(typed: string): number | undefined {
  const text = narrow(typed)
    .trim()
    .replace(/^([-+−–]) /, '$1');
  if (!ONLY_A_NUMBER.test(text)) return undefined;
  if (/^\D?[1-9]\d{0,2}[.,]\d{3}$/.test(text)) {
    refuse(
      'ambiguous',
      `${quote(text)} could be thousands or a decimal. Write it without a separator, or like ${code('2.5')}.`,
    );
  }
  return (
    Number(
      text
        .replace(/[−–]/, '-')
        .replace(',', '.')
        .replace(/ ?½| 1\/2/, '.5'),
    ) + 0
  );
}

/** `label` is that of the field that it was typed in. */
export const requireNumber = (label: string, typed: string): number =>
  readNumber(typed) ?? refuse('invalid', `${label} takes a number, and ${quote(typed)} is not one.`);

export type Bounds = Readonly<{ min: number; max: number; step?: number }>;

export function boundsProblem(name: string, value: number, { min, max, step = 1 }: Bounds): Problem[] {
  const steps = value / step;
  if (value >= min && value <= max && Math.abs(steps - Math.round(steps)) < 1e-6) return [];
  const grain = step === 1 ? 'in whole numbers' : `in steps of ${step}`;
  const text =
    value < 0 && min === 0 && max >= LIMITS.amount
      ? `${name} can't go below 0, and this would make it ${value}.`
      : `${name} goes from ${grouped(min)} to ${grouped(max)} ${grain}, so it can't be ${value}.`;
  return [{ code: 'invalid', text, about: `${name} ${value}` }];
}

export function within(name: string, value: number, bounds: Bounds): number {
  const problems = boundsProblem(name, value, bounds);
  if (problems.length > 0) throw new Refusal(problems);
  return value;
}
