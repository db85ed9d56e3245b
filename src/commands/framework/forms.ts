import type { Context } from '../../play/context.ts';
import type { Field, Form } from '../../store/index.ts';
import { inGroupsOf } from '../../text/lists.ts';
import { Refusal } from '../../text/refusal.ts';
import { rangeOf } from '../../views/menus.ts';
import { MAX } from '../../views/message.ts';

/** Stops a command to show a form. It runs again once the form comes back. */
export class FormNeeded extends Error {
  constructor(readonly form: Form) {
    super('A form is needed');
  }
}

/** A refusal that offers Fix: the form again, with what was typed. */
export class Fixable extends Refusal {
  constructor(
    refusal: Refusal,
    readonly form: Form,
  ) {
    super(refusal.problems, refusal.wayOn);
  }
}

/** Until the form has been sent once, Fix shows it as it is given here. */
export function fixable<T>({ dialogue }: Context, form: Form, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const fields = form.fields.map((field) => ({ ...field, value: dialogue.fields?.[field.key] ?? field.value }));
    throw new Fixable(error, { ...form, fields });
  }
}

/** Shows the form, and runs `work` once it comes back. A field that was left empty is `''`. */
export function withForm<T>(ctx: Context, form: Form, work: (field: (key: string) => string) => T): T {
  const { fields } = ctx.dialogue;
  if (!fields) throw new FormNeeded(form);
  return fixable(ctx, form, () => work((key) => fields[key] ?? ''));
}

/** A menu in a form, as a field for every 25 choices. `chosenIn` reads them back together. */
export function menuFields(field: Field & Required<Pick<Field, 'choices'>>): Field[] {
  const groups = inGroupsOf(MAX.options, field.choices);
  if (groups.length <= 1) return groups.map(() => field);
  return groups.map((choices, index) => ({
    ...field,
    key: `${field.key} ${index}`,
    label: `${field.label}: ${rangeOf(choices)}`,
    optional: true,
    choices,
  }));
}

export const chosenIn = ({ dialogue }: Context, key: string): string[] =>
  Object.entries(dialogue.fields ?? {}).flatMap(([name, text]) =>
    text && name.replace(/ \d+$/, '') === key ? text.split('\n') : [],
  );
