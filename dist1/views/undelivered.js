import { clockBar } from './clocks/clock.js';
import { ago, dotted, lines, mention } from './text.js';
// What is said when a message could not be sent as it was.
const BY_AUTOMOD = "-# The server's AutoMod blocked some words here.";
export const BLOCKED = {
    content: lines('That went through, and `/history` has any roll or change that came of it.', BY_AUTOMOD),
};
/** It names no command, since even that can be a secret. */
export const tookEffectFor = (userId) => ({
    content: `${mention(userId)} Discord may have said that your command failed, but it did take effect. There is no need to repeat it.`,
    pings: [userId],
});
export const tookEffectAt = (time) => ({
    content: `A command that was sent here ${ago(time)} did take effect, even if Discord said that it failed.`,
});
function rollWithoutNotes(roll) {
    const { result } = roll;
    return {
        ...roll,
        result: result && {
            ...result,
            note: null,
            labels: [],
            verdict: result.verdict && { ...result.verdict, note: undefined },
        },
    };
}
export function withoutNotes(state) {
    if (state.kind === 'roll')
        return { ...state, roll: rollWithoutNotes(state.roll) };
    if (state.kind !== 'request' || !state.tally)
        return state;
    const { kind, rolls } = state.tally;
    return {
        ...state,
        tally: { ...state.tally, note: kind === 'lore' ? 'this' : undefined, rolls: rolls.map(rollWithoutNotes) },
    };
}
function bareRoll({ userId, result, voided }) {
    const rating = result?.verdict?.difficulty?.rating;
    const total = result ? `**${result.totals.slice(0, 20).join(', ')}**` : 'in secret';
    return dotted(`${mention(userId)} rolled ${total}`, rating !== undefined && `DR ${rating}`, result?.verdict?.outcome.tone, voided && 'void');
}
const REQUESTS = { request: 'A roll is asked for', party: 'The party rolls', contest: 'Contest', lore: 'Lore' };
/** Only numbers and our own words, since a name can be what was blocked. */
export function withoutWords(state) {
    switch (state.kind) {
        case 'roll':
            return lines(bareRoll(state.roll), BY_AUTOMOD);
        case 'request': {
            const { kind = 'request', closed = true, rolls = [] } = state.tally ?? {};
            const shown = kind === 'lore' ? [] : rolls.slice(0, 25).map(bareRoll);
            return lines(dotted(`**${REQUESTS[kind]}**`, closed && 'closed'), ...shown, BY_AUTOMOD);
        }
        case 'fight':
            return lines(`**Fight** · round ${state.tracker?.round}`, BY_AUTOMOD);
        case 'clock':
            return lines(`**Clock** · ${state.clock ? clockBar(state.clock) : 'gone'}`, BY_AUTOMOD);
        case 'seatRequest':
            return lines("A character needs a GM's approval to join. Ask its player for the sheet.", BY_AUTOMOD);
    }
}
