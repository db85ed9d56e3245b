import Sqlite from 'better-sqlite3';
import { Fatal } from '../discord/login.js';
const MISSING = `SQLite's binary is missing, or was built for another version of Node. npm 12 leaves it out unless it is allowed to run better-sqlite3's install script. To get it:

  in a checkout        npm ci
  in a global install  npm rebuild --global --allow-scripts=better-sqlite3 better-sqlite3
  in another project   npm pkg set --json allowScripts.better-sqlite3=true && npm rebuild better-sqlite3

On Node 20 that compiles it, which needs Python, make and a C++ compiler.`;
export function requireSqliteBinary() {
    try {
        new Sqlite(':memory:').close();
    }
    catch {
        throw new Fatal(MISSING);
    }
}
