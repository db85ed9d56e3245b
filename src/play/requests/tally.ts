import type { RollRequest, Store, Visibility } from '../../store/index.ts';
import { rulebookOf } from '../context.ts';
import { type Audience, discloseAll, type SeenRoll } from '../disclose.ts';
import { type Challenge, challengeOf } from '../rolls/difficulty.ts';

type Waiting = Readonly<{ name: string; ownerId: string | null; label: string }>;

/** A request, contest or group roll as one audience may know it. */
export type Tally = Pick<RollRequest, 'id' | 'kind' | 'label' | 'note' | 'closed'> &
  Readonly<{
    visibility: Visibility;
    ability?: string;
    challenge?: Challenge;
    rolls: readonly SeenRoll[];
    waiting: readonly Waiting[];
  }>;

export function tallyOf(store: Store, request: RollRequest, audience: Audience): Tally {
  const { id, kind, label, note, closed, visibility, rating, hidden, era } = request;
  const table = store.tables.get(request.tableId);
  const book = table && rulebookOf(table);
  const rolls = store.rolls.inRequest(id);
  const hasRolled = new Set(rolls.map(({ characterId }) => characterId));
  const expected = request.sides
    ? request.sides.map((side) => ({
        id: side.characterId,
        name: 'Someone',
        ownerId: null,
        ...store.characters.get(side.characterId),
        label: side.label,
      }))
    : store.characters.seated(request.tableId).map((character) => ({ ...character, label }));
  return {
    id,
    kind,
    label,
    note,
    // A contest can't go on without one of its sides.
    closed: closed || expected.some((each) => !('system' in each)),
    visibility,
    ability: book?.game.abilities.get(request.ability ?? '')?.name,
    challenge: book && rating !== null ? challengeOf({ rating, hidden, era }, book, audience) : undefined,
    rolls: discloseAll(rolls, audience),
    waiting: expected
      .filter((each) => !hasRolled.has(each.id))
      .map((each) => ({ name: each.name, ownerId: each.ownerId, label: each.label })),
  };
}
