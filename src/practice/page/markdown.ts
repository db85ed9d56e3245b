import { parse } from 'discord-markdown-parser';
import { html } from 'lit';
import type { View } from '../protocol.ts';

type Node = Readonly<{
  type: string;
  content?: string | Node[];
  id?: string;
  name?: string;
  target?: string;
  timestamp?: string;
}>;
type Names = Pick<View, 'people' | 'places' | 'seat'>;

const relative = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });

function ago(seconds: number): string {
  const minutes = Math.round((seconds - Date.now() / 1000) / 60);
  if (minutes === 0) return 'just now';
  if (minutes > -60) return relative.format(minutes, 'minute');
  return minutes > -1440
    ? relative.format(Math.round(minutes / 60), 'hour')
    : relative.format(Math.round(minutes / 1440), 'day');
}

function show(node: Node, names: Names): unknown {
  const inner = Array.isArray(node.content) ? node.content.map((child) => show(child, names)) : node.content;
  switch (node.type) {
    case 'strong':
      return html`<strong>${inner}</strong>`;
    case 'em':
      return html`<em>${inner}</em>`;
    case 'strikethrough':
      return html`<s>${inner}</s>`;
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
      return html`<time>${ago(Number(node.timestamp))}</time>`;
    default:
      return inner ?? node.name;
  }
}

/** Discord shows a link to a message as its channel's name. Nothing here links out of the page. */
function messageLink(url: string, { places, seat }: Names): unknown {
  const [, channel = '', at = ''] = /^https:\/\/discord\.com\/channels\/\d+\/(\d+)\/(\d+)$/.exec(url) ?? [];
  const place = places.find(({ id }) => id === channel);
  return (
    place &&
    html`<a class="mention" href=${`#${new URLSearchParams({ ...seat, channel, at })}`}>#${place.name} › 💬</a>`
  );
}

export const markdown = (text: string, names: Names): unknown =>
  (parse(text, 'normal') as Node[]).map((node) => show(node, names));
