import { defineButton } from '../buttons.ts';

const starter = (name: string, label: string) => defineButton({ name: `help-${name}`, label, args: [] });

export const HELP_TOPIC = starter('topic', 'Read about…');
export const OPEN_TABLE = starter('open', 'Open a table');
export const MY_SHEET = starter('sheet', 'My sheet');
export const THE_PARTY = starter('party', 'The party');
export const THE_TABLE = starter('table', 'This table');
export const ASK_FOR_A_ROLL = starter('request', 'Ask for a roll');
export const START_A_FIGHT = starter('fight', 'Start a fight');
export const MY_LIBRARY = starter('library', 'Library');
export const SHOW_THE_FIGHT = starter('show-fight', 'Show the fight');
