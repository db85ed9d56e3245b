import { DiceError } from '../dice/index.ts';

/** Why something was refused. Code and tests tell refusals apart by these, and never by their words. */
export type RefusalCode =
  // It is not the caller's to do.
  | 'not-gm'
  | 'not-yours'
  | 'locked'
  | 'secret'
  // What it needs is not there, or not as it was.
  | 'no-table'
  | 'no-character'
  | 'elsewhere'
  | 'gone'
  | 'stale'
  | 'nothing-to-do'
  | 'cannot-undo'
  // What was typed or sent won't do.
  | 'invalid'
  | 'unknown-name'
  | 'ambiguous'
  | 'unknown-entry'
  | 'run-together'
  | 'unreadable'
  | 'against-rules'
  | 'limit';

export type Problem = Readonly<{
  code: RefusalCode;
  text: string;
  /** What is wrong and with which value, so that the same problem is known when it is found again. */
  about?: string;
  /** The entry of a sheet that could not be placed. */
  entry?: string;
}>;

/** A "no" for the user, in prose. Whatever raised it is rolled back. */
export class Refusal extends Error {
  readonly code: RefusalCode;

  /** `wayOn` is an answer with which the command would go ahead all the same. */
  constructor(
    readonly problems: readonly Problem[],
    readonly wayOn?: Readonly<{ key: string; choice: Choice }>,
  ) {
    super(problems.map(({ text }) => text).join('\n'));
    this.code = problems[0]?.code ?? 'invalid';
  }
}

export function refuse(code: RefusalCode, ...texts: string[]): never {
  throw new Refusal(texts.map((text) => ({ code, text })));
}

export const isRefusal = (error: unknown): error is Refusal | DiceError =>
  error instanceof Refusal || error instanceof DiceError;

export const refusalCodeOf = (error: Refusal | DiceError): RefusalCode =>
  error instanceof Refusal ? error.code : 'invalid';

/** The result, or nothing where it would be refused. */
export function unlessRefused<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

/** For dice that are a small part of something else, where a mistake has to say which part. */
export function refusingBadDice<T>(
  work: () => T,
  explain: (error: DiceError) => string,
  why: RefusalCode = 'invalid',
): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof DiceError) refuse(why, explain(error));
    throw error;
  }
}

/** Collects refusals, so that one answer can name them all. */
export class Problems {
  private readonly found = new Map<string, Problem>();

  get count(): number {
    return this.found.size;
  }

  get all(): Problem[] {
    return [...this.found.values()];
  }

  add(code: RefusalCode, ...texts: readonly string[]): void {
    this.addAll(texts.map((text) => ({ code, text })));
  }

  addAll(problems: readonly Problem[]): void {
    for (const problem of problems) this.found.set(problem.text, problem);
  }

  attempt<T>(work: () => T, prefix = ''): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.addAll(error.problems.map((problem) => ({ ...problem, text: prefix + problem.text })));
      return undefined;
    }
  }

  refuseIfAny(): void {
    if (this.found.size > 0) throw new Refusal(this.all);
  }
}

export type Choice = Readonly<{ name: string; value: string; aliases?: readonly string[] }>;

/** Something only the user can decide. The command runs again with the answer under `key`. */
export class Question extends Error {
  constructor(
    readonly key: string,
    prompt: string,
    readonly choices: readonly Choice[],
  ) {
    super(prompt);
  }
}
