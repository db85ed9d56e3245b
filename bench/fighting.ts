import { called, firstsOf, holderAmong } from './controls.ts';
import { channelOf, userAt } from './world.ts';

const PARTY = 'Hero 1, Hero 2, Hero 3, Hero 4';

/** Hero 1 goes first, then Hero 2, then the Orks. */
async function startFight({ run }, gm, size) {
  const card = await run(gm, `/fight start who:${PARTY} character:Ork count:${size - 4}`, {}, `/fight start, ${size}`);
  for (const move of ['1 after:Ork 1', '1', '2 after:Ork 1', '2 after:Hero 1'])
    await run(gm, `/fight move character:Hero ${move}`);
  await run(gm, '/fight move character:Ork 3 after:Hero 2');
  return called(`The card, ${size}`, card);
}

/** The attack menu, a target and Next. Returns the next card. */
async function wholeTurn({ press, choose, together }, player, card, size) {
  const panel = await choose(player, card, 'turn-attack');
  const hit = await choose(player, panel, 'pick-target', 'Ork 1');
  const next = await press(player, card, 'Next');
  together(`A whole turn, with ${size} in the fight`, [panel, hit, next]);
  return called(card.label, next);
}

async function playCard(steps, gm, one, two) {
  const { run, press, choose, submit } = steps;
  let card = await wholeTurn(steps, one, await startFight(steps, gm, 12), 12);
  const fillIn = async (who, label, values) => {
    const form = await press(who, card, label);
    await submit(who, form, { ...firstsOf(form), ...values });
  };
  const moveOn = async (who, label) => {
    card = called(card.label, await press(who, card, label));
    // The new card may come after the answer, and other steps would then take it for theirs.
    await holderAmong(steps.standIn, card.messages, (control) => control.label === 'Next');
  };
  await fillIn(two, 'Check');
  await fillIn(two, 'Condition', { lasts: ['1'] });
  await fillIn(gm, 'Damage', { amount: '2d6' });
  await fillIn(two, 'Heal', { amount: '20' });
  await moveOn(two, 'Next');
  const panel = await press(gm, card, 'Act');
  await choose(gm, panel, 'pick-attack');
  await press(gm, panel, 'Advantage');
  await choose(gm, panel, 'pick-target', 'Hero 3');
  await run(gm, '/undo');
  await moveOn(gm, 'Back');

  // Hero 2 has the turn again, and takes it three times over: saving, made stable, and dead.
  await run(gm, '/track name:Health change:0 character:Hero 2');
  for (const [who, label] of [
    [two, 'Enduring save'],
    [gm, 'Stable'],
  ]) {
    await moveOn(who, label);
    await moveOn(gm, 'Back');
  }
  await run(gm, '/damage amount:9999 target:Hero 2');
  await run(gm, '/damage amount:9999 target:Hero 2');
  await moveOn(gm, 'Dead');
  await run(gm, '/effect remove name:Dead character:Hero 2');
  await run(gm, '/heal amount:9999 target:Hero 2');
  await run(gm, '/damage amount:3 target:Hero 3');
  const over = await press(gm, await press(gm, card, 'End fight'), 'End it');
  await press(gm, await press(gm, over, 'Rest…'), "Day's rest");
}

/** The turn card and its panel, with each of their buttons and menus. Everyone ends at full Health. */
export async function playFights(steps, withCharts) {
  const { standIn, run, press, submit } = steps;
  const [gm, one, two] = [0, 1, 2].map((seat) => standIn.visit(userAt(0, seat), channelOf(0)));
  await run(one, '/character set sheet:Wields Flail');
  await run(gm, '/character set character:Ork sheet:Wields Club, Attack Bite 1d6+2');
  await playCard(steps, gm, one, two);

  await wholeTurn(steps, one, await startFight(steps, gm, 60), 60);
  if (withCharts) await run(gm, '/odds weapon:Flail as:Hero 1 target:Ork 1', {}, '/odds, against a target');
  await run(gm, '/fight end');

  const request = await run(gm, '/request skill:Climb rating:999');
  await press(two, request, 'Roll');
  await submit(gm, await press(gm, request, 'Damage those who failed'), { amount: '2d6' });
  await run(gm, '/track name:Health change:0 character:Hero 2');
  await press(two, await run(two, '/sheet'), 'Enduring save');
  await run(one, '/heal amount:2d6 target:Hero 2');
  await run(gm, '/rest kind:day');
  await run(one, '/character set sheet:Wields none');
  await run(gm, '/character set character:Ork sheet:Wields none, Attack Bite none');
}
