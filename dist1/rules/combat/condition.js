export const ATTACKS_AGAINST = 'attacks against';
/** `keys` say what the roll is: its kind, its skill, and for an attack its range. */
export function influencesOf(conditions, on, keys) {
    return conditions.flatMap(({ name, rules }) => rules
        .filter((rule) => on.includes(rule.on) && (!rule.when || keys.includes(rule.when)) && !keys.includes(rule.unless ?? ''))
        .map((rule) => ({ ...rule, name })));
}
