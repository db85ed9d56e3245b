import { Routes } from 'discord.js';
import { Fatal } from './login.js';
/** The setting that holds the id of the application that a database belongs to. */
export const APPLICATION = 'application';
export const askApplication = async (rest) => (await rest.get(Routes.currentApplication()));
/** To another application every server would seem to have removed the bot, and its tables would be deleted. */
export function requireSameApplication(ownerId, { id }) {
    if (ownerId === undefined || ownerId === id)
        return;
    throw new Fatal(`This database belongs to application ${ownerId}, and DISCORD_TOKEN is for ${id}. Check the token and DATABASE_PATH. To move the database to this application for good, start once with: tableside bot --adopt`);
}
