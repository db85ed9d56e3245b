import { NameIndex } from '../../text/names.js';
import { attacksPart } from './attacks.js';
import { countersPart } from './counters.js';
import { effectsPart } from './effects.js';
import { itemsPart } from './items.js';
import { resistancesPart } from './resistances.js';
import { weaponsPart } from './weapons.js';
import { backgroundPart, heritagePart, notesPart, portraitPart } from './words.js';
/** All that a sheet holds besides its game's stats, in the order that it is written. */
export const PARTS = [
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
export const PART_FIELDS = new NameIndex('entry', PARTS.flatMap((part) => part.fields.map((field) => ({ ...field, part }))));
export const partsChanged = (sheet, other) => PARTS.filter(({ key }) => sheet[key] !== other?.[key]);
