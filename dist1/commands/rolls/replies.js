import { disclose, discloseAction, EVERYONE, mayAnswerInPublic } from '../../play/disclose.js';
import { healthAfterHits } from '../../play/fights/hits.js';
import { difficultyFreedBy } from '../../play/rolls/difficulty.js';
import { seeGroup } from '../../play/rolls/groups.js';
import { controlsRoller } from '../../play/rolls/push.js';
import { lookAtRoll, visibleRoll, voidRoll } from '../../play/rolls/void-and-reveal.js';
import { healthText } from '../../views/fights/hit.js';
import { actionLines } from '../../views/history/wording.js';
import { firstRows } from '../../views/lists.js';
import { standingDifficultyText } from '../../views/rolls/difficulty.js';
import { privateRollMessage, publicRollMessage } from '../../views/rolls/message.js';
import { rollLine } from '../../views/rolls/roll.js';
import { lines, plain, prose } from '../../views/text.js';
/** The caller's own view of a roll. */
export function privateRoll(ctx, seen) {
    const mayPush = seen.offers.length > 0 && controlsRoller(ctx, seen.id);
    return privateRollMessage(seen, { isGm: ctx.isGm, isRoller: seen.userId === ctx.userId, mayPush });
}
export function rollReply(ctx, roll) {
    const forChannel = seeGroup(ctx.store, roll, EVERYONE);
    const shown = forChannel && publicRollMessage(forChannel);
    if (mayAnswerInPublic(roll, ctx.optionsRevealNumbers))
        return { public: shown };
    const forCaller = seeGroup(ctx.store, roll, ctx.viewer);
    return { public: shown, private: forCaller && privateRoll(ctx, forCaller) };
}
/** For a button that sits on a roll, in public or in private. */
export const onRoll = {
    on: ({ rollId }) => ({ kind: 'roll', id: rollId }),
    view: ({ rollId }, ctx) => privateRoll(ctx, lookAtRoll(ctx, rollId)),
};
export function rollNews(verb, roll) {
    const seen = disclose(roll, EVERYONE);
    const others = roll.detail.followers;
    const result = others && seen?.result ? { ...seen.result, targetName: `${others + 1} targets`, verdict: undefined } : seen?.result;
    return seen && `${verb}: ${rollLine({ ...seen, result, voided: false })}`;
}
/** What a push has just taken from its roller's sheet, or a void given back, as far as everyone may know. */
export const costLines = (ctx, { characterId }) => ctx.journal.close().flatMap(({ action, touches }) => {
    const ofSheet = touches.filter(({ thing, key }) => thing === 'character' && key === String(characterId));
    return actionLines(discloseAction(action, ofSheet, EVERYONE)).map(prose);
});
export function voidReply(ctx, rollId) {
    const [{ spent }] = visibleRoll(ctx, rollId);
    const roll = voidRoll(ctx, rollId);
    const givenBack = [
        ...firstRows(healthAfterHits(ctx).map((seen) => plain(healthText(seen))), 1200),
        ...(roll.detail.pushed || spent ? costLines(ctx, roll) : []),
    ];
    const difficulty = difficultyFreedBy(ctx, roll);
    const freed = difficulty && `That gives back a roll against the difficulty: ${standingDifficultyText(difficulty)}`;
    const content = lines(...givenBack, freed);
    return { news: rollNews('Voided', roll), public: content ? { content } : undefined };
}
