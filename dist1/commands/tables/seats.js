import { actingCharacter } from '../../play/characters/find.js';
import { requireTable, sitsHere } from '../../play/permissions.js';
import { approveSeat, changesWhileAway, joinFromRoll, leaveTable, requestUnder, useCharacter, } from '../../play/tables/seats.js';
import { code } from '../../text/prose.js';
import { notice } from '../../views/notices.js';
import { APPROVE, JOIN } from '../../views/tables/buttons.js';
import { joinedMessage } from '../../views/tables/seats.js';
import { command, press } from '../framework/command.js';
import { postLive } from '../framework/live.js';
import { text } from '../options.js';
import { privately } from '../replies.js';
import { onRoll } from '../rolls/replies.js';
import { ownOnes } from '../suggestions.js';
export const seatRequestReply = (ctx, { id }) => postLive(ctx, { kind: 'seatRequest', id });
function seatReply(ctx, character, seating) {
    if (seating === 'active')
        return privately(`You now play ${character.name} here. Roll with ${code('/check')}.`);
    if (seating !== 'seated')
        return seatRequestReply(ctx, seating);
    requireTable(ctx);
    return {
        public: joinedMessage(character.name, character.ownerId, changesWhileAway(ctx.store, ctx.table, character)),
    };
}
export const use = command({
    name: 'character use',
    description: 'Play one of your characters here, taking a seat at the table',
    options: { character: text('Which one', ownOnes) },
    run(args, ctx) {
        const character = actingCharacter(ctx, args.character);
        return seatReply(ctx, character, useCharacter(ctx, character));
    },
});
export const leave = command({
    name: 'character leave',
    description: 'Take a character away from its table; you keep it',
    options: { character: text('Which one, if not your active one', ownOnes) },
    run(args, ctx) {
        const character = actingCharacter(ctx, args.character);
        leaveTable(ctx, character);
        const message = notice(`${character.name} leaves the table. ${code('/character use')} takes a seat again.`);
        return sitsHere(ctx, character) ? { public: message } : { private: message };
    },
});
const join = press({
    button: JOIN,
    ...onRoll,
    run: ({ characterId, rollId }, ctx) => seatReply(ctx, ...joinFromRoll(ctx, characterId, rollId)),
});
const approve = press({
    button: APPROVE,
    on(approval, { store }) {
        const request = requestUnder(store, approval);
        return request && { kind: 'seatRequest', id: request.id };
    },
    run: (approval, ctx) => seatReply(ctx, approveSeat(ctx, approval), 'seated'),
});
export const seatPresses = [join, approve];
