import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OPTION } from '../../src/standin/command-rules.ts';
import { seeded } from '../support/dice.ts';
import { essenceTable, file, ironTable } from '../support/game.ts';
import { buttonsOf } from '../support/people.ts';

// Built from the registered definitions, so a new command is played without being listed here.

const TEXTS = [
  'constructor',
  '__proto__',
  '0',
  '-3',
  '2,5',
  '12/30',
  'party',
  '#1',
  ' ',
  '·',
  '🎲'.repeat(40),
  '*_'.repeat(32),
  'x'.repeat(200),
  'Ork',
  'd6',
  '3x 4d6!kh2+@level',
  'Health 9, Level 1',
  'Effect a +1',
  '4: a\n9: b',
  'default',
];
const [seed] = fc.sample(fc.noBias(fc.nat()), 1);

test.each([
  ['Iron & Aether', ironTable],
  ['Essence and Energy', essenceTable],
])('in %s, random commands, buttons and forms always get an answer that Discord accepts', async (_, open) => {
  const game = await open();
  const dice = seeded(seed);
  const anyOf = (list) => list[dice.roll(list.length) - 1];
  const people = [game.gm, game.gm, game.gm, game.p1, game.p1, game.p2, game.p3];
  const places = [game.channel, game.channel, game.channel, game.newThread(), game.newChannel()];

  async function valueFor(person, command, { name, type, autocomplete, choices }) {
    if (type === OPTION.user) return anyOf(people).id;
    if (type === OPTION.boolean) return anyOf([true, false]);
    if (type === OPTION.file) return file('a.txt', `Name ${anyOf(TEXTS)}`);
    if (type !== OPTION.text) return anyOf([1, 1, 2, 3, 0, -1, 1000]);
    const offered =
      choices ?? (autocomplete ? (await person.visitor.suggest(`/${command} ${name}:`).answered).choices : []);
    return offered.length > 0 && dice.roll(6) > 1 ? anyOf(offered)[anyOf(['name', 'value'])] : anyOf(TEXTS);
  }

  let shown = 0;
  for (let step = 0; step < 1200; step++) {
    game.time += 60_000;
    const person = anyOf(people).in(anyOf(places));
    const messages = game.standIn.messages.visibleTo(person.id, person.channel.id).slice(-10);
    const buttons = messages.flatMap((message) => buttonsOf(message).map(({ label }) => [message, label]));
    // Play would stop if these went through.
    const pressable = buttons.filter(([, label]) => !['Close the table', 'Delete my data'].includes(label));
    let outcome;
    if (pressable.length > 0 && dice.roll(3) === 1) outcome = await person.press(...anyOf(pressable));
    else {
      const { name, options } = anyOf(game.standIn.leaves);
      const values = {};
      for (const option of options)
        if (option.required || dice.roll(4) === 1) values[option.name] = await valueFor(person, name, option);
      outcome = await person.run(`/${name}`, values);
    }
    if (outcome.form)
      outcome = await outcome.submit(
        Object.fromEntries(Object.keys(outcome.formValues).map((key) => [key, anyOf(TEXTS)])),
      );
    expect([outcome.exchange.callbackType, game.takeErrors()]).toEqual([expect.any(Number), []]);
    if (outcome.publicText) shown++;
  }
  expect(shown).toBeGreaterThan(50);
  expect(game.sqlite.pragma('foreign_key_check')).toEqual([]);
});
