import { certain, chancesOf, tidy } from '../../dice/index.js';
import { Judge } from '../judge.js';
import { oddsOf } from '../odds.js';
import { partsOf } from '../plan.js';
import { healthOf } from '../sheet/counters.js';
import { defenceOf, timesDice } from './attacks.js';
import { damageTaken, obstacleTo, planSave } from './damage.js';
import { temporaryOf } from './health.js';
/** What is taken of some rolls of damage together. */
function takenChances(book, target, attack, rolls, budget) {
    const obstacles = attack.types.map((type) => obstacleTo(book, target, { ...attack, type: type ?? undefined }));
    // The state is what has been taken so far, and what has been rolled, which uses up a protection that counts once.
    let states = [[0, 0, 1]];
    for (const [index, expression] of rolls.entries()) {
        const { protection, scaled } = obstacles[index] ?? {};
        const isSave = protection !== undefined && 'save' in protection;
        const lesses = isSave
            ? chancesOf(planSave(book, target, protection.save), budget)
            : certain(protection?.value ?? 0);
        const amounts = chancesOf(expression, budget);
        const most = obstacles.reduce((highest, { protection: each }) => Math.max(highest, each && 'isOnce' in each ? each.value : 0), 0);
        budget.charge('entry', 3 * states.length * amounts.size * lesses.size);
        const next = new Map();
        for (const [taken, used, chance] of states) {
            for (const [amount, ofAmount] of amounts) {
                for (const [less, ofLess] of lesses) {
                    const left = !isSave && protection?.isOnce ? Math.max(0, less - used) : less;
                    const state = [
                        tidy(taken + damageTaken(amount, left, scaled, book)),
                        Math.min(most, used + Math.max(0, amount)),
                    ];
                    next.set(state.join(), [...state, chance * ofAmount * ofLess + (next.get(state.join())?.[2] ?? 0)]);
                }
            }
        }
        states = [...next.values()];
    }
    const chances = new Map();
    for (const [taken, , chance] of states)
        chances.set(taken, chance + (chances.get(taken) ?? 0));
    return chances;
}
/** The chance of a hit, by how many times over its dice are rolled. */
function hitChances(book, target, plan, budget) {
    const toHit = book.game.combat.toHit;
    const defence = defenceOf(book, target);
    const ratings = defence ? chancesOf(defence.dice, budget) : new Map([[undefined, 1]]);
    const byTimes = new Map();
    for (const [rating, chance] of ratings) {
        for (const outcome of oddsOf(plan.expression, new Judge(book, plan, rating), budget).outcomes.filter(toHit.hits)) {
            const times = toHit.diceTimes?.(outcome) ?? 1;
            byTimes.set(times, chance * outcome.chance + (byTimes.get(times) ?? 0));
        }
    }
    return byTimes;
}
export function attackOdds(book, target, attack, plan, budget) {
    const { onHit } = attack;
    const health = healthOf(target.counters);
    const needed = health && health.value > 0 ? health.value + temporaryOf(target) : undefined;
    const odds = { toHit: 0, toFell: 0, meanDamage: 0 };
    for (const [times, ofHit] of onHit ? hitChances(book, target, plan, budget) : new Map([[1, 1]])) {
        const rolls = onHit?.map((each) => timesDice(each, times)) ?? partsOf(plan).map(({ expression }) => expression);
        for (const [taken, ofTaken] of takenChances(book, target, attack, rolls, budget)) {
            const chance = ofHit * ofTaken;
            if (onHit || taken > 0)
                odds.toHit += chance;
            if (needed !== undefined && taken >= needed)
                odds.toFell += chance;
            odds.meanDamage += chance * taken;
        }
    }
    return { ...odds, toFell: needed === undefined ? undefined : odds.toFell };
}
