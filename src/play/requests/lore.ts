import { readRating } from '../../rules/difficulty.ts';
import { reachedBy, readScale } from '../../rules/lore.ts';
import type { WrittenLore } from '../../rules/prep/requests.ts';
import type { Subject } from '../../rules/subjects.ts';
import type { Roll, RollRequest } from '../../store/index.ts';
import { code, quote } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Context, TableContext } from '../context.ts';
import { disclose, knows, type SeenRoll } from '../disclose.ts';
import { limitText, QUOTAS, requireRoom } from '../journal/quotas.ts';
import { requireSecretOf } from '../permissions.ts';
import type { Terms } from '../post/terms.ts';
import { askedHere } from '../post/terms.ts';
import { abilityForAll } from '../rolls/circumstances.ts';
import { scoreOf } from '../rolls/judging.ts';
import { rulebookOf } from '../rulebooks.ts';
import { addRequest, askedCharacter, findRequest, requireOpen, rollForRequest } from './requests.ts';
import { type Tally, tallyOf } from './tally.ts';

type Lore = RollRequest<'lore'>;

function requireScale({ name, comparedWith }: Subject): void {
  if (comparedWith !== 'other dice') return;
  refuse(
    'against-rules',
    `${name} is rolled against other dice, so no total says how much is known. Use ${code('/request')}.`,
  );
}

/** Comes before the form, so that nobody writes a scale that has no room. A GM's writing is never deleted unasked. */
export function makeRoomForLore(ctx: TableContext): void {
  const { store, table, journal } = ctx;
  requireRoom(store, QUOTAS.openLore, table.id, 1);
  if (QUOTAS.lore.held(store, table.id).length < QUOTAS.lore.most) return;
  const oldest = findLore(ctx, store.requests.closedLoreIdsAt(table.id)[0]?.id ?? 0);
  const prompt = `${limitText(QUOTAS.lore)}. Delete the oldest that is closed, ${quote(oldest.detail.topic)}, to make room? ${code('/table export')} gives you a copy.`;
  ctx.dialogue.confirm(`delete lore ${oldest.id}`, prompt, 'Delete it');
  journal.describe('request');
  journal.remove('request', oldest);
}

export function openLore(
  ctx: TableContext,
  subject: Subject,
  ability: string | null,
  topic: string,
  text: string,
  terms: Terms,
): Lore {
  const { game } = rulebookOf(ctx);
  ctx.journal.describe('request');
  return addRequest(ctx, subject, {
    kind: 'lore',
    ability,
    visibility: 'gm',
    who: askedHere(ctx, terms),
    detail: { topic, scale: readScale(text, (typed) => readRating(typed, game)) },
  });
}

function findLore(ctx: Context, loreId: number): Lore {
  const found = findRequest(ctx, loreId);
  return found.kind === 'lore' ? found : refuse('gone', 'That is not lore, so there is nothing to recall.');
}

/** What one character knows. It never says whether there was more. */
export type Recollection = Readonly<{
  loreId: number;
  topic: string;
  roll: SeenRoll;
  known: readonly string[];
  isShared: boolean;
}>;

/** One attempt for each player, or a new character would be a second try that nobody sees. */
function attemptBy(ctx: Context, lore: Lore): Roll | undefined {
  return ctx.store.rolls.inRequest(lore.id).find(({ userId }) => userId === ctx.userId);
}

function recollectionOf(ctx: Context, lore: Lore, roll: Roll): Recollection {
  const seen = disclose(roll, ctx.viewer) ?? refuse('not-yours', 'That roll is not yours to see.');
  return {
    loreId: lore.id,
    topic: lore.detail.topic,
    roll: seen,
    isShared: roll.shared,
    known: reachedBy(scoreOf(roll.detail), lore.detail.scale),
  };
}

export function recall(ctx: Context, loreId: number): Recollection {
  const lore = findLore(ctx, loreId);
  return recollectionOf(
    ctx,
    lore,
    attemptBy(ctx, lore) ?? rollForRequest(ctx, requireOpen(lore), askedCharacter(ctx, lore)),
  );
}

/** What the caller has recalled, without a new try. */
export function recalled(ctx: Context, loreId: number): Recollection {
  const lore = findLore(ctx, loreId);
  return recollectionOf(
    ctx,
    lore,
    attemptBy(ctx, lore) ?? refuse('nothing-to-do', 'You have not tried to recall this.'),
  );
}

export function shareLore(ctx: Context, loreId: number): Recollection {
  const lore = findLore(ctx, loreId);
  const roll =
    attemptBy(ctx, lore) ?? refuse('nothing-to-do', `You have nothing to share yet. Press ${code('Recall')} first.`);
  const recollection = recollectionOf(ctx, lore, roll);
  if (recollection.known.length === 0)
    refuse('nothing-to-do', 'You recall nothing of this, so there is nothing to share.');
  if (roll.shared) refuse('nothing-to-do', 'You have already shared this.');
  ctx.journal.describe('share');
  ctx.journal.update('roll', roll, { shared: true });
  return recollection;
}

export type LoreResults = Lore['detail'] & Pick<Tally, 'id' | 'rolls' | 'voided'>;

export function loreResults(ctx: Context, lore: Lore): LoreResults {
  requireSecretOf(ctx, lore, 'see the results');
  const { rolls, voided } = tallyOf(ctx.store, lore, ctx.viewer);
  return { ...lore.detail, id: lore.id, rolls, voided };
}

/** What lore is rolled with, in this table's game. */
export function loreRoll(ctx: TableContext, given: Pick<WrittenLore, 'skill' | 'ability'>): [Subject, string | null] {
  const book = rulebookOf(ctx);
  const subject = book.game.skills(book).find(given.skill);
  const ability = abilityForAll(ctx, book, subject, given.ability ?? undefined);
  requireScale(subject);
  return [subject, ability];
}

/** The topics that have been set out at this table, or came with its file, as far as the caller may know them. */
export const topicsHere = (ctx: Context) =>
  ctx.table && ctx.isGm ? ctx.store.requests.topicsAt(ctx.table.id).filter((topic) => knows(ctx.viewer, topic)) : [];

export function latestLoreOn(ctx: Context, topic: string): Lore | undefined {
  const found = topicsHere(ctx).findLast(({ name }) => name === topic);
  return found && findLore(ctx, found.id);
}
