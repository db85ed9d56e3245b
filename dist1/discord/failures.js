import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
export const failedWith = (error, ...codes) => error instanceof DiscordAPIError && codes.includes(error.code);
export const isBlockedByAutoMod = (error) => failedWith(error, RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration);
/** A 5xx, a timeout or a broken connection. Anything else is Discord's answer, and would be the same again. */
export const mayPass = (error) => !(error instanceof DiscordAPIError);
/** In milliseconds. Together they leave half of an interaction's three seconds for the requests. */
const PAUSES = [100, 200, 400, 800];
export function withBackOff(request, tries = 0) {
    return request().catch(async (error) => {
        const pause = PAUSES[tries];
        if (!pause || !mayPass(error))
            throw error;
        await sleep(pause);
        return withBackOff(request, tries + 1);
    });
}
