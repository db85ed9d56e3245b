import { skippedTitles, writtenSheetOf } from '../../games/import/written-sheet.ts';
import type { Sheet } from '../../rules/sheet/sheet.ts';
import { checkSheet, gmOnlyChanges, readSheet, sheetChanges } from '../../rules/sheet/text.ts';
import type { Change, Character } from '../../store/index.ts';
import { code } from '../../text/prose.ts';
import { Problems, refuse } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { characterEdit, characterFields, differences, recordChange } from '../journal/changes.ts';
import { type Right, requireRight, sitsHere } from '../permissions.ts';

/** What became of one or more sheets, and anything that the rules have to say about it. */
export type Changed = Readonly<{
  characters: readonly Character[];
  changes: readonly Change[];
  notes: readonly string[];
}>;

/** `rollId` is the attack that caused it. */
type Revision = Readonly<{ character: Character; parts: Partial<Sheet>; reason?: string; rollId?: number }>;

/** The one way that sheets change: checked, saved and logged as a single action. */
export function reviseSheets(
  ctx: Context,
  revisions: readonly Revision[],
  right: Right,
  notes: readonly string[] = [],
): Changed {
  const problems = new Problems();
  const revised = revisions.flatMap((revision) => {
    const whose = revisions.length > 1 ? `${revision.character.name}: ` : '';
    return problems.attempt(() => revise(ctx, revision, right), whose) ?? [];
  });
  problems.refuseIfAny();
  const edits = revised.map(({ edit }) => edit);
  return { characters: revised.map(({ character }) => character), changes: recordChange(ctx, edits, right), notes };
}

function revise(ctx: Context, { character, parts, reason, rollId }: Revision, right: Right) {
  requireRight(ctx, character, right);
  const book = ctx.bookFor(character.system);
  const sheet = { ...character.sheet, ...parts };
  const problems = new Problems();
  if (sitsHere(ctx, character) && !ctx.isGm) problems.add('not-gm', ...gmOnlyChanges(book, sheet, character.sheet));
  checkSheet(book, sheet, problems, character.sheet);

  const after = { ...character, sheet, revision: character.revision + 1 };
  const fields = differences(characterFields(character), characterFields(after));
  if (Object.keys(fields.after ?? {}).length === 0) {
    refuse('nothing-to-do', `That is what the sheet of ${character.name} already says, so nothing changed.`);
  }
  const changes = sheetChanges(book, character.sheet, sheet).join(', ') || 'entries reordered';
  const edit = characterEdit(ctx, after, `${character.name}: ${changes}${reason ? ` (${reason})` : ''}`, fields);
  return { character: ctx.store.characters.save(after), edit: { ...edit, rollId } };
}

/** `set` changes the entries given; `replace` takes the text as the whole sheet. */
export function rewriteSheet(ctx: Context, character: Character, text: string, mode: 'set' | 'replace'): Changed {
  const book = ctx.bookFor(character.system);
  const written = writtenSheetOf(text);
  if (written.gameId && written.gameId !== book.game.id) {
    refuse('against-rules', `${character.name} plays ${book.game.name}, and a character can't change game.`);
  }
  if (written.name && written.name !== character.name) {
    refuse('invalid', `A name is changed with ${code('/character rename')}. Take the Name entry out.`);
  }
  const parts = readSheet(book, written.entries, { mode, sheet: character.sheet });
  return reviseSheets(ctx, [{ character, parts }], 'edit', skippedTitles(written));
}
