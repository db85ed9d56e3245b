import type { Act, Completions, Outcome, Seat, Stretch, View } from '../protocol.ts';

export type Attachment = Readonly<{ option: string; file: File }>;

async function call<T>(path: string, query: Partial<Seat> & Stretch, body?: unknown): Promise<T> {
  const request = body === undefined ? undefined : { method: 'POST', body: JSON.stringify(body) };
  const search = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
  return (await fetch(`/api/${path}?${search}`, request)).json();
}

export const fetchView = (seat: Partial<Seat>, stretch: Stretch): Promise<View> =>
  call('view', { ...seat, ...stretch });

export async function fetchCompletions(seat: Seat, line: string): Promise<Completions | undefined> {
  const answer = await call<Completions | Outcome>('complete', seat, line).catch(() => undefined);
  return answer && 'items' in answer ? answer : undefined;
}

export const sendAct = (seat: Partial<Seat>, act: Act): Promise<Outcome> =>
  call<Outcome>('act', seat, act).catch(() => ({
    error: 'The practice table is not running. Start it again with npm start.',
  }));

export async function sendCommand(seat: Partial<Seat>, line: string, attachment?: Attachment): Promise<Outcome> {
  if (!attachment) return sendAct(seat, { kind: 'command', line });
  const { option, file } = attachment;
  const base64 = await base64Of(file);
  if (base64 === undefined) return { error: `${file.name} has changed or moved since it was chosen. Choose it again.` };
  return sendAct(seat, { kind: 'command', line, file: { option, name: file.name, base64 } });
}

/** The bytes as they are, since only the bot knows how to read them. */
const base64Of = (file: File): Promise<string | undefined> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.toString().replace(/^[^,]*,?/, ''));
    reader.readAsDataURL(file);
  });

export function onChange(listener: () => void): void {
  new EventSource('/api/changes').addEventListener('message', listener);
}
