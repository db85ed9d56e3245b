import type { Context } from '../play/context.ts';
import { Dialogue } from '../play/dialogue.ts';
import type { Invocation } from '../store/index.ts';
import { own } from '../text/names.ts';
import { code } from '../text/prose.ts';
import { Question, refuse } from '../text/refusal.ts';
import { RESUME } from '../views/buttons.ts';
import { MAX } from '../views/message.ts';
import { notice } from '../views/notices.ts';
import { lines } from '../views/text.ts';
import { checkArguments } from './framework/arguments.ts';
import type { Command, Input, Press, Reply } from './framework/command.ts';
import { afterQuestion, askOrRefuse, findConversation, resumed } from './framework/questions.ts';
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
      if (pendingId === undefined) {
        invocation = withUpload(input);
        return run(invocation, ctx);
      }
      const conversation = findConversation(ctx, pendingId);
      if (conversation.form && !input.fields) return { form: { pendingId, form: conversation.form } };
      invocation = resumed(conversation, input);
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

function withUpload({ upload, ...input }: Input): Invocation {
  const read = upload && own(commands.get(input.route)?.options ?? {}, upload.option)?.read;
  return upload && read ? { ...input, args: { ...input.args, [upload.option]: read(upload) } } : input;
}

function runCommand(command: Command, { args, answers, fields }: Invocation, ctx: Context): Reply {
  const checked = checkArguments(command, answers || fields ? { ...args, ...answers, ...fields } : args);
  for (const [name, value] of Object.entries(checked)) {
    const option = command.options?.[name];
    if (option?.revealsNumbers) ctx.optionsRevealNumbers = true;
    if (option?.type === 'user') ctx.dialogue.concerns.add(String(value));
  }
  return command.run(checked, ctx);
}

function run(invocation: Invocation, ctx: Context): Reply {
  const { route, ids, messageId, answers, fields } = invocation;
  const command = ids ? undefined : commands.get(route);
  const press = ids && own<Press>(presses, route);
  ctx.messageId = messageId;
  ctx.dialogue = new Dialogue(answers, fields);
  const reply = command
    ? runCommand(command, invocation, ctx)
    : press?.(ctx, ids?.[0] ?? 0, ids?.[1] ?? 0, ids?.[2] ?? 0);
  if (!reply) {
    refuse(
      'gone',
      `The bot no longer knows that ${ids ? 'button' : 'command'}. ${code('/help')} shows what it can do.`,
    );
  }
  ctx.journal.close();
  return ctx.notices.length > 0 ? withNotices(reply, ctx.notices) : reply;
}

function withNotices(reply: Reply, notices: readonly string[]): Reply {
  const added = notice(notices.join('\n')).content;
  const part =
    reply.public && !reply.private && reply.public.content.length + added.length < MAX.content ? 'public' : 'private';
  const content = lines(reply[part]?.content, added);
  return content.length > MAX.content ? reply : { ...reply, [part]: { ...reply[part], content } };
}
