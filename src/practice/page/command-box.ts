import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Completion, Completions, Seat } from '../protocol.ts';
import { type Attachment, fetchCompletions } from './api.ts';
import { suggestionsView } from './suggestions.ts';

const withSlash = (line: string): string => line.replace(/^\s*\/?/, '/');
const isAnotherSeat = (seat: Seat, old?: Seat): boolean => seat.user !== old?.user || seat.channel !== old.channel;

/** Where commands are typed. All that it knows of them is what the server offers for the line so far. */
export class CommandBox extends LitElement {
  static override properties = {
    seat: { hasChanged: isAnotherSeat },
    ideas: {},
    error: {},
    line: { state: true },
    completions: { state: true },
    isStale: { state: true },
    isOpen: { state: true },
    chosen: { state: true },
  };

  declare seat: Seat;
  declare ideas: readonly string[];
  declare error: string | undefined;
  /** Resolves to whether the command reached the bot. */
  declare send: (line: string, attachment?: Attachment) => Promise<boolean>;
  declare private line: string;
  declare private completions: Completions | undefined;
  /** The completions are for an earlier line, or another seat. */
  declare private isStale: boolean;
  declare private isOpen: boolean;
  declare private chosen: number | undefined;
  private completing: Promise<void> | undefined;
  private tabbing: Promise<void> | undefined;
  /** What has been sent, newest first, and which of those the arrow keys have brought back. */
  private readonly sent: string[] = [];
  private recalled = -1;

  constructor() {
    super();
    this.line = '';
    addEventListener('click', (event) => {
      if (!event.composedPath().includes(this)) this.isOpen = false;
    });
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Puts a line in the box, with no suggestions over the reply that it is being corrected from. */
  edit(line: string): void {
    this.type(line, false);
    this.querySelector('textarea')?.focus();
  }

  private type(line: string, isOpen = true): void {
    this.line = line;
    this.isOpen = isOpen && line !== '';
    this.recalled = -1;
    this.complete();
  }

  private complete(): void {
    this.chosen = undefined;
    this.isStale = true;
    const asked = this.line === '' ? undefined : fetchCompletions(this.seat, withSlash(this.line));
    const completing = Promise.resolve(asked).then((completions) => {
      if (this.completing !== completing) return;
      this.completions = completions;
      this.isStale = false;
    });
    this.completing = completing;
  }

  private pick({ line }: Completion): void {
    this.edit(line);
    this.isOpen = true;
  }

  /** Tab may be quicker than the server, so it waits for the list that belongs to the line. */
  private async pickFirst(): Promise<void> {
    const { line } = this;
    await this.completing;
    const first = this.completions?.items[0];
    if (first && this.line === line && !this.isStale) this.pick(first);
  }

  /** The box is emptied at once, so that a second Send or Enter finds nothing to send. */
  private async submit(): Promise<void> {
    await this.tabbing;
    const { line } = this;
    if (line.trim() === '') return;
    const picker = this.querySelector<HTMLInputElement>('[type=file]');
    const file = picker?.files?.[0];
    // The completions stay until the answer, and with them the chosen file, in case the line comes back.
    [this.line, this.isOpen] = ['', false];
    if (this.sent[0] !== line) this.sent.unshift(line);
    const isTaken = await this.send(withSlash(line), picker && file ? { option: picker.name, file } : undefined);
    if (this.line === '') this.type(isTaken ? '' : line, !isTaken);
  }

  private recall(index: number): void {
    if (index < -1 || index >= this.sent.length) return;
    this.edit(this.sent[index] ?? '');
    this.recalled = index;
  }

  private onKey(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing } = event;
    if (shiftKey || isComposing) return;
    const items = (this.isOpen && !this.isStale && this.completions?.items) || [];
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    const item = items[this.chosen ?? (key === 'Tab' ? 0 : -1)];
    if (step && items.length > 0) {
      this.chosen = ((this.chosen ?? (step > 0 ? -1 : 0)) + step + items.length) % items.length;
    } else if (step && this.canRecall(step)) this.recall(this.recalled - step);
    else if (item && item.line !== this.line && (key === 'Tab' || key === 'Enter')) this.pick(item);
    else if (key === 'Tab' && this.isOpen && this.isStale) this.tabbing = this.pickFirst();
    else if (key === 'ArrowDown' && !this.isOpen && this.completions?.items.length) this.isOpen = true;
    else if (key === 'Enter') void this.submit();
    else if (key === 'Escape') this.isOpen = false;
    else return;
    event.preventDefault();
  }

  /** Not over anything typed, and not while the caret has a line to move to. */
  private canRecall(step: number): boolean {
    const caret = this.querySelector('textarea')?.selectionStart;
    const ahead = step < 0 ? this.line.slice(0, caret) : this.line.slice(caret);
    return this.line === '' || (this.recalled >= 0 && !ahead.includes('\n'));
  }

  private onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    void this.submit();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('seat')) this.complete();
  }

  protected override updated(): void {
    this.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }

  protected override render() {
    const { completions, chosen, isStale, isOpen, line, error } = this;
    const fileOption = completions?.fileOption;
    return html`
      <div class="chips ideas"><small>Try</small>${this.ideas.map((idea) => html`<button @click=${() => this.send(idea)}>${idea}</button>`)}</div>
      <div class="entry">
        ${completions && isOpen ? suggestionsView(completions, { chosen, isStale, pick: (item) => this.pick(item) }) : nothing}
        ${error ? html`<p role="alert">${error}</p>` : nothing}
        ${fileOption ? html`<input type="file" name=${fileOption} aria-label=${fileOption}>` : nothing}
        <form @submit=${this.onSubmit}>
          <textarea id="command" rows=${line.split('\n').length} aria-label="Command" role="combobox" aria-controls="completions" aria-expanded=${Boolean(completions && isOpen)}
            placeholder="Type / for commands" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="send"
            .value=${live(line)} @input=${(event: InputEvent) => this.type((event.target as HTMLTextAreaElement).value)} @keydown=${this.onKey}></textarea>
          <button class="main send">Send</button>
        </form>
      </div>`;
  }
}

customElements.define('command-box', CommandBox);
