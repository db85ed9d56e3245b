import type { TableSummary } from '../../play/tables/summary.ts';
import type { Game } from '../../rules/game.ts';
import { houseRulesOf } from '../../rules/house-rules.ts';
import { listOf } from '../../text/prose.ts';
import { button, buttonRows } from '../buttons.ts';
import { BUILD } from '../characters/buttons.ts';
import { clockBar } from '../clocks/clock.ts';
import { fieldsOf } from '../lists.ts';
import { COLOURS, type Message } from '../message.ts';
import { standingDifficultyText } from '../rolls/difficulty.ts';
import { dotted, lines, linkTo, mention, plain, shortName } from '../text.ts';
import { TAKE_UP } from './buttons.ts';

export function openedMessage(name: string, game: Game, gmId: string): Message {
  return {
    content: lines(
      `**${plain(name)}** is open for ${plain(game.name)}, with ${mention(gmId)} as GM.`,
      'Players build a character, and play from `/sheet`. `/help` has what each of you can do next.',
      `-# \`/help topic:house rules\` explains ${plain(listOf(houseRulesOf(game).map(({ name }) => name)))}.`,
    ),
    components: buttonRows([button(BUILD, {})]),
  };
}

export function tableMessage(table: TableSummary): Message {
  const links = table.open.map(({ label, channelId, messageId }) => {
    return `${shortName(label, 80)} · ${linkTo(table.guildId, { channelId, messageId })}`;
  });
  const { fields } = fieldsOf(
    [
      {
        title: table.gmIds.length > 1 ? 'GMs' : 'GM',
        rows: [table.gmIds.map(mention).join(' ') || 'None. Someone with Manage Channels can use `/table gm`.'],
      },
      {
        title: 'Players',
        rows:
          table.players.length > 0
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
    ],
    5800,
  );
  return {
    content: dotted(`**${plain(table.name)}**`, plain(table.game)),
    embeds: [{ fields, color: COLOURS.plain }],
    components: buttonRows([table.hasArrival && button(TAKE_UP, {})]),
  };
}
