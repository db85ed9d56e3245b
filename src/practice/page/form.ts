import { html, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { ref } from 'lit/directives/ref.js';
import type { Act, ShownField, ShownForm } from '../protocol.ts';

function fieldView({ id, label, hint, value, placeholder, isLong, required, maxLength }: ShownField) {
  const input = isLong
    ? html`<textarea name=${id} rows="10" .value=${value} placeholder=${placeholder ?? ''} ?required=${required} maxlength=${ifDefined(maxLength)}></textarea>`
    : html`<input name=${id} .value=${value} placeholder=${placeholder ?? ''} ?required=${required} maxlength=${ifDefined(maxLength)} autocomplete="off">`;
  return html`<label><strong>${label}</strong>${hint ? html`<small>${hint}</small>` : nothing}${input}</label>`;
}

function openWhenShown(dialog: Element | undefined): void {
  queueMicrotask(() => dialog instanceof HTMLDialogElement && dialog.isConnected && !dialog.open && dialog.showModal());
}

export function formView({ id, title, fields }: ShownForm, act: (act: Act) => void, cancel: () => void) {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    act({
      kind: 'submit',
      formId: id,
      values: Object.fromEntries(fields.map((field) => [field.id, String(data.get(field.id) ?? '')])),
    });
  };
  return html`<dialog ${ref(openWhenShown)} @cancel=${cancel}>
    <form @submit=${submit}>
      <h2>${title}</h2>
      ${fields.map(fieldView)}
      <div class="buttons"><button type="button" @click=${cancel}>Cancel</button><button class="main">Submit</button></div>
    </form>
  </dialog>`;
}
