import { Client, Events, GatewayIntentBits } from 'discord.js';

// The least that a discord.js bot can do: answer.
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isChatInputCommand()) await interaction.reply('= **0**');
});
client.once(Events.ClientReady, () => console.log('The empty bot is running'));
await client.login(process.env.DISCORD_TOKEN);
