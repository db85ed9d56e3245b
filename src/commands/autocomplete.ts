import type { Context } from '../play/context.ts';
import type { Invocation } from '../store/index.ts';
import { own } from '../text/names.ts';
import { clean, clip } from '../text/prose.ts';
import type { Choice } from '../text/refusal.ts';
import { commands } from './index.ts';

/** Autocomplete only reads. */
export function suggest({ route, args }: Invocation, focused: string, ctx: Context): Choice[] {
  ctx.answers = Object.fromEntries(
    Object.entries(args).map(([name, value]) => [
      name,
      typeof value === 'string' ? clean(value).slice(0, 200) || undefined : value,
    ]),
  );
  const choices = own(commands.get(route)?.options ?? {}, focused)?.suggest?.(ctx.answer(focused) ?? '', ctx) ?? [];
  const usable = choices.filter(
    ({ value }, index) => value.length <= 100 && choices.findIndex((other) => other.value === value) === index,
  );
  return usable.slice(0, 25).map(({ name, value }) => ({ name: clip(name, 100), value }));
}
