import { html, LitElement, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Act, Completion, Completions, Seat } from '../protocol.ts';
import { fetchCompletions } from './api.ts';

const base64Of = (file: File): Promise<string> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ''));
    reader.readAsDataURL(file);
  });

/** Where commands are typed. All that it knows of them is what the server offers for the line so far. */
export class CommandBox extends LitElement {
  static override properties = {
    seat: {},
    ideas: {},
    line: { state: true },
    completions: { state: true },
    chosen: { state: true },
  };

  declare seat: Seat;
  declare ideas: readonly string[];
  /** Resolves to whether the command was taken. */
  declare send: (act: Act) => Promise<boolean>;
  declare private line: string | undefined;
  declare private completions: Completions | undefined;
  declare private chosen: number | undefined;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  private async type(line: string): Promise<void> {
    this.line = line;
    this.chosen = undefined;
    const completions = line === '' ? undefined : await fetchCompletions(this.seat, line).catch(() => undefined);
    if (this.line === line) this.completions = completions;
  }

  private pick({ line }: Completion): void {
    void this.type(line);
    this.querySelector<HTMLInputElement>('#command')?.focus();
  }

  private async run(line: string): Promise<void> {
    const option = this.completions?.fileOption;
    const chosen = this.querySelector<HTMLInputElement>('[type=file]')?.files?.[0];
    const file = option && chosen ? { option, name: chosen.name, base64: await base64Of(chosen) } : undefined;
    const isTaken = await this.send({ kind: 'command', line: line.replace(/^\s*\/?/, '/'), file });
    if (isTaken && this.line === line) await this.type('');
  }

  private onKey(event: KeyboardEvent): void {
    const items = this.completions?.items ?? [];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const item = items[this.chosen ?? (event.key === 'Tab' && !event.shiftKey ? 0 : -1)];
    if (step && items.length > 0) {
      this.chosen = ((this.chosen ?? (step > 0 ? -1 : 0)) + step + items.length) % items.length;
    } else if (item && item.line !== this.line && (event.key === 'Tab' || event.key === 'Enter')) this.pick(item);
    else if (event.key === 'Escape') this.completions = undefined;
    else return;
    event.preventDefault();
  }

  private onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (this.line?.trim()) void this.run(this.line);
  }

  protected override updated(): void {
    this.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }

  private popup({ hint, items, options, fileOption }: Completions) {
    return html`<div class="popup">
      <div role="listbox" id="completions" aria-label="Suggestions">
        ${items.map((item, index) => html`<button type="button" role="option" tabindex="-1" aria-selected=${index === this.chosen} @click=${() => this.pick(item)}>${item.label} <small>${item.hint}</small></button>`)}
      </div>
      ${hint ? html`<p>${hint}</p>` : nothing}
      ${fileOption ? html`<input type="file" aria-label=${fileOption}>` : nothing}
      <div class="chips">${options.map((option) => html`<button type="button" title=${option.hint ?? ''} @click=${() => this.pick(option)}>+ ${option.label}</button>`)}</div>
    </div>`;
  }

  protected override render() {
    return html`
      ${this.completions ? this.popup(this.completions) : nothing}
      <div class="chips ideas"><small>Try</small>${this.ideas.map((idea) => html`<button @click=${() => this.run(idea)}>${idea}</button>`)}</div>
      <form @submit=${this.onSubmit}>
        <input id="command" aria-label="Command" role="combobox" aria-controls="completions" aria-expanded=${Boolean(this.completions)}
          placeholder="Type / for commands" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="send"
          .value=${live(this.line ?? '')} @input=${(event: InputEvent) => this.type((event.target as HTMLInputElement).value)} @keydown=${this.onKey}>
        <button class="main">Send</button>
      </form>`;
  }
}

customElements.define('command-box', CommandBox);
