import { html, LitElement, nothing, type PropertyValues } from 'lit';
import type { ShownMenu } from '../protocol.ts';
import { openWhenShown } from './dialog.ts';

function moveFocus(event: KeyboardEvent): void {
  const options = [...(event.currentTarget as Element).querySelectorAll('button:enabled')];
  const at = options.indexOf(event.target as Element);
  const to = { ArrowDown: (at + 1) % options.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  (options.at(to) as HTMLElement).focus();
}

/** A row that opens a list to choose from, which on a phone rises from the bottom of the screen. */
export class SelectMenu extends LitElement {
  static override properties = { menu: {}, value: {}, heading: {}, ticked: { state: true } };

  declare menu: ShownMenu;
  declare value: readonly string[];
  /** Names the menu in place of its placeholder. */
  declare heading: string | undefined;
  declare send: ((values: readonly string[]) => void) | undefined;
  /** Present while the list is open. */
  declare private ticked: readonly string[] | undefined;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** The bot may edit the message while its list is open. */
  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('menu')) return;
    const isSame = changed.get('menu')?.id === this.menu.id && !this.menu.isOff;
    this.ticked = isSame && this.ticked ? this.among(this.ticked).map(({ value }) => value) : undefined;
  }

  private among(values: readonly string[]): ShownMenu['options'] {
    return this.menu.options.filter(({ value }) => values.includes(value));
  }

  private open(): void {
    this.ticked = this.value;
  }

  private close(): void {
    // Closing before it goes hands the focus back to the row.
    this.querySelector('dialog')?.close();
    this.ticked = undefined;
  }

  private finish(values: readonly string[]): void {
    this.close();
    this.value = values;
    this.send?.(values);
  }

  private pick(value: string, ticked: readonly string[]): void {
    const isTicked = ticked.includes(value);
    if (this.menu.most === 1) this.finish(isTicked && this.menu.fewest === 0 ? [] : [value]);
    else this.ticked = isTicked ? ticked.filter((each) => each !== value) : [...ticked, value];
  }

  private list(name: string, ticked: readonly string[]) {
    const { options, fewest, most } = this.menu;
    const isMultiple = most > 1;
    const isFull = isMultiple && ticked.length >= most;
    const focused = ticked[0] ?? options[0]?.value;
    // The second tap of a double tap on the row lands on the backdrop.
    const closeFromBackdrop = ({ target, currentTarget, detail }: MouseEvent) =>
      target === currentTarget && detail < 2 && this.close();
    return html`<dialog class="choices" aria-label=${name} ${openWhenShown} @close=${this.close} @click=${closeFromBackdrop}>
      <div class="sheet">
        <h2>${name}</h2>
        <div role="listbox" aria-label=${name} aria-multiselectable=${isMultiple} @keydown=${moveFocus}>
          ${options.map(({ label, value, hint }) => {
            const isTicked = ticked.includes(value);
            return html`<button type="button" role="option" aria-selected=${isTicked} ?autofocus=${value === focused} ?disabled=${isFull && !isTicked} @click=${() => this.pick(value, ticked)}><span>${label}</span> <small>${hint}</small></button>`;
          })}
        </div>
        <div class="buttons">
          ${isMultiple ? html`<small role="status">Choose ${fewest === most ? most : `${fewest} to ${most}`} · ${ticked.length} chosen</small>` : nothing}
          <button type="button" @click=${this.close}>Cancel</button>
          ${isMultiple ? html`<button type="button" class="main" ?disabled=${ticked.length < fewest} @click=${() => this.finish(ticked)}>Done</button>` : nothing}
        </div>
      </div>
    </dialog>`;
  }

  protected override render() {
    const { placeholder, isOff } = this.menu;
    const name = this.heading ?? placeholder;
    const chosen = this.among(this.value)
      .map(({ label }) => label)
      .join(', ');
    return html`<button type="button" class=${chosen ? 'closed' : 'closed empty'} aria-label=${chosen ? `${name}: ${chosen}` : name} aria-haspopup="listbox" aria-expanded=${this.ticked !== undefined} ?disabled=${isOff} @click=${this.open}><span>${chosen || placeholder}</span></button>${this.ticked ? this.list(name, this.ticked) : nothing}`;
  }
}

customElements.define('select-menu', SelectMenu);
