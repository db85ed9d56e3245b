import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Fatal } from '../discord/login.ts';
import { openPracticeTable, PRACTICE_FILES } from '../practice/table.ts';
import { runUntilStopped } from './lifetime.ts';
import { createLog, type Settings } from './settings.ts';

export async function runPractice({ DATABASE_PATH, LOG_LEVEL, PORT = 4747 }: Settings, fresh: boolean): Promise<void> {
  const folder = join(dirname(DATABASE_PATH), 'practice');
  const { database, messages } = PRACTICE_FILES;
  if (fresh) {
    for (const file of [database, `${database}-wal`, `${database}-shm`, messages]) {
      rmSync(join(folder, file), { force: true });
    }
  }

  const log = createLog(LOG_LEVEL === 'info' ? 'warn' : LOG_LEVEL);
  const table = await openPracticeTable({ folder, port: PORT, log }).catch((error) => {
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
