import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget, evaluate } from '../../src/dice/index.ts';
import { shippedGames } from '../../src/files/shipped-games.ts';
import { defaultRulebook } from '../../src/games/registry.ts';
import { pushed } from '../../src/play/rolls/push.ts';
import { fallOf, Judge } from '../../src/rules/judge.ts';
import { oddsOf, oddsWithPush } from '../../src/rules/odds.ts';
import { isPlan, planRoll } from '../../src/rules/plan.ts';
import { blankSheet } from '../../src/rules/sheet/sheet.ts';

/** Plays with every sequence of faces, and adds up the chance of each result. Undefined if there are too many. */
function byEveryFall(play, most = 20_000) {
  const chances = new Map();
  const faces = [];
  for (let falls = 0; falls < most; falls++) {
    let [at, chance] = [0, 1];
    const result = play({
      roll(sides) {
        // An explosion is cut short once it is too unlikely to matter.
        faces[at] ??= { face: 1, sides: chance < 1e-7 ? 1 : sides };
        chance /= faces[at].sides;
        return faces[at++].face;
      },
    });
    chances.set(result, chance + (chances.get(result) ?? 0));
    while (faces.length > 0 && faces.at(-1).face === faces.at(-1).sides) faces.pop();
    if (faces.length === 0) return chances;
    faces.at(-1).face++;
  }
}

const rollsIn = (game) =>
  fc.record({
    values: fc.record(
      Object.fromEntries(
        game.catalog.entered.map(({ id, bounds: { min, max, die } }) => [
          id,
          die ? fc.constantFrom(4, 6, 12) : fc.integer({ min, max: max <= 5 ? Math.min(max, min + 1) : max }),
        ]),
      ),
    ),
    subject: fc.constantFrom(...game.subjects),
    adjustments: fc.record({ bonus: fc.integer({ min: -2, max: 2 }), advantage: fc.nat(1), disadvantage: fc.nat(1) }),
    rating: fc.integer({ min: 1, max: 12 }),
    push: fc.nat(2),
  });

test.each(shippedGames.filter(({ subjects }) => subjects.length > 0))(
  "$name's odds are those of rolling every way",
  (game) => {
    const book = defaultRulebook(game);
    fc.assert(
      fc.property(rollsIn(game), ({ values, subject, adjustments, rating, push: index }) => {
        const stats = { values };
        const counters = game.sheets.counters(stats, book).map((each) => ({ ...each, value: each.max ?? each.value }));
        const plan = planRoll(
          book,
          { ...blankSheet(game), stats, counters },
          subject,
          game.hasAdvantage ? adjustments : { bonus: adjustments.bonus },
        );
        fc.pre(isPlan(plan));
        const judge = new Judge(book, plan, rating);
        const push = judge.rules.pushes[index];
        const expected = byEveryFall((dice) => {
          const rolled = evaluate(plan.expression, dice);
          const fall = fallOf(plan, rolled);
          if (!push || judge.outcomeOf(fall).tone !== 'failure' || !judge.allows(push, fall))
            return judge.outcomeOf(fall).name;
          const after = pushed({ plan, rolled }, push, judge, dice);
          return judge.outcomeOf(fallOf(after.plan, after.rolled, 1)).name;
        });
        fc.pre(expected !== undefined);
        const { outcomes } = push
          ? oddsWithPush(plan.expression, judge, push, new Budget())
          : oddsOf(plan.expression, judge, new Budget());
        for (const { name, chance } of outcomes) expect(chance, name).toBeCloseTo(expected.get(name) ?? 0, 5);
      }),
      { numRuns: 30 },
    );
  },
);
