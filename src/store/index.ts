export type { Character, Listing } from './characters.ts';
export type * from './documents.ts';
export type { Change, Roll } from './rolls.ts';
export type { SavedRoll } from './saved-rolls.ts';
export type { Fight, RollRequest, StandingDifficulty } from './scenes.ts';
export type { Store } from './store.ts';
export type { Table } from './tables.ts';
