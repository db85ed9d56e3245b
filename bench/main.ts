import { cpus } from 'node:os';
import { compareChecks } from './check.ts';
import { currentVersionOf, removeCopies } from './databases.ts';
import { compareDice } from './dice.ts';
import { timeMigration } from './migration.ts';
import { timeRoutes } from './routes.ts';
import { manyServers } from './servers.ts';
import { FULLEST, LARGE, NEW } from './world.ts';

const PARTS = {
  dice: compareDice,
  check: compareChecks,
  routes: timeRoutes,
  servers: manyServers,
  migration: timeMigration,
};
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!asked.every((name) => name in PARTS)) throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of asked) {
  // Built before any bot starts, since building blocks the stand-in.
  if (name !== 'dice') for (const database of [NEW, LARGE, FULLEST]) currentVersionOf(database);
  removeCopies();
  await PARTS[name]();
}
removeCopies();
