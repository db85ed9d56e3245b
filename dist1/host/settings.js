import { config } from 'dotenv';
import { pino } from 'pino';
import { z } from 'zod';
import { Fatal } from '../discord/login.js';
const LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'];
const PORT_RULE = 'must be a port from 0 to 65535';
const schema = z.object({
    DISCORD_TOKEN: z
        .string()
        .transform((token) => token.replace(/^Bot\s+/i, ''))
        .pipe(z.string().regex(/^[!-~]+$/, 'must be the token alone, with no spaces in it'))
        .optional(),
    DISCORD_API_URL: z
        .url({ protocol: /^https?$/, error: 'must look like http://127.0.0.1:8080/api' })
        .transform((url) => url.replace(/(\/v\d+)?\/*$/, ''))
        .optional(),
    DATABASE_PATH: z.string().default('data/tableside.db'),
    BACKUP_PATH: z.string().optional(),
    LOG_LEVEL: z
        .string()
        .toLowerCase()
        .pipe(z.enum(LEVELS, `must be one of ${LEVELS.join(', ')}`))
        .default('info'),
    PORT: z.coerce.number(PORT_RULE).int(PORT_RULE).min(0, PORT_RULE).max(65535, PORT_RULE).optional(),
});
/** From the environment, then from `.env`. A blank value counts as unset. */
export function readSettings() {
    config({ quiet: true });
    const given = Object.fromEntries(Object.keys(schema.shape).map((name) => [name, process.env[name]?.trim() || undefined]));
    const result = schema.safeParse(given);
    if (!result.success) {
        throw new Fatal(result.error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join('\n'));
    }
    return result.data;
}
export function requireToken({ DISCORD_TOKEN }) {
    if (DISCORD_TOKEN)
        return DISCORD_TOKEN;
    throw new Fatal('DISCORD_TOKEN is not set. Put your bot token in .env, or try the bot without one: tableside practice');
}
export function createLog(level) {
    const output = pino.destination({ sync: true, maxLength: 1 << 20 });
    // A full disk must not take the bot down along with its log.
    output.on('error', () => { });
    return pino({ level, base: undefined, timestamp: pino.stdTimeFunctions.isoTime }, output);
}
