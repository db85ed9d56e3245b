import { statSync } from 'node:fs';
import { openDatabase } from '../dist/store/database.js';
import { copyOf, version1Of } from './databases.ts';
import { printTable } from './report.ts';
import { LARGE } from './world.ts';

export function timeMigration() {
  const path = copyOf(version1Of(LARGE));
  const megabytes = () => statSync(path).size / 2 ** 20;
  const [before, started] = [megabytes(), performance.now()];
  openDatabase(path).close();
  printTable(
    'Opening the large version 1 database',
    ['Seconds, with its safety copy', 'MB before', 'MB after'],
    [[(performance.now() - started) / 1000, before, megabytes()]],
  );
}
