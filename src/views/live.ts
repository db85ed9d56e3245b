import type { LiveState } from '../play/live/read.ts';
import { clockMessage } from './clocks/clock.ts';
import { turnCard } from './fights/card.ts';
import type { Message } from './message.ts';
import { loreMessage } from './requests/lore.ts';
import { tallyMessage } from './requests/tally.ts';
import { publicRollMessage } from './rolls/message.ts';
import { seatRequestMessage } from './tables/seats.ts';

/** What is left of a live message once a newer one has taken over. */
export const MOVED: Message = { content: 'This has moved further down.' };

/** `ping` is for its first posting only. */
export function liveMessage(state: LiveState, ping = false): Message {
  switch (state.kind) {
    case 'roll':
      return publicRollMessage(state.roll);
    case 'request':
      if (!state.tally) return { content: 'This was withdrawn.' };
      return state.tally.kind === 'lore' ? loreMessage(state.tally, ping) : tallyMessage(state.tally, ping);
    case 'fight':
      return state.tracker ? turnCard(state.tracker, ping) : { content: 'This fight is over.' };
    case 'clock':
      return state.clock ? clockMessage(state.clock) : { content: 'This clock is gone.' };
    case 'seatRequest':
      return seatRequestMessage(state.state);
  }
}
