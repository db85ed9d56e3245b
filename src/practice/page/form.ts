import './select-menu.ts';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { ShownField, ShownForm } from '../protocol.ts';
import { openWhenShown } from './dialog.ts';
import type { SelectMenu } from './select-menu.ts';

function fieldView(field: ShownField) {
  const { id, label, hint } = field;
  const caption = html`<strong>${label}</strong>${hint ? html`<small>${hint}</small>` : nothing}`;
  if ('menu' in field) {
    // Guarded, or each redrawing of the page would undo the choice.
    return html`<div class="input">${caption}<select-menu name=${id} heading=${label} .menu=${field.menu} .value=${guard([field], () => field.value)}></select-menu></div>`;
  }
  const { value, placeholder, isLong, required } = field;
  const input = isLong
    ? html`<textarea name=${id} rows="10" .value=${value} placeholder=${placeholder ?? ''} ?required=${required}></textarea>`
    : html`<input name=${id} .value=${value} placeholder=${placeholder ?? ''} ?required=${required} autocomplete="off">`;
  return html`<label class="input">${caption}${input}</label>`;
}

function filledIn(field: ShownField, form: HTMLFormElement): ShownField {
  if (!('menu' in field)) return { ...field, value: String(new FormData(form).get(field.id) ?? '') };
  return { ...field, value: form.querySelector<SelectMenu>(`[name="${CSS.escape(field.id)}"]`)?.value ?? [] };
}

function problemWith(field: ShownField): string | undefined {
  const { label, value } = field;
  if ('menu' in field) {
    const { fewest } = field.menu;
    return value.length < fewest ? `${label} needs ${fewest === 1 ? 'a choice' : `${fewest} choices`}.` : undefined;
  }
  // In place of `maxlength`, which cuts a paste short without a word.
  const { maxLength = Infinity } = field;
  return value.length > maxLength
    ? `${label} can be ${maxLength} characters at most, and has ${value.length}.`
    : undefined;
}

export const problemIn = ({ fields }: ShownForm): string | undefined => fields.map(problemWith).find(Boolean);

/** `send` is given the form as it was filled in. */
export function formView(
  form: ShownForm,
  error: string | undefined,
  send: (filled: ShownForm) => void,
  cancel: () => void,
) {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    send({ ...form, fields: form.fields.map((field) => filledIn(field, event.target as HTMLFormElement)) });
  };
  return html`<dialog ${openWhenShown} @close=${cancel}>
    <form @submit=${submit}>
      <h2>${form.title}</h2>
      ${form.fields.map(fieldView)}
      <div class="ending">
        ${error ? html`<p role="alert">${error}</p>` : nothing}
        <div class="buttons"><button type="button" @click=${cancel}>Cancel</button><button class="main">Submit</button></div>
      </div>
    </form>
  </dialog>`;
}
