import { chanceAtLeast, type Distribution, distribution, type Expression, tidy } from '../../dice/index.ts';
import type { Adjustments, Band, Outcome, Rulebook, Subject } from '../../rules/game.ts';
import { bandsFor, PASS_OR_FAIL, readRating } from '../../rules/outcomes.ts';
import { isPlan, type Plan, planRoll, weaponsOf } from '../../rules/plan.ts';
import type { Character } from '../../store/index.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { isParty, requireParty, viewedCharacter } from '../characters/find.ts';
import type { Context } from '../context.ts';
import { rulebookOf } from '../rulebooks.ts';
import { abilityForAll, applicableDifficulty } from './circumstances.ts';
import { planDice } from './make.ts';
import { adjustmentsFor, type RollOptions } from './record.ts';

export type OddsInput = RollOptions &
  Readonly<{ skill?: string; weapon?: string; dice?: string; difficulty?: string; as?: string }>;

export type OddsRow = Readonly<{
  name: string;
  expression: Expression;
  distribution: Distribution;
  /** Best first; empty without a difficulty. `from` is the least total for the outcome. */
  outcomes: readonly (Outcome & Readonly<{ from: number; chance: number }>)[];
}>;

/** For one roll, the first row is the roll itself and any others are its variations. For a party, a row each. */
export type Odds = Readonly<{ title: string; rating?: number; rows: readonly OddsRow[]; isParty: boolean }>;

export function oddsFor(ctx: Context, input: OddsInput): Odds {
  const { skill, weapon, dice } = input;
  if ([skill, weapon, dice].filter((given) => given !== undefined).length !== 1) {
    refuse(
      'invalid',
      `Give one of ${code('skill')}, ${code('weapon')} or ${code('dice')}, as in ${code('/odds skill:Stealth dr:16')}.`,
    );
  }
  ctx.chargeCostlyWork();
  return dice === undefined ? sheetOdds(ctx, input) : diceOdds(ctx, dice, input);
}

function row(name: string, expression: Expression, rating: number | undefined, bands: readonly Band[]): OddsRow {
  const odds = distribution(expression);
  let better = 0;
  const outcomes = (rating === undefined ? [] : bands).map((band) => {
    const from = band.from === undefined ? -Infinity : tidy((rating ?? 0) + band.from);
    const chance = chanceAtLeast(odds, from) - better;
    better += chance;
    return { ...band, from, chance };
  });
  return { name, expression, distribution: odds, outcomes };
}

function diceOdds(
  ctx: Context,
  dice: string,
  { difficulty, as, advantage, disadvantage, bonus, ability }: OddsInput,
): Odds {
  if (advantage || disadvantage || bonus || ability || isParty(as)) {
    refuse(
      'invalid',
      `Free dice take only ${code('dr')} and one character. Put the rest in the notation, as in ${code('2d20kh1 + 3')}.`,
    );
  }
  const { plan, saved } = planDice(ctx, dice, as, viewedCharacter);
  const rating =
    difficulty === undefined ? undefined : readRating(difficulty, ctx.table ? rulebookOf(ctx.table).game : undefined);
  const { expression } = plan;
  const title = saved?.name ?? (expression.kind === 'repeat' ? 'each repeat' : 'free dice');
  return {
    title,
    rating,
    isParty: false,
    rows: [row('As rolled', expression.kind === 'repeat' ? expression.operand : expression, rating, PASS_OR_FAIL)],
  };
}

function sheetOdds(ctx: Context, input: OddsInput): Odds {
  const forParty = isParty(input.as);
  const characters = forParty ? requireParty(ctx) : [viewedCharacter(ctx, input.as)];
  const [first] = characters as [Character];
  const book = ctx.bookFor(first.system);
  const subject =
    input.skill === undefined ? weaponsOf(book).find(input.weapon ?? '') : book.game.skills(book).find(input.skill);
  const usesStanding =
    input.difficulty === undefined && subject.kind !== 'attack' && ctx.table?.system === first.system;
  const standing = usesStanding ? applicableDifficulty(ctx, subject, true) : undefined;
  const rating = input.difficulty === undefined ? standing?.rating : readRating(input.difficulty, book.game);
  const bands = rating === undefined || subject.kind === 'attack' ? PASS_OR_FAIL : bandsFor(book, rating);
  const ability = abilityForAll(ctx, book, subject, input.ability, standing);
  const adjustments = adjustmentsFor(ctx, subject, { book, ability }, input);

  const variations: [string, Adjustments][] = [['As rolled', adjustments]];
  if (book.game.hasAdvantage && !forParty) {
    variations.push(
      ['With advantage', { ...adjustments, advantage: (adjustments.advantage ?? 0) + 1 }],
      ['With disadvantage', { ...adjustments, disadvantage: (adjustments.disadvantage ?? 0) + 1 }],
    );
  }
  const rows = characters.flatMap((character) =>
    variations.flatMap(([name, varied]) => {
      const plan = knownPlan(book, character, subject, varied, forParty);
      return plan ? [row(forParty ? character.name : name, plan.expression, rating, bands)] : [];
    }),
  );
  if (rows.length === 0) refuse('nothing-to-do', `Nobody in the party can roll ${subject.name} yet.`);
  return { title: `${forParty ? 'the party' : first.name} · ${subject.name}`, rating, rows, isParty: forParty };
}

function knownPlan(
  book: Rulebook,
  character: Character,
  subject: Subject,
  adjustments: Adjustments,
  maySkip: boolean,
): Plan | undefined {
  const planned = planRoll(book, character.sheet, subject, adjustments);
  if (isPlan(planned)) return planned;
  if (maySkip) return undefined;
  refuse(
    'against-rules',
    'refusal' in planned
      ? planned.refusal
      : `${subject.name} has no Weapon Skill on that sheet yet. Roll it once with ${code('/attack')} to choose one.`,
  );
}
