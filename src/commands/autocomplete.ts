import type { Context } from '../play/context.ts';
import type { Invocation } from '../store/index.ts';
import { own } from '../text/names.ts';
import { clean, clip } from '../text/prose.ts';
import type { Choice } from '../text/refusal.ts';
import { commands } from './index.ts';

/** Autocomplete only reads. */
export function suggest({ route, args }: Invocation, focused: string, ctx: Context): Choice[] {
  const option = (name: string): string | undefined => {
    const value = own(args, name);
    return typeof value === 'string' ? clean(value).slice(0, 200) || undefined : undefined;
  };
  const suggestions = own(commands.get(route)?.options ?? {}, focused)?.suggest;
  const choices = suggestions?.(option(focused) ?? '', Object.assign(ctx, { option })) ?? [];
  const usable = choices.filter(
    ({ value }, index) => value.length <= 100 && choices.findIndex((other) => other.value === value) === index,
  );
  return usable.slice(0, 25).map(({ name, value }) => ({ name: clip(name, 100), value }));
}
