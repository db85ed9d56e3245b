import { DiscordAPIError, HTTPError } from 'discord.js';
/** What is safe to log of an error. Discord's hold the interaction's token and the message; a parser's quote its input. */
export function describeError(error) {
    if (error instanceof DiscordAPIError)
        return { code: error.code, status: error.status, message: error.message };
    if (error instanceof HTTPError)
        return { status: error.status, message: error.message };
    if (!(error instanceof Error))
        return { message: 'Something that is not an error was thrown' };
    const stack = error.stack
        ?.split('\n')
        .filter((line) => line.startsWith('    at '))
        .slice(0, 8)
        .map((line) => line.trim());
    return {
        name: error.name,
        code: 'code' in error ? error.code : undefined,
        message: error instanceof SyntaxError ? undefined : error.message,
        stack,
    };
}
