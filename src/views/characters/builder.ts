import type { BuilderScreen, ShownOption, ShownStep } from '../../play/characters/building/screen.ts';
import { groupedBy, inGroupsOf } from '../../text/lists.ts';
import { button, buttonRows } from '../buttons.ts';
import { menuRows, rangeOf } from '../menus.ts';
import type { Message } from '../message.ts';
import { MAX } from '../message.ts';
import { lines, plain, proseWithin } from '../text.ts';
import {
  BUILD_BACK,
  BUILD_CHOOSE,
  BUILD_FINISH,
  BUILD_MORE,
  BUILD_NEXT,
  BUILD_START_OVER,
  BUILD_SURPRISE,
} from './buttons.ts';
import { firstFew, glanceEmbed } from './glance.ts';

const TITLES = { create: 'New character', level: 'Level up', spend: 'Spend points' } as const;

/** One row is for the buttons. */
const MENUS = MAX.rows - 1;

/** Each group's options, 25 to a menu and four menus to a page. */
function menusOf({ options, title }: ShownStep): { label: string; options: ShownOption[] }[][] {
  const groups = groupedBy(options, ({ group }) => (options.length > MAX.options && group) || title);
  const menus = [...groups].flatMap(([label, all]) => {
    const parts = inGroupsOf(MAX.options, all);
    return parts.map((part) => ({ label: parts.length > 1 ? `${label}: ${rangeOf(part)}` : label, options: part }));
  });
  return inGroupsOf(MENUS, menus);
}

function stepText({ title, prompt, kept, isPicked }: ShownStep, { position, steps }: BuilderScreen): string {
  return lines(
    `**${plain(title)}** · step ${position + 1} of ${steps}`,
    proseWithin(prompt, 600),
    `-# **Next** keeps ${isPicked ? 'your choice' : 'the suggestion'}: ${firstFew(kept, 7, ', ')}`,
  );
}

function reviewText({ purpose, blanks }: BuilderScreen): string {
  const asks = blanks.length > 0 ? ` It asks for: ${plain(blanks.join(', '))}.` : '';
  return lines(`**${TITLES[purpose]}** · ready`, `Nothing counts until you press **Finish**.${asks}`);
}

/** Every button keeps its place from step to step, so that a second tap never lands on Finish. */
export function builderMessage(screen: BuilderScreen): Message {
  const { step, purpose, position } = screen;
  const isNew = purpose === 'create';
  const pages = step ? menusOf(step) : [];
  const shown = pages[screen.page % pages.length] ?? [];
  const rows = shown.flatMap(({ label, options }, index) => {
    const least = pages.flat().length > 1 ? 1 : step?.least;
    const listed = options.map((option) => ({ ...option, hint: option.hint() }));
    return menuRows(BUILD_CHOOSE, screen, { label, options: listed, least, most: step?.most }, index);
  });
  const last = step ? pages.length > 1 && BUILD_MORE : isNew && BUILD_START_OVER;
  return {
    content: step ? stepText(step, screen) : reviewText(screen),
    embeds: [glanceEmbed(screen.glance)],
    components: [
      ...rows,
      ...buttonRows([
        button(BUILD_BACK, screen, { disabled: isNew && position === 0 }),
        button(BUILD_NEXT, screen, { disabled: !step }),
        isNew && button(BUILD_SURPRISE, screen, { disabled: !step }),
        button(BUILD_FINISH, screen, { disabled: isNew && step !== undefined }),
        last && button(last, screen),
      ]),
    ],
  };
}

export const BUILDER_CLOSED: Message = { content: 'This builder is closed.' };
