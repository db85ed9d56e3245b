import { snowflake } from '../dist/standin/world.js';
import { blanksOf, called, canPress } from './controls.ts';
import { channelOf, gameAt, userAt } from './world.ts';

/** A newcomer goes through every step of the builder and gains a level, and then leaves nothing behind. */
async function build({ standIn, run, press, choose, submit }, table) {
  const who = standIn.visit({ id: snowflake(), name: 'builder' }, channelOf(table));
  const label = `/character build, ${gameAt(table).name}`;
  const tap = async (shown, name) => called(label, await press(who, shown, name));
  await press(who, await run(who, '/help'), 'Build a character');
  let shown = await run(who, '/character build', {}, label);
  shown = await tap(await tap(shown, 'Next'), 'Back');
  shown = await tap(await tap(shown, 'Surprise me'), 'Start over');
  while (canPress(shown, 'Next')) {
    if (canPress(shown, 'More…')) shown = await tap(shown, 'More…');
    const isSingle = shown.messages[0].components[0].components[0].max_values === 1;
    shown = isSingle ? called(label, await choose(who, shown, 'build-choose')) : await tap(shown, 'Next');
  }
  const form = await press(who, shown, 'Finish');
  const sheet = called(`/sheet, ${gameAt(table).name}`, await submit(who, form, blanksOf(form, 'Pip')));
  const level = await press(who, await press(who, sheet, 'Level up'), 'Finish');
  if (level.exchange.form) await submit(who, level, blanksOf(level));
  await press(who, await run(who, '/privacy delete'), 'Delete my data');
}

/** Every change is undone. */
async function playFromSheet({ standIn, run, press, choose, submit }) {
  const who = standIn.visit(userAt(0, 1), channelOf(0));
  const undo = () => run(who, '/undo');
  await run(who, '/character set sheet:SP 9, Swim 1, Wields Flail, Counter Luck 3/3');
  const sheet = await run(who, '/sheet');
  const turnTo = (page) => choose(who, sheet, 'sheet-page', page);
  async function fillIn(form, values) {
    await submit(who, await form, values);
    await undo();
  }
  for (const route of ['sheet-check', 'sheet-attack']) await choose(who, sheet, route);
  for (const label of ['Health…', 'Counters…']) await fillIn(press(who, sheet, label), { change: '-1' });
  for (const label of ['Level up', 'Spend points']) {
    const shown = await press(who, sheet, label);
    if (canPress(shown, 'Back')) await press(who, shown, 'Back');
  }
  await press(who, await choose(who, await press(who, sheet, 'Spend points'), 'build-choose'), 'Finish');
  await undo();
  await choose(who, await turnTo('Skills'), 'sheet-check');
  const gear = await turnTo('Gear');
  await submit(who, await press(who, gear, 'Add an item…'), { item: 'Rope' });
  const using = await choose(who, gear, 'sheet-item');
  await fillIn(using, { [using.exchange.form.components[0].component.custom_id]: ['remove'] });
  const notes = await turnTo('Notes');
  await submit(who, await press(who, notes, 'Add a note…'), { note: 'Owes the guild' });
  await fillIn(choose(who, notes, 'sheet-note'), { note: 'Paid' });
  await fillIn(press(who, notes, 'Portrait…'), { portrait: 'https://example.com/a.png' });
  await turnTo('Overview');
  for (const _ of ['note', 'item', 'entries']) await undo();
  await run(who, '/sheet share:True', {}, '/sheet, shared');
}

async function playFromHelp({ standIn, run, press, choose }) {
  const [gm, player] = [0, 1].map((seat) => standIn.visit(userAt(0, seat), channelOf(0)));
  const fromHelp = async (who, label) => press(who, await run(who, '/help'), label);
  for (const label of ['My sheet', 'The party', 'This table']) await fromHelp(player, label);
  await choose(player, await run(player, '/help'), 'help-topic', 'Iron & Aether');
  const rating = await choose(gm, await fromHelp(gm, 'Ask for a roll'), 'resume', 'Climb');
  await press(gm, await press(gm, rating, 'Easy 10'), 'Close');
  await fromHelp(gm, 'Start a fight');
  await fromHelp(gm, 'Show the fight');
  await run(gm, '/fight end');
  const founder = standIn.visit({ id: snowflake(), name: 'founder' }, { ...channelOf(0), id: snowflake() });
  await press(founder, await fromHelp(founder, 'Open a table'), 'Iron & Aether');
}

/** The builder, the live sheet and /help, with each of their buttons and menus. */
export async function playByTapping(steps) {
  for (const table of [0, 1]) await build(steps, table);
  await playFromSheet(steps);
  await playFromHelp(steps);
}
