import { z } from 'zod';
import { commandGroups } from '../src/commands/index.ts';
import { definitionSchema } from '../src/games/from-file/definition.ts';
import { codedGames } from '../src/games/registry.ts';
import { houseRulesOf } from '../src/rules/house-rules.ts';
import { CODE_MARK } from '../src/text/prose.ts';
import { FIGHT_RULINGS, SHEET_TEXT_RULES } from '../src/views/help/topics.ts';

const NOTICE = '<!-- Written by `npm run docs` from the definitions in src. Edit those, not this page. -->';

const markdown = (prose) => prose.replaceAll(CODE_MARK, '`');
const bullets = (rows) => rows.map((row) => `- ${markdown(row)}`).join('\n');
const table = (columns, rows) =>
  [columns, columns.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
const page = (...blocks) => `${[NOTICE, ...blocks.flat(2)].join('\n\n')}\n`;

function takes({ type, choices, min, max, suggest }) {
  if (choices) return choices.map(({ name }) => name.split(':')[0]).join(', ');
  if (min !== undefined) return `${min.toLocaleString('en-US')} to ${max.toLocaleString('en-US')}`;
  return { text: suggest ? 'text, suggested' : 'text', boolean: 'True or False', user: 'a person', file: 'a file' }[
    type
  ];
}

function commandSection({ name, description, options = {} }, { anywhere }) {
  const rows = Object.entries(options).map(([key, option]) => [
    `\`${key}\`${option.required ? ' (required)' : ''}`,
    takes(option),
    option.description,
  ]);
  return [
    `## /${name}`,
    `${description}.${anywhere ? ' Works in DMs and as a user-installed app too.' : ''}`,
    ...(rows.length > 0 ? [table(['Option', 'Takes', 'Meaning'], rows)] : []),
  ];
}

const commandsPage = () =>
  page(
    '# Commands',
    'Where text is suggested you can also type it, in any letter case or as a unique prefix. A refusal is private, and changes nothing.',
    commandGroups.map((group) => group.commands.flatMap((command) => commandSection(command, group))),
  );

function gameSection(game) {
  const { source, rules, rulings, uncertain, example, entries } = game.guide;
  const houseRules = houseRulesOf(game).map(({ name, usual, suggestions, description }) => [
    `\`${name}\``,
    usual,
    suggestions.filter((each) => each !== usual)[0],
    description,
  ]);
  return [
    [`## ${game.name}`, `The game is its authors' own, and is published at ${source}.`, bullets(rules)],
    ['### Our rulings', bullets(rulings)],
    ['### House rules', table(['`/table rule`', 'Default', 'Example', 'Meaning'], houseRules)],
    ['### What is uncertain', bullets(uncertain)],
    ['### Sheet text', `    ${example}`, bullets(entries)],
  ].flat();
}

const rulesPage = () =>
  page(
    '# The rules',
    "Tableside is unofficial. It follows each game's skills page first, then our rulings where that page is silent, then names and numbers from other pages and editions. `/help` shows the same text.",
    '## Sheet text in any game',
    bullets(SHEET_TEXT_RULES),
    '## Fights in every game',
    bullets(FIGHT_RULINGS),
    codedGames.all.map(gameSection),
  );

const gameSchema = () => ({ title: 'A Tableside game', ...z.toJSONSchema(definitionSchema, { io: 'input' }) });

export const generatedDocs = () => ({
  'docs/commands.md': commandsPage(),
  'docs/rules.md': rulesPage(),
  'games/game.schema.json': `${JSON.stringify(gameSchema(), null, 2)}\n`,
});
