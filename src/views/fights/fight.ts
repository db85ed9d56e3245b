import type { Tracker } from '../../play/fights/turns.ts';
import { counted } from '../../text/prose.ts';
import { button, buttonRows } from '../buttons.ts';
import { type Detail, listMessage } from '../lists.ts';
import type { Message } from '../message.ts';
import { dotted, mention, plain, shortName } from '../text.ts';

function rowsOf({ rows }: Tracker, detail: Detail, markTurn: boolean): string[] {
  return rows.map(({ seen, hasTurn }) => {
    const name = shortName(seen.name, detail.nameRoom);
    return dotted(hasTurn && markTurn ? `▶️ **${name}**` : `▫️ ${name}`, seen.health);
  });
}

export function trackerMessage(tracker: Tracker): Message {
  const current = tracker.rows.find(({ hasTurn }) => hasTurn);
  const turn =
    current && `${plain(current.seen.name)}'s turn${current.ownerId ? ` (${mention(current.ownerId)})` : ''}`;
  const list = listMessage(dotted(`**Round ${tracker.round}**`, turn), (detail) => rowsOf(tracker, detail, true));
  return { embeds: [], ...list, components: buttonRows([button('Next', 'next', [tracker.id, tracker.step], true)]) };
}

/** For a GM, with the numbers. */
export const gmTrackerMessage = (tracker: Tracker): Message =>
  listMessage('**Health** · only GMs see this', (detail) => rowsOf(tracker, detail, true));

export function fightOverMessage(tracker: Tracker): Message {
  return {
    embeds: [],
    ...listMessage(`**The fight is over** after ${counted(tracker.round, 'round')}`, (detail) =>
      rowsOf(tracker, detail, false),
    ),
    components: [],
  };
}
