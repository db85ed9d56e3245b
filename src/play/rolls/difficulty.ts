import type { Rulebook } from '../../rules/game.ts';
import { readRating } from '../../rules/outcomes.ts';
import { findAbility } from '../../rules/plan.ts';
import type { Difficulty, StandingDifficulty } from '../../store/index.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { type Context, rulebookOf } from '../context.ts';
import { type Audience, discloseDifficulty, EVERYONE, type SeenDifficulty } from '../disclose.ts';
import { recordChange } from '../journal/changes.ts';
import { requireGm } from '../permissions.ts';
import { requireGmOrOpenTable } from '../tables/tables.ts';

type Lasts = StandingDifficulty['lasts'];
export type DifficultyInput = Readonly<{
  rating: string;
  hidden?: boolean;
  skill?: string;
  ability?: string;
  lasts?: Lasts;
  note?: string;
}>;

/** This scene's difficulty, unless its one roll has been made. */
export function standingDifficulty(ctx: Context): StandingDifficulty | undefined {
  const standing = ctx.table && ctx.store.difficulties.inChannel(ctx.caller.channelId);
  if (!standing || standing.tableId !== ctx.tableId) return undefined;
  return standing.lasts === 'next' && ctx.store.rolls.against(standing.id).length > 0 ? undefined : standing;
}

/** What a roll keeps of the standing difficulty that judged it. */
export const difficultyOf = ({ rating, hidden, gmGeneration, setAt, note }: StandingDifficulty): Difficulty => ({
  rating,
  hidden,
  gmGeneration,
  setAt,
  note: note ?? undefined,
});

export const covers = ({ skill }: StandingDifficulty, skillId: string): boolean => skill === null || skill === skillId;

export function setDifficulty(
  ctx: Context,
  { hidden = false, lasts = 'cleared', ...input }: DifficultyInput,
): StandingDifficulty {
  const table = requireGmOrOpenTable(ctx, 'set the difficulty');
  const book = rulebookOf(table);
  const rating = readRating(input.rating, book.game);
  const skill = input.skill === undefined ? undefined : book.game.skills(book).find(input.skill);
  const ability = input.ability === undefined ? null : findAbility(book, input.ability, skill);
  const replaced = standingDifficulty(ctx)?.skill;
  if (replaced && replaced !== skill?.id) {
    ctx.notices.push(
      `A scene has one difficulty, so this replaces the one for ${book.game.skills(book).get(replaced)?.name ?? replaced}.`,
    );
  }
  const before = takeDown(ctx);
  const after = ctx.store.difficulties.add({
    ...ctx.sceneAt(table),
    gmGeneration: table.gmGeneration,
    rating,
    hidden,
    skill: skill?.id ?? null,
    ability,
    lasts,
    note: input.note ?? null,
    setAt: ctx.now,
  });
  log(ctx, `Difficulty set: ${discloseDifficulty(after, EVERYONE).rating ?? 'hidden'}`, before, after);
  return after;
}

export function clearDifficulty(ctx: Context): void {
  requireGm(ctx, 'clear the difficulty');
  if (!standingDifficulty(ctx))
    refuse('nothing-to-do', `No difficulty is set here. Set one with ${code('/difficulty set')}.`);
  log(ctx, 'Difficulty cleared', takeDown(ctx), null);
}

function takeDown({ store, caller, tableId }: Context): StandingDifficulty | null {
  const before = store.difficulties.inChannel(caller.channelId);
  store.difficulties.clear(caller.channelId);
  return before?.tableId === tableId ? before : null;
}

function log(ctx: Context, summary: string, before: StandingDifficulty | null, after: StandingDifficulty | null): void {
  recordChange(
    ctx,
    [{ subject: 'difficulty', key: ctx.caller.channelId, ownerId: null, audience: 'table', summary, before, after }],
    'gm',
  );
}

export type SeenStandingDifficulty = Pick<StandingDifficulty, 'lasts' | 'note' | 'setAt'> &
  Readonly<{ difficulty: SeenDifficulty; skill?: string; ability?: string }>;

export function describeDifficulty(
  difficulty: StandingDifficulty,
  book: Rulebook,
  audience: Audience,
): SeenStandingDifficulty {
  const { skill, ability, lasts, note, setAt } = difficulty;
  return {
    difficulty: discloseDifficulty(difficulty, audience, book.game),
    skill: skill === null ? undefined : (book.game.skills(book).get(skill)?.name ?? skill),
    ability: book.game.abilities.get(ability ?? '')?.name,
    lasts,
    note,
    setAt,
  };
}
