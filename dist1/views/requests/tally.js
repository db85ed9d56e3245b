import { capitalised } from '../../text/prose.js';
import { button, buttonRows } from '../buttons.js';
import { DAMAGE_FAILURES } from '../fights/buttons.js';
import { listMessage } from '../lists.js';
import { MARKS } from '../message.js';
import { NUDGE } from '../post/buttons.js';
import { difficultyText } from '../rolls/difficulty.js';
import { afterOutcome, rollerOf, rollLine, totalsText } from '../rolls/roll.js';
import { dotted, dueText, lines, mention, plain, shortName, written } from '../text.js';
import { CLOSE, PUSH_ENTRY, RESULTS, REVEAL_ALL, ROLL, ROLL_FOR_THE_REST, ROLL_WITH } from './buttons.js';
import { voidControls } from './voiding.js';
const SECRECY = { public: '', gm: 'seen by roller and GM', blind: 'blind', private: 'private' };
/** A tally has no line of reasons to name a roll's effects in. */
function influences({ result }) {
    const names = result?.working?.plan.effects;
    return names ? ` (${shortName(names.join(', '), 200)})` : '';
}
function entryLine(roll, detail) {
    const name = rollerOf(roll, detail);
    if (!roll.result)
        return `🎲 ${name}: rolled`;
    const outcome = roll.result.verdict?.outcome;
    const total = totalsText(roll.result, detail.full ? 120 : 0).join('') + (detail.full ? influences(roll) : '');
    return (dotted(`${outcome ? MARKS[outcome.tone] : '🎲'} ${name}: ${total}`, outcome && plain(outcome.name)) +
        (detail.full ? afterOutcome(roll.result) : ''));
}
function score({ rolls, waiting, closed }) {
    const verdicts = rolls.flatMap(({ result }) => result?.verdict ?? []);
    const passed = verdicts.filter(({ outcome }) => outcome.tone === 'success').length;
    const rolled = `${rolls.length}${closed && waiting.length === 0 ? '' : ` of ${rolls.length + waiting.length}`} rolled`;
    if (verdicts.length === 0)
        return `**${rolled}**`;
    return dotted(`**${passed} of ${verdicts.length} passed**`, verdicts.length < rolls.length + waiting.length && rolled);
}
const ownersOf = ({ waiting }) => [...new Set(waiting.flatMap(({ ownerId }) => ownerId ?? []))];
function requestList(tally) {
    const { kind, label, ability, difficulty, visibility, note, closed } = tally;
    const title = `**${kind === 'party' ? 'The party rolls' : 'Roll'} ${plain(label)}${ability ? ` (${ability})` : ''}**`;
    const heading = lines(dotted(title, difficulty && difficultyText(difficulty), SECRECY[visibility], closed && kind === 'request' && 'closed'), !closed && tally.dueAt !== null && `-# ${capitalised(dueText(tally.dueAt))}`, note && `> ${written(note)}`);
    const rowsAt = (detail) => [
        ...tally.rolls.map((roll) => entryLine(roll, detail)),
        ...tally.waiting.map(({ name }) => closed ? `➖ ${shortName(name, detail.nameRoom)}: no roll` : `⏳ ${shortName(name, detail.nameRoom)}`),
    ];
    const owners = closed ? [] : ownersOf(tally);
    return listMessage(heading, rowsAt, dotted(score(tally), owners.length > 0 && `waiting for ${owners.map(mention).join(' ')}`));
}
/** A critical beats any total, and a fumble loses to any. */
function winnerOf({ rolls }) {
    const [first, second] = rolls
        .flatMap((roll) => {
        const { rank, totals: [total = 0] = [], verdict } = roll.result ?? {};
        return roll.result ? { roll, rank, score: rank ?? total, extreme: verdict?.outcome.extreme ?? 0 } : [];
    })
        .sort((a, b) => b.extreme - a.extreme || b.score - a.score);
    if (!first || !second)
        return undefined;
    const margin = first.extreme === second.extreme ? Number((first.score - second.score).toFixed(2)) : undefined;
    if (margin === 0)
        return "**It's a tie**";
    return `**${rollerOf(first.roll)} wins${margin && first.rank === undefined ? ` by ${margin}` : ''}**`;
}
function contestList(tally) {
    const verdict = winnerOf(tally);
    return listMessage(lines('**Contest**', ...tally.rolls.map(({ result }) => result?.note && `> ${written(result.note)}`)), (detail) => [
        ...tally.rolls.map((roll) => rollLine(roll, detail) + influences(roll)),
        ...tally.waiting.map(({ name, label, ownerId }) => `${tally.closed ? '➖' : '⏳'} ${plain(name)} · ${plain(label)}: ${tally.closed ? 'no roll' : `waiting for ${ownerId ? mention(ownerId) : 'the GM'}`}`),
    ], verdict);
}
const tallyList = (tally) => (tally.kind === 'contest' ? contestList(tally) : requestList(tally));
/** The public message. `ping` is for its first posting only. */
export function tallyMessage(tally, ping) {
    const args = { requestId: tally.id, page: 0 };
    const isOpen = !tally.closed;
    const components = buttonRows([isOpen && button(ROLL, args), isOpen && button(ROLL_WITH, args)], [
        isOpen && tally.kind === 'request' && tally.waiting.length > 0 && button(ROLL_FOR_THE_REST, args),
        button(RESULTS, args),
        tally.rolls.some(({ result }) => !result) && button(REVEAL_ALL, args),
        isOpen && button(CLOSE, args),
        isOpen && tally.kind === 'request' && tally.waiting.length > 0 && button(NUDGE, args),
    ], [
        (isOpen || tally.kind !== 'request') && tally.mayBePushed && button(PUSH_ENTRY, args),
        tally.mayDamage && button(DAMAGE_FAILURES, args),
    ]);
    return {
        ...tallyList(tally),
        components: tally.isLinked ? components : [],
        pings: ping && isOpen ? ownersOf(tally) : [],
    };
}
/** For a GM. */
export const resultsMessage = (tally, page = 0) => ({
    ...tallyList(tally),
    components: voidControls(tally, page),
});
