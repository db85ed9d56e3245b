import { type APIModalInteractionResponseCallbackData, ComponentType, MessageFlags, TextInputStyle } from 'discord.js';
import type { Form } from '../store/index.ts';
import { LIMITS } from '../text/limits.ts';
import { clip } from '../text/prose.ts';
import { customId, RESUME } from '../views/buttons.ts';
import type { File, Message } from '../views/message.ts';

/** Mentions never ping, on edits too, unless the message lists the users. */
export function messagePayload(
  { content, embeds, components, pings }: Message,
  isPrivate = false,
  files?: readonly File[],
) {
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
export function editPayload(message: Message, files?: readonly File[]) {
  return messagePayload(
    { ...message, embeds: message.embeds ?? [], components: message.components ?? [] },
    false,
    files ?? (message.files ? undefined : []),
  );
}

export function formPayload(pendingId: number, { title, fields }: Form): APIModalInteractionResponseCallbackData {
  return {
    custom_id: customId(RESUME, { pendingId, choice: 0 }),
    title: clip(title, 45),
    components: fields.map(({ key, label, hint, value, placeholder, long, optional }) => ({
      type: ComponentType.Label,
      label,
      description: hint,
      component: {
        type: ComponentType.TextInput,
        custom_id: key,
        style: long ? TextInputStyle.Paragraph : TextInputStyle.Short,
        required: !optional,
        max_length: long ? LIMITS.sheetText : LIMITS.note,
        value: value ? clip(value, long ? LIMITS.sheetText : LIMITS.note) : undefined,
        placeholder,
      },
    })),
  };
}
