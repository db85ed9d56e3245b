import type { Queries, RollRequest, Visibility } from '../../store/index.ts';
import { type Audience, discloseAll, discloseDifficulty, type SeenDifficulty, type SeenRoll } from '../disclose.ts';
import { rulebookOf } from '../rulebooks.ts';

type Waiting = Readonly<{ name: string; ownerId: string | null; label: string }>;

/** A request, contest or group roll as one audience may know it. */
export type Tally = Pick<RollRequest, 'id' | 'kind' | 'label' | 'closed'> &
  Readonly<{
    visibility: Visibility;
    /** For lore, its topic. */
    note?: string;
    ability?: string;
    difficulty?: SeenDifficulty;
    rolls: readonly SeenRoll[];
    waiting: readonly Waiting[];
  }>;

function noteOf({ kind, detail }: RollRequest, [first]: readonly SeenRoll[]): string | undefined {
  if (kind === 'lore') return detail.topic;
  if (kind === 'contest') return undefined;
  return (kind === 'party' && first?.result?.note) || detail.note;
}

export function tallyOf(store: Queries, request: RollRequest, audience: Audience): Tally {
  const { id, kind, label, closed, visibility, detail } = request;
  const table = store.tables.get(request.tableId);
  const book = table && rulebookOf(table);
  const rolls = store.rolls.inRequest(id);
  const seen = discloseAll(rolls, audience);
  const hasRolled = new Set(rolls.map(({ characterId }) => characterId));
  const expected =
    'sides' in detail
      ? detail.sides.map((side) => ({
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
    note: noteOf(request, seen),
    // A contest can't go on without one of its sides.
    closed: closed || expected.some((each) => !('system' in each)),
    visibility,
    ability: book?.game.abilities.get(request.ability ?? '')?.name,
    difficulty:
      'difficulty' in detail && detail.difficulty
        ? discloseDifficulty(detail.difficulty, audience, book?.game)
        : undefined,
    rolls: seen,
    waiting: expected
      .filter((each) => !hasRolled.has(each.id))
      .map((each) => ({ name: each.name, ownerId: each.ownerId, label: each.label })),
  };
}
