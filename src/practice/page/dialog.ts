import { ref } from 'lit/directives/ref.js';

/** Put on a `<dialog>`, opens it as soon as it is drawn. */
export const openWhenShown = ref((dialog) =>
  queueMicrotask(() => dialog instanceof HTMLDialogElement && dialog.isConnected && !dialog.open && dialog.showModal()),
);
