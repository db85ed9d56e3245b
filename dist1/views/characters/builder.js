import { counterValue } from '../../rules/sheet/counters.js';
import { groupedBy, inGroupsOf } from '../../text/lists.js';
import { clip } from '../../text/prose.js';
import { button, buttonRows } from '../buttons.js';
import { firstFew } from '../lists.js';
import { menuRows, rangeOf } from '../menus.js';
import { COLOURS, MAX } from '../message.js';
import { dotted, lines, plain, proseWithin } from '../text.js';
import { BUILD, BUILD_BACK, BUILD_CHOOSE, BUILD_FINISH, BUILD_MORE, BUILD_NEXT, BUILD_START_OVER, BUILD_SURPRISE, } from './buttons.js';
import { glanceEmbed, glanceHeading } from './glance.js';
/** One row is for the buttons. */
const MENUS = MAX.rows - 1;
/** Each group's options, 25 to a menu and four menus to a page. */
function menusOf({ options, title }) {
    const groups = groupedBy(options, ({ group }) => (options.length > MAX.options && group) || title);
    const menus = [...groups].flatMap(([label, all]) => {
        const parts = inGroupsOf(MAX.options, all);
        return parts.map((part) => ({
            label: parts.length > 1 ? dotted(label !== title && label, rangeOf(part)) : label,
            options: part,
        }));
    });
    return inGroupsOf(MENUS, menus);
}
/** The question comes last, beside its menu. Above it is where the choices so far lead. */
function stepParts({ title, prompt, kept, isPicked }, { purpose, level = 1, position, steps, soFar, toCome, glance }) {
    const outlook = [
        glance.health && `Health ${counterValue(glance.health)}`,
        ...glance.keyNumbers,
        ...glance.best.slice(0, 3),
    ];
    return {
        content: lines(dotted(`**${plain(glance.name)}**`, level > 1 && `level ${level}`, `step ${position + 1} of ${steps}`), soFar.length > 0 && firstFew(soFar.slice(-8), 8, ', '), soFar.length > 0 && `-# With suggestions for the rest: ${proseWithin(dotted(...outlook), 800)}`, purpose !== 'create' && toCome.length > 0 && `**Finish** now takes ${firstFew(toCome, 5)}`),
        embeds: [
            {
                title: plain(title),
                description: proseWithin(prompt, 600),
                footer: { text: clip(`Next keeps ${isPicked ? 'your choice' : 'the suggestion'}: ${kept.join(', ')}`, 300) },
                color: COLOURS.plain,
            },
        ],
    };
}
function reviewParts({ blanks, glance }) {
    const asks = blanks.length > 0 ? ` It asks for: ${plain(blanks.join(', '))}.` : '';
    return {
        content: lines(glanceHeading(glance), `Nothing counts until you press **Finish**.${asks}`),
        embeds: [glanceEmbed(glance)],
    };
}
/** Every button keeps its place from step to step, so that a second tap never lands on Finish. */
export function builderMessage(screen) {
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
        ...(step ? stepParts(step, screen) : reviewParts(screen)),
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
export const BUILDER_CLOSED = { content: 'This builder is closed.' };
/** For a build that needs dice, which only a press may roll. */
export const BUILDER_OUTDATED = {
    content: "The table's rules have changed. Carry on from here, with the choices that still fit.",
    components: buttonRows([button(BUILD, {})]),
};
