import { isOpposed } from '../../dice/index.js';
import { keyOf, NameIndex, named } from '../../text/names.js';
import { quote } from '../../text/prose.js';
/** Enough to size up a difficulty by, and few enough to do that as someone types. */
const EVERYDAY = 20;
export function subjectsOf(definition, catalog, rolls, report) {
    const chosen = new Map();
    const alone = [];
    for (const roll of rolls) {
        const { for: names = [], called } = definition.rolls[roll.name] ?? {};
        for (const name of names) {
            const declared = catalog.find(name);
            if (declared && declared.type !== 'switch')
                chosen.set(declared, roll);
            else
                report([...roll.path, 'for'], `No value or skill is called ${quote(name)}.`);
        }
        if (called && catalog.find(called))
            report([...roll.path, 'called'], `${quote(called)} is given twice.`);
        else if (called)
            alone.push({
                ...named(called),
                kind: kindOf(roll),
                group: 'Other rolls',
                roll,
                comparedWith: comparedWith(roll),
            });
    }
    const skills = catalog.entered.filter(({ type }) => type === 'skill');
    const values = catalog.entered.filter(({ type, isRolled }) => type === 'value' && isRolled);
    const subjects = [...new Set([...skills, ...values, ...chosen.keys()])].flatMap((declared, index) => {
        const { id, name, aliases, type } = declared;
        const roll = chosen.get(declared) ?? rolls[0];
        const parent = 'parent' in declared && declared.parent ? catalog.find(declared.parent) : undefined;
        const [skill, value] = type === 'skill' ? [declared, parent] : [undefined, declared];
        const takesAbility = parent?.type === 'value' && roll?.reads.has('value');
        return roll
            ? {
                id,
                name,
                aliases,
                kind: kindOf(roll),
                group: roll === rolls[0] ? (skill ? 'Skills' : 'Values') : 'Other rolls',
                roll,
                skill,
                value,
                takesAbility,
                comparedWith: comparedWith(roll),
                everyday: index < EVERYDAY && roll === rolls[0],
            }
            : [];
    });
    return [...subjects, ...alone];
}
const kindOf = ({ name }) => ['save', 'attack'].find((kind) => keyOf(name).endsWith(kind)) ?? 'check';
const comparedWith = ({ under, dice: { plain } }) => under ? 'own number' : isOpposed(plain) ? 'other dice' : undefined;
/** In an open game any name can be checked, and the sheet says whether it has such a roll. */
export class OpenSubjects extends NameIndex {
    roll;
    constructor(declared, roll) {
        super('skill', declared);
        this.roll = roll;
    }
    own(name) {
        return { ...named(name), kind: 'check', roll: this.roll, isOwn: true };
    }
    get(id) {
        return super.get(id) ?? this.own(id.replace(/(?<=^| )\p{L}/gu, (letter) => letter.toUpperCase()));
    }
    match(text) {
        const [name = ''] = text.split(' · ');
        return this.exact(name) ?? (/^\p{L}.{0,63}$/u.test(name) ? this.own(name) : undefined);
    }
}
