import { existsSync } from 'node:fs';
import { Fatal } from '../discord/login.js';
import { writeBackup } from '../store/backup.js';
export function backup({ DATABASE_PATH }, file) {
    if (!file)
        throw new Fatal('Say where to put the copy: tableside backup FILE');
    if (existsSync(file))
        throw new Fatal(`${file} already exists, and a backup never overwrites. Choose another name.`);
    writeBackup(DATABASE_PATH, file);
    console.log(`Copied ${DATABASE_PATH} to ${file}.`);
}
