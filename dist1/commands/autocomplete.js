import { own } from '../text/names.js';
import { clean, clip } from '../text/prose.js';
import { commands } from './index.js';
/** Autocomplete only reads. */
export function suggest({ route, args }, focused, ctx) {
    const option = (name) => {
        const value = own(args, name);
        return typeof value === 'string' ? clean(value).slice(0, 200) || undefined : undefined;
    };
    const suggestions = own(commands.get(route)?.options ?? {}, focused)?.suggest;
    const choices = suggestions?.(option(focused) ?? '', Object.assign(ctx, { option })) ?? [];
    const usable = choices.filter(({ value }, index) => value.length <= 100 && choices.findIndex((other) => other.value === value) === index);
    return usable.slice(0, 25).map(({ name, value }) => ({ name: clip(name, 100), value }));
}
