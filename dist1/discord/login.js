import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, GatewayCloseCodes, Routes } from 'discord.js';
/** A reason to stop that the host can act on. It is shown as it is, without a stack. */
export class Fatal extends Error {
}
const REJECTED_TOKEN = 'Discord rejected the token. Reset it under Bot in the Developer Portal, and put the new one in DISCORD_TOKEN.';
export function closeReason(code) {
    if (code === GatewayCloseCodes.AuthenticationFailed)
        return `${REJECTED_TOKEN} (Close code ${code}.)`;
    return `Discord closed the connection for good, with code ${code} (${GatewayCloseCodes[code] ?? 'unknown'}).`;
}
export async function askGateway(rest) {
    try {
        return (await rest.get(Routes.gatewayBot()));
    }
    catch (error) {
        if (error instanceof DiscordAPIError && error.status === 401)
            throw new Fatal(REJECTED_TOKEN);
        throw new Fatal(`Could not reach Discord (${error.message}). Check the network, and DISCORD_API_URL if it is set.`);
    }
}
/**
 * Discord resets the token of a bot that uses up its daily logins. Once half are gone, starts are spread over the rest
 * of the day, and the last tenth is kept for reconnecting. Discord keeps the count, so this holds through any crash.
 */
export function loginDelay({ shards, session_start_limit: { total, remaining, reset_after }, }) {
    if (remaining - shards >= total / 2)
        return 0;
    const startsLeft = Math.floor((remaining - total / 10) / shards);
    return Math.ceil(reset_after / Math.max(1, startsLeft));
}
export async function waitForLogin(rest, log, signal) {
    const gateway = await askGateway(rest);
    const delay = loginDelay(gateway);
    if (delay === 0)
        return;
    log.warn({ remaining: gateway.session_start_limit.remaining, seconds: Math.ceil(delay / 1000) }, "Many of today's logins are used, as in a crash loop. Waiting before the next");
    await sleep(delay, undefined, { signal });
}
