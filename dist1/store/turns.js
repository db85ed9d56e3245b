/** A queue in which owners take turns. Each owner's own items stay in order. */
export class Turns {
    lines = new Map();
    resting = new Set();
    /** Those who have rested, and whose next item is likely to be as slow as their last. */
    slow = new Set();
    add(owner, item) {
        const line = this.lines.get(owner);
        if (line)
            line.push(item);
        else
            this.lines.set(owner, [item]);
    }
    get isAnyReady() {
        return this.firstReady() !== undefined;
    }
    get isNextSlow() {
        return this.slow.size > 0 && this.slow.has(this.firstReady()?.[0] ?? '');
    }
    /** The next item, whose owner then goes to the back. */
    take() {
        const [owner, line] = this.firstReady() ?? [];
        if (owner === undefined || !line)
            return undefined;
        this.lines.delete(owner);
        this.slow.delete(owner);
        if (line.length > 1)
            this.lines.set(owner, line);
        return line.shift();
    }
    takeAll() {
        const items = [...this.lines.values()].flat();
        this.lines.clear();
        this.slow.clear();
        return items;
    }
    /** Passes an owner over for a while, and then calls `wake`. */
    rest(owner, milliseconds, wake) {
        this.resting.add(owner);
        setTimeout(() => {
            this.resting.delete(owner);
            if (this.lines.has(owner))
                this.slow.add(owner);
            wake();
        }, milliseconds);
    }
    firstReady() {
        for (const entry of this.lines)
            if (!this.resting.has(entry[0]))
                return entry;
        return undefined;
    }
}
