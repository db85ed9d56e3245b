import type { Context } from '../play/context.ts';
import type { Invocation } from '../store/index.ts';
import { own } from '../text/names.ts';
import { code } from '../text/prose.ts';
import { Question, refuse } from '../text/refusal.ts';
import { RESUME } from '../views/buttons.ts';
import { MAX } from '../views/message.ts';
import { notice } from '../views/notices.ts';
import { lines } from '../views/text.ts';
import { checkArguments } from './framework/arguments.ts';
import type { Input, Press, Reply } from './framework/command.ts';
import { afterQuestion, answersIn, askOrRefuse, findConversation } from './framework/questions.ts';
import { commands, presses } from './index.ts';

/** Runs `work` so that a throw undoes its writes, and gives what `recover` makes of the error instead. */
export type Atomically = (work: () => Reply, recover: (error: unknown) => Reply) => Reply;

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
      if (pendingId !== undefined && invocation !== input && error instanceof Question) {
        ctx.store.pending.remove(pendingId);
      }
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
  const reply = command?.run(ctx.answers, ctx) ?? press?.(ctx, ids?.[0] ?? 0, ids?.[1] ?? 0, ids?.[2] ?? 0);
  if (!reply) {
    refuse(
      'gone',
      `The bot no longer knows that ${ids ? 'button' : 'command'}. ${code('/help')} shows what it can do.`,
    );
  }
  return ctx.notices.length > 0 ? withNotices(reply, ctx.notices) : reply;
}

function withNotices(reply: Reply, notices: readonly string[]): Reply {
  const added = notice(notices.join('\n')).content;
  const part =
    reply.public && !reply.private && reply.public.content.length + added.length < MAX.content ? 'public' : 'private';
  const content = lines(reply[part]?.content, added);
  return content.length > MAX.content ? reply : { ...reply, [part]: { ...reply[part], content } };
}
