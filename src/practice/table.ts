import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { Bot, type BotOptions } from '../discord/bot.ts';
import type { Posted } from '../standin/messages.ts';
import { StandIn } from '../standin/standin.ts';
import { openDatabase } from '../store/database.ts';
import { PracticeChannel } from './channel.ts';
import { GUILD_ID, setScene } from './samples.ts';
import { servePractice } from './server.ts';

export type PracticeOptions = Pick<BotOptions, 'log' | 'dice'> & Readonly<{ folder: string; port: number }>;

export const PRACTICE_FILES = { database: 'practice.db', messages: 'practice.messages' } as const;

/** The real bot on a stand-in, behind a local page. Its game and its channels are kept in `folder` between runs. */
export async function openPracticeTable({
  folder,
  port,
  ...options
}: PracticeOptions): Promise<{ url: string; close(): Promise<void> }> {
  const [databasePath, messagesPath] = [join(folder, PRACTICE_FILES.database), join(folder, PRACTICE_FILES.messages)];
  const standIn = await new StandIn({ memory: 1000 }).start();
  standIn.guildIds.add(GUILD_ID);
  const server = await servePractice(new PracticeChannel(standIn), port);

  const isNew = !existsSync(databasePath);
  const sqlite = openDatabase(databasePath);
  const bot = new Bot({ ...options, sqlite, token: standIn.token, apiUrl: standIn.apiUrl, register: true });
  await bot.start();
  if (isNew) await setScene(standIn);
  else if (existsSync(messagesPath)) {
    for (const message of deserialize(readFileSync(messagesPath)) as Posted[]) {
      standIn.messages.byId.set(message.id, message);
    }
  }

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await bot.stop();
      sqlite.close();
      writeFileSync(messagesPath, serialize([...standIn.messages.byId.values()]));
      await standIn.stop();
    },
  };
}
