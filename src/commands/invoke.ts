import type { Context } from '../play/context.ts';
import { Dialogue } from '../play/dialogue.ts';
import type { Change } from '../play/journal/things.ts';
import { MayBeDeleted } from '../play/live/live.ts';
import type { Invocation } from '../store/index.ts';
import { code } from '../text/prose.ts';
import { refuse, unlessRefused } from '../text/refusal.ts';
import { argsOf, RESUME } from '../views/buttons.ts';
import { MAX } from '../views/message.ts';
import { notice } from '../views/notices.ts';
import { lines } from '../views/text.ts';
import { checkArguments, requireOffered } from './framework/arguments.ts';
import type { Command, Input, Outgoing, Pressed, Reply } from './framework/command.ts';
import { afterRefusal, afterSuccess, type BoundPress, inPlaceOfQuestion } from './framework/pressed.ts';
import { askOrRefuse, findConversation, resumed } from './framework/questions.ts';
import { commands, presses } from './index.ts';

/** Runs `work` so that a throw undoes its writes, and gives what `recover` makes of the error instead. */
export type Atomically = (work: () => Outgoing, recover: (error: unknown) => Outgoing) => Outgoing;

/**
 * Runs a command or a button. One that asks a question or needs a form is rolled back and put by, and runs again
 * from the start with the answer: so handlers read straight through, and check everything afresh each time.
 */
export function invoke(
  input: Input,
  ctx: Context,
  atomically: Atomically,
  apologise: (error: unknown) => Outgoing,
): Outgoing {
  const { pressed } = input;
  const pendingId = input.route === RESUME.name ? argsOf(RESUME, input.ids).pendingId : undefined;
  let invocation: Invocation = input;
  function attempt(): Outgoing {
    if (input.values) requireOffered(input.values, pressed?.offered);
    if (pendingId !== undefined) {
      const next = resumed(findConversation(ctx, pendingId), input);
      if (!('route' in next)) return { form: { pendingId, form: next } };
      invocation = next;
      ctx.store.pending.remove(pendingId);
    }
    const reply = run(invocation, ctx);
    ctx.journal.close();
    const outgoing = withNotices(afterSuccess(ctx, reply, pressed, bind(invocation, pressed, ctx)), ctx.notices);
    return Object.assign(outgoing, { tookEffect: ctx.journal.changes.some(matters) });
  }
  return atomically(attempt, (error) => {
    if (error instanceof MayBeDeleted) return { lookFor: error.live };
    ctx.reload();
    const outgoing = askOrRefuse(error, ctx, invocation);
    // A form can be closed unsent, so the question that led to it stays open.
    if (!outgoing || outgoing.form) return outgoing ?? apologise(error);
    const refreshed = afterRefusal(ctx, outgoing, pressed, bind(invocation, pressed, ctx));
    if (pendingId === undefined || (invocation === input && outgoing.refusal !== 'stale')) return refreshed;
    ctx.store.pending.remove(pendingId);
    return inPlaceOfQuestion(refreshed, pressed);
  });
}

/** A private roll counts for nothing, and is nobody else's business. */
const matters = ({ thing, after }: Change): boolean => thing !== 'roll' || after?.visibility !== 'private';

/** Only for a button that is really on the message, or an id made up by hand could draw another table's things here. */
function bind({ route, ids }: Invocation, pressed: Pressed | undefined, ctx: Context): BoundPress | undefined {
  const press = ids && presses.get(route);
  if (!press || !pressed?.buttonIds.includes([route, ...ids].join(':'))) return undefined;
  const args = argsOf(press.button, ids);
  return { on: () => press.on?.(args, ctx), view: () => unlessRefused(() => press.view?.(args, ctx)) };
}

function run(invocation: Invocation, ctx: Context): Reply {
  const { route, ids, values = [], answers, fields } = invocation;
  ctx.dialogue = new Dialogue(answers, fields);
  const command = ids ? undefined : commands.get(route);
  if (command) return runCommand(command, invocation, ctx);
  const press = ids && presses.get(route);
  if (press) return press.run(argsOf(press.button, ids), ctx, values);
  refuse('gone', `The bot no longer knows that ${ids ? 'button' : 'command'}. ${code('/help')} shows what it can do.`);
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

/** Notices go with the private part if there is one, and otherwise with the public one. */
function withNotices(outgoing: Outgoing, notices: readonly string[]): Outgoing {
  if (notices.length === 0) return outgoing;
  const added = notice(notices.join('\n'));
  const part = outgoing.public && !outgoing.private ? 'public' : 'private';
  const content = lines(outgoing[part]?.content, added.content);
  if (!outgoing[part]?.live && content.length <= MAX.content)
    return { ...outgoing, [part]: { ...outgoing[part], content } };
  return part === 'public' ? { ...outgoing, aside: added } : outgoing;
}
