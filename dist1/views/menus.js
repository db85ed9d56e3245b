import { ComponentType } from 'discord.js';
import { inGroupsOf } from '../text/lists.js';
import { clip } from '../text/prose.js';
import { customId } from './buttons.js';
import { MAX } from './message.js';
export const optionPayload = ({ name, value, hint, isChosen }) => ({
    label: clip(name, 100),
    value,
    description: hint ? clip(hint, 100) : undefined,
    default: isChosen || undefined,
});
/** `Alchemist to Nomad`, for one of several menus that share a list. */
export function rangeOf(options) {
    const [first, last] = [options[0], options.at(-1)].map((option) => clip(option?.name ?? '', 24));
    return options.length > 1 ? `${first} to ${last}` : `${first}`;
}
/**
 * A row for every 25 options, and none for an empty list. The caller pages what would not fit its message. Each id ends
 * in a number that keeps it apart from the others, counted from `first`.
 */
export function menuRows(kind, args, { label = kind.label, options, least = 1, most = 1 }, first = 0) {
    const groups = inGroupsOf(MAX.options, options);
    return groups.map((group, index) => ({
        type: ComponentType.ActionRow,
        components: [
            {
                type: ComponentType.StringSelect,
                custom_id: `${customId(kind, args)}:${first + index}`,
                placeholder: clip(groups.length > 1 ? `${label}: ${rangeOf(group)}` : label, 150),
                options: group.map(optionPayload),
                min_values: groups.length > 1 ? Math.min(least, 1) : least,
                max_values: Math.min(most, group.length),
            },
        ],
    }));
}
