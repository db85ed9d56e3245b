import { DiceError } from '../dice/index.ts';

/** A "no" for the user, in prose. Whatever raised it is rolled back. */
export class Refusal extends Error {
  readonly problems: readonly string[];

  constructor(problems: string | readonly string[]) {
    super([problems].flat().join('\n'));
    this.problems = [problems].flat();
  }
}

export function refuse(problem: string): never {
  throw new Refusal(problem);
}

export const isRefusal = (error: unknown): error is Refusal | DiceError =>
  error instanceof Refusal || error instanceof DiceError;

/** The result, or nothing where it would be refused. */
export function unlessRefused<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

/** Collects refusals, so that one answer can name them all. */
export class Problems {
  private readonly found = new Set<string>();

  get count(): number {
    return this.found.size;
  }

  add(...problems: readonly string[]): void {
    for (const problem of problems) this.found.add(problem);
  }

  attempt<T>(work: () => T, prefix = ''): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.add(...error.problems.map((problem) => prefix + problem));
      return undefined;
    }
  }

  refuseIfAny(): void {
    if (this.found.size > 0) throw new Refusal([...this.found]);
  }
}

/** Both results, or one refusal with the problems of each. */
export function both<A, B>(first: () => A, second: () => B): [A, B] {
  const problems = new Problems();
  const results = [problems.attempt(first), problems.attempt(second)];
  problems.refuseIfAny();
  return results as [A, B];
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
