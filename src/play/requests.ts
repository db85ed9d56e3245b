import type { Rulebook, Subject } from '../rules/game.ts';
import { readRating } from '../rules/outcomes.ts';
import { findAbility, planRoll } from '../rules/plan.ts';
import { code } from '../rules/prose.ts';
import { refuse } from '../rules/refusal.ts';
import { blankSheet } from '../rules/sheet/sheet.ts';
import type { Character, Request, Roll, RollOrder, Table, Visibility } from '../store/index.ts';
import { requireGm, runTable, stillHere } from './authority.ts';
import { requireActive, requireParty } from './cast.ts';
import { type Context, rulebookOf } from './context.ts';
import { knows } from './disclose.ts';
import { asNewcomer, type Made } from './orders.ts';
import { type Options, rollSubject } from './roll.ts';
import { isRevealable, requireSecretOf } from './rulings.ts';
import { applicableDifficulty, mayTakePart, plainTerms, requestTerms, withDifficulty } from './terms.ts';

export type RequestInput = Readonly<{
  skill: string;
  rating?: string;
  hidden?: boolean;
  ability?: string;
  visibility?: Visibility;
  note?: string;
}>;

export function addRequest(
  ctx: Context,
  table: Table,
  subject: Subject,
  fields: Pick<Request, 'kind'> & Partial<Request>,
): Request {
  return ctx.store.requests.add({
    tableId: table.id,
    channelId: ctx.caller.channelId,
    messageId: null,
    era: table.era,
    skill: subject.id,
    label: subject.name,
    ability: null,
    rating: null,
    hidden: false,
    visibility: 'public',
    note: null,
    closed: false,
    createdAt: ctx.now,
    houseRules: table.houseRules,
    scale: null,
    sides: null,
    ...fields,
  });
}

/** The ability for everyone's roll. If the skill has none of its own, the GM is asked now and the players never. */
export function abilityForAll(
  ctx: Context,
  book: Rulebook,
  subject: Subject,
  named: string | null | undefined,
): string | null {
  if (named) return findAbility(book, named, subject);
  const planned = planRoll(book, blankSheet(book.game), subject);
  return 'question' in planned && !planned.remember ? ctx.ask('ability', planned.question, planned.choices) : null;
}

/** Without a rating of its own, a request takes the standing difficulty as it is now. */
export function openRequest(ctx: Context, input: RequestInput): Request {
  const table = runTable(ctx, 'request a roll');
  const book = rulebookOf(table);
  const subject = book.game.skills(book).find(input.skill);
  if (input.visibility === 'private')
    refuse(`Nobody could tally private rolls. Use ${code('gm')} or ${code('blind')}.`);
  const standing = input.rating === undefined ? applicableDifficulty(ctx, subject, true) : undefined;
  const rating = input.rating === undefined ? (standing?.rating ?? null) : readRating(input.rating, book.game);
  if (input.hidden && rating === null)
    refuse(`There is no difficulty to hide. Add a ${code('rating')}; to hide the rolls, use ${code('visibility')}.`);
  return addRequest(ctx, table, subject, {
    kind: 'request',
    rating,
    hidden: Boolean(input.hidden || standing?.hidden),
    ability: abilityForAll(ctx, book, subject, input.ability ?? (subject.takesAbility ? standing?.ability : null)),
    visibility: input.visibility ?? 'public',
    note: input.note ?? standing?.note ?? null,
  });
}

export const findRequest = (ctx: Context, requestId: number): Request =>
  stillHere(ctx, ctx.store.requests.get(requestId), 'request');

export function findOpenRequest(ctx: Context, requestId: number): Request {
  const request = findRequest(ctx, requestId);
  return request.closed
    ? refuse(`That is closed, so it takes no more rolls. You can still roll with ${code('/check')}.`)
    : request;
}

export function rollForRequest(
  ctx: Context,
  request: Request,
  character: Character,
  options?: Options,
  skill = request.skill,
): Roll {
  const terms = requestTerms(ctx, request);
  const subject =
    terms.book.game.skills(terms.book).get(skill) ??
    refuse(`That skill is no longer in this table's catalog. A GM can add it back with ${code('/homebrew skill')}.`);
  return rollSubject(ctx, character, subject, terms, options);
}

export function requireTakingPart(ctx: Context): Character {
  const character = requireActive(ctx);
  if (!mayTakePart(ctx, character))
    refuse(
      `Sheets are locked here, so ${character.name} needs a seat first. Ask for one with ${code('/character use')}.`,
    );
  return character;
}

/** The caller's character, if it has yet to roll for this request. */
export function nextToAnswer(ctx: Context, request: Request): Character {
  const character = requireTakingPart(ctx);
  if (!ctx.store.rolls.entryOf(request.id, character.id)) return character;
  const other = stillToRoll(ctx, request).find(({ ownerId }) => ownerId === ctx.userId);
  const advice = other
    ? `For ${other.name}, use ${code(`/check skill:${request.label} as:${other.name}`)}.`
    : 'It is one roll each, unless the GM voids it.';
  refuse(`${character.name} has already rolled for this. ${advice}`);
}

export function answerRequest(ctx: Context, request: Request, options?: Options): Made {
  const character = nextToAnswer(ctx, request);
  return { roll: rollForRequest(ctx, request, character, options), newcomer: asNewcomer(ctx, character) };
}

const stillToRoll = ({ store }: Context, request: Request): Character[] =>
  store.characters.party(request.tableId).filter(({ id }) => !store.rolls.entryOf(request.id, id));

/** Leaves out those who can't make this roll at all, unless that is everyone. */
function ableToRoll(book: Rulebook, characters: readonly Character[], skill: string): readonly Character[] {
  const subject = book.game.skills(book).get(skill);
  const able = characters.filter(({ sheet }) => subject && !('refusal' in planRoll(book, sheet, subject)));
  return able.length > 0 ? able : characters;
}

export function rollForTheRest(ctx: Context, request: Request): void {
  const table = requireGm(ctx, 'roll for the rest');
  const rest = stillToRoll(ctx, request);
  if (rest.length === 0) refuse('Everyone has already rolled.');
  for (const character of ableToRoll(rulebookOf(table), rest, request.skill)) rollForRequest(ctx, request, character);
}

export function closeRequest(ctx: Context, request: Request): void {
  requireGm(ctx, 'close that');
  ctx.store.requests.save({ ...request, closed: true });
}

export function revealRequest(ctx: Context, request: Request): void {
  requireSecretOf(ctx, request, 'reveal those rolls');
  const secret = ctx.store.rolls
    .inRequest(request.id)
    .filter((roll) => isRevealable(roll) && knows(ctx.viewer, roll.detail));
  if (secret.length === 0) refuse('There are no secret rolls here to reveal.');
  for (const roll of secret) ctx.store.rolls.save({ ...roll, revealed: true });
}

/** `/check as:party`: a request that the GM answers for everyone at once. */
export function rollForParty(ctx: Context, order: RollOrder): Request {
  const table = requireGm(ctx, 'roll for the party');
  const book = rulebookOf(table);
  const subject = book.game.skills(book).find(order.what);
  const own = plainTerms(ctx, book, order);
  const standing = own.bar ? undefined : applicableDifficulty(ctx, subject, own.visibility === 'private');
  const ability = abilityForAll(ctx, book, subject, (subject.takesAbility ? standing?.ability : null) ?? order.ability);
  const bar = own.bar ?? standing;
  // A secret roll's own difficulty is part of the secret.
  const hidden = Boolean(bar?.hidden || (own.bar && own.visibility !== 'public'));
  const fields = { rating: bar?.rating ?? null, hidden, era: bar?.era ?? table.era, visibility: own.visibility };
  const note = (own.visibility === 'public' ? order.note : undefined) ?? standing?.note ?? null;
  const request = addRequest(ctx, table, subject, { kind: 'party', closed: true, ability, note, ...fields });
  for (const character of ableToRoll(book, requireParty(ctx, table.id), subject.id)) {
    rollSubject(
      ctx,
      character,
      subject,
      { ...withDifficulty(ctx, own, standing, character), ability, requestId: request.id },
      order,
    );
  }
  return request;
}
