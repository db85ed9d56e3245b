import type { About, Entry, EntryKind } from './shown.ts';

/** What a sheet held of one thing. */
export type Held = Readonly<{ name: string; value: Entry['value'] }> &
  Pick<About, 'plural' | 'max' | 'rest' | 'skillId'>;

/**
 * `from` is left out for what was added, `to` for what was removed, and both for what is private or only a picture.
 * `roll` is what a skill rolls afterwards.
 */
export type EntryChange = Readonly<{ kind: EntryKind; from?: Held; to?: Held; roll?: string }>;

function heldIn(entry: Entry | undefined): Held | undefined {
  if (!entry) return undefined;
  const { kind, isAbsent, ...spoken } = entry.about ?? {};
  return isAbsent ? undefined : { name: entry.name, value: entry.value, ...spoken };
}

function changeOf(before: Entry | undefined, after: Entry | undefined): EntryChange {
  const kind = (after ?? before)?.about?.kind ?? 'value';
  return kind === 'portrait' ? { kind } : { kind, from: heldIn(before), to: heldIn(after) };
}

export function entryChanges(before: readonly Entry[], after: readonly Entry[]): EntryChange[] {
  const old = new Map(before.map((entry) => [entry.name, entry]));
  const changes = after.flatMap((entry) => {
    const was = old.get(entry.name);
    old.delete(entry.name);
    return was?.value === entry.value ? [] : changeOf(was, entry);
  });
  // Two spellings can say the same, as when a skill's points come to be over its cap.
  return [...changes, ...[...old.values()].map((was) => changeOf(was, undefined))].filter(
    ({ from, to }) => !from || JSON.stringify(from) !== JSON.stringify(to),
  );
}
