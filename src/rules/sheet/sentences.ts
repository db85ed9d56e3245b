import { tidy } from '../../dice/index.ts';
import { capitalised, listOf } from '../../text/prose.ts';
import type { EntryChange, Held } from './changes.ts';
import { type EntryKind, entryText } from './shown.ts';

// Changes to a sheet, as a player would say them.

/** Clauses with one verb share it: "raises STR to 4 and DEX to 3". */
type Clause = readonly [verb: string, rest: string];

/** How one kind of thing is spoken of. `changed` has the same name before and after, unless it is a skill's statistic. */
type Voice = Readonly<{
  gained(held: Held): Clause;
  lost(held: Held): Clause;
  changed(from: Held, to: Held): Clause;
  /** After an undo, where that is not "is back to" its name and value. */
  restored?(held: Held): Clause;
}>;

const rise = (from: Held, to: Held): number => tidy(Number(to.value) - Number(from.value));
const withDetail = ({ name, value }: Held): string => (value === '' ? name : `${name} (${value})`);
const outOf = ({ value, max }: Held): string => (max === undefined ? `${value}` : `${value} of ${max}`);
const counterText = (held: Held): string => `${outOf(held)} ${held.name}`;
const pointsText = ({ name, plural = name, value }: Held): string => `${value} ${value === 1 ? name : plural}`;

/** `2 Torch`, or `Rope` for one. */
const gearText = ({ name, value }: Held): string => (value === 1 ? name : `${value} ${name}`);

const VALUE: Voice = {
  gained: (held) => ['now has', entryText(held)],
  lost: (held) => ['no longer has', entryText(held)],
  changed(from, to) {
    if (from.name !== to.name) return ['now has', `${entryText(to)} (was ${entryText(from)})`];
    if (typeof from.value !== 'number' || typeof to.value !== 'number')
      return ['now has', `${entryText(to)} (was ${from.value})`];
    const step = rise(from, to);
    return [step > 0 ? 'raises' : 'lowers', `${to.name}${step === 1 ? '' : ` from ${from.value}`} to ${to.value}`];
  },
};

const refilled = ({ rest }: Held): string => (rest ? ', refilled by rest' : '');

const COUNTER: Voice = {
  gained: (held) => ['now has', counterText(held) + refilled(held)],
  lost: (held) => ['stops counting', held.name],
  changed(from, to) {
    if (from.rest !== to.rest)
      return ['now has', `${counterText(to)} (was ${outOf(from)})${refilled(to) || ', not refilled by rest'}`];
    if (from.max !== to.max) return ['now has', `${counterText(to)} (was ${outOf(from)})`];
    const step = rise(from, to);
    return step > 0
      ? ['gains', `${step} ${to.name} (now ${outOf(to)})`]
      : ['spends', `${-step} ${to.name} (${outOf(to)} left)`];
  },
  restored: (held) => ['is back to', counterText(held)],
};

/** For what a sheet simply has or lacks. */
const having = (gains: string, loses: string, text: (held: Held) => string): Voice => ({
  gained: (held) => [gains, text(held)],
  lost: (held) => [loses, held.name],
  changed: (_, to) => [gains, text(to)],
  restored: (held) => [gains, `${text(held)} again`],
});

const VOICES: Readonly<Record<Exclude<EntryKind, 'portrait' | 'private'>, Voice>> = {
  value: VALUE,
  level: {
    ...VALUE,
    gained: (held) => ['reaches', entryText(held)],
    changed: (from, to) => (rise(from, to) === 1 ? ['reaches', entryText(to)] : VALUE.changed(from, to)),
  },
  skill: {
    ...VALUE,
    gained: (held) => ['learns', held.value === 0 ? held.name : entryText(held)],
    lost: (held) => ['no longer knows', held.name],
  },
  points: {
    gained: (held) => ['gains', pointsText(held)],
    lost: (held) => ['loses', pointsText(held)],
    changed(from, to) {
      const step = rise(from, to);
      const amount = pointsText({ ...to, value: Math.abs(step) });
      if (step < 0) return ['loses', `${amount} (${to.value} left)`];
      return ['gains', from.value === 0 ? amount : `${amount} (now ${to.value})`];
    },
    restored: (held) => ['is back to', pointsText(held)],
  },
  counter: COUNTER,
  health: {
    ...COUNTER,
    changed(from, to) {
      if (from.max !== to.max) return COUNTER.changed(from, to);
      const [step, state] = [rise(from, to), `, and is at ${counterText(to)}`];
      return step > 0 ? ['heals', `${step}${state}`] : ['takes', `${-step} damage${state}`];
    },
  },
  item: {
    gained: (held) => ['gains', gearText(held)],
    lost: (held) => ['parts with', gearText(held)],
    changed(from, to) {
      const step = rise(from, to);
      const amount = `${Math.abs(step)} ${to.name}`;
      return step > 0 ? ['gains', `${amount} (now ${to.value})`] : ['parts with', `${amount} (${to.value} left)`];
    },
    restored: ({ name, value }) => ['is back to', `${value} ${name}`],
  },
  effect: having('is', 'is no longer', withDetail),
  proficiency: having('is proficient with', 'is no longer proficient with', entryText),
  weapon: having('wields', 'no longer wields', entryText),
  attack: having('can attack with', 'no longer attacks with', withDetail),
  resistance: having('is', 'is no longer', entryText),
};

function clauseOf({ kind, from, to, roll }: EntryChange, isUndo: boolean): Clause {
  if (kind === 'private') return ['changes', 'their notes'];
  if (kind === 'portrait') return ['changes', 'their portrait'];
  const voice = VOICES[kind];
  if (!to) return isUndo && kind === 'item' ? ['no longer has', (from as Held).name] : voice.lost(from as Held);
  if (isUndo) return voice.restored?.(to) ?? ['is back to', entryText(to)];
  const [verb, rest] = from ? voice.changed(from, to) : voice.gained(to);
  return [verb, roll ? `${rest} (${roll})` : rest];
}

function joined(clauses: readonly Clause[]): string {
  const byVerb = new Map<string, string[]>();
  for (const [verb, rest] of clauses) byVerb.set(verb, [...(byVerb.get(verb) ?? []), rest]);
  const parts = Array.from(byVerb, ([verb, rests]) => `${verb} ${listOf(rests)}`);
  return parts.length > 1 ? `${parts.slice(0, -1).join(', ')}, and ${parts.at(-1)}` : parts.join('');
}

const isPayment = ({ kind, from, to }: EntryChange): boolean =>
  kind === 'points' && Boolean(from && to && rise(from, to) < 0);

/** `Wren learns Fire (d10+3). 6 picks left`. An undo's changes say how things are again. */
export function changesText(name: string, changes: readonly EntryChange[], isUndo = false): string {
  if (changes.length === 0) return `${name} has the same entries in a new order`;
  // Points that went along with something else are what it cost.
  const paid = isUndo || changes.every(isPayment) ? [] : changes.filter(isPayment);
  const clauses = changes.filter((change) => !paid.includes(change)).map((change) => clauseOf(change, isUndo));
  const left = listOf(paid.flatMap(({ to }) => (to ? pointsText({ ...to, value: to.value || 'no' }) : [])));
  return `${name} ${joined(clauses)}${left && `. ${capitalised(left)} left`}`;
}
