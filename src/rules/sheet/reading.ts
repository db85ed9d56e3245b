import { LIMITS } from '../../text/limits.ts';
import { code, quote } from '../../text/prose.ts';
import { Problems, Refusal, refuse } from '../../text/refusal.ts';
import type { Reading, Rulebook } from '../game.ts';
import type { Sheet } from './sheet.ts';

/** A new character, a change to some entries of a sheet, or a replacement for all of them. */
export type Purpose = Readonly<{ mode: 'create' } | { mode: 'set' | 'replace'; sheet: Sheet }>;

export class SheetReading<Stats = unknown> extends Problems implements Reading<Stats> {
  /** The sheet being changed. */
  readonly before: Sheet<Stats> | undefined;
  /** By what a game was handed, the entry that it was written as. */
  readonly originals = new Map<string, string>();
  private mistakes = 0;
  private readonly given = new Map<string, unknown>();

  constructor(
    readonly book: Rulebook,
    readonly purpose: Purpose,
  ) {
    super();
    this.before = purpose.mode === 'create' ? undefined : (purpose.sheet as Sheet<Stats>);
  }

  get previous(): Stats | undefined {
    return this.before?.stats;
  }

  claim<T>(name: string, value: T): T {
    if (this.given.has(name) && JSON.stringify(this.given.get(name)) !== JSON.stringify(value)) {
      refuse('invalid', `${name} is given twice, with different values. Keep one.`);
    }
    this.given.set(name, value);
    return value;
  }

  gave(name: string): boolean {
    return this.given.has(name);
  }

  /** In a change to a sheet, `Stealth +1` could mean either of two things. */
  requireUnsigned(entry: string): void {
    if (this.purpose.mode !== 'set' || !/ [-+−–]\d[\d.,/]*$/.test(entry)) return;
    refuse(
      'ambiguous',
      `${quote(entry)} could be a change or a new value. Give the new value without a sign, or after an ${code('=')}; ${code('/track')} and ${code('/award')} add and subtract.`,
    );
  }

  each(entries: readonly string[], read: (entry: string) => void): void {
    for (const entry of entries) {
      // So many mistakes mean the wrong file, and each, even if repeated, costs a search for near misses.
      if (this.mistakes >= LIMITS.mistakes) return;
      try {
        read(entry);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.addAll(error.problems.map((problem) => ({ ...problem, entry: this.originals.get(entry) })));
        this.mistakes++;
      }
    }
  }
}
