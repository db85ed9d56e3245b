import './command-box.ts';
import { html, nothing, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Act, Outcome, Seat, ShownForm, Stretch, View } from '../protocol.ts';
import { type Attachment, fetchView, onChange, sendAct, sendCommand } from './api.ts';
import type { CommandBox } from './command-box.ts';
import { formView, problemIn } from './form.ts';
import { linkedMessage } from './markdown.ts';
import { type Controls, messageView } from './message.ts';
import { ignoreRepeats } from './repeats.ts';

let seat: Partial<Seat> = {};
let stretch: Stretch = {};
let view: View | undefined;
let error: string | undefined;
let form: ShownForm | undefined;
let latestRefresh: Promise<void> | undefined;
/** Forms as they were filled in, by the message that answered them. */
const sentForms = new Map<string, ShownForm>();
/** What is on its way to the bot. */
const pending = new Set<string>();

/** Resolves once the page shows what was true when it was called, or something newer. */
function refresh(): Promise<void> {
  const mine: Promise<void> = fetchView(seat, stretch)
    .catch(() => view)
    .then((fresh) => {
      if (mine !== latestRefresh) return latestRefresh;
      view = fresh;
      return draw();
    });
  latestRefresh = mine;
  return mine;
}

async function showLatest(): Promise<void> {
  stretch = {};
  await refresh();
  // The list is laid out from the bottom, so 0 is its end.
  document.querySelector('main')?.scrollTo(0, 0);
}

async function showMore(side: 'earlier' | 'later'): Promise<void> {
  const edge = document.getElementById(view?.messages.at(side === 'earlier' ? 0 : -1)?.id ?? '');
  const top = (): number => edge?.getBoundingClientRect().top ?? 0;
  const before = top();
  stretch = { ...stretch, [side]: (stretch[side] ?? 0) + 1 };
  await refresh();
  await laidOut();
  document.querySelector('main')?.scrollBy(0, top() - before);
}

/** Messages draw their own insides, a moment after the page draws them. */
const laidOut = (): Promise<unknown> => new Promise(requestAnimationFrame);

async function keepInView(messageId: string): Promise<void> {
  await laidOut();
  document.getElementById(messageId)?.scrollIntoView({ block: 'nearest' });
}

/**
 * Does nothing while the same `what` is still on its way.
 * What was typed is answered at the end of the channel, unless the answer is an edit of a private message.
 */
async function perform(what: unknown, send: () => Promise<Outcome>, isTyped: boolean): Promise<Outcome> {
  const key = JSON.stringify([seat, what]);
  if (pending.has(key)) return {};
  pending.add(key);
  document.body.ariaBusy = 'true';
  const { lastPrivateId = '0', messages: before = [] } = view ?? {};
  const outcome = await send();
  error = outcome.error;
  if (!error) form = outcome.form;
  await refresh();
  const edited = before.find(({ id, isPrivate }) => isPrivate && id === outcome.replyId);
  if ((isTyped && !error && !edited) || BigInt(view?.lastPrivateId ?? 0) > BigInt(lastPrivateId)) await showLatest();
  else if (edited && view?.messages.at(-1)?.id === before.at(-1)?.id) await keepInView(edited.id);
  pending.delete(key);
  document.body.ariaBusy = String(pending.size > 0);
  return outcome;
}

const act = (what: Act): Promise<Outcome> => perform(what, () => sendAct(seat, what), what.kind === 'submit');

const run = async (line: string, attachment?: Attachment): Promise<boolean> =>
  !(await perform(line, () => sendCommand(seat, line, attachment), true)).error;

async function submit(filled: ShownForm): Promise<void> {
  error = problemIn(filled);
  if (error) return draw();
  const values = Object.fromEntries(filled.fields.map(({ id, value }) => [id, value]));
  const { replyId } = await act({ kind: 'submit', formId: filled.id, sourceId: filled.sourceId, values });
  if (replyId) sentForms.set(replyId, filled);
  draw();
}

function showForm(shown: ShownForm | undefined): void {
  [form, error] = [shown, undefined];
  draw();
}

/** The seat is in the address, so a reload keeps it and two tabs can be two people. */
async function move(to: Partial<Seat>, at?: string): Promise<void> {
  seat = { ...view?.seat, ...seat, ...to };
  [form, error] = [undefined, undefined];
  history.replaceState(null, '', `#${new URLSearchParams(seat)}`);
  await (at ? showLinked(at) : showLatest());
  // On a phone the channels are a row that scrolls.
  document.querySelector('nav [aria-current=true]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

async function showLinked(at: string): Promise<void> {
  stretch = { at };
  await refresh();
  await laidOut();
  const message = document.getElementById(at);
  if (message) return message.scrollIntoView({ block: 'start' });
  error = 'That message is no longer there.';
  draw();
}

function followAddress(): void {
  const { at, ...to } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  void move(to, at);
}

function follow(url: string): void {
  const link = view && linkedMessage(url, view);
  if (link) location.hash = link.href;
  else error = `On Discord, this opens ${url}`;
  draw();
}

function controlsFor(messageId: string): Controls {
  const sent = sentForms.get(messageId);
  return {
    act,
    follow,
    editCommand: (line) => document.querySelector<CommandBox>('command-box')?.edit(line),
    editForm: sent && (() => showForm(sent)),
    isLinkedTo: messageId === stretch.at,
  };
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
      ${shown.hasLater ? html`<button class="more" @click=${() => showMore('later')}>Show later messages</button>` : nothing}
      <discord-messages no-background role="log">${repeat(
        messages,
        ({ id }) => id,
        (message) => messageView(message, shown, controlsFor(message.id)),
      )}</discord-messages>
      ${shown.hasEarlier ? html`<button class="more" @click=${() => showMore('earlier')}>Show earlier messages</button>` : nothing}
      <section class="welcome" ?hidden=${shown.hasEarlier}>
        <h2>${places.find(({ id }) => id === shown.seat.channel)?.name}</h2>
        <p>${shown.welcome}</p>
        <p>Choose who you are at the top. Then type <code>/</code>, or click a command below.</p>
      </section>
    </main>
    <footer>
      ${shown.hasLater ? html`<button class="latest main" @click=${showLatest}>Jump to the latest</button>` : nothing}
      <command-box .seat=${shown.seat} .ideas=${ideas} .error=${form ? undefined : error} .send=${run}></command-box>
    </footer>
    ${
      form
        ? keyed(
            form,
            formView(form, error, submit, () => showForm(undefined)),
          )
        : nothing
    }`;
}

function draw(): void {
  if (view) render(page(view), document.body);
}

ignoreRepeats();
addEventListener('hashchange', followAddress);
followAddress();
onChange(refresh);
