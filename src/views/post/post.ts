import type { Reminder } from '../../play/post/reminders.ts';
import type { Listed } from '../../play/post/waiting.ts';
import { MOST_LISTED } from '../../play/post/waiting.ts';
import type { Wait } from '../../play/post/waits.ts';
import { clip } from '../../text/prose.ts';
import { type Detail, firstFew, listMessage } from '../lists.ts';
import type { Message } from '../message.ts';
import { ago, dotted, dueText, lines, linkTo, mention, plain, shortName } from '../text.ts';

const namesOf = ({ late }: Wait): string =>
  firstFew(
    late.map(({ name }) => clip(name, 40)),
    6,
    ', ',
  );

export function reminderMessage({ guildId, wait, lateIds, gmIds }: Omit<Reminder, 'job'>): Message {
  const pings = [...new Set([...lateIds, ...(gmIds ?? [])])];
  const state = gmIds
    ? `Time is up, and ${namesOf(wait)} still ${wait.late.length > 1 ? 'owe' : 'owes'}`
    : `The table is waiting on ${namesOf(wait)} for`;
  return {
    content: lines(
      `⏰ ${pings.map(mention).join(' ')} ${state} ${plain(wait.about)}.`,
      `-# ${dotted(wait.dueAt !== null && dueText(wait.dueAt), linkTo(guildId, wait))}`,
    ),
    pings,
  };
}

export function waitingMessage(all: readonly Listed[]): Message {
  if (all.length === 0) return { content: 'Nothing is waiting for you, at any of your tables.' };
  const rowsAt = ({ nameRoom, full }: Detail) =>
    all
      .slice(0, MOST_LISTED)
      .flatMap((each, index) => [
        ...(each.isTheirs === all[index - 1]?.isTheirs
          ? []
          : [each.isTheirs ? '**Waiting for you**' : '**You are waiting for**']),
        dotted(
          `${full ? namesOf(each) : shortName(each.late[0]?.name ?? '', nameRoom)}: ${shortName(each.about, nameRoom)}`,
          full && shortName(each.table, nameRoom),
          each.dueAt !== null && `due ${ago(each.dueAt)}`,
          linkTo(each.guildId, each),
        ),
      ]);
  return listMessage(
    '',
    rowsAt,
    all.length > MOST_LISTED ? '-# There is more, which shows once some of this is settled.' : undefined,
  );
}
