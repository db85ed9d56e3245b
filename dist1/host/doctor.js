import { OAuth2Scopes } from 'discord.js';
import { Api } from '../discord/api.js';
import { APPLICATION, askApplication, requireSameApplication } from '../discord/application.js';
import { Clients } from '../discord/clients.js';
import { askGateway, Fatal } from '../discord/login.js';
import { areOurs, definitions, listCommands } from '../discord/registration.js';
import { inspect, versionOf } from '../store/database.js';
import { sampleMessages, trySample } from './samples.js';
import { requireToken } from './settings.js';
/** Something that works, but not as well as it could. */
class Advice extends Error {
}
/** Checks the database, the token and the application, and with `channelId` each kind of message. It uses up no login. */
export async function doctor(settings, channelId) {
    if (channelId !== undefined && !/^\d{15,20}$/.test(channelId)) {
        throw new Fatal("--channel takes a channel's id. Turn on Developer Mode in Discord, and choose Copy Channel ID.");
    }
    const { DATABASE_PATH: path } = settings;
    const clients = new Clients(settings.DISCORD_TOKEN ?? '', settings.DISCORD_API_URL);
    const rest = clients.asBot;
    const isDatabaseWell = await check('Database', () => checkDatabase(path));
    const isTokenGood = await check('Token', async () => {
        requireToken(settings);
        const { shards, session_start_limit: logins } = await askGateway(rest);
        requireSameApplication(isDatabaseWell ? ownerOf(path) : undefined, await askApplication(rest));
        return `accepted; ${logins.remaining} of ${logins.total} logins left today; shards: ${shards}`;
    });
    const results = [isDatabaseWell, isTokenGood];
    if (isTokenGood) {
        const application = await askApplication(rest);
        results.push(await check('Commands', () => checkCommands(rest, application)), await check('Install', () => checkInstall(application)), await check('Interactions', () => checkEndpoint(application)));
    }
    if (isTokenGood && channelId) {
        const api = new Api(clients);
        for (const [name, message] of sampleMessages())
            results.push(await check(name, () => trySample(api, channelId, message)));
    }
    if (results.includes(false))
        throw new Fatal('Something needs attention; see above.');
}
async function check(name, examine) {
    try {
        console.log(`ok    ${name}: ${await examine()}`);
        return true;
    }
    catch (error) {
        const isAdvice = error instanceof Advice;
        console.log(`${isAdvice ? 'warn' : 'FAIL'}  ${name}: ${error.message}`);
        return isAdvice;
    }
}
const ownerOf = (path) => inspect(path, (sqlite) => sqlite.prepare('select value from settings where key = ?').pluck().get(APPLICATION));
function checkDatabase(path) {
    return inspect(path, (sqlite) => {
        const { applied, known } = versionOf(sqlite);
        const verdict = sqlite.pragma('integrity_check', { simple: true });
        const orphans = sqlite.pragma('foreign_key_check');
        if (verdict !== 'ok' || orphans.length > 0)
            throw new Error(`${path} is damaged. Restore a backup.`);
        return `${path} is sound, at version ${applied}${applied < known ? `; the next start copies it and migrates it to ${known}` : ''}`;
    });
}
async function checkCommands(rest, { id }) {
    if (areOurs(await listCommands(rest, id)))
        return `all ${definitions().length} are registered`;
    throw new Error("Discord's list differs from this version's. Start once with: tableside bot --register");
}
function checkInstall({ integration_types_config: installs }) {
    const [guild, user] = [installs?.[0], installs?.[1]];
    if (!guild || !user)
        throw new Error('Under Installation in the Developer Portal, tick both User Install and Guild Install.');
    const scopes = guild.oauth2_install_params?.scopes;
    if (!scopes || scopes.includes(OAuth2Scopes.Bot))
        return 'servers get the bot along with its commands';
    throw new Advice("The Add App button gives a server the commands without the bot, which then can't post secret rolls there. Under Installation > Default Install Settings > Guild Install, add the scope bot, or hand out only the invite link.");
}
function checkEndpoint({ interactions_endpoint_url: url }) {
    if (!url)
        return 'they come through the gateway';
    throw new Error('They go to an Interactions Endpoint URL, and never reach the bot. Clear it under General Information in the Developer Portal.');
}
