import { counterValue } from '../../rules/sheet/counters.js';
import { itemText } from '../../rules/sheet/items.js';
import { counted } from '../../text/prose.js';
import { firstFew, listMessage } from '../lists.js';
import { COLOURS, MAX, oneFile, textFile } from '../message.js';
import { dotted, lines, mention, plain, shortName } from '../text.js';
import { healthBar } from './glance.js';
export function partyMessage({ skill, rows, stash }) {
    const heading = skill ? `**The party** · what each rolls for ${plain(skill)}` : '**The party**';
    const shared = stash.length > 0 ? `**Stash** ${stash.map(itemText).map(plain).join(' · ')}` : undefined;
    const message = listMessage(heading, ({ nameRoom, full }) => rows.map(({ name, ownerId, headline, health, conditions, rolls }) => {
        const who = `**${shortName(name, nameRoom)}**${full ? ` ${mention(ownerId)}` : ''}`;
        const ailing = firstFew(conditions, 4, ', ');
        if (skill)
            return dotted(who, ...rolls.map(plain));
        if (!full)
            return dotted(who, health && `Health ${counterValue(health)}`, conditions.length > 0 && counted(conditions.length, 'condition'));
        return lines(dotted(who, plain(headline)), (health || ailing) && `> ${dotted(health && `Health ${healthBar(health)}`, ailing)}`, rolls.length > 0 && `> Best checks: ${firstFew(rolls, 3)}`);
    }));
    if (!shared)
        return message;
    const room = MAX.embeds - (message.embeds?.[0]?.description?.length ?? 0);
    if (shared.length <= Math.min(room, MAX.description))
        return { ...message, embeds: [...(message.embeds ?? []), { description: shared, color: COLOURS.plain }] };
    return { ...message, files: oneFile(() => textFile('stash.txt', stash.map(itemText).join('\n'))) };
}
