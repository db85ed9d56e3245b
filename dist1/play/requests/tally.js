import { discloseAll, discloseDifficulty, isNpc, } from '../disclose.js';
import { isAskedBy } from '../post/terms.js';
import { gameOf } from '../rulebooks.js';
import { isLinked } from '../tables/scenes.js';
import { sidesToRoll } from './sides.js';
function noteOf({ kind, detail }, [first]) {
    if (kind === 'lore')
        return detail.topic;
    if (kind === 'contest')
        return undefined;
    return (kind === 'party' && first?.result?.note) || detail.note;
}
export function waitingFor(store, request, rolls) {
    if (request.kind === 'contest') {
        return sidesToRoll(store, request).map(({ characterId, label }) => {
            const character = characterId === undefined ? undefined : store.characters.get(characterId);
            if (character && !isNpc(character))
                return { name: character.name, ownerId: character.ownerId, label };
            // An NPC goes by the name that the table knew it by when the contest began.
            const name = rolls.find((roll) => roll.characterId === characterId)?.name ?? rolls[0]?.targetName;
            return { name: name ?? 'Someone', ownerId: null, label };
        });
    }
    const hasRolled = new Set(rolls.filter(({ voided }) => !voided).map(({ characterId }) => characterId));
    const party = store.characters
        .seated(request.tableId)
        .filter((each) => isAskedBy(request, each) && !hasRolled.has(each.id));
    return party.map(({ name, ownerId }) => ({ name, ownerId, label: request.label }));
}
export function tallyOf(store, request, audience) {
    const { id, kind, label, closed, visibility, ability, detail } = request;
    const table = store.tables.get(request.tableId);
    const game = table && gameOf(store, table);
    const rolls = store.rolls.everInRequest(id);
    const seen = discloseAll(rolls, audience);
    const standing = seen.filter(({ voided }) => !voided);
    return {
        id,
        kind,
        label,
        closed,
        visibility,
        dueAt: request.dueAt,
        askedIds: request.who
            ? [
                ...new Set(store.characters
                    .seated(request.tableId)
                    .flatMap((each) => (isAskedBy(request, each) && each.ownerId) || [])),
            ]
            : undefined,
        note: noteOf(request, seen),
        ability: ability === null ? undefined : game?.abilities.get(ability)?.name,
        difficulty: 'difficulty' in detail && detail.difficulty ? discloseDifficulty(detail.difficulty, audience, game) : undefined,
        isLinked: isLinked(store, request),
        mayBePushed: seen.some(({ offers }) => offers.length > 0),
        mayDamage: (kind === 'request' || kind === 'party') &&
            !detail.isDamaged &&
            standing.every((roll) => roll.visibility === 'public') &&
            standing.some(({ result }) => result?.verdict && result.verdict.outcome.tone !== 'success'),
        rolls: standing,
        voided: seen.filter(({ voided }) => voided),
        waiting: waitingFor(store, request, rolls),
    };
}
