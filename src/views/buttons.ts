import { type APIButtonComponent, ButtonStyle, ComponentType } from 'discord.js';
import { inGroupsOf } from '../text/lists.ts';
import { clip } from '../text/prose.ts';
import type { Message, Row } from './message.ts';
import { MAX } from './message.ts';

/**
 * A kind of button or menu. It carries ids only, so it survives a restart and holds no secret. Its name and the order of its
 * `args` are in messages that outlive releases: add to the end, and change nothing.
 */
export type Button<Arg extends string = string> = Readonly<{
  name: string;
  label: string;
  args: readonly Arg[];
  isMain?: boolean;
}>;

export type ArgsOfButton<Arg extends string> = Readonly<Record<Arg, number>>;

export const defineButton = <const Arg extends string>(definition: Button<Arg>): Button<Arg> => definition;

/** Continues a command that asked something. Its forms carry the same id. */
export const RESUME = defineButton({ name: 'resume', label: 'Go on', args: ['pendingId', 'choice'] });

export const customId = <Arg extends string>({ name, args }: Button<Arg>, values: ArgsOfButton<Arg>): string =>
  [name, ...args.map((arg) => values[arg])].join(':');

export function readCustomId(id: string): Readonly<{ route: string; ids: number[] }> {
  const [route = '', ...ids] = id.split(':');
  return { route, ids: ids.map((each) => (/^\d{1,15}$/.test(each) ? Number(each) : -1)) };
}

/** An argument that an older message lacks is one that matches nothing. */
export const argsOf = <Arg extends string>({ args }: Button<Arg>, ids: readonly number[] = []): ArgsOfButton<Arg> =>
  Object.fromEntries(args.map((arg, index) => [arg, ids[index] ?? -1])) as ArgsOfButton<Arg>;

type Look = Readonly<{ label?: string; isMain?: boolean; disabled?: boolean }>;

export function button<Arg extends string>(
  kind: Button<Arg>,
  values: ArgsOfButton<Arg>,
  look: Look = {},
): APIButtonComponent {
  const { label = kind.label, isMain = kind.isMain, disabled } = look;
  const style = isMain ? ButtonStyle.Primary : ButtonStyle.Secondary;
  return { type: ComponentType.Button, style, label: clip(label, 80), custom_id: customId(kind, values), disabled };
}

/** Those of its menus too. */
export const buttonIdsOf = ({ components = [] }: Message): string[] =>
  components.flatMap((row) => row.components.flatMap((each) => ('custom_id' in each ? each.custom_id : [])));

type Buttons = readonly (APIButtonComponent | false | undefined)[];

const isShown = (each: Buttons[number]): each is APIButtonComponent => Boolean(each);

/** Each group starts a new row. */
export function buttonRows(...groups: readonly Buttons[]): Row[] {
  const rows: APIButtonComponent[][] = [];
  for (const group of groups) rows.push(...inGroupsOf(5, group.filter(isShown)));
  return rows.slice(0, MAX.rows).map((components) => ({ type: ComponentType.ActionRow, components }));
}
