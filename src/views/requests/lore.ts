import type { LoreResults, Recollection } from '../../play/requests/lore.ts';
import type { Tally } from '../../play/requests/tally.ts';
import { reachedBy } from '../../rules/lore.ts';
import { counted } from '../../text/prose.ts';
import { button, buttonRows } from '../buttons.ts';
import { passageMessage } from '../lists.ts';
import type { Message } from '../message.ts';
import { rollerOf, rollLine } from '../rolls/roll.ts';
import { dotted, lines, plain } from '../text.ts';
import { voidButtons } from './tally.ts';

/** The same for every topic, knowable or not. */
export function loreMessage({ id, note, label, ability, closed }: Tally): Message {
  return {
    content: lines(
      `**What do you know about ${plain(note ?? '')}?**`,
      dotted(
        plain(label) + (ability ? ` (${ability})` : ''),
        closed ? 'closed' : 'one try each, and only you see what you recall',
      ),
    ),
    components: buttonRows([
      button('Recall', 'recall', [id], true),
      button('Results', 'results', [id]),
      !closed && button('Close', 'close', [id]),
    ]),
  };
}

const bullets = (known: readonly string[]): string[] => known.map((text) => `• ${text}`);

export function recollectionMessage({ loreId, topic, roll, known }: Recollection): Message {
  const heading = lines(rollLine(roll), `**${plain(topic)}**`);
  if (known.length === 0) return { content: lines(heading, 'Nothing comes to mind.') };
  return {
    ...passageMessage(heading, bullets(known), 'lore.txt'),
    components: buttonRows([button('Share', 'share', [loreId], true)]),
  };
}

export function sharedLoreMessage({ topic, roll, known }: Recollection): Message {
  return passageMessage(
    `**${rollerOf(roll)} shares what they know about ${plain(topic)}**`,
    bullets(known),
    'lore.txt',
  );
}

/** For a GM. */
export function loreResultsMessage({ topic, scale, rolls }: LoreResults): Message {
  const steps = scale.map(({ rating, text }) => `DR ${rating}: ${text}`);
  const attempts = rolls.map(({ name, result }) => {
    const total = result?.totals[0] ?? 0;
    return `${name ?? 'Someone'} rolled ${total} and knows ${reachedBy(total, scale).length} of ${counted(scale.length, 'thing')}`;
  });
  const paragraphs = [
    ...(attempts.length > 0 ? attempts : ['Nobody has tried yet.']),
    '',
    ...(steps.length > 0 ? steps : ['Unknowable: every try looks like a failure.']),
  ];
  return {
    ...passageMessage(`**${plain(topic)}** · only GMs see this`, paragraphs, 'lore.txt'),
    components: buttonRows(voidButtons(rolls)),
  };
}
