import { addChance, type Budget, type Chances, certain, chancesOf, type Expression, tidy } from '../../dice/index.ts';
import type { Rulebook, ToHit } from '../game.ts';
import { Judge } from '../judge.ts';
import { oddsOf } from '../odds.ts';
import type { Plan } from '../plan.ts';
import { partsOf } from '../plan.ts';
import { healthOf } from '../sheet/counters.ts';
import type { Sheet } from '../sheet/sheet.ts';
import type { ReadyAttack } from './attacks.ts';
import { defenceOf, timesDice } from './attacks.ts';
import { damageTaken, obstacleTo, planSave } from './damage.ts';
import { temporaryOf } from './health.ts';

/** `toHit` is the chance to land, or in a game with no roll to hit, to get past the defence. */
export type AttackOdds = Readonly<{ toHit: number; toFell?: number; meanDamage: number }>;

/** What is taken of some rolls of damage together. */
function takenChances(
  book: Rulebook,
  target: Sheet,
  attack: ReadyAttack,
  rolls: readonly Expression[],
  budget: Budget,
): Chances {
  const obstacles = attack.types.map((type) => obstacleTo(book, target, { ...attack, type: type ?? undefined }));
  // The state is what has been taken so far, and what has been rolled, which uses up a protection that counts once.
  let states: [taken: number, used: number, chance: number][] = [[0, 0, 1]];
  for (const [index, expression] of rolls.entries()) {
    const { protection, scaled } = obstacles[index] ?? {};
    const isSave = protection !== undefined && 'save' in protection;
    const lesses = isSave
      ? chancesOf(planSave(book, target, protection.save), budget)
      : certain(protection?.value ?? 0);
    const amounts = chancesOf(expression, budget);
    const most = obstacles.reduce(
      (highest, { protection: each }) => Math.max(highest, each && 'isOnce' in each ? each.value : 0),
      0,
    );
    budget.charge('entry', 3 * states.length * amounts.size * lesses.size);
    const next = new Map<string, (typeof states)[number]>();
    for (const [taken, used, chance] of states) {
      for (const [amount, ofAmount] of amounts) {
        for (const [less, ofLess] of lesses) {
          const left = !isSave && protection?.isOnce ? Math.max(0, less - used) : less;
          const state = [
            tidy(taken + damageTaken(amount, left, scaled, book)),
            Math.min(most, used + Math.max(0, amount)),
          ] as const;
          next.set(state.join(), [...state, chance * ofAmount * ofLess + (next.get(state.join())?.[2] ?? 0)]);
        }
      }
    }
    states = [...next.values()];
  }
  const chances = new Map<number, number>();
  for (const [taken, , chance] of states) addChance(chances, taken, chance);
  return chances;
}

/** The chance of a hit, by how many times over its dice are rolled. */
function hitChances(book: Rulebook, target: Sheet, plan: Plan, budget: Budget): Map<number, number> {
  const toHit = book.game.combat.toHit as ToHit<unknown>;
  const defence = defenceOf(book, target);
  const ratings = defence ? chancesOf(defence.dice, budget) : new Map([[undefined, 1]]);
  const byTimes = new Map<number, number>();
  for (const [rating, chance] of ratings) {
    for (const outcome of oddsOf(plan.expression, new Judge(book, plan, rating), budget).outcomes.filter(toHit.hits)) {
      addChance(byTimes, toHit.diceTimes?.(outcome) ?? 1, chance * outcome.chance);
    }
  }
  return byTimes;
}

export function attackOdds(book: Rulebook, target: Sheet, attack: ReadyAttack, plan: Plan, budget: Budget): AttackOdds {
  const { onHit } = attack;
  const health = healthOf(target.counters);
  const needed = health && health.value > 0 ? health.value + temporaryOf(target) : undefined;
  const odds = { toHit: 0, toFell: 0, meanDamage: 0 };
  for (const [times, ofHit] of onHit ? hitChances(book, target, plan, budget) : new Map([[1, 1]])) {
    const rolls = onHit?.map((each) => timesDice(each, times)) ?? partsOf(plan).map(({ expression }) => expression);
    for (const [taken, ofTaken] of takenChances(book, target, attack, rolls, budget)) {
      const chance = ofHit * ofTaken;
      if (onHit || taken > 0) odds.toHit += chance;
      if (needed !== undefined && taken >= needed) odds.toFell += chance;
      odds.meanDamage += chance * taken;
    }
  }
  return { ...odds, toFell: needed === undefined ? undefined : odds.toFell };
}
