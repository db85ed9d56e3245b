import type { Entry } from '../game.ts';

/** `from` is left out for an entry that was added, `to` for one that was removed, and both for what is private. */
export type EntryChange = Readonly<{ name: string; from?: Entry['value']; to?: Entry['value'] }>;

export function entryChanges(before: readonly Entry[], after: readonly Entry[]): EntryChange[] {
  const old = new Map(before.map(({ name, value }) => [name, value]));
  const changes = after.flatMap(({ name, value: to }) => {
    const from = old.get(name);
    old.delete(name);
    return from === to ? [] : { name, from, to };
  });
  return [...changes, ...[...old].map(([name, from]) => ({ name, from }))];
}
