import { setFlagsFromString } from 'node:v8';
import { Bot } from '../discord/bot.js';
import { openDatabase } from '../store/database.js';
import { backUpDaily } from './daily-backups.js';
import { runUntilStopped } from './lifetime.js';
import { whileLocked } from './lock.js';
import { createLog, requireToken } from './settings.js';
export async function runBot(settings, { register, adopt }) {
    // V8 would let garbage grow to four times the live heap before collecting it, which suits a desktop, not a small host.
    setFlagsFromString('--heap-growing-percent=40');
    const token = requireToken(settings);
    await whileLocked(settings.DATABASE_PATH, async () => {
        const sqlite = openDatabase(settings.DATABASE_PATH, undefined, (line) => console.error(line));
        const log = createLog(settings.LOG_LEVEL);
        const bot = new Bot({ token, sqlite, register, adopt, log, apiUrl: settings.DISCORD_API_URL });
        const stopping = new AbortController();
        let backups;
        const run = async () => {
            console.log(`Tableside is running. Add it to a server: ${await bot.start()}`);
            backups = backUpDaily(settings, log, stopping.signal);
            await bot.failed;
        };
        const stop = async () => {
            stopping.abort();
            await Promise.all([bot.stop(), backups]);
        };
        await runUntilStopped(run, stop).finally(() => sqlite.close());
    });
}
