export const LIMITS = {
  name: 64,
  note: 200,
  sheetText: 4000,
  entries: 1000,
  fileBytes: 256 * 1024,
  charactersPerUser: 50,
  /** Made for one player by GMs, and not yet taken up. */
  unclaimed: 10,
  savedRolls: 100,
  effects: 25,
  counters: 25,
  /** Room for a game's whole catalog and a table's whole homebrew. */
  skillsPerSheet: 300,
  players: 25,
  seats: 50,
  npcs: 200,
  homebrew: 200,
  combatants: 60,
  channels: 50,
  gms: 10,
  costlyPerMinute: 12,
  /** For points, counters and other running amounts. */
  amount: 1_000_000,
  rating: 100_000,
  bonus: 1000,
  sources: 10,
} as const;
