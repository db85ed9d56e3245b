import { cpus } from 'node:os';
import { compareChecks } from './check.ts';
import { currentVersionOf, removeCopies } from './databases.ts';
import { compareDice } from './dice.ts';
import { compareGames } from './games.ts';
import { timeMigration } from './migration.ts';
import { timeParsers } from './parsers.ts';
import { timeRoutes } from './routes.ts';
import { manyServers } from './servers.ts';
import { FULLEST, LARGE, NEW } from './world.ts';
import { timeWorst } from './worst.ts';

const PARTS = {
  dice: compareDice,
  check: compareChecks,
  games: compareGames,
  routes: timeRoutes,
  servers: manyServers,
  migration: timeMigration,
  parsers: timeParsers,
  worst: timeWorst,
};
/** The parts that do not need every database. */
const DATABASES = { dice: [], games: [NEW], parsers: [], worst: [FULLEST] };
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!asked.every((name) => name in PARTS)) throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of asked) {
  // Built before any bot starts, since building blocks the stand-in.
  for (const database of DATABASES[name] ?? [NEW, LARGE, FULLEST]) currentVersionOf(database);
  removeCopies();
  await PARTS[name]();
}
removeCopies();
