import { ComponentType, MessageFlags, TextInputStyle } from 'discord.js';
import { LIMITS } from '../text/limits.js';
import { clip } from '../text/prose.js';
import { customId, RESUME } from '../views/buttons.js';
import { optionPayload } from '../views/menus.js';
/** Mentions never ping, on edits too, unless the message lists the users. */
export function messagePayload({ content, embeds, components, pings }, isPrivate = false, files) {
    return {
        content,
        embeds,
        components,
        flags: isPrivate ? MessageFlags.Ephemeral : undefined,
        allowed_mentions: pings?.length ? { parse: [], users: pings } : { parse: [] },
        attachments: files?.map(({ name, description }, id) => ({ id: String(id), filename: name, description })),
    };
}
/** An edit leaves alone whatever it does not mention, so this mentions everything but the files that are to stay. */
export function editPayload(message, files) {
    return messagePayload({ ...message, embeds: message.embeds ?? [], components: message.components ?? [] }, false, files ?? (message.files ? undefined : []));
}
function textInput({ key, value, placeholder, long, optional }) {
    const most = long ? LIMITS.sheetText : LIMITS.note;
    return {
        type: ComponentType.TextInput,
        custom_id: key,
        style: long ? TextInputStyle.Paragraph : TextInputStyle.Short,
        required: !optional,
        max_length: most,
        value: value ? clip(value, most) : undefined,
        placeholder,
    };
}
function menuInput({ key, value, placeholder, optional, choices = [], most = 1 }) {
    const chosen = value?.split('\n') ?? [];
    return {
        type: ComponentType.StringSelect,
        custom_id: key,
        required: !optional,
        placeholder,
        options: choices.map((choice) => optionPayload({ ...choice, isChosen: chosen.includes(choice.value) })),
        min_values: optional ? 0 : 1,
        max_values: Math.min(most, choices.length),
    };
}
export function formPayload(pendingId, { title, fields }) {
    return {
        custom_id: customId(RESUME, { pendingId, choice: 0 }),
        title: clip(title, 45),
        components: fields.map((field) => ({
            type: ComponentType.Label,
            label: clip(field.label, 45),
            description: field.hint && clip(field.hint, 100),
            component: field.choices ? menuInput(field) : textInput(field),
        })),
    };
}
