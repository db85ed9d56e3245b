import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Bot } from '../discord/bot.js';
import { StandIn } from '../standin/standin.js';
import { openDatabase } from '../store/database.js';
import { createPrivateFile, followLinks, removeDatabase } from '../store/files.js';
import { openArchive, removeArchive } from './archive.js';
import { PracticeChannel } from './channel.js';
import { GUILD_ID, setScene } from './samples.js';
import { servePractice } from './server.js';
export const PRACTICE_DATABASE = 'practice.db';
/** The real bot on a stand-in, behind a local page. Its game and its channels are kept in `folder` between runs. */
export async function openPracticeTable({ folder, port, fresh, ...options }) {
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
    if (isNew)
        await setScene(standIn);
    rmSync(unfinished, { force: true });
    const stop = async () => {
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
        url: `http://127.0.0.1:${server.address().port}/`,
        standIn,
        close() {
            server.close().closeAllConnections();
            return stop();
        },
    };
}
