import type { APIStringSelectComponent, APITextInputComponent } from 'discord.js';
import { type APIModalInteractionResponseCallbackData, ComponentType, MessageFlags, TextInputStyle } from 'discord.js';
import type { Field, Form } from '../store/index.ts';
import { LIMITS } from '../text/limits.ts';
import { clip } from '../text/prose.ts';
import { customId, RESUME } from '../views/buttons.ts';
import { optionPayload } from '../views/menus.ts';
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

function textInput({ key, value, placeholder, long, optional }: Field): APITextInputComponent {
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

function menuInput({ key, value, placeholder, optional, choices = [], most = 1 }: Field): APIStringSelectComponent {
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

export function formPayload(pendingId: number, { title, fields }: Form): APIModalInteractionResponseCallbackData {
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
