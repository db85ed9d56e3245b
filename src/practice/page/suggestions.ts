import { html, nothing } from 'lit';
import type { Completion, Completions } from '../protocol.ts';

type State = Readonly<{ chosen?: number; isStale: boolean; pick(completion: Completion): void }>;

/** A stale list stays in view so that typing doesn't flicker, but nothing can be picked from it. */
export function suggestionsView({ hint, items, options }: Completions, { chosen, isStale, pick }: State) {
  if (!hint && items.length === 0) return nothing;
  return html`<div class="popup">
    <div role="listbox" id="completions" aria-label="Suggestions">
      ${items.map((item, index) => html`<button role="option" tabindex="-1" aria-selected=${index === chosen} ?disabled=${isStale} @click=${() => pick(item)}>${item.label} <small>${item.hint}</small></button>`)}
    </div>
    ${hint ? html`<p>${hint}</p>` : nothing}
    <div class="chips">${options.map((option) => html`<button title=${option.hint ?? ''} ?disabled=${isStale} @click=${() => pick(option)}>+ ${option.label}</button>`)}</div>
  </div>`;
}
