import { isDeepStrictEqual } from 'node:util';
import { isDead } from '../../rules/combat/dying.js';
import { isLabel, isTimed } from '../../rules/combat/effects.js';
import { applyRule, settingOf } from '../../rules/house-rules.js';
import { checkSheet } from '../../rules/sheet/checks.js';
import { withEffect } from '../../rules/sheet/effects.js';
import { findNamed } from '../../rules/sheet/part.js';
import { idOf } from '../../text/names.js';
import { refuse } from '../../text/refusal.js';
import { isNpc, isPublicEffect } from '../disclose.js';
import { requireGm } from '../permissions.js';
import { isHiddenIn, isInFight } from './order.js';
import { fightHere } from './scene.js';
// Conditions from the turn card: whoever has the turn can put one on anyone in view, since everyone sees it.
export function requireConditionRight(ctx, book) {
    if (ctx.isLockedOut || (!ctx.isGm && settingOf(applyRule, book) === 'gm'))
        refuse('not-gm', 'At this table conditions are for the GM to give. Ask them.');
}
function change(ctx, bearers, effectsOf) {
    ctx.journal.describe('condition');
    const changed = bearers.flatMap((bearer) => {
        const sheet = { ...bearer.sheet, effects: effectsOf(bearer.sheet) };
        if (isDeepStrictEqual(sheet.effects, bearer.sheet.effects))
            return [];
        return ctx.journal.update('character', bearer, {
            sheet: checkSheet(ctx.bookFor(bearer), sheet, undefined, bearer.sheet),
        });
    });
    return changed.length > 0 ? changed : refuse('nothing-to-do', 'That is how it is already, so nothing changed.');
}
/** An effect with numbers is part of its sheet, and a label of the same name leaves it alone. */
export function giveCondition(ctx, bearers, effect) {
    if (isDead({ effects: [effect] }))
        requireGm(ctx, 'say that');
    return change(ctx, bearers, ({ effects }) => {
        const held = findNamed(effects, effect.name);
        return held && !isLabel(held) ? effects : withEffect(effects, effect);
    });
}
export function takeCondition(ctx, bearers, effect) {
    if (isDead({ effects: [effect] }))
        requireGm(ctx, 'change that');
    const isIt = (each) => idOf(each.name) === idOf(effect.name) && (isLabel(each) || (ctx.isGm && isTimed(each)));
    return change(ctx, bearers, ({ effects }) => effects.filter((each) => !isIt(each)));
}
/** What has just changed on the NPCs that are in view here, as far as the card shows it. */
export function npcConditionChanges(ctx) {
    const fight = fightHere(ctx);
    return ctx.journal.changes.flatMap(({ thing, before, after }) => {
        if (thing !== 'character' || !before || !after || !isNpc(after))
            return [];
        if (!fight || !isInFight(fight, after.id) || isHiddenIn(fight, after))
            return [];
        const [was, now] = [before.sheet.effects.filter(isPublicEffect), after.sheet.effects.filter(isPublicEffect)];
        const given = now.filter((each) => !was.some(({ name, rounds }) => name === each.name && rounds === each.rounds));
        const taken = was.filter(({ name }) => !findNamed(now, name));
        return [
            ...given.map(({ name, rounds }) => ({ bearer: after.name, name, rounds, isRemoved: false })),
            ...taken.map(({ name }) => ({ bearer: after.name, name, isRemoved: true })),
        ];
    });
}
