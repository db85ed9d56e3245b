import { quote } from '../../text/prose.ts';
import { Problems, refuse } from '../../text/refusal.ts';
import type { Reading, Rulebook } from '../game.ts';

export class SheetReading<Stats = unknown> extends Problems implements Reading<Stats> {
  private mistakes = 0;
  private readonly given = new Map<string, unknown>();

  constructor(
    readonly book: Rulebook,
    readonly previous: Stats | undefined,
  ) {
    super();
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

  each(entries: readonly string[], read: (entry: string) => void): void {
    for (const entry of entries) {
      // So many mistakes mean the wrong file, and each, even if repeated, costs a search for near misses.
      if (this.mistakes >= 60) return;
      const wasRead = this.attempt(() => {
        if (entry.length > 400) refuse('limit', `${quote(entry)} is too long to be an entry.`);
        read(entry);
        return true;
      });
      if (!wasRead) this.mistakes++;
    }
  }
}
