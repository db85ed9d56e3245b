import { waitingList } from '../../play/post/waiting.js';
import { waitingMessage } from '../../views/post/post.js';
import { alone, command } from '../framework/command.js';
export const waiting = alone(command({
    name: 'waiting',
    description: 'See what waits for you at all of your tables, and as GM whom you wait for',
    run: (_, ctx) => ({ private: waitingMessage(waitingList(ctx)) }),
}), true);
