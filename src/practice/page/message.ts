import '@skyra/discord-components-core';
import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Act, ShownEmbed, ShownFile, ShownMessage, View } from '../protocol.ts';
import { markdown } from './markdown.ts';

/** Drawn here, because the components' own avatars load from Discord. */
function avatar(text: string, colour: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><rect width="40" height="40" fill="${colour}"/><text x="20" y="28" font-family="sans-serif" font-size="22" font-weight="bold" text-anchor="middle" fill="#fff">${text}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

const BOT_AVATAR = avatar('T', '#5865f2');

/** What a message can ask of the page. */
export type Controls = Readonly<{
  act(act: Act): void;
  editCommand(line: string): void;
  /** Present if this message answers a form. */
  editForm?: () => void;
  isLinkedTo: boolean;
}>;

function embedView({ title, description, hasThumbnail, color = 0, fields = [] }: ShownEmbed, view: View) {
  return html`<discord-embed slot="embeds" color=${`#${color.toString(16).padStart(6, '0')}`}>
    <discord-embed-description slot="description">
      ${hasThumbnail ? html`<div class="thumbnail" role="img" aria-label="A picture, which only Discord shows">Picture shown on Discord</div>` : nothing}
      ${title ? html`<div class="embed-title">${markdown(title, view)}</div>` : nothing}
      ${description ? markdown(description, view) : nothing}
      ${fields.map(({ name, value }) => html`<div class="field"><strong>${name}</strong>${markdown(value, view)}</div>`)}
    </discord-embed-description>
  </discord-embed>`;
}

function fileView({ name, url, bytes, isImage, description }: ShownFile) {
  if (isImage) return html`<img slot="attachments" class="chart" src=${url} alt=${description ?? name}>`;
  return html`<a slot="attachments" class="file" href=${url} download=${name}>${name} <small>${Math.ceil(bytes / 1024)} KB</small></a>`;
}

/** Every refusal is a private reply, so each of those offers back the text that it answers. */
function privateFooter({ id, command, buttons }: ShownMessage, { act, editCommand, editForm }: Controls) {
  const line = command?.line;
  // A reply with buttons has its own way on, such as Fix, and the form before it is spent.
  const canReopen = editForm && buttons.length === 0;
  // Drawn here, because the component's own Dismiss link is too small to tap and can't be styled.
  return html`<div slot="components" class="private-footer">
    <small>Only you can see this</small>
    ${line ? html`<button class="link" @click=${() => editCommand(line)}>Edit command</button>` : nothing}
    ${canReopen ? html`<button class="link" @click=${editForm}>Reopen form</button>` : nothing}
    <button class="link" @click=${() => act({ kind: 'dismiss', messageId: id })}>Dismiss message</button>
  </div>`;
}

export function messageView(message: ShownMessage, view: View, controls: Controls) {
  const { id, command, buttons, isPrivate } = message;
  const press = (buttonId: string) => () => controls.act({ kind: 'press', messageId: id, buttonId });
  return html`<discord-message id=${id} class=${classMap({ private: isPrivate, linked: controls.isLinkedTo })} author="Tableside" avatar=${BOT_AVATAR} bot .timestamp=${''} ?highlight=${message.pingsReader}>
    ${command ? html`<discord-command slot="reply" author=${command.by} avatar=${avatar(command.by.replace(/^\D+ /, '').charAt(0), '#4e5058')} command=${`/${command.name}`} title=${command.options}></discord-command>` : nothing}
    <div class="content">${markdown(message.content, view)}</div>
    ${message.embeds.map((embed) => embedView(embed, view))}
    ${message.files.map(fileView)}
    ${buttons.map((row) => html`<div slot="components" class="buttons">${row.map((each) => html`<button class=${each.isMain ? 'main' : ''} ?disabled=${each.isOff} @click=${press(each.id)}>${each.label}</button>`)}</div>`)}
    ${isPrivate ? privateFooter(message, controls) : nothing}
  </discord-message>`;
}
