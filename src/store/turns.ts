/** A queue in which owners take turns. Each owner's own items stay in order. */
export class Turns<Item> {
  private readonly lines = new Map<string, Item[]>();
  private readonly resting = new Set<string>();
  /** Those who have rested, and whose next item is likely to be as slow as their last. */
  private readonly slow = new Set<string>();

  add(owner: string, item: Item): void {
    const line = this.lines.get(owner);
    if (line) line.push(item);
    else this.lines.set(owner, [item]);
  }

  get isAnyReady(): boolean {
    return this.firstReady() !== undefined;
  }

  get isNextSlow(): boolean {
    return this.slow.size > 0 && this.slow.has(this.firstReady()?.[0] ?? '');
  }

  /** The next item, whose owner then goes to the back. */
  take(): Item | undefined {
    const [owner, line] = this.firstReady() ?? [];
    if (owner === undefined || !line) return undefined;
    this.lines.delete(owner);
    this.slow.delete(owner);
    if (line.length > 1) this.lines.set(owner, line);
    return line.shift();
  }

  takeAll(): Item[] {
    const items = [...this.lines.values()].flat();
    this.lines.clear();
    this.slow.clear();
    return items;
  }

  /** Passes an owner over for a while, and then calls `wake`. */
  rest(owner: string, milliseconds: number, wake: () => void): void {
    this.resting.add(owner);
    setTimeout(() => {
      this.resting.delete(owner);
      if (this.lines.has(owner)) this.slow.add(owner);
      wake();
    }, milliseconds);
  }

  private firstReady(): [string, Item[]] | undefined {
    for (const entry of this.lines) if (!this.resting.has(entry[0])) return entry;
    return undefined;
  }
}
