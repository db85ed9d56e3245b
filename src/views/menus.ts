import { type APISelectMenuOption, ComponentType } from 'discord.js';
import { inGroupsOf } from '../text/lists.ts';
import { clip } from '../text/prose.ts';
import type { Choice } from '../text/refusal.ts';
import type { ArgsOfButton, Button } from './buttons.ts';
import { customId } from './buttons.ts';
import type { Row } from './message.ts';
import { MAX } from './message.ts';

/** `hint` is the small line under its name. */
export type MenuOption = Pick<Choice, 'name' | 'value'> & Readonly<{ hint?: string; isChosen?: boolean }>;

/** With `most`, several can be chosen at once. */
export type Menu = Readonly<{ label?: string; options: readonly MenuOption[]; least?: number; most?: number }>;

export const optionPayload = ({ name, value, hint, isChosen }: MenuOption): APISelectMenuOption => ({
  label: clip(name, 100),
  value,
  description: hint ? clip(hint, 100) : undefined,
  default: isChosen || undefined,
});

/** `Alchemist to Nomad`, for one of several menus that share a list. */
export function rangeOf(options: readonly Pick<MenuOption, 'name'>[]): string {
  const [first, last] = [options[0], options.at(-1)].map((option) => clip(option?.name ?? '', 24));
  return options.length > 1 ? `${first} to ${last}` : `${first}`;
}

/**
 * A row for every 25 options, and none for an empty list. The caller pages what would not fit its message. Each id ends
 * in a number that keeps it apart from the others, counted from `first`.
 */
export function menuRows<Arg extends string>(
  kind: Button<Arg>,
  args: ArgsOfButton<Arg>,
  { label = kind.label, options, least = 1, most = 1 }: Menu,
  first = 0,
): Row[] {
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
