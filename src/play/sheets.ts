import type { Order, Rulebook, Step } from '../rules/game.ts';
import { NameIndex, named } from '../rules/names.ts';
import { previewRoll } from '../rules/plan.ts';
import { code } from '../rules/prose.ts';
import { Problems, Refusal, refuse } from '../rules/refusal.ts';
import { tracked } from '../rules/sheet/counters.ts';
import { type EffectInput, effectOf, withEffect } from '../rules/sheet/effects.ts';
import { paperFromText } from '../rules/sheet/paper.ts';
import type { Sheet } from '../rules/sheet/sheet.ts';
import { checkSheet, readSheet, sheetChanges } from '../rules/sheet/text.ts';
import type { Change, Character } from '../store/index.ts';
import { type Right, requireRight, runTable, sitsHere } from './authority.ts';
import { isParty, pick, requireParty } from './cast.ts';
import { characterEdit, characterFields, differences, type Edit, recordChange } from './changes.ts';
import type { Context } from './context.ts';

/** What became of one or more sheets, and anything that the rules have to say about it. */
export type Changed = Readonly<{
  characters: readonly Character[];
  changes: readonly Change[];
  notes: readonly string[];
}>;

type Revision = Readonly<{ character: Character; sheet: Sheet; reason?: string }>;

/** The one way that sheets change: checked, saved and logged as a single action. */
export function reviseSheets(
  ctx: Context,
  revisions: readonly Revision[],
  right: Right | 'gm',
  notes: readonly string[] = [],
): Changed {
  const problems = new Problems();
  const revised = revisions.flatMap((revision) => problems.attempt(() => revise(ctx, revision, right)) ?? []);
  problems.refuseIfAny();
  const changes = recordChange(
    ctx,
    revised.map(({ edit }) => edit),
    right,
  );
  return { characters: revised.map(({ character }) => character), changes, notes };
}

function revise(
  ctx: Context,
  { character, sheet, reason }: Revision,
  right: Right | 'gm',
): { character: Character; edit: Edit } {
  requireRight(ctx, character, right === 'gm' ? 'edit' : right);
  const book = ctx.bookFor(character.system);
  const problems = new Problems();
  if (sitsHere(ctx, character) && !ctx.isGm)
    problems.add(...(book.game.sheets.gmOnly?.(character.sheet.stats, sheet.stats, book) ?? []));
  checkSheet(book, sheet, problems, character.sheet);

  const after = { ...character, sheet, revision: character.revision + 1 };
  const fields = differences(characterFields(character), characterFields(after));
  if (Object.keys(fields.after ?? {}).length === 0)
    refuse(`That is what the sheet of ${character.name} already says, so nothing changed.`);
  const summary = `${character.name}: ${sheetChanges(book, character.sheet, sheet).join(', ') || 'entries reordered'}${reason ? ` (${reason})` : ''}`;
  return { character: ctx.store.characters.save(after), edit: characterEdit(ctx, after, summary, fields) };
}

/** `set` changes the entries given; `replace` takes the text as the whole sheet. */
export function rewriteSheet(ctx: Context, character: Character, text: string, mode: 'set' | 'replace'): Changed {
  const book = ctx.bookFor(character.system);
  const { name, game, entries, titles } = paperFromText(text);
  if (game && game !== book.game)
    refuse(`${character.name} plays ${book.game.name}, and a character can't change game.`);
  if (name && name !== character.name)
    refuse(`A name is changed with ${code('/character rename')}. Take the Name entry out.`);
  const sheet = readSheet(book, entries, { mode, sheet: character.sheet });
  return reviseSheets(ctx, [{ character, sheet }], 'edit', skippedTitles(titles));
}

export const skippedTitles = (titles: readonly string[]): string[] =>
  titles.length > 0 ? [`Skipped as a title: ${titles.join(', ')}`] : [];

function advancementOf({ game }: Rulebook) {
  return game.advancement ?? refuse(`${game.name} has no advancement here. Use ${code('/character set')}.`);
}

const takeStep = (ctx: Context, character: Character, { stats, notes }: Step, right: Right): Changed =>
  reviseSheets(ctx, [{ character, sheet: { ...character.sheet, stats } }], right, notes);

export function gainLevel(ctx: Context, character: Character, choice: string | undefined): Changed {
  requireRight(ctx, character, 'edit');
  return takeStep(
    ctx,
    character,
    advancementOf(ctx.bookFor(character.system)).level(character.sheet.stats, choice),
    'edit',
  );
}

export function purchase(
  ctx: Context,
  character: Character,
  what: 'skill' | 'expertise',
  order: Omit<Order, 'buyer'>,
): Changed {
  requireRight(ctx, character, 'spend');
  const book = ctx.bookFor(character.system);
  const buyer = !sitsHere(ctx, character) || ctx.isGm ? 'gm' : ctx.isLockedOut ? 'locked' : 'player';
  const { stats, notes = [] } = advancementOf(book)[what](character.sheet.stats, { ...order, buyer }, book);
  const skill = book.game.skills(book).find(order.skill);
  const effect =
    notes.length > 0 || what !== 'skill'
      ? notes
      : [`${skill.name} now rolls ${previewRoll(book, { ...character.sheet, stats }, skill)}.`];
  return takeStep(ctx, character, { stats, notes: effect }, 'spend');
}

export function award(ctx: Context, amount: number, to: string | undefined, reason: string | undefined): Changed {
  const table = runTable(ctx, 'make awards');
  if (amount === 0) refuse('An award of 0 changes nothing. A negative amount takes points back.');
  const rules = advancementOf(ctx.bookFor(table.system));
  const recipients =
    to === undefined || isParty(to)
      ? requireParty(ctx, table.id)
      : [pick(ctx, ctx.store.characters.seated(table.id), to)];
  const revisions = recipients.map((character) => ({
    character,
    reason,
    sheet: { ...character.sheet, stats: rules.award(character.sheet.stats, amount) },
  }));
  try {
    return reviseSheets(ctx, revisions, 'gm');
  } catch (error) {
    throw error instanceof Refusal
      ? new Refusal([`Someone can't take an award of ${rules.amount(amount)}, so nobody got it.`, ...error.problems])
      : error;
  }
}

export function addEffect(ctx: Context, character: Character, input: EffectInput): Changed {
  const effects = withEffect(character.sheet.effects, effectOf(ctx.bookFor(character.system), input));
  return reviseSheets(ctx, [{ character, sheet: { ...character.sheet, effects } }], 'edit');
}

export function removeEffect(ctx: Context, character: Character, typed: string): Changed {
  const index = new NameIndex(
    `effect on ${character.name}`,
    character.sheet.effects.map(({ name }) => named(name)),
  );
  const { name } = index.find(typed, `${code('/sheet')} lists the effects.`);
  const effects = character.sheet.effects.filter((effect) => effect.name !== name);
  return reviseSheets(ctx, [{ character, sheet: { ...character.sheet, effects } }], 'edit');
}

export function track(ctx: Context, character: Character, name: string, change: string, reason?: string): Changed {
  const counters = tracked(character.sheet.counters, name, change);
  return reviseSheets(ctx, [{ character, reason, sheet: { ...character.sheet, counters } }], 'spend');
}
