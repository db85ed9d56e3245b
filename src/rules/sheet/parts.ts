import { NameIndex } from '../../text/names.ts';
import { attacksPart } from './attacks.ts';
import { countersPart } from './counters.ts';
import { effectsPart } from './effects.ts';
import { itemsPart } from './items.ts';
import type { Part } from './part.ts';
import { resistancesPart } from './resistances.ts';
import type { Sheet } from './sheet.ts';
import { weaponsPart } from './weapons.ts';
import { backgroundPart, heritagePart, notesPart, portraitPart } from './words.ts';

/** All that a sheet holds besides its game's stats, in the order that it is written. */
export const PARTS: readonly Part[] = [
  heritagePart,
  backgroundPart,
  countersPart,
  effectsPart,
  weaponsPart,
  attacksPart,
  resistancesPart,
  itemsPart,
  portraitPart,
  notesPart,
];

export const PART_FIELDS = new NameIndex(
  'entry',
  PARTS.flatMap((part) => part.fields.map((field) => ({ ...field, part }))),
);

export const partsChanged = (sheet: Sheet, other?: Sheet): Part[] =>
  PARTS.filter(({ key }) => sheet[key] !== other?.[key]);
