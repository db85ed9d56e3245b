import type { Context } from '../../play/context.ts';
import { PENDING_LIFETIME } from '../../play/housekeeping.ts';
import type { Args, Conversation, Invocation } from '../../store/index.ts';
import { clean } from '../../text/prose.ts';
import { isRefusal, Question, refusalCodeOf, refuse } from '../../text/refusal.ts';
import { notice, questionMessage, refusalMessage } from '../../views/notices.ts';
import type { Input, Reply } from './command.ts';
import { Fixable, FormNeeded, SUBMITTED } from './forms.ts';

// Putting a command by until its question is answered, and taking it up again.

export function findConversation(ctx: Context, pendingId: number): Conversation {
  const pending = ctx.store.pending.get(pendingId);
  if (!pending || pending.at < ctx.now - PENDING_LIFETIME) {
    refuse(
      'stale',
      'That has been answered already, or is over a day old. Run the command again if you still need it.',
    );
  }
  if (pending.userId !== ctx.userId || pending.channelId !== ctx.caller.channelId) {
    refuse('not-yours', 'That question was for someone else.');
  }
  return pending.conversation;
}

export function answersIn({ fields, ids }: Input, { form, choices }: Conversation): Args {
  if (!form) return choices?.[ids?.[1] ?? -1] ?? refuse('invalid', 'That is not one of the choices.');
  return {
    ...Object.fromEntries(form.fields.map(({ key }) => [key, clean(fields?.[key] ?? '') || undefined])),
    [SUBMITTED]: true,
  };
}

/** The message under a resumed press is the question, and not the one that the handler means to update. */
export function afterQuestion(reply: Reply, { messageId }: Invocation, input: Input): Reply {
  const { update, board, redraw = [], ...rest } = reply;
  if (update) {
    const edit = !board && messageId ? { messageId, message: update } : undefined;
    return { ...rest, private: rest.private ?? notice('Done.'), redraw: board ? [board, ...redraw] : redraw, edit };
  }
  const replacesQuestion = !input.fields && reply.private && !reply.public && !reply.private.files;
  return replacesQuestion ? { update: { embeds: [], components: [], ...reply.private }, redraw } : reply;
}

export function askOrRefuse(
  error: unknown,
  ctx: Context,
  { route, args, ids, messageId }: Invocation,
): Reply | undefined {
  const putBy = (rest: Omit<Conversation, 'invocation'>, remember: Args = {}): number => {
    const invocation = { route, ids, messageId, args: { ...args, ...ctx.assumed, ...remember } };
    return ctx.store.pending.add({
      userId: ctx.userId,
      channelId: ctx.caller.channelId,
      at: ctx.now,
      conversation: { invocation, ...rest },
    }).id;
  };
  if (error instanceof Question) {
    const choices = error.choices.map(({ value }) => ({ [error.key]: value }));
    return { private: questionMessage(error.message, error.choices, putBy({ choices })) };
  }
  if (error instanceof FormNeeded) {
    return { form: { pendingId: putBy({ form: error.form }, error.remember), form: error.form } };
  }
  if (!isRefusal(error)) return undefined;
  const fixId = error instanceof Fixable ? putBy({ form: error.retry.form }, error.retry.remember) : undefined;
  return { private: refusalMessage(error, ctx.answer('dice'), fixId), refusal: refusalCodeOf(error) };
}
