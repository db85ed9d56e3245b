import type { Context } from '../../play/context.ts';
import { isNewer, keyOfLive, placeOf, setPlace } from '../../play/live/live.ts';
import { redrawsFor } from '../../play/live/redraws.ts';
import type { Live, Redraw } from '../../store/index.ts';
import { clip } from '../../text/prose.ts';
import { buttonIdsOf, RESUME, readCustomId } from '../../views/buttons.ts';
import { MOVED } from '../../views/live.ts';
import type { Message } from '../../views/message.ts';
import { MAX } from '../../views/message.ts';
import { DONE } from '../../views/notices.ts';
import { lines } from '../../views/text.ts';
import type { Outgoing, Pressed, Reply } from './command.ts';
import { drawLive } from './live.ts';

// What becomes of the message under a button.

/** A press, with its arguments read. */
export type BoundPress = Readonly<{ on(): Live | undefined; view(): Message | undefined }>;

const isQuestion = ({ isPrivate, buttonIds }: Pressed): boolean =>
  isPrivate && buttonIds.some((id) => readCustomId(id).route === RESUME.name);

/** A question gives way to what came of it. Files can't come with that, so they follow. */
export function inPlaceOfQuestion(outgoing: Outgoing, pressed: Pressed | undefined): Outgoing {
  if (!pressed || !isQuestion(pressed)) return outgoing;
  const { private: result, ...rest } = outgoing;
  return result && !result.files ? { ...rest, update: result } : { ...outgoing, update: DONE };
}

/** An interaction has one private message, so a screen that is sent anew carries any other words above its own. */
const over = (screen: Message, note: Message | undefined): Message =>
  note
    ? { ...screen, content: lines(clip(note.content, MAX.content - screen.content.length - 1), screen.content) }
    : screen;

/** The newest message of a live thing is the one that is kept up, and a press is one way to learn of it. */
function drawPressed(ctx: Context, { messageId }: Pressed, live: Live, mayAdopt: boolean): Message | undefined {
  const here = { channelId: ctx.caller.channelId, messageId };
  const known = placeOf(ctx.store, live);
  if (known && isNewer(known, here)) return MOVED;
  // A new turn's card is on its way.
  if (!known && !mayAdopt && live.kind === 'fight' && ctx.store.fights.get(live.id)) return undefined;
  if (known?.messageId !== messageId && mayAdopt) setPlace(ctx.services.store, live, here);
  return drawLive(ctx.store, live);
}

export function afterSuccess(
  ctx: Context,
  { news, screen, ...given }: Reply,
  pressed: Pressed | undefined,
  press?: BoundPress,
): Outgoing {
  const isInPlace = pressed?.isPrivate && !isQuestion(pressed);
  const reply = screen && !isInPlace ? { ...given, private: over(screen, given.private) } : given;
  const live = pressed?.isPrivate === false ? press?.on() : undefined;
  const successor =
    reply.public?.leaves && reply.public.replaces?.messageId === pressed?.messageId ? reply.public : undefined;
  const drawn = pressed && live && !reply.public?.leaves ? drawPressed(ctx, pressed, live, true) : undefined;
  const touched = redrawsFor(ctx.journal);
  const isFor = (other: Live | undefined) => (redraw: Redraw) =>
    other !== undefined && keyOfLive(redraw.live) === keyOfLive(other);
  // A menu has to be cleared for its next use.
  const update = touched.some(isFor(live)) || pressed?.offered ? drawn : undefined;
  const redraws = touched.filter((redraw) => !isFor(update?.live)(redraw) && !isFor(reply.public?.live)(redraw));
  if (successor) return { ...reply, redraws, update: successor.leaves, public: { ...successor, replaces: undefined } };
  if (update?.live) return { ...reply, update, redraws };

  const told = { redraws, ...reply, public: news ? { content: lines(news, reply.public?.content) } : reply.public };
  if (pressed && isQuestion(pressed)) return inPlaceOfQuestion(told, pressed);
  const refreshed = update ?? (isInPlace ? (screen ?? press?.view()) : undefined);
  return refreshed || told.public || told.private ? { update: refreshed, ...told } : { ...told, private: DONE };
}

/** A button that could do nothing is often on a message that has fallen behind. A menu has to be cleared for its next use. */
export function afterRefusal(
  ctx: Context,
  outgoing: Outgoing,
  pressed: Pressed | undefined,
  press?: BoundPress,
): Outgoing {
  if (!pressed || !press || !(outgoing.refusal || pressed.offered) || isQuestion(pressed)) return outgoing;
  const live = pressed.isPrivate ? undefined : press.on();
  const fresh = pressed.isPrivate ? press.view() : live && drawPressed(ctx, pressed, live, false);
  return fresh && (pressed.offered || buttonIdsOf(fresh).join() !== pressed.buttonIds.join())
    ? { ...outgoing, update: fresh }
    : outgoing;
}
