import { DICE_LIMITS } from '../../dice/index.js';
import { makeRoll, rollAgain } from '../../play/rolls/make.js';
import { revealRoll, seeResult } from '../../play/rolls/void-and-reveal.js';
import { REVEAL, ROLL_AGAIN, SEE_RESULT, VOID } from '../../views/rolls/buttons.js';
import { alone, command, press } from '../framework/command.js';
import { as, dr, note, required, revealing, text, visibility } from '../options.js';
import { diceOrSaved } from '../suggestions.js';
import { onRoll, privateRoll, rollNews, rollReply, voidReply } from './replies.js';
export const notation = {
    ...revealing(text('Dice such as 2d6 + @STR or 1d20+5 adv vs 15, or a saved roll', diceOrSaved)),
    max: DICE_LIMITS.length,
};
export const roll = alone(command({
    name: 'roll',
    description: 'Roll any dice',
    options: { dice: required(notation), dr, visibility, note, as },
    run: ({ dice, dr: difficulty, ...options }, ctx) => rollReply(ctx, makeRoll(ctx, { ...options, kind: 'dice', what: dice, difficulty })),
}), true);
export const rollPresses = [
    press({ button: ROLL_AGAIN, ...onRoll, run: ({ rollId }, ctx) => rollReply(ctx, rollAgain(ctx, rollId)) }),
    press({
        button: SEE_RESULT,
        ...onRoll,
        run: ({ rollId }, ctx) => ({ private: privateRoll(ctx, seeResult(ctx, rollId)) }),
    }),
    press({
        button: REVEAL,
        ...onRoll,
        run: ({ rollId }, ctx) => ({ news: rollNews('Revealed', revealRoll(ctx, rollId)) }),
    }),
    press({ button: VOID, ...onRoll, run: ({ rollId }, ctx) => voidReply(ctx, rollId) }),
];
