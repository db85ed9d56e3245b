import { PENDING_LIFETIME } from '../../play/housekeeping.js';
import { LIMITS } from '../../text/limits.js';
import { inGroupsOf } from '../../text/lists.js';
import { clean } from '../../text/prose.js';
import { isRefusal, Question, Refusal, refusalCodeOf, refuse } from '../../text/refusal.js';
import { argsOf, RESUME } from '../../views/buttons.js';
import { MAX } from '../../views/message.js';
import { questionMessage, refusalMessage } from '../../views/notices.js';
import { requireOffered } from './arguments.js';
import { Fixable, FormNeeded } from './forms.js';
// Putting a command by until its question is answered, and taking it up again.
export function findConversation(ctx, pendingId) {
    const pending = ctx.store.pending.get(pendingId);
    const again = 'Run the command again if you still need it.';
    if (!pending)
        refuse('gone', `That has been answered already, is over a day old, or is not among your latest ${LIMITS.questions} questions. ${again}`);
    if (pending.userId !== ctx.userId || pending.channelId !== ctx.caller.channelId)
        refuse('not-yours', 'That question was for someone else.');
    if (pending.at < ctx.now - PENDING_LIFETIME)
        refuse('stale', `That is over a day old. ${again}`);
    if (pending.lapsed)
        refuse('stale', `This channel has left its table since you were asked. ${again}`);
    return pending.conversation;
}
/** The command that was put by, with the answer that has come for it. Or its form, for a press of Fix. */
export function resumed({ invocation, form, choices }, { fields, ids, values }) {
    if (form && fields)
        return {
            ...invocation,
            fields: Object.fromEntries(form.fields.map((field) => [field.key, filledIn(field, fields)])),
        };
    const choice = choices?.[values ? Number(values[0]) : argsOf(RESUME, ids).choice];
    if (choice)
        return { ...invocation, answers: { ...invocation.answers, ...choice } };
    return form ?? refuse('invalid', 'That is not one of the choices.');
}
function filledIn({ key, choices, most = 1 }, fields) {
    const text = clean(fields[key] ?? '');
    if (choices && text)
        requireOffered(text.split('\n'), { values: choices.map(({ value }) => value), most });
    return text;
}
function putBy({ store, caller, dialogue, now }, { route, args, ids, values, fields }, waitsFor) {
    store.pending.keepLatest(caller.userId, LIMITS.questions - 1);
    return store.pending.add({
        userId: caller.userId,
        channelId: caller.channelId,
        homeId: caller.homeId,
        at: now,
        lapsed: false,
        concerns: [...dialogue.concerns],
        conversation: { invocation: { route, args, ids, values, fields, answers: dialogue.kept }, ...waitsFor },
    }).id;
}
/** As many as a message's menus hold, less the one that turns the page. */
const CHOICES_ON_A_PAGE = MAX.rows * MAX.options - 1;
/** Turning the page is an answer too, after which the question comes again. */
function pageOf({ key, choices }, dialogue) {
    const pages = inGroupsOf(CHOICES_ON_A_PAGE, choices);
    const page = Number(dialogue.answer(`page of ${key}`) ?? 0) % pages.length;
    const more = { key: `page of ${key}`, name: 'More…', value: String(page + 1) };
    return [...(pages[page] ?? []).map((choice) => ({ ...choice, key })), ...(pages.length > 1 ? [more] : [])];
}
export function askOrRefuse(error, ctx, invocation) {
    if (error instanceof Question) {
        const shown = pageOf(error, ctx.dialogue);
        const choices = shown.map(({ key, value }) => ({ [key]: value }));
        return { private: questionMessage(error.message, shown, putBy(ctx, invocation, { choices })) };
    }
    if (error instanceof FormNeeded) {
        // It is shown at once, so what it opens with need not be stored.
        const blank = { ...error.form, fields: error.form.fields.map(({ value: _, ...field }) => field) };
        return { form: { pendingId: putBy(ctx, invocation, { form: blank }), form: error.form } };
    }
    if (!isRefusal(error))
        return undefined;
    const form = error instanceof Fixable ? error.form : undefined;
    const wayOn = error instanceof Refusal ? error.wayOn : undefined;
    const choices = wayOn && [{ [wayOn.key]: wayOn.choice.value }];
    const offers = (form || wayOn) && {
        pendingId: putBy(ctx, invocation, { form, choices }),
        hasForm: Boolean(form),
        wayOn: wayOn?.choice.name,
    };
    return { private: refusalMessage(error, offers), refusal: refusalCodeOf(error) };
}
