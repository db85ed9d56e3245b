import { defineButton } from '../buttons.ts';

export const BUILD = defineButton({ name: 'build', label: 'Build a character', args: [], isMain: true });

const ofBuilder = (name: string, label: string, isMain?: boolean) =>
  defineButton({ name: `build-${name}`, label, args: ['buildId', 'revision'], isMain });

export const BUILD_CHOOSE = ofBuilder('choose', 'Choose');
export const BUILD_BACK = ofBuilder('back', 'Back');
export const BUILD_NEXT = ofBuilder('next', 'Next');
export const BUILD_MORE = ofBuilder('more', 'More…');
export const BUILD_SURPRISE = ofBuilder('surprise', 'Surprise me');
export const BUILD_START_OVER = ofBuilder('over', 'Start over');
export const BUILD_FINISH = ofBuilder('finish', 'Finish', true);

/** Each says which page it is on, and which part of a long one. */
const ofSheet = (name: string, label: string, isMain?: boolean) =>
  defineButton({ name: `sheet-${name}`, label, args: ['characterId', 'tab', 'part'], isMain });

export const SHEET_PAGE = ofSheet('page', 'Turn to…');
export const SHEET_CHECK = ofSheet('check', 'Roll a skill');
export const SHEET_ATTACK = ofSheet('attack', 'Attack');
export const SHEET_HEALTH = ofSheet('health', 'Health…');
export const SHEET_COUNTER = ofSheet('counter', 'Counters…');
export const SHEET_SAVE = ofSheet('save', 'Save', true);
export const SHEET_LEVEL = ofSheet('level', 'Level up');
export const SHEET_SPEND = ofSheet('spend', 'Spend points', true);
export const SHEET_ITEM = ofSheet('item', 'Use, give or add to an item');
export const SHEET_NEW_ITEM = ofSheet('new-item', 'Add an item…');
export const SHEET_NOTE = ofSheet('note', 'Change or remove a note');
export const SHEET_NEW_NOTE = ofSheet('new-note', 'Add a note…');
export const SHEET_PORTRAIT = ofSheet('portrait', 'Portrait…');
