import type { Act, Completions, Outcome, Seat, View } from '../protocol.ts';

async function call<T>(path: string, seat: Partial<Seat>, body?: unknown): Promise<T> {
  const request = body === undefined ? undefined : { method: 'POST', body: JSON.stringify(body) };
  return (await fetch(`/api/${path}?${new URLSearchParams(seat)}`, request)).json();
}

export const fetchView = (seat: Partial<Seat>): Promise<View> => call('view', seat);
export const fetchCompletions = (seat: Seat, line: string): Promise<Completions> => call('complete', seat, line);

export const sendAct = (seat: Seat, act: Act): Promise<Outcome> =>
  call<Outcome>('act', seat, act).catch(() => ({
    error: 'The practice table is not running. Start it again with npm start.',
  }));

export function onChange(listener: () => void): void {
  new EventSource('/api/changes').addEventListener('message', listener);
}
