import { code } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { previewRoll, weaponsOf } from '../plan.js';
import { checkAttackCount } from './attacks.js';
import { bare, dormantId, nameIn } from './entries.js';
import { field } from './fields.js';
import { isNone } from './part.js';
const OWN_DICE = `Give one with its own dice, as in ${code('Attack Sword 1d8+2')}.`;
/** The weapons from the catalog, or from homebrew, that are to hand. */
export const weaponsPart = {
    key: 'wields',
    fields: [field('list', 'Wields', 'Weapon', 'Weapons')],
    read(rest, { wields = [] }, { book }) {
        if (isNone(rest))
            return { wields: [] };
        if (!book.game.combat.weapons)
            refuse('against-rules', `${book.game.name} has no list of weapons. ${OWN_DICE}`);
        const weapons = weaponsOf(book);
        const names = dormantId(rest) || weapons.exact(bare(rest)) ? [rest] : rest.split(/ and | & /i);
        const ids = names.map((name) => dormantId(name) ?? weapons.find(bare(name), OWN_DICE).id);
        return { wields: [...new Set([...wields, ...ids])] };
    },
    write: ({ wields = [] }, book) => wields
        .map((id) => nameIn(weaponsOf(book), id))
        .map((name) => ({ name: `Wields ${name}`, value: '', about: { kind: 'weapon', name } })),
    check: checkAttackCount,
    describe(sheet, book) {
        const lines = (sheet.wields ?? []).map((id) => {
            const weapon = weaponsOf(book).get(id);
            return weapon ? `${weapon.name} · ${previewRoll(book, sheet, weapon)}` : nameIn(weaponsOf(book), id);
        });
        return { title: 'Wields', lines, brief: lines };
    },
};
