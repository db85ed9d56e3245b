import { readFileSync } from 'node:fs';
import { snowflake } from '../dist/standin/world.js';
import { playByTapping } from './tapping.ts';
import { anyOf, below, channelOf, sheetTextAt, skillAt, userAt } from './world.ts';

const FATE = readFileSync('games/fate.yaml', 'utf8');

/** A stranger adds a game of their own, and plays it in a channel of their own. */
async function playOwnGame({ standIn, run, press }) {
  const author = standIn.visit({ id: snowflake(), name: 'author' }, { ...channelOf(0), id: snowflake() });
  const version = (bonus) => ({
    file: { name: 'own.yaml', data: Buffer.from(FATE.replace('total + 2', `total + ${bonus}`)) },
  });
  const inOwnGame = (line) => run(author, line, {}, `${line.replace(/ \w+:.*/, '')}, in a file's game`);
  await run(author, '/game add name:Own', version(2));
  await run(author, '/game list');
  await inOwnGame('/table open system:Own');
  await inOwnGame(`/character create name:Zird sheet:Lore ${below(5)}, Will 2`);
  await inOwnGame('/sheet');
  await press(author, await inOwnGame('/character build'), 'Surprise me');
  await inOwnGame(`/odds skill:Lore dr:${below(5)}`);
  await press(author, await inOwnGame('/check skill:Lore'), 'Invoke to reroll');
  const request = await inOwnGame('/request skill:Will rating:Fair');
  await press(author, request, 'Roll');
  await press(author, await press(author, request, 'Push…'), 'Invoke +2');
  await run(author, '/game export');
  await press(
    author,
    await run(author, '/game add name:Own', version(3), '/game add, a new version'),
    'Use the new version',
  );
  await press(author, await run(author, '/game remove name:Own'), 'Remove');
}

/**
 * Every command and button once, with varied inputs, leaving tables 0 and 1 as they were so that it can be repeated.
 * `run(who, line, values)`, `press(who, outcome, label)` and `submit(who, outcome, values)` each time one step.
 */
export async function playEvening(steps, withExports) {
  const { standIn, run, runOn, press, choose, submit } = steps;
  const at = (table, seat) => standIn.visit(userAt(table, seat), channelOf(table));
  const [gm, one, two] = [at(0, 0), at(0, 1), at(0, 2)];
  const user = { id: snowflake(), name: 'newcomer' };
  const newcomer = standIn.visit(user, channelOf(0));
  const [elsewhere, annex] = [0, 1].map(() => standIn.visit(user, { ...channelOf(0), id: snowflake() }));
  const skill = () => skillAt(0);

  await run(elsewhere, `/character create name:Pell sheet:${sheetTextAt(0)}`);
  await press(newcomer, await run(newcomer, `/check skill:${skill()}`), 'Join');
  for (const line of [
    '/character leave',
    '/character use character:Pell',
    '/character list',
    '/saved add name:Zap dice:8d6+@INT',
    '/saved list',
    '/roll dice:zap',
    '/saved remove name:Zap',
  ])
    await run(newcomer, line);
  await run(newcomer, `/roll dice:1d20+${below(9)} adv vs 15; 2d6[fire] # why`, {}, '/roll, several and judged');
  await run(gm, '/table unseat character:Pell');
  await run(gm, '/table rule name:sheets value:locked');
  await press(gm, await run(newcomer, '/character use character:Pell'), 'Approve');
  await run(gm, '/table rule name:sheets value:open');

  await run(gm, `/table gm add:${user.id}`);
  const exported = await run(newcomer, '/character export character:Hero 1');
  for (const line of [`/odds skill:${skill()} dr:${5 + below(20)}`, '/history luck', '/privacy export']) {
    await run(newcomer, line);
  }
  if (withExports) for (const line of ['/history export', '/table export']) await run(newcomer, line);
  await run(gm, `/table gm remove:${user.id}`);
  await press(newcomer, await run(newcomer, '/character delete'), 'Delete');
  await run(elsewhere, '/character import', { file: exported.files[0] });
  const party = { file: { name: 'party.csv', data: Buffer.from(`Name,STR,Luck\nMira,${1 + below(5)},7\nOru,2,1`) } };
  const asked = await run(elsewhere, '/character import', party, '/character import, a spreadsheet');
  await press(elsewhere, await press(elsewhere, asked, 'Mira'), 'Keep as notes');
  const again = { file: { name: 'mira.md', data: Buffer.from('# Mira\n**STR** 6\n## Gear\n- Rope') } };
  await press(
    elsewhere,
    await run(elsewhere, '/character import', again, '/character import, Markdown'),
    'Make the changes',
  );

  await run(elsewhere, '/table open system:Iron & Aether name:Side');
  await run(annex, '/table link');
  await press(elsewhere, await run(elsewhere, '/table close'), 'Close the table');
  await press(elsewhere, await run(elsewhere, '/table open system:Iron & Aether'), 'Reopen Side');
  await press(newcomer, await run(newcomer, '/privacy delete'), 'Delete my data');

  for (const line of [
    '/sheet',
    '/party',
    '/table show',
    '/history rolls',
    '/history changes',
    `/help topic:${anyOf(['start', 'dice', 'Iron & Aether'])}`,
  ])
    await run(one, line);
  await run(gm, '/award amount:1', {}, '/award to the party');
  await run(gm, '/undo', {}, '/undo of that award');
  await run(gm, '/award amount:1 character:Hero 3');
  await run(one, '/character set sheet:SP 9, Swim 1');
  for (const line of [
    '/advance level class:Rogue',
    '/advance skill skill:Swim',
    '/advance expertise skill:Large',
    `/character rename name:Hero ${below(99) + 100}`,
  ])
    await run(one, line);
  for (let undone = 0; undone < 5; undone++) await run(one, '/undo');
  for (const line of [
    `/effect add name:Rage bonus:${1 + below(3)} on:${skill()}`,
    '/effect remove name:Rage',
    `/track name:Health change:-${1 + below(3)}`,
  ])
    await run(one, line);
  await run(gm, '/item add name:Torch count:2 character:party');
  await run(gm, '/item remove name:Torch character:party');
  await run(gm, '/item give name:Torch character:party to:Ork');
  await run(gm, '/item remove name:Torch character:Ork');
  const form = await run(two, '/character edit');
  if (form.exchange.form) await submit(two, form, { sheet: `${sheetTextAt(0)}` });
  for (const line of [
    'skill name:Hacking ability:INT',
    'remove name:Hacking',
    'weapon name:Maul category:Large die:d10',
    'remove name:Maul',
  ])
    await run(gm, `/homebrew ${line}`);
  const essence = at(1, 1);
  await run(essence, '/character set sheet:Talents 50');
  await run(essence, '/advance expertise skill:Gun cost:4');
  await run(essence, '/advance skill skill:Psyche cost:3');
  for (let undone = 0; undone < 3; undone++) await run(essence, '/undo');

  const check = await run(one, `/check skill:${skill()} advantage:${below(3)}`);
  await press(one, await runOn(one, check, 'Roll options'), 'Roll again');
  await press(one, await run(one, '/check skill:Thieving Tools'), 'DEX');
  await run(gm, `/difficulty set rating:${5 + below(20)} hidden:${below(2) === 0}`);
  await run(one, '/difficulty show');
  const blind = await run(one, `/check skill:${skill()} visibility:blind`);
  for (const label of ['See result', 'Reveal']) await press(gm, blind, label);
  await press(gm, await runOn(gm, blind, 'Roll options'), 'Void');
  await run(gm, '/difficulty clear');
  await run(gm, `/check skill:${skill()} as:party`, {}, '/check as:party');

  const request = await run(gm, `/request skill:${skill()} rating:Easy visibility:blind`);
  await press(one, request, 'Roll');
  await submit(two, await press(two, request, 'Roll with…'), { advantage: '1' });
  await press(gm, request, 'Roll for the rest');
  const results = await press(gm, request, 'Results');
  const hasMenu = results.messages.some(({ components }) => components[0]?.components[0].options);
  await (hasMenu ? choose(gm, results) : press(gm, results, 'Void Hero 2'));
  // With a sixth roll, even the smallest table has a menu.
  await press(gm, request, 'Roll for the rest');
  await choose(gm, await press(gm, request, 'Results'));
  for (const label of ['Reveal', 'Close']) await press(gm, request, label);
  const lore = await submit(gm, await run(gm, `/lore topic:Ruins skill:${skill()}`), {
    scale: '1: old\n9: older\n30: oldest',
  });
  await press(one, await press(one, lore, 'Recall'), 'Share');
  await press(two, await run(one, `/contest skill:${skill()} against:Hero 2`), 'Roll');

  const fight = await run(gm, '/fight start');
  await run(gm, '/fight add character:Ork count:3');
  await press(gm, fight, 'Next');
  await press(gm, await run(one, `/attack weapon:${anyOf(['Flail', 'Longbow', 'Dagger'])} target:Ork 1`), 'Apply');
  await submit(gm, await press(gm, await run(two, '/attack weapon:Mace target:Ork 2'), 'Adjust…'), { damage: '3' });
  for (const line of ['remove character:Ork 3', 'show', 'end']) await run(gm, `/fight ${line}`);
  await run(gm, '/undo', {}, '/undo of the end of a fight');
  await run(gm, '/fight end');

  await playOwnGame(steps);
  await playByTapping(steps);
}

/** Every option that autocompletes, with nothing typed and with a letter or two. */
export async function typeEverything({ standIn, suggest }) {
  const [gm, player] = [0, 1].map((seat) => standIn.visit(userAt(0, seat), channelOf(0)));
  for (const { name, description, options } of standIn.leaves) {
    for (const option of options.filter(({ autocomplete }) => autocomplete)) {
      const typed = anyOf(['', '', 's', 'he', 'mo', 'clim', 'stelth']);
      const skill = option.name === 'rating' && below(2) === 0 ? ` skill:${skillAt(0)}` : '';
      await suggest(
        description.startsWith('GM') || name.startsWith('library') ? gm : player,
        `/${name}${skill} ${option.name}:${typed}`,
        `/${name} ${option.name}${skill && ', skill named'}`,
      );
    }
  }
}
