import type { SeenChange, SeenRoll } from '../../play/disclose.ts';
import { listMessage } from '../lists.ts';
import type { Message } from '../message.ts';
import { rollLine } from '../rolls/roll.ts';
import { ago, dotted, mention, proseWithin } from '../text.ts';

export function rollsMessage(rolls: readonly SeenRoll[]): Message {
  if (rolls.length === 0) return { content: 'No rolls here yet. Make one with `/check` or `/roll`.' };
  return listMessage(
    '**Latest rolls**, newest first',
    (detail) => rolls.map((roll) => dotted(ago(roll.at), rollLine(roll, detail))),
    'Open one with the `roll` option, or get them all with `/history export`.',
  );
}

export function changesMessage(changes: readonly SeenChange[]): Message {
  if (changes.length === 0) return { content: 'No changes here yet.' };
  return listMessage('**Latest changes**, newest first', ({ full }) =>
    changes.map(({ at, userId, summary }) => dotted(ago(at), mention(userId), proseWithin(summary, full ? 600 : 200))),
  );
}

/** A line for each sheet that an action changed, with before and after, and then what the rules have to add. */
export function announcement(changes: readonly SeenChange[], notes: readonly string[]): Message {
  const room = ({ nameRoom }: { nameRoom: number }): number => (changes.length === 1 ? 1500 : nameRoom * 3);
  const [first, ...rest] = changes;
  const ending = notes
    .map((note) => proseWithin(note, 400))
    .join('\n')
    .slice(0, 1500);
  if (first && rest.length === 0 && ending.length < 450) {
    return { content: [proseWithin(first.summary, 1500), ending].join('\n').trim() };
  }
  return listMessage(
    rest.length > 0 ? `**${changes.length} sheets changed**` : '',
    (detail) => changes.map(({ summary }) => proseWithin(summary, room(detail))),
    ending,
  );
}
