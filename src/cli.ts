#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Fatal } from './discord/login.ts';
import { backup } from './host/backup.ts';
import { doctor } from './host/doctor.ts';
import { restore } from './host/restore.ts';
import { runBot } from './host/run-bot.ts';
import { readSettings } from './host/settings.ts';
import { requireSqliteBinary } from './host/sqlite-binary.ts';

const USAGE = `Tableside: an unofficial Discord bot for Iron & Aether, Essence and Energy, and any game that a file describes.

  tableside                     The bot if DISCORD_TOKEN is set, otherwise the practice table
  tableside bot [--register]    The bot; --register sends its commands to Discord even if unchanged
                [--adopt]       Moves the database to this token's application
  tableside practice [--fresh]  A local page to try the bot on; --fresh starts its game over
  tableside backup FILE         A consistent copy of the database, even while the bot runs
  tableside restore FILE        Puts a backup in the database's place, once the bot is stopped
  tableside doctor              A check of the database, the token and the application's settings
                [--channel ID]  Also posts, edits and deletes each kind of message there
  tableside check-game FILE     The mistakes in a game's file, or else its odds

Settings, from the environment or .env: DISCORD_TOKEN, DATABASE_PATH, BACKUP_PATH, DISCORD_API_URL, LOG_LEVEL, PORT`;

async function main(): Promise<void> {
  const on = { type: 'boolean', default: false } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      register: on,
      adopt: on,
      channel: { type: 'string' },
      fresh: on,
      version: on,
      help: { ...on, short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  if (values.version) {
    return console.log(JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version);
  }

  // Two commands are loaded only when they are asked for, so that a live bot carries no stand-in and no file readers.
  if (positionals[0] === 'check-game') return (await import('./host/check-game.ts')).checkGameFile(positionals[1]);

  requireSqliteBinary();
  const settings = readSettings();
  const [command = settings.DISCORD_TOKEN ? 'bot' : 'practice', file] = positionals;
  switch (command) {
    case 'bot':
      return runBot(settings, values);
    case 'practice':
      return (await import('./host/run-practice.ts')).runPractice(settings, values.fresh);
    case 'backup':
      return backup(settings, file);
    case 'restore':
      return restore(settings, file);
    case 'doctor':
      return doctor(settings, values.channel);
    default:
      throw new Fatal(`There is no command called "${command}".\n\n${USAGE}`);
  }
}

main().then(
  () => process.exit(0),
  (error: Error) => {
    console.error(error instanceof Fatal ? error.message : `Tableside stopped: ${error.message}`);
    process.exit(1);
  },
);
