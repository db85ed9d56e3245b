import { setFlagsFromString } from 'node:v8';
import { Bot, type BotOptions } from '../discord/bot.ts';
import { openDatabase } from '../store/database.ts';
import { runUntilStopped } from './lifetime.ts';
import { createLog, requireToken, type Settings } from './settings.ts';

export async function runBot(
  settings: Settings,
  { register, adopt }: Pick<BotOptions, 'register' | 'adopt'>,
): Promise<void> {
  // V8 would let garbage grow to four times the live heap before collecting it, which suits a desktop, not a small host.
  setFlagsFromString('--heap-growing-percent=70');
  const token = requireToken(settings);
  const sqlite = openDatabase(settings.DATABASE_PATH);
  const bot = new Bot({
    token,
    sqlite,
    register,
    adopt,
    log: createLog(settings.LOG_LEVEL),
    apiUrl: settings.DISCORD_API_URL,
  });
  const run = async (): Promise<void> => {
    console.log(`Tableside is running. Add it to a server: ${await bot.start()}`);
    await bot.failed;
  };
  await runUntilStopped(run, () => bot.stop()).finally(() => sqlite.close());
}
