import { Turns } from './turns.ts';

const waiting = new Turns<() => void>();

function releaseOne(): void {
  waiting.take()?.();
  if (waiting.isAnyReady) setImmediate(releaseOne);
}

/**
 * For reading that skips the commit queue. Each caller goes on in a turn of the event loop of its own, and owners take
 * turns, so that a burst of it holds nobody up for longer than one piece takes.
 */
export function ownTurn(owner: string): Promise<void> {
  return new Promise((resolve) => {
    if (!waiting.isAnyReady) setImmediate(releaseOne);
    waiting.add(owner, resolve);
  });
}
