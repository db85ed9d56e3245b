import type { Context } from '../../play/context.ts';
import type { Args, Form } from '../../store/index.ts';
import { Refusal } from '../../text/refusal.ts';

/** Stops a command to show a form. It runs again with the fields, and with `remember`, among its answers. */
export class FormNeeded extends Error {
  constructor(
    readonly form: Form,
    readonly remember: Args = {},
  ) {
    super('A form is needed');
  }
}

/** A refusal that offers Fix: the form again, with what was typed. */
export class Fixable extends Refusal {
  constructor(
    refusal: Refusal,
    readonly retry: FormNeeded,
  ) {
    super(refusal.problems);
  }
}

/** Set among the answers once a form has been sent, since its fields may all be empty. */
export const SUBMITTED = 'form submitted';

export function fixable<T>(ctx: Context, form: Form, remember: Args, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const fields = form.fields.map((field) => ({
      ...field,
      value: ctx.answer(field.key) ?? (ctx.answers[SUBMITTED] ? '' : field.value),
    }));
    throw new Fixable(error, new FormNeeded({ ...form, fields }, remember));
  }
}

/** Shows the form, and runs `work` once it comes back. */
export function withForm<T>(ctx: Context, form: Form, remember: Args, work: () => T): T {
  if (!ctx.answers[SUBMITTED]) throw new FormNeeded(form, remember);
  return fixable(ctx, form, remember, work);
}
