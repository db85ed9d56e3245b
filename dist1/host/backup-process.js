import { constants, setPriority } from 'node:os';
import { writeBackup } from '../store/backup.js';
// The program that makes a daily backup. It loads nothing of the bot, so that it needs little memory.
const [databasePath, file, partial] = process.argv.slice(2);
try {
    setPriority(constants.priority.PRIORITY_LOW);
    writeBackup(databasePath, file, partial);
}
catch (error) {
    console.error(error.message);
    process.exitCode = 1;
}
