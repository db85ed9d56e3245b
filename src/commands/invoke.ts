import type { Context } from '../play/context.ts';
import { PENDING_LIFETIME } from '../play/housekeeping.ts';
import { own } from '../rules/names.ts';
import { clean, clip, code } from '../rules/prose.ts';
import { type Choice, isRefusal, Question, refuse } from '../rules/refusal.ts';
import type { Args, Conversation, Invocation } from '../store/index.ts';
import { RESUME } from '../views/buttons.ts';
import { MAX } from '../views/message.ts';
import { notice, questionMessage, refusalMessage } from '../views/notices.ts';
import { lines } from '../views/text.ts';
import { checkArguments } from './arguments.ts';
import type { Press, Reply } from './command.ts';
import { Fixable, FormNeeded, SUBMITTED } from './forms.ts';
import { commands, presses } from './index.ts';

/** Runs `work` so that a throw undoes its writes, and gives what `recover` makes of the error instead. */
export type Atomically = (work: () => Reply, recover: (error: unknown) => Reply) => Reply;

/** What one interaction asks for. `fields` is there when it is a submitted form. */
export type Input = Invocation & Readonly<{ fields?: Readonly<Record<string, string>> }>;

/**
 * Runs a command or a button. One that asks a question or needs a form is rolled back and put by, and runs again
 * from the start with the answer: so handlers read straight through, and check everything afresh each time.
 */
export function invoke(
  input: Input,
  ctx: Context,
  atomically: Atomically,
  apologise: (error: unknown) => Reply,
): Reply {
  let invocation: Invocation = input;
  const pendingId = input.route === RESUME ? input.ids?.[0] : undefined;
  return atomically(
    () => {
      if (pendingId === undefined) return run(invocation, ctx);
      const conversation = findConversation(ctx, pendingId);
      if (conversation.form && !input.fields) return { form: { pendingId, form: conversation.form } };
      invocation = {
        ...conversation.invocation,
        args: { ...conversation.invocation.args, ...answersIn(input, conversation) },
      };
      ctx.store.pending.remove(pendingId);
      return afterQuestion(run(invocation, ctx), invocation, input);
    },
    (error) => {
      const reply = askOrRefuse(error, ctx, invocation) ?? apologise(error);
      // A question that led to another is used up, or it could lead there twice.
      if (pendingId !== undefined && invocation !== input && error instanceof Question)
        ctx.store.pending.remove(pendingId);
      return reply;
    },
  );
}

function run(invocation: Invocation, ctx: Context): Reply {
  const { route, args, ids, messageId } = invocation;
  const command = ids ? undefined : commands.get(route);
  const press = ids && own<Press>(presses, route);
  ctx.messageId = messageId;
  ctx.answers = command ? checkArguments(command, args) : args;
  const reply = command?.run(ctx.answers, ctx) ?? press?.(ctx, ids?.[0] ?? 0, ids?.[1] ?? 0);
  if (!reply)
    refuse(`The bot no longer knows that ${ids ? 'button' : 'command'}. ${code('/help')} shows what it can do.`);
  return ctx.notices.length > 0 ? withNotices(reply, ctx.notices) : reply;
}

function withNotices(reply: Reply, notices: readonly string[]): Reply {
  const added = notice(notices.join('\n')).content;
  const part =
    reply.public && !reply.private && reply.public.content.length + added.length < MAX.content ? 'public' : 'private';
  const content = lines(reply[part]?.content, added);
  return content.length > MAX.content ? reply : { ...reply, [part]: { ...reply[part], content } };
}

function findConversation(ctx: Context, pendingId: number): Conversation {
  const pending = ctx.store.pending.get(pendingId);
  if (!pending || pending.at < ctx.now - PENDING_LIFETIME)
    refuse('That has been answered already, or is over a day old. Run the command again if you still need it.');
  if (pending.userId !== ctx.userId || pending.channelId !== ctx.caller.channelId)
    refuse('That question was for someone else.');
  return pending.conversation;
}

function answersIn({ fields, ids }: Input, { form, choices }: Conversation): Args {
  if (!form) return choices?.[ids?.[1] ?? -1] ?? refuse('That is not one of the choices.');
  return {
    ...Object.fromEntries(form.fields.map(({ key }) => [key, clean(fields?.[key] ?? '') || undefined])),
    [SUBMITTED]: true,
  };
}

/** The message under a resumed press is the question, and not the one that the handler means to update. */
function afterQuestion(reply: Reply, { messageId }: Invocation, input: Input): Reply {
  const { update, board, redraw = [], ...rest } = reply;
  if (update) {
    const edit = !board && messageId ? { messageId, message: update } : undefined;
    return { ...rest, private: rest.private ?? notice('Done.'), redraw: board ? [board, ...redraw] : redraw, edit };
  }
  const replacesQuestion = !input.fields && reply.private && !reply.public && !reply.private.files;
  return replacesQuestion ? { update: { embeds: [], components: [], ...reply.private }, redraw } : reply;
}

function askOrRefuse(error: unknown, ctx: Context, { route, args, ids, messageId }: Invocation): Reply | undefined {
  const putBy = (rest: Omit<Conversation, 'invocation'>, remember: Args = {}): number => {
    const invocation = { route, ids, messageId, args: { ...args, ...remember } };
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
  if (error instanceof FormNeeded)
    return { form: { pendingId: putBy({ form: error.form }, error.remember), form: error.form } };
  if (!isRefusal(error)) return undefined;
  const fixId = error instanceof Fixable ? putBy({ form: error.retry.form }, error.retry.remember) : undefined;
  return { private: refusalMessage(error, ctx.answer('dice'), fixId) };
}

/** Autocomplete only reads. */
export function suggest({ route, args }: Invocation, focused: string, ctx: Context): Choice[] {
  ctx.answers = Object.fromEntries(
    Object.entries(args).map(([name, value]) => [
      name,
      typeof value === 'string' ? clean(value).slice(0, 200) || undefined : value,
    ]),
  );
  const choices = own(commands.get(route)?.options ?? {}, focused)?.suggest?.(ctx.answer(focused) ?? '', ctx) ?? [];
  const usable = choices.filter(
    ({ value }, index) => value.length <= 100 && choices.findIndex((other) => other.value === value) === index,
  );
  return usable.slice(0, 25).map(({ name, value }) => ({ name: clip(name, 100), value }));
}
