import type { Draft } from '../../games/import/drafts.ts';
import { joinRemarks, type Remarks } from '../../games/import/written-sheet.ts';
import type { GameRef } from '../../rules/game.ts';
import { sheetChanges } from '../../rules/sheet/differences.ts';
import { findNamed, withAllNamed } from '../../rules/sheet/part.ts';
import { changesText } from '../../rules/sheet/sentences.ts';
import { type Counter, type Sheet, withoutEmptyParts } from '../../rules/sheet/sheet.ts';
import type { Character } from '../../store/index.ts';
import { code } from '../../text/prose.ts';
import { Problems, refuse } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { requireRight } from '../permissions.ts';
import { type Created, createCharacter, type NewCharacter, type Ownership, ownershipFor } from './creation.ts';
import { chooseDrafts, chooseGame, requirePlaced } from './drafts.ts';
import { requireCharacter, sameName } from './find.ts';
import { reviseSheets } from './sheets.ts';

type Options = Readonly<{ name?: string; npc?: boolean; owner?: string }>;

/** The drafts that are wanted, and whose they are to be. */
export type Selection = Readonly<{ drafts: readonly Draft[]; ownership: Ownership; name?: string }>;

/** Unless they say otherwise, a GM's stat block or batch of characters is for NPCs. */
export function select(ctx: Context, all: readonly Draft[], asked: Ownership, options: Options): Selection {
  const drafts = chooseDrafts(ctx, all, options.name);
  const isCast =
    ctx.isGm && options.npc === undefined && !options.owner && (drafts.length > 1 || drafts[0]?.isStatBlock);
  return { drafts, name: options.name, ownership: isCast ? ownershipFor(ctx, { npc: true }) : asked };
}

export type Taken = Readonly<{ created: readonly Created[]; updated: readonly Character[]; remarks: Remarks }>;

/** Makes a character of each draft. With `mayUpdate`, one whose name is taken changes that character, after asking. */
export function takeIn(ctx: Context, { drafts, ownership, name }: Selection, mayUpdate: boolean): Taken {
  const attempts = drafts.map((draft) => chooseGame(ctx, draft));
  const placed = requirePlaced(
    ctx,
    attempts,
    drafts.map((draft) => draft.name ?? 'No name'),
  );
  const arrivals = drafts.map((draft, index) => ({
    name: name ?? draft.name ?? draft.title,
    game: attempts[index]?.game as GameRef,
    sheet: placed[index]?.sheet as Sheet,
    isBlank: draft.isBlank,
    isExport: draft.text === undefined,
  }));
  const namesakeOf = (arrival: NewCharacter) =>
    ownership.siblings.find(
      (each) => mayUpdate && each.system === arrival.game.system && sameName(each.name, arrival.name ?? ''),
    );
  const updates = arrivals.flatMap((arrival) => {
    const namesake = namesakeOf(arrival);
    return namesake ? { character: requireCharacter(ctx, namesake.id), arrival } : [];
  });
  const created = createAll(
    ctx,
    ownership,
    arrivals.filter((arrival) => !namesakeOf(arrival)),
  );
  const kept = { noted: placed.flatMap((each) => each.kept), blank: [], skipped: [] };
  return {
    created,
    updated: updates.length > 0 ? update(ctx, updates, created.length > 0) : [],
    remarks: joinRemarks([...drafts.map(({ remarks }) => remarks), kept]),
  };
}

function createAll(
  ctx: Context,
  { ownerId, siblings: before }: Ownership,
  arrivals: readonly NewCharacter[],
): Created[] {
  const siblings = [...before];
  const problems = new Problems();
  const created = arrivals.flatMap((arrival) => {
    const whose = arrivals.length > 1 ? `${arrival.name ?? 'No name'}: ` : '';
    const made = problems.attempt(() => createCharacter(ctx, { ownerId, siblings }, arrival), whose);
    if (made) siblings.push(made.character);
    return made ?? [];
  });
  problems.refuseIfAny();
  return created;
}

/** An export is the whole character. Any other file leaves alone what it does not speak of, such as gear won in play. */
function merged(held: Sheet, { sheet, isExport }: NewCharacter): Sheet {
  if (isExport) return sheet;
  const both = <T>(some: readonly T[] = [], others: readonly T[] = []): T[] => [
    ...new Map([...some, ...others].map((each) => [JSON.stringify(each), each])).values(),
  ];
  // A file that gives the same maximum, and no less, says nothing of the wounds taken since.
  const isNews = ({ name, value, max }: Counter) => value !== max || findNamed(held.counters, name)?.max !== max;
  return withoutEmptyParts({
    ...held,
    ...sheet,
    effects: withAllNamed(held.effects, sheet.effects),
    counters: withAllNamed(held.counters, sheet.counters.filter(isNews)),
    attacks: withAllNamed(held.attacks, sheet.attacks),
    items: withAllNamed(held.items, sheet.items),
    wields: both(held.wields, sheet.wields),
    resistances: both(held.resistances, sheet.resistances),
    notes: both(held.notes, sheet.notes),
  });
}

function update(
  ctx: Context,
  updates: readonly Readonly<{ character: Character; arrival: NewCharacter }>[],
  hasOthers: boolean,
): readonly Character[] {
  const revisions = updates.flatMap(({ character, arrival }) => {
    requireRight(ctx, character, 'edit');
    const sheet = merged(character.sheet, arrival);
    const changes = sheetChanges(ctx.bookFor(character), character.sheet, sheet);
    return changes.length > 0 ? { character, sheet, line: changesText(character.name, changes) } : [];
  });
  const another = `To make another character instead, import it with a new ${code('name')}.`;
  if (revisions.length === 0) {
    return hasOthers
      ? []
      : refuse('nothing-to-do', `That is what the sheet already says, so nothing changed. ${another}`);
  }
  // A sheet that changes meanwhile is asked about again, with its new changes.
  const state = revisions.map(({ character }) => `${character.id}.${character.revision}`).join();
  const prompt = [`That name is taken. ${another} Or make these changes?`, ...revisions.map(({ line }) => line)];
  ctx.dialogue.confirm(`import ${state}`, prompt.join('\n'), 'Make the changes');
  return reviseSheets(ctx, 'edit', revisions).characters;
}
