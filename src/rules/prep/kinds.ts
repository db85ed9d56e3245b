import { LIMITS } from '../../text/limits.ts';
import { grouped, isLongerThan, quote } from '../../text/prose.ts';
import { refuse, refusingBadDice } from '../../text/refusal.ts';
import { readScale } from '../lore.ts';
import { readEncounter } from './encounter.ts';
import { checkRandomTable } from './random-table.ts';
import { readLore, readTrap } from './requests.ts';

export const PREP_KINDS = {
  npc: 'NPC',
  encounter: 'encounter',
  lore: 'lore',
  trap: 'trap',
  table: 'random table',
} as const;

export type PrepKind = keyof typeof PREP_KINDS;
/** These are kept as they were written, and read whenever they are used. */
export type TextKind = Exclude<PrepKind, 'npc'>;
export type WrittenPrep = Readonly<{ kind: TextKind; name: string; text: string }>;

const READERS: Readonly<Record<TextKind, (text: string) => unknown>> = {
  encounter: readEncounter,
  // Which ratings have names is up to the game that it is used in.
  lore: (text) => readScale(readLore(text).scale, () => 0),
  trap: readTrap,
  table: checkRandomTable,
};

const BEFORE_LABEL =
  /[,;] ?(?=(?:skill|check|save|roll|ability|topic|d[rc]|difficulty|rating|damage|hidden|visibility|note)\b)|; ?(?=[^;:]{1,20}:)/i;

/** A command's option has no line breaks, so a text of one line is split at these. */
const BREAKS: Readonly<Record<TextKind, RegExp>> = {
  encounter: /[,;] ?(?:and )?| and (?=\d)| \+ /,
  lore: BEFORE_LABEL,
  trap: BEFORE_LABEL,
  table: /; ?|, ?(?=\d+(?:[-–]\d+)?[:.)] )/,
};

export const inLines = (kind: TextKind, text: string): string =>
  text.includes('\n') ? text : text.split(BREAKS[kind]).join('\n');

export function checkPrep({ kind, text }: WrittenPrep): void {
  if (isLongerThan(text, LIMITS.libraryText))
    refuse('limit', `An entry can be ${grouped(LIMITS.libraryText)} characters at most. Split it in two.`);
  // As a refusal it can be one of several, and offer Fix.
  refusingBadDice(
    () => READERS[kind](text),
    (error) => `${quote(error.text ?? text)}: ${error.message}`,
  );
}
