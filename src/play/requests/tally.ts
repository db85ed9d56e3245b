import type { Queries, Roll, RollRequest } from '../../store/index.ts';
import {
  type Audience,
  discloseAll,
  discloseDifficulty,
  isNpc,
  type SeenDifficulty,
  type SeenRoll,
} from '../disclose.ts';
import { isAskedBy, yetToRoll } from '../post/terms.ts';
import { gameOf } from '../rulebooks.ts';
import { isLinked } from '../tables/scenes.ts';
import { sidesToRoll } from './sides.ts';

type Waiting = Readonly<{ name: string; ownerId: string | null; label: string }>;

/** A request, contest or group roll as one audience may know it. */
export type Tally = Pick<RollRequest, 'id' | 'kind' | 'label' | 'closed' | 'visibility' | 'dueAt'> &
  Readonly<{
    /** For lore, its topic. */
    note?: string;
    ability?: string;
    /** The players of those that it names, if it does not ask the whole party. */
    askedIds?: readonly string[];
    difficulty?: SeenDifficulty;
    /** Its channel is still part of its table, so its buttons can do something. */
    isLinked: boolean;
    /** Its game offers a push on some roll here. */
    mayBePushed: boolean;
    /** Someone has failed, every result is there to see, and no damage has come of it yet. */
    mayDamage: boolean;
    rolls: readonly SeenRoll[];
    voided: readonly SeenRoll[];
    waiting: readonly Waiting[];
  }>;

function noteOf({ kind, detail }: RollRequest, [first]: readonly SeenRoll[]): string | undefined {
  if (kind === 'lore') return detail.topic;
  if (kind === 'contest') return undefined;
  return (kind === 'party' && first?.result?.note) || detail.note;
}

export function waitingFor(store: Queries, request: RollRequest, rolls: readonly Roll[]): Waiting[] {
  if (request.kind === 'contest') {
    return sidesToRoll(store, request).map(({ characterId, label }) => {
      const character = characterId === undefined ? undefined : store.characters.get(characterId);
      if (character && !isNpc(character)) return { name: character.name, ownerId: character.ownerId, label };
      // An NPC goes by the name that the table knew it by when the contest began.
      const name = rolls.find((roll) => roll.characterId === characterId)?.name ?? rolls[0]?.targetName;
      return { name: name ?? 'Someone', ownerId: null, label };
    });
  }
  const standing = rolls.filter(({ voided }) => !voided);
  const party = yetToRoll(request, store.characters.seated(request.tableId), standing);
  return party.map(({ name, ownerId }) => ({ name, ownerId, label: request.label }));
}

export function tallyOf(store: Queries, request: RollRequest, audience: Audience): Tally {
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
          ...new Set(
            store.characters
              .seated(request.tableId)
              .flatMap((each) => (isAskedBy(request, each) && each.ownerId) || []),
          ),
        ]
      : undefined,
    note: noteOf(request, seen),
    ability: ability === null ? undefined : game?.abilities.get(ability)?.name,
    difficulty:
      'difficulty' in detail && detail.difficulty ? discloseDifficulty(detail.difficulty, audience, game) : undefined,
    isLinked: isLinked(store, request),
    mayBePushed: seen.some(({ offers }) => offers.length > 0),
    mayDamage:
      (kind === 'request' || kind === 'party') &&
      !detail.isDamaged &&
      standing.every((roll) => roll.visibility === 'public') &&
      standing.some(({ result }) => result?.verdict && result.verdict.outcome.tone !== 'success'),
    rolls: standing,
    voided: seen.filter(({ voided }) => voided),
    waiting: waitingFor(store, request, rolls),
  };
}
