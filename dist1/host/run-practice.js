import { dirname, join } from 'node:path';
import { Fatal } from '../discord/login.js';
import { openPracticeTable, PRACTICE_DATABASE } from '../practice/table.js';
import { runUntilStopped } from './lifetime.js';
import { whileLocked } from './lock.js';
import { createLog } from './settings.js';
export async function runPractice(settings, fresh) {
    const folder = join(dirname(settings.DATABASE_PATH), 'practice');
    await whileLocked(join(folder, PRACTICE_DATABASE), () => serve(folder, fresh, settings));
}
async function serve(folder, fresh, { LOG_LEVEL, PORT = 4747 }) {
    const log = createLog(LOG_LEVEL === 'info' ? 'warn' : LOG_LEVEL);
    const table = await openPracticeTable({ folder, fresh, port: PORT, log }).catch((error) => {
        throw error.code === 'EADDRINUSE'
            ? new Fatal(`Port ${PORT} is in use, perhaps by another practice table. Set PORT to a free one.`)
            : error;
    });
    const announce = async () => {
        console.log(`The practice table is open at ${table.url}`);
        console.log('To go live on Discord, put your bot token in .env as DISCORD_TOKEN=... and start again.');
    };
    await runUntilStopped(announce, table.close);
}
