import { Turns } from './turns.js';
const waiting = new Turns();
function releaseOne() {
    waiting.take()?.();
    if (waiting.isAnyReady)
        setImmediate(releaseOne);
}
/**
 * For reading that skips the commit queue. Each caller goes on in a turn of the event loop of its own, and owners take
 * turns, so that a burst of it holds nobody up for longer than one piece takes.
 */
export function ownTurn(owner) {
    return new Promise((resolve) => {
        if (!waiting.isAnyReady)
            setImmediate(releaseOne);
        waiting.add(owner, resolve);
    });
}
