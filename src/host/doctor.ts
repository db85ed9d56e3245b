import { type APIApplication, type APIApplicationCommand, REST, Routes } from 'discord.js';
import { askGateway, Fatal } from '../discord/login.ts';
import { definitions } from '../discord/registration.ts';
import { inspect, versionOf } from '../store/database.ts';
import { requireToken, type Settings } from './settings.ts';

/** Checks the database, the token and the registration. It changes nothing, and uses up no login. */
export async function doctor(settings: Settings): Promise<void> {
  const rest = new REST(settings.DISCORD_API_URL ? { api: settings.DISCORD_API_URL } : {});
  const isDatabaseWell = await check('Database', () => checkDatabase(settings.DATABASE_PATH));
  const isTokenGood = await check('Token', async () => {
    const { shards, session_start_limit: logins } = await askGateway(rest.setToken(requireToken(settings)));
    return `accepted; ${logins.remaining} of ${logins.total} logins left today; shards: ${shards}`;
  });
  const areCommandsCurrent = isTokenGood && (await check('Commands', () => checkCommands(rest)));
  if (!isDatabaseWell || !areCommandsCurrent) throw new Fatal('Something needs attention; see above.');
}

async function check(name: string, examine: () => string | Promise<string>): Promise<boolean> {
  try {
    console.log(`ok    ${name}: ${await examine()}`);
    return true;
  } catch (error) {
    console.log(`FAIL  ${name}: ${(error as Error).message}`);
    return false;
  }
}

function checkDatabase(path: string): string {
  return inspect(path, (sqlite) => {
    const { applied, known } = versionOf(sqlite);
    const verdict = sqlite.pragma('integrity_check', { simple: true });
    const orphans = sqlite.pragma('foreign_key_check') as unknown[];
    if (verdict !== 'ok' || orphans.length > 0) throw new Error(`${path} is damaged. Restore a backup.`);
    return `${path} is sound, at version ${applied}${applied < known ? `; the next start copies it and migrates it to ${known}` : ''}`;
  });
}

async function checkCommands(rest: REST): Promise<string> {
  const { id } = (await rest.get(Routes.currentApplication())) as APIApplication;
  const registered = (await rest.get(Routes.applicationCommands(id))) as APIApplicationCommand[];
  const wanted = definitions();
  if (outline(registered) === outline(wanted)) return `all ${wanted.length} are registered`;
  throw new Error("Discord's list differs from this version's. Start once with: tableside bot --register");
}

type Node = Readonly<{ name: string; description: string; options?: readonly Node[] }>;

/** Discord adds ids and defaults to what it is sent, so only names, descriptions and nesting are compared. */
const outline = (nodes: readonly Node[] = []): string =>
  nodes
    .map(({ name, description, options }) => `${name} ${description} (${outline(options)})`)
    .sort()
    .join();
