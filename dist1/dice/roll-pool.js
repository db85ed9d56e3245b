import { clamp, matches, score, survivingRanks } from './arithmetic.js';
const worth = (die) => die.value ?? die.face;
/** Rolls a pool. The dice are in the order drawn: the whole pool, then what rerolls and explosions add. */
export function rollPool(pool, draw) {
    const dice = [];
    for (let drawn = 0; drawn < pool.count; drawn++)
        dice.push(draw(pool));
    if (pool.modifiers) {
        const add = () => {
            const die = draw(pool);
            dice.push(die);
            return die;
        };
        for (const modifier of pool.modifiers) {
            modify(dice.filter((die) => !die.out), modifier, add);
        }
    }
    let total = 0;
    for (const die of dice) {
        if (die.out)
            continue;
        const points = score(pool, worth(die));
        total += points;
        if (pool.hits && points !== 0)
            die[points > 0 ? 'hit' : 'miss'] = true;
    }
    return { dice, total };
}
function modify(kept, modifier, add) {
    switch (modifier.kind) {
        case 'keep':
        case 'drop':
            select(kept, modifier);
            break;
        case 'explode':
            for (const die of kept)
                explode(die, modifier, add);
            break;
        case 'compound':
            for (const die of kept)
                compound(die, modifier, add);
            break;
        case 'reroll':
            for (const die of kept)
                reroll(die, modifier, add);
            break;
        default:
            for (const die of kept) {
                const value = clamp(modifier, worth(die));
                if (value !== worth(die))
                    die.value = value;
            }
    }
}
function select(kept, selection) {
    const { from, to } = survivingRanks(selection, { from: 0, to: kept.length });
    kept.sort((a, b) => worth(b) - worth(a));
    kept.forEach((die, rank) => {
        if (rank < from || rank >= to)
            die.out = 'dropped';
    });
}
function explode(first, { when, limit = Infinity }, add) {
    for (let die = first, added = 0; added < limit && matches(when, worth(die)); added++) {
        die.exploded = true;
        die = add();
    }
}
function compound(first, { when }, add) {
    for (let die = first; matches(when, worth(die));) {
        die.exploded = true;
        die = add();
        die.out = 'merged';
        first.value = worth(first) + die.face;
    }
}
function reroll(first, { when, once }, add) {
    for (let die = first; matches(when, worth(die));) {
        die.out = 'rerolled';
        die = add();
        if (once)
            return;
    }
}
