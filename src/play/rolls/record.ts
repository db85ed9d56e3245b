import type { Rolled } from '../../dice/index.ts';
import { evaluateAll } from '../../dice/index.ts';
import type { Rulebook } from '../../rules/game.ts';
import { fallOf, Judge } from '../../rules/judge.ts';
import { findAbility, isPlan, type Plan, partsOf, planRoll } from '../../rules/plan.ts';
import { sheetChanges } from '../../rules/sheet/differences.ts';
import { changesText } from '../../rules/sheet/sentences.ts';
import type { Adjustments, Subject } from '../../rules/subjects.ts';
import type { Character, Roll, RollDetail, RollInput } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { referenceTo } from '../characters/find.ts';
import { reviseSheets } from '../characters/sheets.ts';
import type { Target } from '../characters/targets.ts';
import type { Context } from '../context.ts';
import { EVERYONE, isNpc, maySeeSheet } from '../disclose.ts';
import { sitsHere } from '../permissions.ts';
import type { Circumstances } from './circumstances.ts';
import { judged } from './judging.ts';

// The one path that every roll takes: plan, roll, judge, record.

export type RollOptions = Pick<RollInput, 'advantage' | 'disadvantage' | 'bonus' | 'ability' | 'note'>;

export type Extras = Readonly<{
  note?: string;
  target?: Target;
  /** Kept for Roll again. */
  input?: RollInput;
  /** Dice that have been rolled already, for another target. */
  rolled?: Rolled;
  /** Adds what follows from the result, such as a hit's damage. */
  complete?(detail: RollDetail): RollDetail;
}>;

export function rollSubject(
  ctx: Context,
  character: Character,
  subject: Subject,
  circumstances: Circumstances,
  options: RollOptions = {},
  extras: Extras = {},
): Roll {
  const plan = settlePlan(
    ctx,
    character,
    subject,
    circumstances.book,
    adjustmentsFor(ctx, subject, circumstances, options),
  );
  return recordRoll(ctx, character, plan, circumstances, {
    note: options.note,
    target: extras.target,
    input: extras.input,
  });
}

const chooser = (ctx: Context) => (ctx.isGm ? 'GM' : 'player');

/** The GM's ability wins over the roller's. */
export function adjustmentsFor(
  ctx: Context,
  subject: Subject,
  circumstances: Pick<Circumstances, 'book' | 'ability'>,
  { advantage, disadvantage, bonus, ability: typed }: RollOptions,
): Adjustments {
  if (circumstances.ability && subject.takesAbility) {
    return { advantage, disadvantage, bonus, ability: circumstances.ability, abilityChosenBy: 'GM' };
  }
  if (typed === undefined) return { advantage, disadvantage, bonus };
  return {
    advantage,
    disadvantage,
    bonus,
    ability: findAbility(circumstances.book, typed, subject),
    abilityChosenBy: chooser(ctx),
  };
}

/** Asks whatever the game needs to know before it can plan. */
export function settlePlan(
  ctx: Context,
  character: Character,
  subject: Subject,
  book: Rulebook,
  adjustments: Adjustments,
): Plan {
  const planned = planRoll(book, character.sheet, subject, adjustments);
  if (isPlan(planned)) return planned;
  if ('refusal' in planned) refuse('against-rules', `${character.name} can't roll that. ${planned.refusal}`);
  if (!planned.remember) {
    const ability = ctx.dialogue.ask(`ability for ${subject.id}`, planned.question, planned.choices);
    return settlePlan(ctx, character, subject, book, {
      ...adjustments,
      ability,
      abilityChosenBy: chooser(ctx),
    });
  }
  const stats = planned.remember(
    ctx.dialogue.ask(`${subject.id} of ${character.id}`, `${character.name}: ${planned.question}`, planned.choices),
  );
  const [chosen = character] = reviseSheets(ctx, 'weapon choice', [
    { character, sheet: { ...character.sheet, stats } },
  ]).characters;
  if (maySeeSheet(character, EVERYONE)) {
    ctx.notices.push(changesText(character.name, sheetChanges(book, character.sheet, chosen.sheet)));
  }
  return settlePlan(ctx, chosen, subject, book, adjustments);
}

/** A character that does not sit at this table is marked as such, and where sheets are locked it may not roll. */
function guestRemark(ctx: Context, character: Character): string | undefined {
  if (!ctx.table || sitsHere(ctx, character)) return undefined;
  if (!ctx.isLockedOut) return 'Not seated at this table';
  refuse(
    'locked',
    `Sheets are locked here, so ${character.name} needs a seat before rolling. Ask for one with ${code('/character use')}.`,
  );
}

/** The same character, whatever it is called by then. The target is kept apart, by its id. */
function repeatOf(
  { kind, what, advantage, disadvantage, bonus, ability, note, difficulty, saved }: RollInput,
  character?: Character,
): RollInput {
  const as = character && referenceTo(character);
  return kind === 'dice'
    ? { kind, what, as, note, difficulty, saved }
    : { kind, what, as, advantage, disadvantage, bonus, ability, note };
}

/** A tally reads all its rolls, and voiding or changing characters could add to them for ever. */
function requireRoomInRequest({ store }: Context, requestId: number): void {
  if ((store.rolls.countInRequest(requestId)?.count ?? 0) < LIMITS.rollsPerRequest) return;
  refuse(
    'limit',
    `A request, contest or lore topic takes ${LIMITS.rollsPerRequest} rolls at most, voided ones included. A GM can ${code('Close')} it and make another.`,
  );
}

export function recordRoll(
  ctx: Context,
  character: Character | undefined,
  plan: Plan,
  circumstances: Omit<Circumstances, 'book'> & Partial<Circumstances>,
  { note, target, input, rolled: shared, complete }: Extras,
): Roll {
  const remarks = [circumstances.remark, character && guestRemark(ctx, character)].filter(
    (remark) => remark !== undefined,
  );
  const { book, visibility, requestId } = circumstances;
  const judge = book && new Judge(book, plan, circumstances.difficulty?.rating, circumstances.difficulty?.hidden);
  const difficulty = judge?.rules.takesDifficulty ? circumstances.difficulty : undefined;
  if (requestId !== undefined) requireRoomInRequest(ctx, requestId);
  const rolled =
    shared ??
    evaluateAll(
      partsOf(plan).map(({ expression }) => expression),
      ctx.services.dice,
    );
  const isRepeatable = input && !difficulty && visibility === 'public' && requestId === undefined;
  const npc = character && isNpc(character) ? true : undefined;
  const detail: RollDetail = {
    gmGeneration: npc && character ? character.gmGeneration : ctx.gmGeneration,
    npc,
    portrait: character?.sheet.portrait,
    plan: { ...plan, notes: [...plan.notes, ...remarks], target: difficulty ? undefined : plan.target },
    rolled,
    difficulty,
    // Being offered a push would say how a blind roll went.
    ...(judge && judged(judge, fallOf(plan, rolled), visibility !== 'blind' && !circumstances.isFinal)),
    targetId: target?.id,
  };
  return ctx.journal.addRoll({
    tableId: ctx.tableId,
    userId: ctx.userId,
    ownerId: character && character.ownerId !== ctx.userId ? character.ownerId : null,
    characterId: character?.id ?? null,
    name: character?.name ?? null,
    note: note ?? null,
    targetName: target?.name ?? null,
    targetOwnerId: target?.ownerId ?? null,
    requestId: requestId ?? null,
    difficultyId: (difficulty && circumstances.difficultyId) ?? null,
    at: ctx.now,
    visibility,
    revealed: false,
    voided: false,
    hit: null,
    spent: null,
    shared: false,
    offersSeat: ctx.table !== null && character?.tableId === null && character.system === ctx.table.system,
    again: isRepeatable ? repeatOf(input, character) : null,
    privateThreadId: ctx.privateThreadId,
    detail: complete ? complete(detail) : detail,
  });
}
