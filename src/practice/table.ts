import { existsSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { Bot, type BotOptions } from '../discord/bot.ts';
import { StandIn } from '../standin/standin.ts';
import { openDatabase } from '../store/database.ts';
import { createPrivateFile, followLinks, removeDatabase } from '../store/files.ts';
import { openArchive, removeArchive } from './archive.ts';
import { PracticeChannel } from './channel.ts';
import { GUILD_ID, setScene } from './samples.ts';
import { servePractice } from './server.ts';

export type PracticeOptions = Pick<BotOptions, 'log' | 'dice'> &
  Readonly<{ folder: string; port: number; fresh?: boolean }>;
type PracticeTable = Readonly<{ url: string; standIn: StandIn; close(): Promise<void> }>;

export const PRACTICE_DATABASE = 'practice.db';

/** The real bot on a stand-in, behind a local page. Its game and its channels are kept in `folder` between runs. */
export async function openPracticeTable({ folder, port, fresh, ...options }: PracticeOptions): Promise<PracticeTable> {
  const databasePath = join(folder, PRACTICE_DATABASE);
  const standIn = await new StandIn({ memory: 1000, keepsMessages: true }).start();
  standIn.guildIds.add(GUILD_ID);
  const channel = new PracticeChannel(standIn);

  // This file outlasts a kill that leaves the scene half set, so the next start begins again.
  const unfinished = join(folder, 'unfinished');
  const isNew = fresh || !existsSync(databasePath) || existsSync(unfinished);
  if (isNew) {
    createPrivateFile(unfinished);
    removeDatabase(followLinks(databasePath));
    removeArchive(folder);
  }
  const sqlite = openDatabase(databasePath);
  // Before the bot starts, since it may owe an edit to one of these messages.
  const archive = openArchive(folder, standIn, options.log);
  const bot = new Bot({ ...options, sqlite, token: standIn.token, apiUrl: standIn.apiUrl, register: true });
  await bot.start();
  if (isNew) await setScene(standIn);
  rmSync(unfinished, { force: true });
  const stop = async (): Promise<void> => {
    await bot.stop();
    sqlite.close();
    await standIn.stop();
    archive.close();
  };

  // Last, so that a page left open never reaches a table that is half set.
  const server = await servePractice(channel, port).catch(async (error) => {
    await stop();
    throw error;
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    standIn,
    close() {
      server.close().closeAllConnections();
      return stop();
    },
  };
}
