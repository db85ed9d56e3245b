import { dirname, join } from 'node:path';
import { Fatal } from '../discord/login.ts';
import { openPracticeTable, PRACTICE_DATABASE } from '../practice/table.ts';
import { runUntilStopped } from './lifetime.ts';
import { whileLocked } from './lock.ts';
import { createLog, type Settings } from './settings.ts';

export async function runPractice(settings: Settings, fresh: boolean): Promise<void> {
  const folder = join(dirname(settings.DATABASE_PATH), 'practice');
  await whileLocked(join(folder, PRACTICE_DATABASE), () => serve(folder, fresh, settings));
}

async function serve(folder: string, fresh: boolean, { LOG_LEVEL, PORT = 4747 }: Settings): Promise<void> {
  const log = createLog(LOG_LEVEL === 'info' ? 'warn' : LOG_LEVEL);
  const table = await openPracticeTable({ folder, fresh, port: PORT, log }).catch((error) => {
    throw error.code === 'EADDRINUSE'
      ? new Fatal(`Port ${PORT} is in use, perhaps by another practice table. Set PORT to a free one.`)
      : error;
  });
  const announce = async (): Promise<void> => {
    console.log(`The practice table is open at ${table.url}`);
    console.log('To go live on Discord, put your bot token in .env as DISCORD_TOKEN=... and start again.');
  };
  await runUntilStopped(announce, table.close);
}
