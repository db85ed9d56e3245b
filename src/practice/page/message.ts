import '@skyra/discord-components-core';
import { html, nothing } from 'lit';
import type { Act, ShownEmbed, ShownFile, ShownMessage, View } from '../protocol.ts';
import { markdown } from './markdown.ts';

/** Drawn here, because the components' own avatars load from Discord. */
function avatar(text: string, colour: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><rect width="40" height="40" fill="${colour}"/><text x="20" y="28" font-family="sans-serif" font-size="22" font-weight="bold" text-anchor="middle" fill="#fff">${text}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

const BOT_AVATAR = avatar('T', '#5865f2');

function embedView({ title, description, color = 0, fields = [] }: ShownEmbed, view: View) {
  return html`<discord-embed slot="embeds" color=${`#${color.toString(16).padStart(6, '0')}`}>
    <discord-embed-description slot="description">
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

export function messageView(message: ShownMessage, view: View, act: (act: Act) => void) {
  const { id, command, buttons } = message;
  const press = (buttonId: string) => () => act({ kind: 'press', messageId: id, buttonId });
  // The component draws its own Dismiss link, and has no event for it.
  const dismissIfAsked = (event: Event): void => {
    const [target] = event.composedPath();
    if (target instanceof Element && target.matches('.discord-message-ephemeral-link')) {
      act({ kind: 'dismiss', messageId: id });
    }
  };
  return html`<discord-message @click=${dismissIfAsked} author="Tableside" avatar=${BOT_AVATAR} bot .timestamp=${''} ?ephemeral=${message.isPrivate} ?highlight=${message.pingsReader}>
    ${command ? html`<discord-command slot="reply" author=${command.by} avatar=${avatar(command.by.replace(/^\D+ /, '').charAt(0), '#4e5058')} command=${`/${command.name}`} title=${command.options}></discord-command>` : nothing}
    <div class="content">${markdown(message.content, view)}</div>
    ${message.embeds.map((embed) => embedView(embed, view))}
    ${message.files.map(fileView)}
    ${buttons.map((row) => html`<div slot="components" class="buttons">${row.map((each) => html`<button class=${each.isMain ? 'main' : ''} ?disabled=${each.isOff} @click=${press(each.id)}>${each.label}</button>`)}</div>`)}
  </discord-message>`;
}
