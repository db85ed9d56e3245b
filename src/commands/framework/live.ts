import type { Context } from '../../play/context.ts';
import { placeOf, setPlace } from '../../play/live/live.ts';
import { readLive } from '../../play/live/read.ts';
import type { Live, Queries } from '../../store/index.ts';
import { liveMessage } from '../../views/live.ts';
import type { Message } from '../../views/message.ts';
import { BLOCKED, withoutNotes, withoutWords } from '../../views/undelivered.ts';
import type { Reply } from './command.ts';

/** A live message as committed state has it. `ping` is for its first posting only. */
export function drawLive(store: Queries, live: Live, ping = false): Message | undefined {
  const state = readLive(store, live);
  return state && { ...liveMessage(state, ping), live };
}

/** Posts a live message, in the place of any that showed the same thing. */
export function postLive({ store }: Context, live: Live): Reply {
  const message = drawLive(store, live, true);
  return { public: message && { ...message, replaces: placeOf(store, live) } };
}

/** The same, where the old message is done with whatever happens, so that the new one is still owed after a crash. */
export function moveLive(ctx: Context, live: Live, leaves: Message): Reply {
  const { public: message } = postLive(ctx, live);
  setPlace(ctx.services.store, live, undefined);
  return { public: message && { ...message, leaves } };
}

/** What to send if AutoMod refuses a message: the same with ever fewer of its users' words. */
export function plainerThan(store: Queries, { live, components }: Message): Message[] {
  const state = live && readLive(store, live);
  if (!state) return [BLOCKED];
  return [
    liveMessage(withoutNotes(state)),
    {
      content: withoutWords(state),
      components: components?.filter((row) => !row.components.some((each) => 'options' in each)),
    },
  ];
}
