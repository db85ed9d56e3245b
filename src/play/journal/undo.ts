import { isDeepStrictEqual } from 'node:util';
import { checkSheet, sheetChanges } from '../../rules/sheet/text.ts';
import type { Change, Character, StandingDifficulty } from '../../store/index.ts';
import { clip, code } from '../../text/prose.ts';
import { refuse, unlessRefused } from '../../text/refusal.ts';
import { freeName, removeForGood, siblingsOf } from '../characters/names.ts';
import type { Changed } from '../characters/sheets.ts';
import type { Context } from '../context.ts';
import { type Right, requireGm, requireRight, sitsHere } from '../permissions.ts';
import { tableFields } from '../tables/house-rules.ts';
import { characterFields, recordChange, withFields } from './changes.ts';
import { type Fields, revert } from './revert.ts';

type Reverted = Readonly<{ summary: string; character?: Character }>;

/** Takes back the caller's last change here, whole, or not at all. */
export function undoLast(ctx: Context): Changed {
  const last = lastToUndo(ctx);
  if (last.undo === 'gm') requireGm(ctx, 'undo that change');
  const batch = ctx.store.changes.batch(last.batch ?? last.id);
  const results = batch.map((change) =>
    change.subject === 'character' ? revertCharacter(ctx, change) : revertScene(ctx, change),
  );
  const edits = batch.map((change, index) => {
    const { subject, key, audience, ownerId, gmGeneration, rollId } = ctx.store.changes.save({ ...change, undo: null });
    return {
      subject,
      key,
      audience,
      ownerId,
      gmGeneration,
      rollId,
      summary: `Undone: ${results[index]?.summary}`,
      before: null,
      after: null,
    };
  });
  const notes =
    last.rollId === null
      ? []
      : [`To apply that attack again, open it with ${code(`/history rolls roll:${last.rollId}`)}.`];
  return {
    characters: results.flatMap(({ character }) => character ?? []),
    changes: recordChange(ctx, edits, null),
    notes,
  };
}

/** It reaches past something that can't be undone only after asking, since that is rarely what was meant. */
function lastToUndo(ctx: Context): Change {
  const { changes, characters } = ctx.store;
  const isPossible = ({ undo, subject, key }: Change): boolean =>
    undo !== 'never' && (subject !== 'character' || characters.get(Number(key)) !== undefined);
  const latest = changes.standing(ctx.userId, ctx.tableId, 1)[0];
  if (!latest)
    refuse(
      'nothing-to-do',
      `You have no change here to undo. Rolls are never undone, but a GM can ${code('Void')} one.`,
    );
  if (isPossible(latest)) return latest;

  const isGift = latest.undo === 'never' && latest.after !== null;
  const advice = isGift ? ` It is its player's to delete; ${code('/table unseat')} takes it off the table.` : '';
  const obstacle = `Your last change here can't be undone: ${clip(latest.summary, 300)}.${advice}`;
  const earlier = changes.standing(ctx.userId, ctx.tableId, 100).find(isPossible) ?? refuse('cannot-undo', obstacle);
  ctx.dialogue.confirm(
    `undo ${earlier.id}`,
    `${obstacle}\nUndo this earlier one instead? ${clip(earlier.summary, 600)}`,
    'Undo that',
  );
  return earlier;
}

function refuseStale({ summary }: Change, reason = 'That has been changed since'): never {
  refuse(
    'stale',
    `Your last change here included: ${clip(summary, 600)}. ${reason}, so it can't be undone. ${code('/history changes')} shows what happened.`,
  );
}

const reverted = (change: Change, now: Fields): Fields =>
  revert(change.before ?? {}, change.after ?? {}, now) ?? refuseStale(change);

function revertScene(ctx: Context, change: Change): Reverted {
  const { store } = ctx;
  const table = requireGm(ctx, 'undo that change');
  if (change.subject === 'table') {
    store.tables.save({ ...table, ...reverted(change, tableFields(table)) });
    return { summary: `this no longer holds. ${change.summary}` };
  }
  if (!isDeepStrictEqual(store.difficulties.inChannel(change.key) ?? null, change.after)) refuseStale(change);
  store.difficulties.clear(change.key);
  if (change.before) store.difficulties.save(change.before as StandingDifficulty);
  const where = change.key === ctx.caller.channelId ? 'here' : 'in another channel or thread of this table';
  return { summary: `the difficulty ${where} is ${change.before ? 'back to the one before' : 'cleared'}.` };
}

function revertCharacter(ctx: Context, change: Change): Reverted {
  const { characters, rolls } = ctx.store;
  const current = characters.get(Number(change.key)) ?? refuseStale(change, 'That character no longer exists');
  // A change made away from the table must not come back into play at it, nor the other way round.
  if ((change.audience === 'own') === sitsHere(ctx, current)) {
    refuseStale(change, 'That character has changed seats since');
  }
  requireRight(ctx, current, change.undo as Right);
  const fields = reverted(change, characterFields(current));
  if (!change.before) {
    removeForGood(ctx, current, 'Your last change here was to create this character. Rolls are never undone. ');
    return { character: current, summary: `${current.name} is deleted` };
  }

  const attack = change.rollId === null ? undefined : rolls.get(change.rollId);
  if (attack) rolls.save({ ...attack, applied: false });
  const book = ctx.bookFor(current.system);
  const character = withFields({ ...current, revision: current.revision + 1 }, fields);
  // Later changes to other parts may lean on this one, as a second PWS does on being a Warrior.
  if (!unlessRefused(() => checkSheet(book, character.sheet, undefined, current.sheet))) {
    refuseStale(change, 'Later changes depend on that');
  }
  const { name, sheet } = characters.save(character);
  if (name === current.name) {
    return { character, summary: `${name}: ${sheetChanges(book, current.sheet, sheet).join(', ')}` };
  }
  return {
    character,
    summary: `Name: ${current.name} → ${freeName(name, siblingsOf(ctx, current.ownerId, current.id))}`,
  };
}
