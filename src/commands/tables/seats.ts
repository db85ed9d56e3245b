import { actingCharacter, findOwnCharacter } from '../../play/characters/find.ts';
import { summariseSheet } from '../../play/characters/summary.ts';
import type { Context } from '../../play/context.ts';
import { sitsHere } from '../../play/permissions.ts';
import { approveSeat, changesWhileAway, leaveTable, useCharacter } from '../../play/tables/seats.ts';
import { changesText } from '../../rules/sheet/text.ts';
import type { Character } from '../../store/index.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { button, buttonRows } from '../../views/buttons.ts';
import { sheetMessage } from '../../views/characters/sheet.ts';
import type { Message } from '../../views/message.ts';
import { notice } from '../../views/notices.ts';
import { lines, mention, plain, proseWithin } from '../../views/text.ts';
import { command, type Press, type Reply } from '../framework/command.ts';
import { text } from '../options.ts';
import { privately, rosterBoards } from '../replies.ts';
import { ownOnes } from '../suggestions.ts';

export function approvalRequest(ctx: Context, character: Character): Reply {
  return {
    public: {
      ...sheetMessage(summariseSheet(ctx, character)),
      content: withAbsence(
        ctx,
        character,
        `${mention(character.ownerId)} would like **${plain(character.name)}** to join. At this table, that sheet needs a GM's approval.`,
      ),
      components: buttonRows([
        button('Approve', 'approve', [character.id, character.revision, ctx.tableId ?? 0], true),
      ]),
    },
  };
}

function withAbsence(ctx: Context, character: Character, heading: string): string {
  const changes = changesWhileAway(ctx, character);
  return lines(heading, changes.length > 0 && proseWithin(`Changed while away: ${changesText(changes)}`, 1500));
}

function joined(ctx: Context, character: Character): Message {
  return {
    content: withAbsence(
      ctx,
      character,
      `**${plain(character.name)}** joins the table, played by ${mention(character.ownerId)}.`,
    ),
  };
}

function seatReply(ctx: Context, character: Character): Reply {
  const seating = useCharacter(ctx, character);
  if (seating === 'awaits approval') return approvalRequest(ctx, character);
  return seating === 'seated'
    ? { public: joined(ctx, character), redraw: rosterBoards(ctx, character) }
    : privately(`You now play ${character.name} here. Roll with ${code('/check')}.`);
}

export const use = command({
  name: 'character use',
  description: 'Play one of your characters here, taking a seat at the table',
  options: { character: text('Which one', ownOnes) },
  run: ({ character }, ctx) => seatReply(ctx, actingCharacter(ctx, character)),
});

export const leave = command({
  name: 'character leave',
  description: 'Take a character away from its table; you keep it',
  options: { character: text('Which one, if not your active one', ownOnes) },
  run(args, ctx) {
    const character = actingCharacter(ctx, args.character);
    const redraw = rosterBoards(ctx, character);
    leaveTable(ctx, character);
    const message = notice(`${character.name} leaves the table. ${code('/character use')} takes a seat again.`);
    return sitsHere(ctx, character) ? { public: message, redraw } : { private: message };
  },
});

export const join: Press = (ctx, characterId) => {
  const character = findOwnCharacter(ctx, characterId);
  if (character.tableId !== null) {
    refuse(
      'nothing-to-do',
      `${character.name} already has a seat${sitsHere(ctx, character) ? ' here' : ` elsewhere. Move them with ${code('/character use')}`}.`,
    );
  }
  return seatReply(ctx, character);
};

export const approve: Press = (ctx, characterId, revision, tableId) => {
  const character = approveSeat(ctx, characterId, revision, tableId);
  return { update: { ...joined(ctx, character), embeds: [], components: [] }, redraw: rosterBoards(ctx, character) };
};
