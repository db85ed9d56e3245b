const STYLES: Readonly<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { day: '2-digit', month: '2-digit', year: 'numeric' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const MINUTES_IN = [
  ['year', 525_600],
  ['month', 43_200],
  ['day', 1440],
  ['hour', 60],
  ['minute', 1],
] as const;

const relative = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });

function fromNow(date: Date): string {
  const minutes = Math.round((date.getTime() - Date.now()) / 60_000);
  const [unit, size] = MINUTES_IN.find(([, each]) => Math.abs(minutes) >= each) ?? [];
  return unit && size ? relative.format(Math.round(minutes / size), unit) : 'just now';
}

/** What Discord shows for `<t:seconds:style>`. */
export function timestamp(seconds: number, style = 'f'): string {
  const date = new Date(seconds * 1000);
  return style === 'R' ? fromNow(date) : date.toLocaleString(undefined, STYLES[style]);
}
