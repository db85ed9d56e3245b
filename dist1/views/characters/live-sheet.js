import { createHash } from 'node:crypto';
import { itemText } from '../../rules/sheet/items.js';
import { listOf, withTags } from '../../text/prose.js';
import { button, buttonRows } from '../buttons.js';
import { menuRows } from '../menus.js';
import { COLOURS, MAX } from '../message.js';
import { dotted, lines, plain, proseWithin } from '../text.js';
import { SHEET_ATTACK, SHEET_CHECK, SHEET_COUNTER, SHEET_HEALTH, SHEET_ITEM, SHEET_LEVEL, SHEET_NEW_ITEM, SHEET_NEW_NOTE, SHEET_NOTE, SHEET_PAGE, SHEET_PORTRAIT, SHEET_SAVE, SHEET_SPEND, } from './buttons.js';
import { glanceEmbed, glanceHeading } from './glance.js';
import { PENDING } from './sheet.js';
/** Room for a page's text, which leaves some of an embed's for its heading. */
const ROOM = 3900;
/** Rows in their order, as many to a part as an embed and a menu hold. */
function inParts(items, textOf, most = MAX.options) {
    const parts = [[]];
    let used = 0;
    for (const item of items) {
        const { length } = textOf(item);
        if (used + length > ROOM || parts.at(-1)?.length === most) {
            parts.push([]);
            used = 0;
        }
        parts.at(-1)?.push(item);
        used += length + 1;
    }
    return parts;
}
/** A menu's value has 100 characters at most, which is enough to tell two things on a sheet apart. */
export const valueFor = (text) => text.length <= 100 ? text : createHash('sha1').update(text).digest('base64');
const asOptions = (some) => some.map(({ name, preview }) => ({ name, value: valueFor(name), hint: preview }));
function overview(page) {
    const { glance, pending, mayPlay } = page;
    const unspent = pending.length > 0 ? `**${PENDING}** ${proseWithin(pending.join('; '), 400)}` : undefined;
    return {
        parts: 1,
        at: (_, place) => ({
            embed: glanceEmbed(glance, unspent),
            menus: [
                ...menuRows(SHEET_CHECK, place, { options: asOptions(page.skills) }),
                ...menuRows(SHEET_ATTACK, place, { options: asOptions(page.attacks) }),
            ],
            buttons: buttonRows([
                mayPlay && button(SHEET_HEALTH, place, { disabled: !glance.health && !page.mayEdit }),
                mayPlay && glance.counters.length > 0 && button(SHEET_COUNTER, place),
                mayPlay && button(SHEET_LEVEL, place, { disabled: !page.mayEdit }),
                mayPlay && page.canSpend && button(SHEET_SPEND, place),
                mayPlay && page.save !== undefined && button(SHEET_SAVE, place, { label: page.save }),
            ]),
        }),
    };
}
const pageEmbed = (description) => ({ description: description || undefined, color: COLOURS.plain });
function skills(page) {
    const rows = page.sections.flatMap(({ title, lines }) => lines.length > 0 ? [`**${plain(title)}**`, ...lines.map((line) => proseWithin(line, ROOM))] : []);
    const parts = inParts(rows, String, Infinity);
    return {
        parts: parts.length,
        at: (part, place) => ({
            embed: pageEmbed(lines(...(parts[part] ?? []))),
            menus: page.menus.flatMap(({ title, options }, index) => menuRows(SHEET_CHECK, place, { label: `Roll: ${title}`, options: asOptions(options) }, MAX.rows * index)),
        }),
    };
}
function gear(page) {
    const rowOf = (item) => plain(itemText(item));
    const parts = inParts(page.items, rowOf);
    return {
        parts: parts.length,
        at(part, place) {
            const items = parts[part] ?? [];
            const options = page.mayPlay ? items.map((item) => ({ name: itemText(item), value: valueFor(item.name) })) : [];
            return {
                embed: pageEmbed(lines(...items.map(rowOf)) || 'Nothing yet.'),
                menus: menuRows(SHEET_ITEM, place, { options }),
                buttons: buttonRows([page.mayEdit && button(SHEET_NEW_ITEM, place)]),
            };
        },
    };
}
function notes(page) {
    const rowOf = (note) => `• ${proseWithin(withTags(note), ROOM - 2)}`;
    const parts = inParts(page.notes, rowOf);
    return {
        parts: parts.length,
        at(part, place) {
            const shown = parts[part] ?? [];
            const options = page.mayPlay ? shown.map((note) => ({ name: note, value: valueFor(note) })) : [];
            return {
                embed: pageEmbed(lines(...shown.map(rowOf)) || "Nothing yet. Only the character's player and the GM read these."),
                menus: menuRows(SHEET_NOTE, place, { options }),
                buttons: buttonRows([SHEET_NEW_NOTE, SHEET_PORTRAIT].map((kind) => page.mayPlay && button(kind, place))),
            };
        },
    };
}
function bodyOf(page) {
    if (page.kind === 'overview')
        return overview(page);
    if (page.kind === 'skills')
        return skills(page);
    return page.kind === 'gear' ? gear(page) : notes(page);
}
/** The value of a page in the menu that turns to it. */
export const readPage = (value = '') => {
    const [tab = 0, part = 0] = value.split(' ').map(Number);
    return { tab, part };
};
export function liveSheetMessage(page, wantedPart = 0) {
    const { characterId, tab, tabs } = page;
    const body = bodyOf(page);
    const part = Math.max(0, Math.min(wantedPart, body.parts - 1));
    const place = { characterId, tab, part };
    const title = tabs.find((each) => each.tab === tab)?.name;
    const { embed, menus, buttons = [] } = body.at(part, place);
    const options = tabs.flatMap((each) => {
        const parts = each.tab === tab ? body.parts : 1;
        const all = Array.from({ length: parts }, (_, index) => ({
            name: parts > 1 ? `${each.name}, part ${index + 1} of ${parts}` : each.name,
            value: `${each.tab} ${index}`,
        }));
        return all.filter(({ value }) => value !== `${tab} ${part}`);
    });
    const label = `Turn to ${listOf([...new Set(options.map(({ name }) => name.replace(/[,:].*/, '')))], 'or')}`;
    return {
        content: page.kind === 'overview' ? glanceHeading(page.glance) : `**${plain(page.name)}**`,
        embeds: [
            page.kind === 'overview'
                ? embed
                : { ...embed, title: dotted(title, body.parts > 1 && `part ${part + 1} of ${body.parts}`) },
        ],
        components: [...menus, ...menuRows(SHEET_PAGE, place, { label, options }), ...buttons],
    };
}
