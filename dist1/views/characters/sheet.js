import { button, buttonRows } from '../buttons.js';
import { fieldsOf, passageMessage } from '../lists.js';
import { COLOURS, oneFile, textFile } from '../message.js';
import { dotted, plain, prose, withoutMarks } from '../text.js';
import { BUILD } from './buttons.js';
export const PENDING = 'Still to spend or choose';
function sheetEmbed(summary, form) {
    const blocks = summary.sections.map((section) => ({ title: section.title, rows: (section[form] ?? []).map(plain) }));
    const { fields, isWhole } = fieldsOf([...blocks, { title: PENDING, rows: summary.pending.map(prose) }], form === 'brief' ? 3000 : 5500);
    const thumbnail = summary.portrait ? { url: summary.portrait } : undefined;
    return {
        embed: { description: plain(summary.headline), fields, thumbnail, color: COLOURS.plain },
        isWhole,
    };
}
export const briefSheet = (summary) => sheetEmbed(summary, 'brief').embed;
/** A sheet too long for an embed comes as a file as well. */
export function sheetMessage(summary) {
    const { embed, isWhole } = sheetEmbed(summary, 'lines');
    const asText = () => [
        summary.name,
        summary.headline,
        ...[...summary.sections, { title: PENDING, lines: summary.pending }].flatMap(({ title, lines }) => lines.length > 0 ? ['', title, ...lines] : []),
    ].join('\n');
    return {
        content: dotted(`**${plain(summary.name)}**`, plain(summary.headline)),
        embeds: [{ ...embed, description: undefined }],
        files: isWhole ? undefined : oneFile(() => textFile('sheet.txt', withoutMarks(asText()))),
    };
}
export function rosterMessage({ own, npcs }) {
    const rows = own.map(({ name, facts, isActive }) => dotted(`${isActive ? '▶️' : '▫️'} ${name}`, facts, isActive && 'active here'));
    const heading = own.length > 0 ? '**Your characters** · switch with `/character use`' : 'You have no characters yet.';
    if (rows.length + npcs.length === 0)
        return { content: heading, components: buttonRows([button(BUILD, {})]) };
    return passageMessage(heading, [...rows, ...(npcs.length > 0 ? [`NPCs at this table: ${npcs.join(', ')}`] : [])], 'characters.txt');
}
