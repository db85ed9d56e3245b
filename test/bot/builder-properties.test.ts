import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInGames } from '../../src/play/rulebooks.ts';
import { tapping } from '../support/builder.ts';
import { openGame } from '../support/game.ts';
import { buttonsOf, menusOf } from '../support/people.ts';

const SETTINGS = {
  'Iron & Aether': ['name:abilities value:14', 'name:abilities value:rolled', 'name:abilities value:27.5'],
  'Essence and Energy': ['name:prices value:combat expertise 3, basic point 1'],
};

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** Any option or options of any menu, or any button but Finish. */
function randomPress(person, message, [which, first, count]) {
  const buttons = buttonsOf(message).filter(({ label, disabled }) => !disabled && label !== 'Finish');
  const all = [...menusOf(message), ...menusOf(message), ...menusOf(message), ...buttons];
  const { custom_id, options, min_values, max_values } = all[which % all.length];
  if (!options) return person.pressId(message, custom_id);
  const length = min_values + (count % (max_values - min_values + 1));
  return person.chooseIds(
    message,
    custom_id,
    Array.from({ length }, (_, index) => options[(first + index) % options.length].value),
  );
}

test.each(builtInGames.all.map(({ name }) => name))(
  'random presses through the builder of %s end in a legal sheet',
  async (system) => {
    const game = await openGame();
    await game.gm.run(`/table open system:${system}`);
    const { highestLevel } = builtInGames.find(system).building;
    const presses = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat()), { minLength: 4, maxLength: 24 });
    let made = 0;
    await fc.assert(
      fc.asyncProperty(presses, fc.integer({ min: 1, max: Math.min(6, highestLevel) }), async (choices, level) => {
        const name = `Hero ${++made}`;
        const settings = SETTINGS[system];
        if (settings) await game.gm.run(`/table rule ${settings[made % settings.length]}`);
        const player = game.person(name);
        const builder = await tapping(player, `/character build name:${name} level:${level}`);
        for (const choice of choices) {
          const outcome = await randomPress(player, builder.message, choice);
          expect([undefined, 'against-rules']).toContain(game.refusalOf(outcome));
          expect(builder.can('Back') || builder.can('Next') || builder.can('Finish')).toBe(true);
        }
        while (builder.can('Next')) await builder.press('Next');
        const { form, formValues } = await builder.press('Finish');
        if (form)
          await builder.submit(
            Object.fromEntries(Object.keys(formValues).map((key) => [key, { name, rolls: 'Grit 2' }[key] ?? '9'])),
          );

        // The sheet is legal if its own text is taken back unchanged, by a player, at this table.
        const { stats } = game.sheetOf(name);
        expect(game.refusalOf(await (await player.run('/character edit')).submit())).toBe('nothing-to-do');
        if (stats.abilities) expect(Math.max(...Object.values(stats.abilities))).toBeLessThanOrEqual(5);
        if (stats.statistics) {
          expect([stats.picks, Object.keys(stats.skills).length]).toEqual([0, 7]);
          if (builder.posted.length === 1 && game.count('rolls', `user_id = '${player.id}'`) === 0)
            expect(sum(Object.values(stats.statistics))).toBe(25);
        }
      }),
      { numRuns: SETTINGS[system] ? 12 : 2, endOnFailure: true },
    );
  },
);
