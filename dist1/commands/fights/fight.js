import { controlledCharacters, sameName } from '../../play/characters/find.js';
import { splitNames } from '../../play/characters/several.js';
import { isAtTable } from '../../play/context.js';
import { catchBySurprise, combatantsHere, endFight, moveInFight, removeFromFight, startFight, } from '../../play/fights/fights.js';
import { isHiddenIn } from '../../play/fights/order.js';
import { currentFight } from '../../play/fights/scene.js';
import { trackerOf } from '../../play/fights/tracker.js';
import { preparedCalled, searchLibrary, shelfOf } from '../../play/library/find.js';
import { FROM_LIBRARY, recruit, recruitsShelf } from '../../play/library/recruiting.js';
import { sitsHere } from '../../play/permissions.js';
import { LIMITS } from '../../text/limits.js';
import { asChoices } from '../../text/names.js';
import { code, listOrCount } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { fightOverMessage, gmTrackerMessage } from '../../views/fights/card.js';
import { MAX } from '../../views/message.js';
import { command } from '../framework/command.js';
import { postLive } from '../framework/live.js';
import { due, flag, integer, required, text, who } from '../options.js';
import { privately, publicly } from '../replies.js';
import { characters, containing, lists, orEnemies } from '../suggestions.js';
const ownRecruits = characters((ctx) => {
    const here = controlledCharacters(ctx).filter((each) => sitsHere(ctx, each) && each.fightId === null);
    return here.toSorted((a, b) => Number(a.ownerId !== null) - Number(b.ownerId !== null));
});
const recruits = lists((typed, ctx) => {
    const own = ownRecruits(typed, ctx);
    const saved = (isAtTable(ctx) && ctx.isGm ? searchLibrary(ctx, typed, recruitsShelf(ctx)) : []).map(({ name }) => ({
        name: name + FROM_LIBRARY,
        value: own.some(({ value }) => sameName(value, name)) ? name + FROM_LIBRARY : name,
    }));
    // Each has half of the room, if it needs that.
    return [...own.slice(0, Math.max(13, MAX.options - saved.length)), ...saved];
});
const inTheFight = characters(combatantsHere);
const sides = (typed) => asChoices(containing(typed, [{ name: 'party' }, { name: 'enemies' }]));
const count = integer('How many copies of an NPC, each with its own Health', 1, LIMITS.combatants);
/** A public answer shows its options, and what an encounter is called is the GM's own. */
function unnamed(ctx, typed, reply) {
    const names = typed ? [typed, ...splitNames(typed, [])].map((name) => name.replace(FROM_LIBRARY, '')) : [];
    const isEncounter = names.some((name) => preparedCalled(ctx, name, shelfOf('encounter')).length > 0);
    return isEncounter ? { ...privately('The encounter is in play.'), ...reply } : reply;
}
const start = command({
    name: 'fight start',
    description: 'GM: put the party in turn order',
    options: {
        character: text('An NPC or a saved encounter to add at once, or a list of them', recruits),
        count,
        who,
        surprised: text('Who is passed over in the first round: party, enemies or names', sides),
        due: { ...due, description: 'How long each turn may take, such as 24h. Latecomers are reminded' },
    },
    run(args, ctx) {
        const { id } = startFight(ctx, args);
        if (args.character)
            recruit(ctx, args.character, args);
        else if (args.count)
            refuse('invalid', `Say what to copy in ${code('character')}.`);
        if (args.surprised)
            catchBySurprise(ctx, args.surprised);
        return unnamed(ctx, args.character, postLive(ctx, { kind: 'fight', id }));
    },
});
function sentence(characters, verb) {
    const names = characters.map(({ name }) => name);
    const who = listOrCount(names);
    return `${who} ${verb}${names.length > 1 ? '' : 's'} the fight`;
}
const add = command({
    name: 'fight add',
    description: 'GM: bring characters, or copies of an NPC, into the fight',
    options: {
        character: required(text('Who joins: a name or a list', recruits)),
        count,
        ally: flag("An NPC on the party's side"),
        hidden: flag('An NPC that the players do not see until it acts'),
    },
    run: ({ character, ...entrance }, ctx) => unnamed(ctx, character, joinedReply(ctx, recruit(ctx, character, entrance), entrance)),
});
export function joinedReply(ctx, added, { ally }) {
    const fight = currentFight(ctx);
    const hidden = added.filter((each) => isHiddenIn(fight, each));
    const seen = added.filter((each) => !hidden.includes(each));
    if (added.length === 0)
        return privately('The dice say that nobody comes.');
    return {
        ...(seen.length > 0 && publicly(`${sentence(seen, 'join')}${ally ? " on the party's side" : ''}.`)),
        ...(hidden.length > 0 &&
            privately(`${sentence(hidden, 'join')} unseen. Until they act, the card says only that it is the GM's turn.`)),
    };
}
const remove = command({
    name: 'fight remove',
    description: 'GM: take someone out of the fight',
    options: { character: required(text('Who leaves: a name, a list or enemies', lists(orEnemies(inTheFight)))) },
    run({ character }, ctx) {
        const { seen, hidden } = removeFromFight(ctx, character);
        return {
            ...(seen.length > 0 && publicly(`${sentence(seen, 'leave')}.`)),
            ...(hidden.length > 0 && privately(`${sentence(hidden, 'leave')} unseen.`)),
        };
    },
});
const move = command({
    name: 'fight move',
    description: 'GM: change the turn order',
    options: {
        character: required(text('Who moves', inTheFight)),
        after: text('Whom they act after; first if left out', inTheFight),
    },
    run({ character, after }, ctx) {
        moveInFight(ctx, character, after);
        return privately('Moved. The turn card has the new order.');
    },
});
const show = command({
    name: 'fight show',
    description: "Post the turn card again; a GM also sees the NPCs' Health",
    run(_, ctx) {
        const current = currentFight(ctx);
        const { public: card } = postLive(ctx, { kind: 'fight', id: current.id });
        const forGm = ctx.isGm ? gmTrackerMessage(trackerOf(ctx.store, current, ctx.viewer)) : undefined;
        return { public: card && { ...card, pings: [] }, private: forGm };
    },
});
export const end = command({
    name: 'fight end',
    description: 'GM: end the fight, and discard its copies of NPCs',
    run: (_, ctx) => ({ public: fightOverMessage(endFight(ctx)) }),
});
export const fight = {
    name: 'fight',
    description: 'Turn order and Health',
    commands: [start, add, remove, move, show, end],
};
