import type { SeatQuestion } from '../../play/live/read.ts';
import type { EntryChange } from '../../rules/sheet/changes.ts';
import { GEAR_TITLE } from '../../rules/sheet/items.ts';
import { changesText } from '../../rules/sheet/sentences.ts';
import { button, buttonRows } from '../buttons.ts';
import { sheetMessage } from '../characters/sheet.ts';
import type { Message } from '../message.ts';
import { lines, mention, plain, proseWithin } from '../text.ts';
import { APPROVE } from './buttons.ts';

const absence = (name: string, changes: readonly EntryChange[]): string | false =>
  changes.length > 0 && proseWithin(`Changed while away: ${changesText(name, changes)}`, 1500);

export const joinedMessage = (name: string, ownerId: string | null, changes: readonly EntryChange[]): Message => ({
  content: lines(`**${plain(name)}** joins the table, played by ${mention(ownerId)}.`, absence(name, changes)),
});

export function seatRequestMessage(state: SeatQuestion | 'approved' | 'lapsed'): Message {
  if (state === 'approved') return { content: 'A GM has approved this request for a seat.' };
  if (state === 'lapsed') return { content: 'This request for a seat no longer stands. `/character use` asks again.' };
  const { ownerId, sheet, changes } = state;
  // What is the same on every sheet is left out, and nothing that a GM would want to check.
  const sections = sheet.sections.map((each) =>
    each.title === GEAR_TITLE ? each : { ...each, lines: each.brief ?? each.lines },
  );
  return {
    ...sheetMessage({ ...sheet, sections }),
    content: lines(
      `${mention(ownerId)} would like **${plain(sheet.name)}** to join. At this table, that sheet needs a GM's approval.`,
      plain(sheet.headline),
      absence(sheet.name, changes),
    ),
    components: buttonRows([button(APPROVE, state)]),
  };
}
