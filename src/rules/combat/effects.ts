import { tidy } from '../../dice/index.ts';
import { named } from '../../text/names.ts';
import type { Game, Rulebook } from '../game.ts';
import { healthOf } from '../sheet/counters.ts';
import type { Effect, Sheet } from '../sheet/sheet.ts';
import type { GameCondition } from './condition.ts';

/** What an effect can be put on besides rolls. The first is every defence. */
export const DEFENCE = named('DEF', 'M-DEF', 'Defence', 'Defense', 'AC');
export const RANGED_DEFENCE = named('RaDEF', 'R-DEF');

export const isOnDefence = ({ on }: Pick<Effect, 'on'>): boolean => on === DEFENCE.id || on === RANGED_DEFENCE.id;

/** An effect with numbers is its giver's own, whatever it is called. */
export const isLabel = ({ advantage, disadvantage, bonus }: Effect): boolean => !advantage && !disadvantage && !bonus;

export const isDown = ({ counters }: Sheet): boolean => healthOf(counters)?.value === 0;

/** A sheet shows every roll, and each would look up the same names again. */
const found = new WeakMap<Sheet, Readonly<{ combat: Game['combat']; conditions: readonly GameCondition[] }>>();

/** The game's conditions that a character has, with those that come with them. */
export function conditionsOf({ game: { combat } }: Rulebook, sheet: Sheet): readonly GameCondition[] {
  const known = found.get(sheet);
  if (known?.combat === combat) return known.conditions;
  const conditions = findConditions(combat, sheet);
  found.set(sheet, { combat, conditions });
  return conditions;
}

function findConditions(combat: Game['combat'], sheet: Sheet): GameCondition[] {
  const held = sheet.effects.flatMap((effect) => (isLabel(effect) && combat.conditions.exact(effect.name)) || []);
  if (combat.whenDown && isDown(sheet)) held.push(combat.whenDown);
  if (held.length === 0) return held;
  const all = new Set(held);
  // A set's loop also visits what is added to it meanwhile.
  for (const { includes = [] } of all) for (const id of includes) all.add(combat.conditions.get(id) as GameCondition);
  return [...all];
}

/** What a sheet's effects add to a defence that is a number. */
export const defenceBonus = ({ effects }: Sheet, ranged = false): number =>
  tidy(
    effects.reduce(
      (sum, { on, bonus }) => sum + (on === DEFENCE.id || (ranged && on === RANGED_DEFENCE.id) ? bonus : 0),
      0,
    ),
  );

/** After one of its bearer's turns. */
export const afterTurn = (effects: readonly Effect[]): Effect[] =>
  effects.flatMap((effect) => {
    if (effect.rounds === undefined) return effect;
    return effect.rounds > 1 ? { ...effect, rounds: effect.rounds - 1 } : [];
  });

export const isTimed = ({ rounds }: Effect): boolean => rounds !== undefined;

export const withoutTimedEffects = <Stats>(sheet: Sheet<Stats>): Sheet<Stats> =>
  sheet.effects.some(isTimed) ? { ...sheet, effects: sheet.effects.filter((effect) => !isTimed(effect)) } : sheet;
