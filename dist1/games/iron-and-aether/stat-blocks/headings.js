import { capitalised } from '../../../text/prose.js';
import { SIZE_IDS } from '../catalog.js';
// The words that part a stat block, for use in patterns.
export const SIZE = SIZE_IDS.map(capitalised).join('|');
export const SECTIONS = 'Passive Abilities|Actions|Reactions|Tactics|Treasure';
