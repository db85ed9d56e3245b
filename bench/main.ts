import { cpus } from 'node:os';
import { compareChecks } from './check.ts';
import { FULLEST, LARGE, NEW, originalOf, removeCopies } from './databases.ts';
import { compareDice } from './dice.ts';
import { timeRoutes } from './routes.ts';
import { manyServers } from './servers.ts';

const PARTS = { dice: compareDice, check: compareChecks, routes: timeRoutes, servers: manyServers };
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!asked.every((name) => name in PARTS)) throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of asked) {
  // Built before any bot starts, since building blocks the stand-in.
  if (name !== 'dice') for (const database of [NEW, LARGE, FULLEST]) originalOf(database);
  removeCopies();
  await PARTS[name]();
}
removeCopies();
