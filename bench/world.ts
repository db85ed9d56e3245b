import { fromRelease } from './release.ts';

// Who plays where in the benchmark's databases, and what they type.

const { defaultRulebook, games } = await fromRelease('rules/games');

export const PLAYERS = 5;
export const NEW = { name: 'new', tables: 64, rolls: 0, changes: 0 };
/** Ten characters a table. Table 0 holds a tenth of the rolls and changes. */
export const LARGE = { name: 'large', tables: 10_000, rolls: 1_000_000, changes: 1_000_000 };
/** Tables 0 and 1 are one short of every limit, so that a command can still add to them. */
export const FULLEST = { name: 'fullest', tables: 2, rolls: 0, changes: 0, isFull: true };

export const below = (count) => Math.floor(Math.random() * count);
export const anyOf = (list) => list[below(list.length)];

export const guildIdOf = (table) => String((50_000_000_000n + BigInt(table)) << 22n);
export const channelOf = (table) => ({
  id: String(400_000_000_000_000_000n + BigInt(table)),
  name: 'game',
  guildId: guildIdOf(table),
});
/** Seat 0 is the GM. */
export const userAt = (table, seat) => ({
  id: String(300_000_000_000_000_000n + BigInt(table * 100 + seat)),
  name: `seat${seat}`,
});

/** Even tables play the first game, and odd ones the second. */
export const gameAt = (table) => games[table % 2];
const SKILLS = games.map((game) =>
  game
    .skills(defaultRulebook(game))
    .all.filter(({ everyday, statistics }) => everyday && (statistics?.length ?? 1) === 1)
    .map(({ name }) => name),
);
export const skillAt = (table) => anyOf(SKILLS[table % 2]);

export function sheetTextAt(table) {
  const skills = [...new Set(Array.from({ length: 2 + below(7) }, () => skillAt(table)))];
  const effects = below(3) === 0 ? [`Effect Gifted +1 on ${skills[0]}`] : [];
  const own =
    table % 2 === 0
      ? [
          ...['STR', 'AGI', 'DEX', 'INT', 'WIS'].map((name) => `${name} ${1 + below(8) / 2}`),
          `Warrior ${1 + below(15)}`,
          'PWS Medium',
          `Armor ${below(4)}`,
          ...skills.map((name) => `${name} ${2 + below(3)}`),
        ]
      : [
          `Level ${1 + below(10)}`,
          ...['Mental', 'Agility', 'Might', 'Persona', 'Crafting'].map((name) => `${name} ${3 + below(5)}`),
          ...skills.map((name) => `${name} ${below(3)}`),
        ];
  return [...own, ...effects, `Health ${500 + below(500)}`].join(', ');
}
