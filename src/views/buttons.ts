import { type APIButtonComponent, ButtonStyle, ComponentType } from 'discord.js';
import { clip } from '../text/prose.ts';
import type { Message } from './message.ts';

/** What a button can do. These names are in messages that outlive releases, so they never change. */
export type Action =
  | 'again'
  | 'see'
  | 'reveal'
  | 'void'
  | 'apply'
  | 'adjust'
  | 'join'
  | 'approve'
  | 'roll'
  | 'roll-with'
  | 'rest'
  | 'close'
  | 'results'
  | 'reveal-all'
  | 'recall'
  | 'share'
  | 'next';

/** Continues a command that asked something. */
export const RESUME = 'resume';

/** Buttons and forms carry ids only, so they survive a restart and hold no secret. */
export const customId = (action: Action | typeof RESUME, ...ids: readonly number[]): string =>
  `${action}:${ids.join(':')}`;

export function button(
  label: string,
  action: Action | typeof RESUME,
  ids: readonly number[],
  isMain = false,
): APIButtonComponent {
  const style = isMain ? ButtonStyle.Primary : ButtonStyle.Secondary;
  return { type: ComponentType.Button, style, label: clip(label, 80), custom_id: customId(action, ...ids) };
}

type Buttons = readonly (APIButtonComponent | false | undefined)[];

/** Each group starts a new row. */
export function buttonRows(...groups: readonly Buttons[]): NonNullable<Message['components']> {
  const rows: NonNullable<Message['components']> = [];
  for (const group of groups) {
    const buttons = group.filter((each): each is APIButtonComponent => Boolean(each));
    for (let start = 0; start < buttons.length && rows.length < 5; start += 5) {
      rows.push({ type: ComponentType.ActionRow, components: buttons.slice(start, start + 5) });
    }
  }
  return rows;
}
