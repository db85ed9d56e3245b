import { ButtonStyle, ComponentType } from 'discord.js';
import { clip } from '../text/prose.js';
import { MAX } from './message.js';
export const defineButton = (definition) => definition;
/** Continues a command that asked something. Its forms carry the same id. */
export const RESUME = defineButton({ name: 'resume', label: 'Go on', args: ['pendingId', 'choice'] });
export const customId = ({ name, args }, values) => [name, ...args.map((arg) => values[arg])].join(':');
export function readCustomId(id) {
    const [route = '', ...ids] = id.split(':');
    return { route, ids: ids.map((each) => (/^\d{1,15}$/.test(each) ? Number(each) : -1)) };
}
/** An argument that an older message lacks is one that matches nothing. */
export const argsOf = ({ args }, ids = []) => Object.fromEntries(args.map((arg, index) => [arg, ids[index] ?? -1]));
export function button(kind, values, look = {}) {
    const { label = kind.label, isMain = kind.isMain, disabled } = look;
    const style = isMain ? ButtonStyle.Primary : ButtonStyle.Secondary;
    return { type: ComponentType.Button, style, label: clip(label, 80), custom_id: customId(kind, values), disabled };
}
/** Those of its menus too. */
export const buttonIdsOf = ({ components = [] }) => components.flatMap((row) => row.components.flatMap((each) => ('custom_id' in each ? each.custom_id : [])));
/** Each group starts a new row. */
export function buttonRows(...groups) {
    const rows = [];
    for (const group of groups) {
        const buttons = group.filter((each) => Boolean(each));
        for (let start = 0; start < buttons.length && rows.length < MAX.rows; start += 5) {
            rows.push({ type: ComponentType.ActionRow, components: buttons.slice(start, start + 5) });
        }
    }
    return rows;
}
