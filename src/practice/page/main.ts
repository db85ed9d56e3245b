import './command-box.ts';
import { html, nothing, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Act, Outcome, Seat, View } from '../protocol.ts';
import { fetchView, onChange, sendAct } from './api.ts';
import { formView } from './form.ts';
import { messageView } from './message.ts';

// The seat is in the address, so a reload keeps it and two tabs can be two people.
let seat: Partial<Seat> = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
let view: View | undefined;
let outcome: Outcome = {};
let latestRefresh = 0;

async function refresh(): Promise<void> {
  const mine = ++latestRefresh;
  const fresh = await fetchView(seat).catch(() => view);
  if (mine === latestRefresh) view = fresh;
  draw();
}

async function act(what: Act): Promise<boolean> {
  if (!view) return false;
  document.body.ariaBusy = 'true';
  outcome = await sendAct(view.seat, what);
  await refresh();
  // The list is laid out from the bottom, so 0 is its end.
  if (what.kind !== 'press' || view.messages.at(-1)?.isPrivate) document.querySelector('main')?.scrollTo(0, 0);
  document.body.ariaBusy = 'false';
  return !outcome.error;
}

function move(to: Partial<Seat>): void {
  seat = { ...view?.seat, ...to };
  outcome = {};
  history.replaceState(null, '', `#${new URLSearchParams(seat)}`);
  void refresh();
}

function closeForm(): void {
  outcome = {};
  draw();
}

function page(shown: View) {
  const { people, places, messages, ideas } = shown;
  return html`
    <nav aria-label="Channels">
      <h1>Tableside <small>practice table</small></h1>
      ${places.map(({ id, name, isThread }) => html`<button class=${isThread ? 'thread' : ''} aria-current=${id === shown.seat.channel} @click=${() => move({ channel: id })}>${isThread ? '↳' : '#'} ${name}</button>`)}
      <p>This is the real bot, on a stand-in for Discord. Nothing leaves this computer.</p>
    </nav>
    <header role="group" aria-label="Who you are">
      <small>You are</small>
      ${people.filter(({ isAbsent }) => !isAbsent).map(({ id, name }) => html`<button aria-pressed=${id === shown.seat.user} @click=${() => move({ user: id })}>${name}</button>`)}
    </header>
    <main>
      <discord-messages no-background role="log">${repeat(
        messages,
        ({ id }) => id,
        (message) => messageView(message, shown, act),
      )}</discord-messages>
      <section class="welcome">
        <h2>${places.find(({ id }) => id === shown.seat.channel)?.name}</h2>
        <p>${shown.welcome}</p>
        <p>Choose who you are at the top. Then type <code>/</code>, or click a command below.</p>
      </section>
    </main>
    <footer>
      ${outcome.error ? html`<p role="alert">${outcome.error}</p>` : nothing}
      <command-box .seat=${shown.seat} .ideas=${ideas} .send=${act}></command-box>
    </footer>
    ${outcome.form ? keyed(outcome.form, formView(outcome.form, act, closeForm)) : nothing}`;
}

function draw(): void {
  if (view) render(page(view), document.body);
}

onChange(refresh);
