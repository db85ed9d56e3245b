import {
  Budget,
  type Comparison,
  type Distribution,
  distribution,
  type Expression,
  matches,
  once,
  type Part,
  tidy,
} from '../../dice/index.ts';
import type { Adjustments, Band, Outcome, Rulebook, Subject } from '../../rules/game.ts';
import { atLeast, bandsFor, PASS_OR_FAIL, readRating } from '../../rules/outcomes.ts';
import { isPlan, type Plan, partsOf, planRoll, weaponsOf } from '../../rules/plan.ts';
import type { Character } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { clip, code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { isParty, requireParty, viewedCharacter } from '../characters/find.ts';
import type { Context } from '../context.ts';
import { abilityForAll, applicableDifficulty } from './circumstances.ts';
import { planDice } from './free.ts';
import { adjustmentsFor, type RollOptions } from './record.ts';

export type OddsInput = RollOptions &
  Readonly<{ skill?: string; weapon?: string; dice?: string; difficulty?: string; as?: string }>;

export type OddsRow = Readonly<{
  name: string;
  expression: Expression;
  distribution: Distribution;
  target?: Comparison;
  /** Best first; empty without a target. A total has the first whose `when` it meets, and the last has none. */
  outcomes: readonly (Outcome & Readonly<{ when?: Comparison; chance: number }>)[];
}>;

/** For one roll, the first row is the roll itself and any others are its variations. Several rolls, or a party, have a row each. */
export type Odds = Readonly<{
  title: string;
  rows: readonly OddsRow[];
  isParty: boolean;
  labels?: readonly string[];
  remarks?: readonly string[];
}>;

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

/** Which of a row's outcomes a total has. */
export const outcomeIndex = (outcomes: readonly Readonly<{ when?: Comparison }>[], total: number): number =>
  outcomes.findIndex(({ when }) => !when || matches(when, total));

function row(name: string, { expression, target }: Part, odds: Distribution, bands: readonly Band[]): OddsRow {
  const outcomes = (target ? bands : []).map(({ from, ...outcome }) => ({
    ...outcome,
    when: target && from !== undefined ? { ...target, value: tidy(target.value + from) } : undefined,
    chance: 0,
  }));
  for (const [total, chance] of target ? odds.chances : []) {
    const outcome = outcomes[outcomeIndex(outcomes, total)];
    if (outcome) outcome.chance += chance;
  }
  return { name, expression: once(expression), distribution: odds, target, outcomes };
}

function diceOdds(
  ctx: Context,
  dice: string,
  { difficulty, as, advantage, disadvantage, bonus, ability }: OddsInput,
): Odds {
  if (advantage || disadvantage || bonus || ability || isParty(as)) {
    refuse(
      'invalid',
      `Free dice take only ${code('dr')} and one character. Put the rest in the notation, as in ${code('1d20 + 3 adv')}.`,
    );
  }
  const { plan, line } = planDice(ctx, { what: dice, as, difficulty }, viewedCharacter);
  const parts = partsOf(plan);
  const budget = new Budget();
  const rows = parts.map((part, index) =>
    row(
      parts.length > 1 ? `Roll ${index + 1}` : 'As rolled',
      part,
      distribution(part.expression, budget),
      PASS_OR_FAIL,
    ),
  );
  const repeats = parts.some(({ expression }) => expression.kind === 'repeat');
  const title = clip(line.names.join(', '), LIMITS.note) || (repeats ? 'each repeat' : 'free dice');
  return { title, rows, isParty: false, labels: plan.labels, remarks: plan.notes };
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
  const target = rating === undefined ? undefined : atLeast(rating);
  const rows = characters.flatMap((character) =>
    variations.flatMap(([name, varied]) => {
      const plan = knownPlan(book, character, subject, varied, forParty);
      return plan
        ? [
            row(
              forParty ? character.name : name,
              { expression: plan.expression, target },
              distribution(plan.expression),
              bands,
            ),
          ]
        : [];
    }),
  );
  if (rows.length === 0) refuse('nothing-to-do', `Nobody in the party can roll ${subject.name} yet.`);
  return { title: `${forParty ? 'the party' : first.name} · ${subject.name}`, rows, isParty: forParty };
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
