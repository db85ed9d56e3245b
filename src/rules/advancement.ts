import type { Named } from '../text/names.ts';

// What passes between `/advance` and a game.

/** The stats after a level or a purchase, and what the rules have to say about it. */
export type Advanced<Stats = unknown> = Readonly<{ stats: Stats; notes?: readonly string[] }>;
/** A suggestion with its price and effect. */
export type Offer = Named & Readonly<{ label: string }>;

export type Purchase = Readonly<{
  skill: string;
  points: number;
  statistic?: string;
  cost?: number;
  exception?: boolean;
  /** `gm` also covers a character at no table, whose owner is the only judge. */
  buyer: 'gm' | 'player' | 'locked';
}>;
