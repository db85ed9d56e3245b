import Sqlite from 'better-sqlite3';
import {
  ActionRowBuilder,
  ButtonBuilder,
  ButtonStyle,
  Client,
  EmbedBuilder,
  Events,
  GatewayIntentBits,
} from 'discord.js';
import { and, desc, eq } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { cryptoDice, evaluate, print } from '../../.bench/release/dist/dice/index.js';
import { gameById } from '../../.bench/release/dist/rules/games.js';
import { bandsFor, judge } from '../../.bench/release/dist/rules/outcomes.js';
import { planRoll } from '../../.bench/release/dist/rules/plan.js';
import { channels, characters, difficulties, rolls, tables } from '../../.bench/release/dist/store/schema.js';

// /check the usual way: interactionCreate, builders, queries built on each call, and a commit for each roll. It has
// the rules, schema and durability of 0.1.0, but keeps no receipts and looks for no open request.

const sqlite = new Sqlite(process.env.DATABASE_PATH);
for (const pragma of ['journal_mode=WAL', 'synchronous=FULL', 'foreign_keys=ON']) sqlite.pragma(pragma);
const db = drizzle(sqlite, { casing: 'snake_case' });

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });

client.on(Events.InteractionCreate, async (interaction) => {
  if (!interaction.isChatInputCommand() || interaction.commandName !== 'check') return;
  const { channelId, user } = interaction;
  const { tables: table } = db
    .select()
    .from(channels)
    .innerJoin(tables, eq(tables.id, channels.tableId))
    .where(eq(channels.id, channelId))
    .get();
  const character = db
    .select()
    .from(characters)
    .where(and(eq(characters.ownerId, user.id), eq(characters.tableId, table.id)))
    .orderBy(desc(characters.recency))
    .get();
  const difficulty = db.select().from(difficulties).where(eq(difficulties.channelId, channelId)).get();

  const book = { game: gameById(table.system), houseRules: table.houseRules, homebrew: table.homebrew };
  const skill = book.game.skills(book).find(interaction.options.getString('skill', true));
  const plan = planRoll(book, character.sheet, skill, { bonus: interaction.options.getNumber('bonus') ?? 0 });
  const rolled = evaluate(plan.expression, cryptoDice);
  const outcome = difficulty && judge(rolled.total, difficulty.rating, bandsFor(book, difficulty.rating));
  const flags = { revealed: false, voided: false, applied: false, shared: false };
  const roller = { tableId: table.id, userId: user.id, characterId: character.id, name: character.name };
  const { lastInsertRowid } = db
    .insert(rolls)
    .values({ ...roller, ...flags, at: Date.now(), visibility: 'public', detail: { era: 0, plan, rolled, outcome } })
    .run();

  const faces = rolled.pools.flatMap(({ dice }) => dice.map(({ face }) => face)).join(', ');
  const embed = new EmbedBuilder()
    .setTitle(outcome?.name ?? plan.label)
    .setDescription([faces, ...plan.modifiers.map(({ name, value }) => `${name} ${value}`), ...plan.notes].join('\n'))
    .setColor(0x7289da);
  const button = new ButtonBuilder()
    .setCustomId(`void:${lastInsertRowid}`)
    .setLabel('Void')
    .setStyle(ButtonStyle.Secondary);
  const content = `${character.name} · ${plan.label}: ${print(plan.expression)} = **${rolled.total}**`;
  await interaction.reply({ content, embeds: [embed], components: [new ActionRowBuilder().addComponents(button)] });
});

client.once(Events.ClientReady, () => console.log('The usual bot is running'));
await client.login(process.env.DISCORD_TOKEN);
