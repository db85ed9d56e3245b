import { waitingList } from '../../play/post/waiting.ts';
import { waitingMessage } from '../../views/post/post.ts';
import { alone, command } from '../framework/command.ts';

export const waiting = alone(
  command({
    name: 'waiting',
    description: 'See what waits for you at all of your tables, and as GM whom you wait for',
    run: (_, ctx) => ({ private: waitingMessage(waitingList(ctx)) }),
  }),
  true,
);
