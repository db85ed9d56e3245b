import { withoutTemporary } from '../../../rules/combat/health.ts';
import type { RestKind } from '../../../rules/game.ts';
import {
  fullCounter,
  HEALTH,
  healthOf,
  refilled,
  shifted,
  withCounter,
  withMore,
  withoutCounters,
} from '../../../rules/sheet/counters.ts';
import { findNamed } from '../../../rules/sheet/part.ts';
import { LIMITS } from '../../../text/limits.ts';
import type { Named } from '../../../text/names.ts';
import { named } from '../../../text/names.ts';
import { refuse } from '../../../text/refusal.ts';
import { HEALTH_DIE } from '../catalog.ts';
import type { Stats } from '../stats.ts';
import { levelsIn } from '../stats.ts';

/** Two at most between longer rests. A sheet has this counter from its first quick rest to the next longer one. */
const QUICK_RESTS = 'Quick Rests';

const quick: RestKind<Stats> = {
  ...named('Quick rest', 'short', 'short rest'),
  restore(sheet, roll) {
    const { stats, counters } = sheet;
    const left = findNamed(counters, QUICK_RESTS) ?? fullCounter(QUICK_RESTS, 2);
    if (left.value < 1) refuse('against-rules', 'There are two quick rests at most between longer ones.');
    const lacks = (name: string) => counters.some((each) => each.name === name && each.value < (each.max ?? 0));
    const die = Math.max(0, ...stats.classes.map(({ id }) => HEALTH_DIE[id]));
    const manaDice = Math.ceil(levelsIn(stats, 'elemancer') / 2);
    const gains = {
      [HEALTH]: die > 0 && lacks(HEALTH) ? roll(1, die, HEALTH) + stats.abilities.con : 0,
      Mana: manaDice > 0 && lacks('Mana') ? roll(manaDice, 6, 'Mana') : 0,
      Maneuvers: 1,
      // It comes back by the minute.
      Source: LIMITS.amount,
    };
    return Object.entries(gains).reduce(
      (rested, [name, gain]) => withMore(rested, name, gain),
      withCounter(sheet, shifted(left, -1)),
    );
  },
};

const longer = (names: Named, share: number): RestKind<Stats> => ({
  ...names,
  restore: (sheet) =>
    withMore(
      refilled(withoutTemporary(withoutCounters(sheet, QUICK_RESTS))),
      HEALTH,
      share * (healthOf(sheet.counters)?.max ?? 0),
    ),
});

export const RESTS = [
  quick,
  longer(named("Night's rest", 'long', 'long rest'), 0.5),
  longer(named("Day's rest", 'full'), 1),
];
