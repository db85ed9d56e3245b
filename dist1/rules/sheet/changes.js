function heldIn(entry) {
    if (!entry)
        return undefined;
    const { kind, isAbsent, ...spoken } = entry.about ?? {};
    return isAbsent ? undefined : { name: entry.name, value: entry.value, ...spoken };
}
function changeOf(before, after) {
    const kind = (after ?? before)?.about?.kind ?? 'value';
    return kind === 'portrait' ? { kind } : { kind, from: heldIn(before), to: heldIn(after) };
}
export function entryChanges(before, after) {
    const old = new Map(before.map((entry) => [entry.name, entry]));
    const changes = after.flatMap((entry) => {
        const was = old.get(entry.name);
        old.delete(entry.name);
        return was?.value === entry.value ? [] : changeOf(was, entry);
    });
    // Two spellings can say the same, as when a skill's points come to be over its cap.
    return [...changes, ...[...old.values()].map((was) => changeOf(was, undefined))].filter(({ from, to }) => !from || JSON.stringify(from) !== JSON.stringify(to));
}
