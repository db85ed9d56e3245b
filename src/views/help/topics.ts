import { isFileGame } from '../../games/from-file/compile.ts';
import { LUCK_WINDOW } from '../../play/history/luck.ts';
import { KEPT_DAYS, UNUSED_DAYS } from '../../play/tables/expiry.ts';
import type { Game } from '../../rules/game.ts';
import { houseRulesOf } from '../../rules/house-rules.ts';
import { type Named, named } from '../../text/names.ts';
import { code, listOf } from '../../text/prose.ts';
import type { Block } from '../lists.ts';
import { plain, proseWithin } from '../text.ts';

/** Rows are Markdown. */
export type Topic = Named & Readonly<{ blocks: readonly Block[] }>;

const block = (title: string, ...rows: string[]): Block => ({ title, rows });
const topic = (names: Named, ...blocks: Block[]): Topic => ({ ...names, blocks });

const bullets = (title: string, rows: readonly string[]): Block => ({
  title,
  rows: rows.map((row) => `• ${proseWithin(row, 1000)}`),
});

export const FIGHT_RULINGS: readonly string[] = [
  'Damage meets its defence or save, and stops at 0. Resistance then halves it, vulnerability doubles it, both cancel, and immunity leaves nothing.',
  `Of several types on one roll, the first counts. A resistance with a qualifier, such as ${code('Resists physical (unless silver)')}, is shown and not counted.`,
  `${code('/damage')} without a type meets no defence or resistance. An attack without one meets the defence.`,
  "A request's damage counts as ranged, and a partial success halves it before any defence.",
  'Several targets share one roll, except where their conditions change the dice. An attack spends one shot, whatever the number of targets.',
  'Temporary Health is spent first and never healed, and a new grant replaces a smaller one.',
  "An effect with rounds ends after that many of its bearer's turns, with the fight, or with a rest.",
  'A condition that turns on sight or distance is named on the roll, and changes nothing. An effect with numbers is never a condition, whatever its name.',
  "A surprised side is passed over in round 1. A hidden NPC's turn shows as the GM's. Nothing limits a turn's attacks.",
  "An NPC at 0 Health is down. The bot never kills a player's character: when the saves are over, the GM chooses between dead and stable.",
  'Nobody rests in a fight, or while they have saves against dying to make.',
];

const GUIDES: readonly Topic[] = [
  topic(
    named('rolling', 'advantage', 'disadvantage', 'check', 'attack', 'effect', 'odds', 'history', 'contest'),
    block(
      'Rolling',
      '`/check skill:Stealth` rolls a skill, an ability or a save. Add `advantage`, `disadvantage`, `bonus` or `note` as needed.',
      "The GM's difficulty judges it. With none set, your own `dr` does.",
      '`/attack weapon:Flail` rolls an attack, and `/contest` rolls against another character.',
      '`/effect add name:Blessed bonus:2 on:checks` changes every such roll until you remove it.',
      `\`/odds skill:Stealth dr:16\` gives exact chances, and \`/history luck\` tests the last ${LUCK_WINDOW} rolls for fairness.`,
    ),
  ),
  topic(
    named('characters', 'character', 'advance', 'advancement', 'undo', 'track', 'level', 'build', 'item'),
    block(
      'Characters',
      '`/character build` makes one by tapping. `/character create` takes a sheet that you already have, as text.',
      '`/sheet` is where you play from: it rolls skills and attacks, and keeps Health, gear and notes.',
      '`/character set` changes entries, and `/character edit` opens the whole sheet in a form.',
      '`/character use` switches character or takes a seat at this table. `/character leave` gives the seat up.',
      '`/character import` reads a spreadsheet, a text file or what `/character export` wrote.',
    ),
    block(
      'Growing',
      '**Level up** and **Spend points** on your sheet go step by step. `/advance` does one step, typed.',
      '`/track name:Health change:-7` keeps count, and `/item` moves gear and money. `/undo` takes back your last change.',
    ),
  ),
  topic(
    named('dice', 'roll', 'notation', 'saved'),
    block(
      'Free dice, for /roll and /odds',
      '`2d6 + 3`, `d%`, `4dF`, with `+ - * /` and brackets. Division rounds down.',
      '`4d6kh3` keeps the highest 3. Also `kl`, `dh` and `dl`.',
      '`1d6!` explodes on the top face, and `1d10!>=9` at that point. `4d6!!` compounds.',
      '`2d6r<3` rerolls until it stops matching, and `2d6ro<3` once. `<` and `>` are strict.',
      '`4d6min2` and `4d6max5` clamp each die.',
      '`5d10>=8` counts the dice that match, and `5d10>=8f1` takes one off for each 1.',
      '`6x 4d6kh3` repeats. `2d6 + @STR` adds a value from your sheet.',
    ),
    block(
      'Around the dice',
      '`1d20+5 vs 15` judges the total. So do `2d6>=7` and `3d6<=12`, where there is nothing to count.',
      '`1d20+5 adv` rolls the first die twice and keeps the better, and `dis` the worse.',
      '`1d20+5; 1d8+3` is two rolls. `2d6[fire]` labels dice.',
      '`1d20+5 to hit` has a note. Put `#` before one that could be part of the roll.',
      '`/saved add name:fireball dice:8d6` names a roll, to use as in `fireball+2` or `3x fireball`.',
    ),
    block(
      'Reading a roll',
      'Struck out: dropped. `↻` rerolled, `!` exploded, `→` clamped or compounded, `✓` counted, `✗` counted against.',
    ),
  ),
  topic(
    named('gm', 'table', 'difficulty', 'request', 'lore', 'award', 'homebrew'),
    block(
      'Running a table',
      '`/table open` makes you the GM here. Threads share the table, and each has its own difficulty.',
      '`/difficulty set rating:12` judges later checks. `/request skill:Perception rating:12` asks everyone, and tallies.',
      '`/check skill:Perception as:party visibility:blind` rolls for everyone, unseen.',
      '`/lore` gives each player what their roll reaches. `/party` compares their numbers, and `/award` rewards them.',
      '`/character create` with `npc` makes an NPC, and with `owner` a character for an absent player.',
      '`/character create` by itself opens a form, into which you can paste a published stat block.',
      '`/game list` shows the games that a table can play, and `/game add` takes your own, as a file.',
      '`/table rule` sets house rules or locks sheets, and `/homebrew` adds to the catalog.',
    ),
  ),
  topic(
    named('secrets', 'visibility', 'hidden', 'blind', 'void', 'reveal'),
    block(
      'Who sees a roll',
      '`public`: everyone. `gm`: you and the GM. `blind`: only the GM. `private`: only you, and no difficulty of the GM judges it.',
      'A GM has **See result** and **Reveal**. **Roll options**, under Apps in a roll’s own menu, has **Void**, which keeps the roll in the log, reopens the attempt and gives back any damage.',
      'A `hidden` difficulty shows players the outcome, never the number or the margin.',
      "An NPC's roll shows its total, never its dice, and its Health shows in words.",
    ),
  ),
  topic(
    named('fights', 'fight', 'combat', 'damage', 'heal', 'conditions', 'dying', 'rest'),
    block(
      'Fights',
      '`/character create name:Ork npc:True sheet:Health 20, Attack Axe 1d8+2` makes a foe.',
      '`/fight start character:Ork count:3` puts the party and three Orks in turn order. Each turn posts a card.',
      'On your turn, pick an attack from the card, pick its targets, and press **Next**. **Back** takes that press back.',
      'A GM plays NPCs with **Act**, and has **Adjust…** and **Undo** under each hit.',
      "`/attack weapon:Flail target:Ork 1` works at any time, and waits for the GM's **Apply**.",
      '`/damage amount:2d6 target:enemies` and `/heal amount:7` take a number or dice. `/effect add name:Prone rounds:2` gives a condition.',
      '`/fight show` posts the card again. `/fight add`, `/fight move`, `/fight remove` and `/fight end` do what they say. Afterwards, `/rest`.',
    ),
    bullets('Our rulings, in every game', FIGHT_RULINGS),
  ),
  topic(
    named('prep', 'library', 'encounter', 'trap', 'random table', 'clock', 'import'),
    block(
      'Your library',
      '`/library save` keeps an NPC, an encounter, lore, a trap or a random table. Only you see it, at each of your tables.',
      '`/library use name:Ambush` puts an entry into play, and `/library list` does so by tapping. Its NPCs always enter fresh.',
      '`/library import` reads many from one file: stat blocks, a spreadsheet, or random tables under headings.',
      '`save` on `/request` and `/lore` keeps one without posting it. **Save to library**, under Apps, keeps a posted one or a fight.',
    ),
    block(
      'At the table',
      '`/clock add name:Alarm size:4` shows progress, with buttons for the GM. Clocks and `/homebrew` can be `hidden`.',
      '`/table export` writes `table.json`, from which `/table import` opens the campaign in another server.',
    ),
  ),
  topic(
    named('play by post', 'due', 'deadline', 'reminder', 'nudge', 'waiting', 'recap'),
    block(
      'Play by post',
      '`who`, on `/request`, `/lore` and `/fight start`, asks only some of the party. A thread remembers them.',
      '`/request skill:Stealth due:24h` sets a deadline, and `/fight start due:2d` one for each turn. Latecomers are reminded once, and the GM is told when it passes.',
      '**Nudge** pings them by hand, once an hour at most.',
      '`/waiting` lists what waits for you at all of your tables, and for a GM whom they wait for.',
      '`/recap` tells what has happened since the last shared one. `share` posts it, with only what was public here.',
    ),
  ),
  topic(
    named('privacy', 'data'),
    block(
      'Your data',
      'The bot stores your Discord id, your characters, saved rolls, library, rolls and changes, and the tables that you run. It never reads chat, and shares nothing outside Discord.',
      'Those at your table see your seated sheets and public rolls. Whoever hosts the bot can read its database.',
      '`/privacy export` gives you a copy. `/privacy delete` deletes it; tables keep your rolls without your name.',
      `A server's tables are deleted ${KEPT_DAYS} days after the bot is removed, or ${UNUSED_DAYS} days after its last command if it has the commands alone. Players keep their characters.`,
    ),
  ),
];

/** A row has to fit a field once it is escaped. */
const piecesOf = (text: string): string[] => (text.match(/\S.{0,449}(?= |$)|\S{450}/gu) ?? []).map(plain);

const gameTopic = (game: Game): Topic => {
  const { name, aliases = [], guide } = game;
  return topic(
    named(name, ...aliases),
    bullets('The rules', guide.rules),
    bullets('Our rulings', guide.rulings),
    bullets('What is uncertain', guide.uncertain),
    bullets('Sheet text', isFileGame(game) ? [code(guide.example), ...guide.entries] : []),
    block('Source', ...piecesOf(guide.source), 'This bot is unofficial.'),
  );
};

export const SHEET_TEXT_RULES: readonly string[] = [
  `Separate entries with commas, semicolons or lines. Letter case, ${code(':')} and ${code('=')} don't matter, and ${code('2,5')} and ${code('2½')} mean 2.5.`,
  `In any game: ${code('Health 30')}, ${code('Counter Arrows 12/20')}, ${code('Counter Mana 10/10 rest')}, ${code('Effect Blessed +2 on checks')}, ${code('Item Rope')}, ${code('Item Aeons 12.5')}. Put a name in double quotes if it has commas or digits.`,
  `For fights: ${code('Wields Flail')}, ${code('Attack Bite 2d6+3 poison')}, ${code('Attack Bow 1d8+@DEX ranged uses Arrows')}, ${code('Attack Sword 1d8+@Might with One-Handed')}, ${code('Resists burn')}, ${code('Vulnerable freeze')}, ${code('Immune poison')}.`,
  `In words: ${code('Heritage Elf')}, ${code('Background Soldier')}, ${code('Portrait https://…')}, and ${code('Note "Owes the guild"')}, which only you and the GM can read.`,
  `In a change, ${code('Health 25')} keeps the maximum, and ${code('Item Rope 0')}, ${code('Attack Bite none')} or ${code('Wields none')} takes away.`,
];

/** `here` is the game of this channel's table. */
export function helpTopics(all: readonly Game[], here?: Game): Topic[] {
  const coded = all.filter((game) => !isFileGame(game));
  const games = here && isFileGame(here) ? [here] : coded;
  const sheetText = topic(
    named('sheet text', 'sheet'),
    bullets('Sheet text', SHEET_TEXT_RULES),
    ...games.map(({ name, guide }) => bullets(name, [code(guide.example), ...guide.entries])),
  );
  const rules = topic(
    named('rules', 'rulings'),
    ...coded.map(({ name, guide }) => bullets(`Our rulings for ${name}`, guide.rulings)),
  );
  const houseRules = topic(
    named('house rules'),
    ...(here ? [here] : coded).map((game) =>
      bullets(
        game.name,
        houseRulesOf(game).map(({ name, usual, description }) => `${code(name)} (${usual}): ${description}`),
      ),
    ),
    block(
      'Changing one',
      'Each starts as in its brackets. A GM sets it with `/table rule`, and `/table show` has this table’s.',
    ),
  );
  const about = topic(
    named('about', 'credits'),
    block(
      'About',
      `Tableside is an unofficial bot for ${listOf(coded.map(({ name, guide }) => `${name} (${guide.source})`))}, and for any game that a file describes. Each game's topic has its credit.`,
    ),
  );
  return [...GUIDES.slice(0, 2), sheetText, ...GUIDES.slice(2), houseRules, rules, ...all.map(gameTopic), about];
}
