import { reachedBy } from '../../rules/lore.js';
import { counted, withTags } from '../../text/prose.js';
import { button, buttonRows } from '../buttons.js';
import { passageMessage } from '../lists.js';
import { rollerOf, rollLine } from '../rolls/roll.js';
import { dotted, lines, mention, plain, written } from '../text.js';
import { CLOSE, RECALL, RESULTS, SHARE } from './buttons.js';
import { voidControls } from './voiding.js';
/** The same for every topic, knowable or not. */
export function loreMessage({ id: requestId, note, label, ability, closed, isLinked, askedIds = [] }, ping) {
    const buttons = [RECALL, RESULTS, ...(closed ? [] : [CLOSE])].map((kind) => button(kind, { requestId, page: 0 }));
    return {
        content: lines(`**What do you know about ${written(note ?? '')}?**`, dotted(plain(label) + (ability ? ` (${ability})` : ''), closed ? 'closed' : 'one try each, and only you see what you recall', !closed && askedIds.length > 0 && `for ${askedIds.map(mention).join(' ')}`)),
        components: buttonRows(isLinked ? buttons : []),
        pings: ping ? askedIds : [],
    };
}
const bullets = (known) => known.map((text) => `• ${withTags(text)}`);
export function recollectionMessage({ loreId, topic, roll, known, isShared }) {
    const heading = lines(rollLine(roll), `**${written(topic)}**`);
    if (known.length === 0)
        return { content: lines(heading, 'Nothing comes to mind.') };
    return {
        ...passageMessage(heading, bullets(known), 'lore.txt'),
        components: buttonRows([!isShared && button(SHARE, { requestId: loreId })]),
    };
}
export function sharedLoreMessage({ topic, roll, known }) {
    return passageMessage(`**${rollerOf(roll)} shares what they know about ${written(topic)}**`, bullets(known), 'lore.txt');
}
/** For a GM. */
export function loreResultsMessage(results, page = 0) {
    const { topic, scale, rolls } = results;
    const steps = scale.map(({ rating, text }) => `DR ${rating}: ${withTags(text)}`);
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
        ...passageMessage(`**${written(topic)}** · only GMs see this`, paragraphs, 'lore.txt'),
        components: voidControls(results, page),
    };
}
