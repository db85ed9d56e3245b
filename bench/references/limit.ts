import { Clients } from '../../src/discord/clients.ts';
import { Gateway } from '../../src/discord/gateway.ts';

// The limit: a bot that does nothing, on Tableside's own transport.

const clients = new Clients(process.env.DISCORD_TOKEN, process.env.DISCORD_API_URL);
const answer = { type: 4, data: { content: '= **0**' } };

const gateway = new Gateway(process.env.DISCORD_TOKEN, clients.asBot, console, ({ t, d }) => {
  if (t === 'INTERACTION_CREATE') clients.answer(`/interactions/${d.id}/${d.token}/callback`, '', answer);
});
await gateway.connect();
console.log('The limit is running');
