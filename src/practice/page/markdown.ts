import { parse } from 'discord-markdown-parser';
import { html } from 'lit';
import type { View } from '../protocol.ts';
import { timestamp } from './timestamp.ts';

type Node = Readonly<{
  type: string;
  content?: string | Node[];
  id?: string;
  name?: string;
  target?: string;
  timestamp?: string;
  format?: string;
  level?: number;
}>;
type Names = Pick<View, 'people' | 'places' | 'seat'>;

function show(node: Node, names: Names): unknown {
  const inner = Array.isArray(node.content) ? node.content.map((child) => show(child, names)) : node.content;
  switch (node.type) {
    case 'strong':
      return html`<strong>${inner}</strong>`;
    case 'em':
      return html`<em>${inner}</em>`;
    case 'strikethrough':
      return html`<s>${inner}</s>`;
    case 'underline':
      return html`<u>${inner}</u>`;
    case 'subtext':
      return html`<small class="subtext">${inner}</small>`;
    case 'heading':
      return html`<strong class="heading level-${node.level}">${inner}</strong>`;
    case 'inlineCode':
      return html`<code>${inner}</code>`;
    case 'codeBlock':
      return html`<pre>${inner}</pre>`;
    case 'blockQuote':
      return html`<blockquote>${inner}</blockquote>`;
    case 'br':
    case 'newline':
      return html`<br>`;
    case 'user':
      return html`<span class="mention">@${names.people.find(({ id }) => id === node.id)?.name ?? 'unknown'}</span>`;
    case 'channel':
      return html`<span class="mention">#${names.places.find(({ id }) => id === node.id)?.name ?? 'unknown'}</span>`;
    case 'url':
      return messageLink(node.target ?? '', names) ?? inner;
    case 'timestamp':
      return html`<time>${timestamp(Number(node.timestamp), node.format)}</time>`;
    default:
      return inner ?? node.name;
  }
}

/** Where on this page a link to a Discord message leads. Nothing here links out of the page. */
export function linkedMessage(url: string, { places, seat }: Names): { place: string; href: string } | undefined {
  const [, channel = '', at = ''] = /^https:\/\/discord\.com\/channels\/\d+\/(\d+)\/(\d+)$/.exec(url) ?? [];
  const place = places.find(({ id }) => id === channel);
  return place && { place: place.name, href: `#${new URLSearchParams({ ...seat, channel, at })}` };
}

/** Discord shows a link to a message as its channel's name. */
function messageLink(url: string, names: Names): unknown {
  const link = linkedMessage(url, names);
  return link && html`<a class="mention" href=${link.href}>#${link.place} › 💬</a>`;
}

export const markdown = (text: string, names: Names): unknown =>
  (parse(text, 'normal') as Node[]).map((node) => show(node, names));
