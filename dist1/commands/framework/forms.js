import { inGroupsOf } from '../../text/lists.js';
import { Refusal } from '../../text/refusal.js';
import { rangeOf } from '../../views/menus.js';
import { MAX } from '../../views/message.js';
/** Stops a command to show a form. It runs again once the form comes back. */
export class FormNeeded extends Error {
    form;
    constructor(form) {
        super('A form is needed');
        this.form = form;
    }
}
/** A refusal that offers Fix: the form again, with what was typed. */
export class Fixable extends Refusal {
    form;
    constructor(refusal, form) {
        super(refusal.problems, refusal.wayOn);
        this.form = form;
    }
}
/** Until the form has been sent once, Fix shows it as it is given here. */
export function fixable({ dialogue }, form, work) {
    try {
        return work();
    }
    catch (error) {
        if (!(error instanceof Refusal))
            throw error;
        const fields = form.fields.map((field) => ({ ...field, value: dialogue.fields?.[field.key] ?? field.value }));
        throw new Fixable(error, { ...form, fields });
    }
}
/** Shows the form, and runs `work` once it comes back. A field that was left empty is `''`. */
export function withForm(ctx, form, work) {
    const { fields } = ctx.dialogue;
    if (!fields)
        throw new FormNeeded(form);
    return fixable(ctx, form, () => work((key) => fields[key] ?? ''));
}
/** A menu in a form, as a field for every 25 choices. `chosenIn` reads them back together. */
export function menuFields(field) {
    const groups = inGroupsOf(MAX.options, field.choices);
    if (groups.length <= 1)
        return groups.map(() => field);
    return groups.map((choices, index) => ({
        ...field,
        key: `${field.key} ${index}`,
        label: `${field.label}: ${rangeOf(choices)}`,
        optional: true,
        choices,
    }));
}
export const chosenIn = ({ dialogue }, key) => Object.entries(dialogue.fields ?? {}).flatMap(([name, text]) => text && name.replace(/ \d+$/, '') === key ? text.split('\n') : []);
