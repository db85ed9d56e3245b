import { html, nothing } from 'lit';
import type { Byline, ShownEmbed, View } from '../protocol.ts';
import { markdown } from './markdown.ts';

const PICTURE = 'A picture, which only Discord shows';

/** Discord reads no markup in an author or a footer. */
const bylineView = (kind: string, { text, hasIcon }: Byline) =>
  html`<div class="byline ${kind}">${hasIcon ? html`<span class="icon" role="img" aria-label=${PICTURE}></span>` : nothing}${text}</div>`;

export function embedView(embed: ShownEmbed, view: View) {
  const { author, title, description, footer, hasThumbnail, color = 0, fields = [] } = embed;
  return html`<discord-embed slot="embeds" color=${`#${color.toString(16).padStart(6, '0')}`}>
    <discord-embed-description slot="description">
      ${hasThumbnail ? html`<div class="thumbnail" role="img" aria-label=${PICTURE}>Picture shown on Discord</div>` : nothing}
      ${author ? bylineView('embed-author', author) : nothing}
      ${title ? html`<div class="embed-title">${markdown(title, view)}</div>` : nothing}
      ${description ? markdown(description, view) : nothing}
      <div class="fields">${fields.map(({ name, value, inline }) => html`<div class=${inline ? 'field inline' : 'field'}><strong>${markdown(name, view)}</strong>${markdown(value, view)}</div>`)}</div>
      ${footer ? bylineView('embed-footer', footer) : nothing}
    </discord-embed-description>
  </discord-embed>`;
}
