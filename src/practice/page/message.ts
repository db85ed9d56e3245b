import '@skyra/discord-components-core';
import './select-menu.ts';
import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Act, ShownButton, ShownFile, ShownMenu, ShownMessage, ShownRow, View } from '../protocol.ts';
import { embedView } from './embed.ts';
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
  follow(url: string): void;
  /** Present if this message answers a form. */
  editForm?: () => void;
  isLinkedTo: boolean;
}>;

function rowView(row: ShownRow, messageId: string, { act, follow }: Controls) {
  if ('menu' in row) {
    const send = (values: readonly string[]) => act({ kind: 'choose', messageId, menuId: row.menu.id, values });
    return html`<select-menu slot="components" .menu=${row.menu} .value=${row.value} .send=${send}></select-menu>`;
  }
  const press = ({ id, url }: ShownButton) => (url ? follow(url) : act({ kind: 'press', messageId, buttonId: id }));
  return html`<div slot="components" class="buttons">${row.buttons.map((each) => html`<button class=${each.url ? 'outward' : each.look} ?disabled=${each.isOff} @click=${() => press(each)}>${each.label}</button>`)}</div>`;
}

/** In place of Discord's long press, which nothing on the screen would hint at. */
function appsView(messageId: string, { messageCommands }: View, { act }: Controls) {
  if (messageCommands.length === 0) return nothing;
  const options = messageCommands.map((name) => ({ label: name, value: name }));
  const menu: ShownMenu = { id: 'apps', placeholder: '', options, fewest: 1, most: 1, isOff: false };
  const send = ([name = '']: readonly string[]) => act({ kind: 'runOn', messageId, name });
  return html`<select-menu slot="reply" class="apps" heading="Apps" .menu=${menu} .value=${[]} .send=${send}></select-menu>`;
}

function fileView({ name, url, bytes, isImage, description }: ShownFile) {
  if (isImage) return html`<img slot="attachments" class="chart" src=${url} alt=${description ?? name}>`;
  return html`<a slot="attachments" class="file" href=${url} download=${name}>${name} <small>${Math.ceil(bytes / 1024)} KB</small></a>`;
}

/** Every refusal is a private reply, so each of those offers back the text that it answers. */
function privateFooter({ id, command, rows }: ShownMessage, { act, editCommand, editForm }: Controls) {
  const line = command?.line;
  // A reply with buttons or menus has its own way on, such as Fix, and the form before it is spent.
  const canReopen = editForm && rows.length === 0;
  // Drawn here, because the component's own Dismiss link is too small to tap and can't be styled.
  return html`<div slot="components" class="private-footer">
    <small>Only you can see this</small>
    ${line ? html`<button class="link" @click=${() => editCommand(line)}>Edit command</button>` : nothing}
    ${canReopen ? html`<button class="link" @click=${editForm}>Reopen form</button>` : nothing}
    <button class="link" @click=${() => act({ kind: 'dismiss', messageId: id })}>Dismiss message</button>
  </div>`;
}

export function messageView(message: ShownMessage, view: View, controls: Controls) {
  const { id, command, rows, isPrivate } = message;
  return html`<discord-message id=${id} class=${classMap({ private: isPrivate, linked: controls.isLinkedTo })} author="Tableside" avatar=${BOT_AVATAR} bot .timestamp=${''} ?highlight=${message.pingsReader}>
    ${command ? html`<discord-command slot="reply" author=${command.by} avatar=${avatar(command.by.replace(/^\D+ /, '').charAt(0), '#4e5058')} command=${command.name} title=${command.options}></discord-command>` : nothing}
    ${appsView(id, view, controls)}
    <div class="content">${markdown(message.content, view)}</div>
    ${message.embeds.map((embed) => embedView(embed, view))}
    ${message.files.map(fileView)}
    ${rows.map((row) => rowView(row, id, controls))}
    ${isPrivate ? privateFooter(message, controls) : nothing}
  </discord-message>`;
}
