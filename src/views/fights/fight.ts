import type { Tracker } from '../../play/fights/turns.ts';
import { counted } from '../../text/prose.ts';
import { button, buttonRows } from '../buttons.ts';
import { type Detail, listMessage } from '../lists.ts';
import type { Message } from '../message.ts';
import { dotted, mention, plain, shortName } from '../text.ts';
import { NEXT } from './buttons.ts';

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
  const needsFoes = tracker.isForming && tracker.rows.every(({ ownerId }) => ownerId !== null);
  return {
    ...listMessage(
      dotted(`**Round ${tracker.round}**`, turn),
      (detail) => rowsOf(tracker, detail, true),
      needsFoes ? 'Add foes with `/fight add`.' : undefined,
    ),
    components: buttonRows([button(NEXT, { fightId: tracker.id, step: tracker.step })]),
  };
}

/** For a GM, with the numbers. */
export const gmTrackerMessage = (tracker: Tracker): Message =>
  listMessage('**Health** · only GMs see this', (detail) => rowsOf(tracker, detail, true));

export const fightOverMessage = (tracker: Tracker): Message =>
  listMessage(`**The fight is over** after ${counted(tracker.round, 'round')}`, (detail) =>
    rowsOf(tracker, detail, false),
  );
