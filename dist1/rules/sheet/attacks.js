import { LIMITS } from '../../text/limits.js';
import { keyOf } from '../../text/names.js';
import { code, quote } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { sheetValue } from '../plan.js';
import { damageText, readDamage, valuesIn } from './damage.js';
import { dormantId, labelOf, nameIn, narrowOutsideQuotes, QUOTED, quotedIfNeeded } from './entries.js';
import { field } from './fields.js';
import { checkCount, isNone, withNamed, withoutNamed } from './part.js';
const ATTACK = new RegExp(`^(${QUOTED}|[^"“„]+?)[\\s:=]+(?:[-–—] )?((?=[\\d(@]|d[\\d%]|df\\b).*?|none|remove)\\.?$`, 'i');
/** What can follow the damage, in any order. A name ends at the next of these. */
const TRAIT = new RegExp(` (?:(ranged|melee|piercing)|(uses|with) (${QUOTED}|.+?(?= (?:uses|with) |(?: (?:ranged|melee|piercing))*$)))(?= |$)`, 'gi');
const KEYWORDS = /\b(ranged|melee|piercing|uses|with|df)\b/i;
const MOST_ROLLS = 4;
function readAttack(name, text, book) {
    const traits = {};
    // In brackets, as in "1d6 (ranged)", words mean the same.
    const plain = text.replace(/ \(([\p{L}/]+)\)(?= |$)(?=[^"”“]*$)/gu, ' $1');
    const rolls = plain.replace(TRAIT, (_, flag, keyword, value = '') => {
        if (flag)
            traits[flag.toLowerCase()] = true;
        else if (keyword?.toLowerCase() === 'uses')
            traits.ammunition = labelOf(value);
        else
            traits.skill = dormantId(value) ?? book.game.skills(book).find(value, 'It names the skill that hits.').id;
        return '';
    });
    const damage = rolls.split(/ and /i);
    if (damage.length > MOST_ROLLS)
        refuse('limit', `An attack has ${MOST_ROLLS} rolls of damage at most.`);
    const { melee: _, ...kept } = traits;
    return { name, damage: damage.map((roll) => readDamage(roll, book)), ...kept };
}
function attackText({ damage, ranged, piercing, ammunition, skill }, book) {
    const traits = [
        ranged && 'ranged',
        piercing && 'piercing',
        ammunition && `uses ${quotedIfNeeded(ammunition, KEYWORDS)}`,
        skill && `with ${nameIn(book.game.skills(book), skill)}`,
    ];
    return [damage.map(damageText).join(' and '), ...traits].filter(Boolean).join(' ');
}
/** Homebrew that this table lacks is still on the sheet, and may come back. */
function hasValue(sheet, name, book) {
    if (sheetValue(book, sheet, name) !== undefined)
        return true;
    const dormant = keyOf(`Homebrew ${name}`);
    return book.game.sheets.write(sheet.stats, book).some((entry) => keyOf(entry.name) === dormant);
}
/** Together they fill one menu. */
export const checkAttackCount = ({ wields = [], attacks = [] }, problems) => checkCount([...wields, ...attacks], LIMITS.attacks, 'attacks and weapons to hand', problems);
function check(sheet, problems, book) {
    checkAttackCount(sheet, problems);
    for (const { name, damage } of sheet.attacks ?? []) {
        const unknown = damage.flatMap(valuesIn).find((value) => !hasValue(sheet, value, book));
        if (unknown)
            problems.add('unknown-name', `The attack ${name} adds @${unknown}, and the sheet has no such value.`);
    }
}
export const attacksPart = {
    key: 'attacks',
    fields: [field('phrase', 'Attack', 'Attacks')],
    read(rest, { attacks = [] }, reading) {
        if (isNone(rest))
            return { attacks: [] };
        const [, label, text] = ATTACK.exec(narrowOutsideQuotes(rest)) ?? [];
        if (!label || !text) {
            refuse('invalid', `${quote(`Attack ${rest}`)} should look like ${code('Attack Bite 2d6+3 poison')}.`);
        }
        const name = labelOf(label);
        if (isNone(text))
            return { attacks: withoutNamed(attacks, name) };
        return { attacks: withNamed(attacks, reading.claim(`Attack ${name}`, readAttack(name, text, reading.book))) };
    },
    write: ({ attacks = [] }, book) => attacks.map((attack) => ({
        name: `Attack ${quotedIfNeeded(attack.name, /\b(df|none|remove)\b/i)}`,
        value: attackText(attack, book),
        about: { kind: 'attack', name: attack.name },
    })),
    check,
    describe({ attacks = [] }, book) {
        const lines = attacks.map((attack) => `${attack.name} · ${attackText(attack, book)}`);
        return { title: 'Attacks', lines, brief: lines };
    },
};
