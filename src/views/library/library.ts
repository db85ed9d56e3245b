import type { Drawn } from '../../rules/prep/draws.ts';
import { code, grouped, withTags } from '../../text/prose.ts';
import { button, buttonRows } from '../buttons.ts';
import { listMessage, passageMessage } from '../lists.ts';
import { menuRows } from '../menus.ts';
import type { Message } from '../message.ts';
import { fileNameOf, MAX } from '../message.ts';
import { notice } from '../notices.ts';
import { dotted, plain, shortName } from '../text.ts';
import { LIBRARY_EDIT, LIBRARY_OPEN, LIBRARY_PAGE, LIBRARY_REMOVE, LIBRARY_USE } from './buttons.ts';

/** A button carries a kind as its place here. */
export const SHELVES = [undefined, 'npc', 'encounter', 'lore', 'trap', 'table'] as const;

export type Shown = Readonly<{ id: number; name: string; what: string }>;

export function libraryMessage(
  entries: readonly Shown[],
  total: number,
  place: Readonly<{ kind: number; page: number }>,
): Message {
  if (total === 0)
    return notice(
      `Nothing like that is in your library yet. Add to it with ${code('/library save')} or ${code('/library import')}.`,
    );
  const pages = Math.ceil(total / MAX.options);
  const turn = (by: number, label: string) =>
    button(
      LIBRARY_PAGE,
      { ...place, page: Math.max(0, place.page + by) },
      { label, disabled: place.page + by < 0 || place.page + by >= pages },
    );
  const heading = dotted(
    '**Your library**',
    `${grouped(total)} in all`,
    pages > 1 && `page ${place.page + 1} of ${pages}`,
  );
  return {
    ...listMessage(heading, ({ nameRoom }) =>
      entries.map(({ name, what }) => dotted(shortName(name, nameRoom), plain(what))),
    ),
    components: [
      ...menuRows(LIBRARY_OPEN, place, {
        options: entries.map(({ id, name, what }) => ({ name, value: String(id), hint: what })),
      }),
      ...buttonRows(pages > 1 ? [turn(-1, 'Earlier'), turn(1, 'Later')] : []),
    ],
  };
}

export function preparedMessage({ id: entryId, name, what }: Shown, text: string, heading = ''): Message {
  return {
    ...passageMessage(`${heading}**${plain(name)}** · ${plain(what)}`, [text], `${fileNameOf(name, 'entry')}.txt`),
    components: buttonRows([
      ...[LIBRARY_USE, LIBRARY_EDIT, LIBRARY_REMOVE].map((kind) => button(kind, { entryId })),
      button(LIBRARY_PAGE, { kind: 0, page: 0 }),
    ]),
  };
}

export const drawnMessage = (name: string, { die, face, text }: Drawn): Message =>
  passageMessage(`🎲 **${plain(name)}** · ${plain(die)}: ${face}`, [withTags(text)], 'result.txt');
