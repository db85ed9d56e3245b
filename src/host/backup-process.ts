import { constants, setPriority } from 'node:os';
import { writeBackup } from '../store/backup.ts';

// The program that makes a daily backup. It loads nothing of the bot, so that it needs little memory.

const [databasePath, file, partial] = process.argv.slice(2) as [string, string, string];
try {
  setPriority(constants.priority.PRIORITY_LOW);
  writeBackup(databasePath, file, partial);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
