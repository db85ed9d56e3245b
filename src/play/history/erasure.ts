import type { Erasure } from '../../store/erasure.ts';
import type { Character } from '../../store/index.ts';
import type { Trace } from '../../store/traces.ts';
import type { Context } from '../context.ts';
import type { Journal } from '../journal/journal.ts';
import { removeCharacter } from '../tables/door.ts';

// Work is counted in bytes, since a row may hold a few words or two whole sheets.
const SLICE = 512 * 1024;
/** What any row costs besides its documents, mostly in its indexes. */
const ROW = 4 * 1024;
/** As if it were the largest, which saves measuring it. */
const SHEET = 32 * 1024;

/** Says whether all of it has gone. If not, housekeeping carries on. */
export function eraseCaller(ctx: Context): boolean {
  const { store, journal, userId } = ctx;
  const isGm = store.tables.ofGm(userId).length > 0;
  const prompt = `Delete your characters, saved rolls, library and changes, in every server? Tables keep your rolls without your name.${isGm ? ' You stop being a GM, so add another to your tables first.' : ''} This can't be undone.`;
  ctx.dialogue.confirm('erase', prompt, 'Delete my data');
  return eraseSome(journal, store.erasures.begin(userId, ctx.now));
}

/** Does one slice of an erasure, and says whether it is finished. */
export function eraseSome(journal: Journal, erasure: Erasure): boolean {
  const { store } = journal;
  const { traces, erasures } = store;
  const { userId, lastCharacterId, lastActionId, lastRollId } = erasure;
  let allowance = SLICE;

  function clear(trace: Trace, lastId: number): boolean {
    // One more than there is room for, so that reaching the end means that none is left.
    for (const { id, bytes } of trace.find(userId, lastId, SLICE / ROW + 1)) {
      if (allowance <= 0) return false;
      trace.erase(userId, id);
      allowance -= ROW + bytes;
    }
    return true;
  }

  function clearCharacters(): boolean {
    const left = store.characters.ownedBy(userId).filter(({ id }) => id <= lastCharacterId);
    // Others can name a character for as long as it is there.
    if (left.length > 0) erasures.removeMentions(userId);
    for (const { id } of left) {
      if (allowance <= 0) return false;
      const character = store.characters.get(id) as Character;
      allowance -= SHEET * sheetsReadToRemove(journal, character);
      eraseCharacter(journal, character, erasure);
    }
    return true;
  }

  const isFinished =
    clear(traces.departures, lastCharacterId) &&
    clear(traces.library, erasure.lastPreparedId) &&
    clearCharacters() &&
    clear(traces.touches, lastActionId) &&
    clear(traces.actions, lastActionId) &&
    clear(traces.rollsAway, lastRollId) &&
    clear(traces.rollsMade, lastRollId) &&
    clear(traces.rollsFor, lastRollId) &&
    clear(traces.rollsAgainst, lastRollId);
  if (isFinished) erasures.finish(erasure);
  return isFinished;
}

function sheetsReadToRemove({ store }: Journal, { tableId }: Character): number {
  const fights = tableId === null ? [] : store.fights.atTable(tableId);
  return fights.reduce((sum, { combatants }) => sum + combatants.length, 1);
}

/** Through the journal, so that fights and requests go on without it. What that records of it goes too. */
function eraseCharacter(journal: Journal, character: Character, { userId, lastRollId, lastActionId }: Erasure): void {
  const { traces } = journal.store;
  journal.describe('deletion');
  removeCharacter(journal, character);
  const recorded = journal.close();
  traces.eraseCharacterSince(character.id, String(character.id), lastRollId, lastActionId);
  for (const { action } of recorded) traces.actions.erase(userId, action.id);
}
