import Sqlite from 'better-sqlite3';
import { snowflake } from '../dist/standin/world.js';
import { LIMITS } from '../dist/text/limits.js';
import { called } from './controls.ts';
import { copyLatest } from './copying.ts';
import { times } from './crowded-table.ts';
import { below, channelOf, sheetTextAt, userAt } from './world.ts';

const ENTRIES = [
  ['Ambush', 'encounter', '3 Bandit, Ork (hidden)'],
  ['Tower', 'lore', 'Skill: Climb\n1: old\n9: older'],
  ['Pit', 'trap', 'Skill: Climb\nDR: 999\nHidden: yes\nDamage: 2d6'],
  ['Coins', 'table', Array.from({ length: 100 }, (_, row) => `${row + 1}: 2d6 coins of mint ${row}`).join('\n')],
  ['Road', 'table', '1-3: 1d4 wolves and [Coins]\n4-6: A chest with [Coins]'],
];
/** What `playCampaign` adds at once, at most. */
const ROOM = 3;

/** Fills the library of table 0's GM, and gives that table more to recap than a recap reads. */
export async function stockCampaign({ path }, { standIn, run }) {
  const gm = standIn.visit(userAt(0, 0), channelOf(0));
  for (const [name, kind, text] of [...ENTRIES, ['Bandit', 'npc', sheetTextAt(0)]])
    await run(gm, '/library save', { name, kind, text });
  const sqlite = new Sqlite(path);
  copyLatest(sqlite, 'library', LIMITS.library - ENTRIES.length - 1 - ROOM, {
    name: "'Monster ' || n",
    key: "'monster' || n",
  });
  sqlite.close();
  await run(gm, '/clock add name:Doom size:100 hidden:True');
  await times(260, async (number) => {
    await gm.run(`/item add name:Gem ${number % 60}x character:party`).answered;
    await gm.run(`/clock tick name:Doom by:${number % 2 ? -1 : 1}`).answered;
  });
}

async function playLibrary({ run, runOn, press, choose, submit }, gm, withExports) {
  const use = (name, what) => run(gm, `/library use name:${name}`, {}, `/library use, ${what}`);
  const remove = (name) => run(gm, `/library remove name:${name}`);
  await run(gm, '/library save name:Imp kind:npc', { text: sheetTextAt(0) }, '/library save, an NPC');
  await submit(gm, await run(gm, '/library edit name:Imp'), { name: 'Imp', text: sheetTextAt(0) });
  await remove('Imp');
  await run(gm, '/library save name:Wolf', {}, "/library save, a table's NPC");
  await remove('Wolf');
  const form = await press(gm, await run(gm, '/library save name:Weather'), 'random table');
  const saved = called('An entry', await submit(gm, form, { name: 'Weather', text: 'Rain\nFog and [Road]' }));
  await press(gm, saved, 'Use');
  await submit(gm, await press(gm, saved, 'Edit'), { name: 'Weather', text: 'Rain\nSnow' });
  await press(gm, saved, 'Remove');
  await press(gm, await run(gm, '/library show name:Bandit'), 'Library');
  await choose(gm, await press(gm, await run(gm, '/library list'), 'Later'), 'library-open');
  await press(gm, await run(gm, '/help'), 'Library');

  await use('Road', 'a random table');
  await use('Bandit', 'an NPC');
  await press(gm, await run(gm, '/character delete character:Bandit'), 'Delete');
  await press(gm, await use('Tower', 'lore'), 'Close');
  const trap = await use('Pit', 'a trap');
  await submit(gm, await runOn(gm, trap, 'Save to library', 'Roll for the rest'), { name: 'Pit again' });
  await remove('Pit again');
  for (const label of ['Roll for the rest', 'Damage those who failed']) await press(gm, trap, label);
  await run(gm, '/undo');
  await press(gm, trap, 'Close');
  const fight = await use('Ambush', 'an encounter');
  await submit(gm, await runOn(gm, fight, 'Save to library', 'Next'), { name: 'Rematch' });
  await run(gm, '/fight add character:Bandit count:2', {}, '/fight add, from the library');
  await run(gm, '/fight end');
  for (const name of ['Rematch', 'Ork']) await remove(name);

  await run(gm, '/request skill:Climb rating:12 damage:2d6 save:Ledge', {}, '/request, saved');
  await remove('Ledge');
  await submit(gm, await run(gm, '/lore topic:Well skill:Climb save:True', {}, '/lore, saved'), { scale: '1: deep' });
  await remove('Well');
  await run(gm, '/library import', { file: { name: 'mood.txt', data: Buffer.from('1-3: Calm\n4-6: Cross') } });
  await remove('Mood');
  if (withExports) await run(gm, '/library export');
}

async function playClocks({ run, press }, gm) {
  const hidden = await run(gm, '/clock add name:Chase hidden:True');
  const shown = called('A clock', await press(gm, hidden, 'Reveal'));
  const posted = { ...shown, messages: shown.messages.filter(({ onlyFor }) => !onlyFor) };
  for (const label of ['Tick', 'Back']) await press(gm, posted, label);
  await run(gm, `/clock tick name:Chase by:${1 + below(5)}`);
  await run(gm, '/clock remove name:Chase');
  await run(gm, '/homebrew skill name:Scrying ability:INT hidden:True', {}, '/homebrew skill, hidden');
  await run(gm, '/homebrew remove name:Scrying');
}

async function playByPost({ run, press }, gm, player) {
  const request = await run(gm, '/request skill:Climb who:Hero 1, Hero 2 due:24h', {}, '/request, with a deadline');
  await press(gm, request, 'Nudge');
  const card = await run(gm, '/fight start who:Hero 1 due:2d', {}, '/fight start, with a deadline');
  await press(gm, card, 'Nudge');
  await run(player, '/waiting');
  await run(gm, '/waiting', {}, '/waiting, as GM');
  await run(gm, '/fight end');
  await press(gm, request, 'Close');
  await run(gm, '/recap since:start');
  await run(player, '/recap since:4w share:True', {}, '/recap, shared');
}

/** A stranger moves a small campaign from one channel to another. */
async function moveTable({ standIn, run, press }) {
  const user = { id: snowflake(), name: 'mover' };
  const [from, to] = [0, 1].map(() => standIn.visit(user, { ...channelOf(0), id: snowflake() }));
  await run(from, '/table open system:Iron & Aether');
  await run(from, `/character create name:Pell sheet:${sheetTextAt(0)}`);
  const { files } = await run(from, '/table export', {}, '/table export, a small table');
  const arrived = await run(to, '/table import', { file: files.find(({ name }) => name === 'table.json') });
  await press(to, await press(to, arrived, 'Take up my character'), 'Take a copy, as Pell 2');
}

/** The library, clocks, deadlines, recaps and a table's import, with each of their buttons and menus. */
export async function playCampaign(steps, withExports) {
  const [gm, player] = [0, 1].map((seat) => steps.standIn.visit(userAt(0, seat), channelOf(0)));
  await playLibrary(steps, gm, withExports);
  await playClocks(steps, gm);
  await playByPost(steps, gm, player);
  await moveTable(steps);
}
