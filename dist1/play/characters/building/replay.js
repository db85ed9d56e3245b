import { createHash } from 'node:crypto';
import { dice } from '../../../dice/index.js';
import { Steps } from '../../../rules/building/steps.js';
import { withoutEmptyParts } from '../../../rules/sheet/sheet.js';
import { code } from '../../../text/prose.js';
import { refuse } from '../../../text/refusal.js';
import { EVERYONE, maySeeSheet } from '../../disclose.js';
import { requireRight } from '../../permissions.js';
import { recordRoll } from '../../rolls/record.js';
import { requireCharacter } from '../find.js';
/** A level or a purchase is chosen for the stats as they were then. */
export const basisOf = ({ sheet }) => createHash('sha1').update(JSON.stringify(sheet.stats)).digest('base64');
/** The character that a build grows, if the caller may still do that. */
export function characterOf(ctx, { characterId, state }) {
    if (characterId === null)
        return undefined;
    const character = requireCharacter(ctx, characterId);
    requireRight(ctx, character, state.purpose === 'level' ? 'edit' : 'play');
    if (basisOf(character) !== state.basis)
        refuse('stale', `The sheet of ${character.name} has changed since this began. Start again from ${code('/sheet')}.`);
    return character;
}
function rollFor(ctx, character, { count, sides, note }) {
    if (note === undefined)
        return [Array.from({ length: count }, () => ctx.services.dice.roll(sides))];
    const plan = { kind: 'dice', label: '', expression: dice(count, sides), modifiers: [], notes: [] };
    // The dice and their note would give an NPC's level away.
    const visibility = character && !maySeeSheet(character, EVERYONE) ? 'private' : 'public';
    const roll = recordRoll(ctx, character, plan, { visibility }, { note });
    return [roll.detail.rolled.pools.flatMap((pool) => pool.dice.map(({ face }) => face)), roll];
}
export function replay(ctx, build, { onlyLooks, ...extras } = {}) {
    const { purpose, picks, level = 1 } = build.state;
    const character = characterOf(ctx, build);
    const book = ctx.bookFor(character ?? build);
    const faces = { ...build.state.faces };
    const rolls = [];
    const keyFor = (key) => `${build.system} ${key}`;
    let isRolled = false;
    const steps = new Steps({
        ...extras,
        picks,
        hasRolled: (key) => keyFor(key) in faces,
        roll(wanted) {
            isRolled ||= wanted.note !== undefined;
            const held = faces[keyFor(wanted.key)];
            if (held)
                return held;
            if (onlyLooks)
                refuse('stale', 'The rules have changed since this was drawn.');
            const [rolled, roll] = rollFor(ctx, character, wanted);
            if (roll)
                rolls.push(roll);
            faces[keyFor(wanted.key)] = rolled;
            return rolled;
        },
    });
    const { create, levelUp, spend } = book.game.building;
    const grow = purpose === 'level' ? levelUp : spend;
    const sheet = character ? (grow?.(steps, character.sheet, book) ?? character.sheet) : create(steps, level, book);
    return { answered: steps.answered, blanks: steps.blanks, sheet: withoutEmptyParts(sheet), faces, rolls, isRolled };
}
/** Past the last step is the review. */
export function positionOf({ answered }, shown) {
    const index = answered.findIndex(({ step }) => step.key === shown);
    return shown === null ? answered.length : Math.max(0, index);
}
