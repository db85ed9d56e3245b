import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { ShownField, ShownForm } from '../protocol.ts';

function fieldView({ id, label, hint, value, placeholder, isLong, required }: ShownField) {
  const input = isLong
    ? html`<textarea name=${id} rows="10" .value=${value} placeholder=${placeholder ?? ''} ?required=${required}></textarea>`
    : html`<input name=${id} .value=${value} placeholder=${placeholder ?? ''} ?required=${required} autocomplete="off">`;
  return html`<label><strong>${label}</strong>${hint ? html`<small>${hint}</small>` : nothing}${input}</label>`;
}

function openWhenShown(dialog: Element | undefined): void {
  queueMicrotask(() => dialog instanceof HTMLDialogElement && dialog.isConnected && !dialog.open && dialog.showModal());
}

/** In place of `maxlength`, which cuts a paste short without a word. */
export function lengthProblem({ fields }: ShownForm): string | undefined {
  const field = fields.find(({ value, maxLength = Infinity }) => value.length > maxLength);
  return field && `${field.label} can be ${field.maxLength} characters at most, and has ${field.value.length}.`;
}

/** `send` is given the form as it was filled in. */
export function formView(
  form: ShownForm,
  error: string | undefined,
  send: (filled: ShownForm) => void,
  cancel: () => void,
) {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    send({ ...form, fields: form.fields.map((field) => ({ ...field, value: String(data.get(field.id) ?? '') })) });
  };
  return html`<dialog ${ref(openWhenShown)} @close=${cancel}>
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
