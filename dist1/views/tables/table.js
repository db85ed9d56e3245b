import { button, buttonRows } from '../buttons.js';
import { BUILD } from '../characters/buttons.js';
import { clockBar } from '../clocks/clock.js';
import { fieldsOf } from '../lists.js';
import { COLOURS } from '../message.js';
import { standingDifficultyText } from '../rolls/difficulty.js';
import { dotted, lines, linkTo, mention, plain, shortName } from '../text.js';
import { TAKE_UP } from './buttons.js';
export function openedMessage(name, game, gmId, rules) {
    return {
        content: lines(`**${plain(name)}** is open for ${plain(game.name)}, with ${mention(gmId)} as GM.`, 'Players build a character, and play from `/sheet`. `/help` has what each of you can do next.'),
        components: buttonRows([button(BUILD, {})]),
        embeds: [
            {
                title: 'House rules worth checking',
                description: lines(...rules.map((rule) => `**${rule.name}**: ${plain(rule.value)}. ${plain(rule.description)}`), 'Change one with `/table rule`.'),
                color: COLOURS.plain,
            },
        ],
    };
}
export function tableMessage(table) {
    const links = table.open.map(({ label, channelId, messageId }) => {
        return `${shortName(label, 80)} · ${linkTo(table.guildId, { channelId, messageId })}`;
    });
    const { fields } = fieldsOf([
        {
            title: table.gmIds.length > 1 ? 'GMs' : 'GM',
            rows: [table.gmIds.map(mention).join(' ') || 'None. Someone with Manage Channels can use `/table gm`.'],
        },
        {
            title: 'Players',
            rows: table.players.length > 0
                ? table.players.map(({ name, ownerId }) => `${shortName(name, 64)} ${mention(ownerId)}`)
                : ['None yet: `/character build`'],
        },
        { title: 'Difficulty here', rows: table.difficulty ? [standingDifficultyText(table.difficulty, true)] : [] },
        { title: 'Open now', rows: links },
        {
            title: 'Clocks',
            rows: table.clocks.map((clock) => dotted(shortName(clock.name, 64), clockBar(clock), clock.hidden && 'hidden')),
        },
        { title: 'House rules', rows: table.rules.map(({ name, value }) => `${name}: ${plain(value)}`) },
        { title: 'Homebrew', rows: table.homebrew.map(plain) },
        { title: 'Channels', rows: table.channelIds.map((id) => `<#${id}>`) },
    ], 5800);
    return {
        content: dotted(`**${plain(table.name)}**`, plain(table.game)),
        embeds: [{ fields, color: COLOURS.plain }],
        components: buttonRows([table.hasArrival && button(TAKE_UP, {})]),
    };
}
