import { setFlagsFromString } from 'node:v8';
import { Bot, type BotOptions } from '../discord/bot.ts';
import { openDatabase } from '../store/database.ts';
import { backUpDaily } from './daily-backups.ts';
import { runUntilStopped } from './lifetime.ts';
import { whileLocked } from './lock.ts';
import { createLog, requireToken, type Settings } from './settings.ts';

const V8_FLAGS = [
  // Garbage would grow to four times the live heap before it is collected, which suits a desktop, not a small host.
  '--heap-growing-percent=20',
  // Little of the young heap is ever alive, and handing it out to other threads costs more than collecting it.
  '--no-parallel-scavenge',
  // A command passes through many small functions, more than V8 would inline.
  '--max-inlined-bytecode-size=1000',
  '--max-inlined-bytecode-size-cumulative=3000',
];

export async function runBot(
  settings: Settings,
  { register, adopt }: Pick<BotOptions, 'register' | 'adopt'>,
): Promise<void> {
  for (const flag of V8_FLAGS) setFlagsFromString(flag);

  const token = requireToken(settings);
  await whileLocked(settings.DATABASE_PATH, async () => {
    const sqlite = openDatabase(settings.DATABASE_PATH, undefined, (line) => console.error(line));
    const log = createLog(settings.LOG_LEVEL);
    const bot = new Bot({ token, sqlite, register, adopt, log, apiUrl: settings.DISCORD_API_URL });
    const stopping = new AbortController();
    let backups: Promise<void> | undefined;
    const run = async (): Promise<void> => {
      console.log(`Tableside is running. Add it to a server: ${await bot.start()}`);
      backups = backUpDaily(settings, log, stopping.signal);
      await bot.failed;
    };
    const stop = async (): Promise<void> => {
      stopping.abort();
      await Promise.all([bot.stop(), backups]);
    };
    await runUntilStopped(run, stop).finally(() => sqlite.close());
  });
}
