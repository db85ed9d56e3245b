import { tidy } from '../../dice/index.js';
import { STASH } from '../../play/characters/items.js';
import { listOf } from '../../text/prose.js';
function movesIn(fact) {
    if (fact.type !== 'sheet' && fact.type !== 'stash')
        return [];
    return fact.changes.map(({ from, to }) => ({
        name: fact.type === 'sheet' ? fact.name : undefined,
        item: (to ?? from)?.name ?? '',
        count: tidy(Number(to?.value ?? 0) - Number(from?.value ?? 0)),
    }));
}
/** Each holder has a fact of its own, so that it can be hidden or erased alone. Where both ends show, they are one sentence. */
export function giftText(facts) {
    const moves = facts.flatMap(movesIn);
    const giver = moves.find(({ count }) => count < 0);
    const takers = moves.filter(({ count }) => count > 0);
    const [first] = takers;
    if (!giver || !first)
        return undefined;
    const gift = `${first.count} ${giver.item}${takers.length > 1 ? ' each' : ''}`;
    if (first.name === undefined)
        return `${giver.name} puts ${gift} in ${STASH}`;
    const whom = listOf(takers.flatMap(({ name }) => name ?? []));
    if (giver.name === undefined)
        return `${whom} ${takers.length > 1 ? 'take' : 'takes'} ${gift} from ${STASH}`;
    return `${giver.name} gives ${whom} ${gift}`;
}
