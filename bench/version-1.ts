import { fromRelease } from './release.ts';
import { below, channelOf, gameAt, PLAYERS, sheetTextAt, skillAt, userAt } from './world.ts';

const {
  addEffect,
  addHomebrew,
  carryOut,
  Context,
  createCharacter,
  createStore,
  cryptoDice,
  giveAward,
  openDatabase,
  openTable,
  ownershipFor,
  paperFromText,
  requireActive,
  rewriteSheet,
  setDifficulty,
  trackCounter,
  undoLast,
  unlessRefused,
} = await fromRelease(
  ...[
    'advancement',
    'cast',
    'conditions',
    'context',
    'creation',
    'difficulty',
    'orders',
    'sheets',
    'table-rules',
    'tables',
    'undo',
  ].map((name) => `play/${name}`),
  ...['dice/index', 'rules/refusal', 'rules/sheet/paper', 'store/database', 'store/store'],
);

const longName = (word, number) =>
  `${word} ${String.fromCharCode(97 + (number % 26), 97 + Math.floor(number / 26))}`.padEnd(64, 'x');
const count = (length, make) => Array.from({ length }, (_, index) => make(index));

function anyChange(gm, player) {
  const character = requireActive(player);
  const share = below(20);
  if (share === 0) return giveAward(gm, 1, undefined, 'a good evening');
  if (share < 6) return addEffect(player, character, { name: 'Blessed', bonus: 1 + below(5) });
  const tracked = trackCounter(player, character, 'Health', String(100 + below(400)));
  return share === 6 ? undoLast(player) : tracked;
}

function fill(store, { tables, rolls, changes, isFull }) {
  const services = { store, dice: cryptoDice, now: Date.now };
  const as = (table, seat, isAway) => {
    const { id, guildId } = channelOf(table);
    return new Context(services, {
      userId: userAt(table, seat).id,
      guildId: isAway ? null : guildId,
      channelId: id,
      homeId: id,
      managesChannels: false,
    });
  };
  const create = (ctx, table, name, npc) =>
    createCharacter(ctx, ownershipFor(ctx, { npc }), paperFromText(sheetTextAt(table)), {
      name,
      system: gameAt(table).id,
    }).character;

  for (let table = 0; table < tables; table++) {
    openTable(as(table, 0), gameAt(table).id);
    if (table % 4 >= 2) setDifficulty(as(table, 0), { rating: String(8 + below(12)) });
    const cast = count(isFull ? 24 : PLAYERS, (index) => create(as(table, index + 1), table, `Hero ${index + 1}`));
    for (const seat of [1, 2, 3]) create(as(table, seat, true), table, 'Spare');
    cast.push(...['Ork', 'Wolf'].map((name) => create(as(table, 0), table, name, true)));
    if (!isFull) continue;

    const homebrew = count(198, (index) => longName('Skill', index));
    for (const name of homebrew) addHomebrew(as(table, 0), 'skill', { name, abilities: table % 2 ? 'Mental' : 'INT' });
    const entries = [
      ...homebrew.map((name) => `${name} 2`),
      ...count(23, (index) => `Effect ${longName('Gift', index)} +1, Counter ${longName('Store', index)} 5/9`),
    ];
    for (const character of cast) rewriteSheet(as(table, 0), character, entries.join(), 'set');
    for (let npc = 0; npc < 196; npc++) create(as(table, 0), table, longName('Foe', npc), true);
  }
  const tableFor = (number) => (number % 10 === 0 ? 0 : 1 + below(tables - 1));
  for (let roll = 0; roll < rolls; roll++) {
    const table = tableFor(roll);
    carryOut(as(table, 1 + below(PLAYERS)), { kind: 'check', what: skillAt(table) });
  }
  for (let number = 0, logged = 0; logged < changes; number++) {
    const table = tableFor(number);
    logged += unlessRefused(() => anyChange(as(table, 0), as(table, 1 + below(PLAYERS))).changes.length) ?? 0;
  }
}

/** Writes a database in format version 1, through the release's own code. */
export function writeVersion1(path, database) {
  const sqlite = openDatabase(path);
  sqlite.pragma('cache_size=-2000000');
  sqlite.transaction(() => fill(createStore(sqlite), database))();
  sqlite.close();
}
