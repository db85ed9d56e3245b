import { Budget, type Comparison, type Expression, once, plus } from '../../dice/index.ts';
import { findAttack } from '../../rules/combat/attacks.ts';
import { readDifficulty } from '../../rules/difficulty.ts';
import type { Rulebook } from '../../rules/game.ts';
import { Judge } from '../../rules/judge.ts';
import { oddsOf, oddsWithPush, type RollOdds } from '../../rules/odds.ts';
import { isPlan, keyOfPlan, type Plan, partsOf, planRoll } from '../../rules/plan.ts';
import type { Adjustments, Subject } from '../../rules/subjects.ts';
import type { Character } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { clip, code } from '../../text/prose.ts';
import { refuse, unlessRefused } from '../../text/refusal.ts';
import { isParty, requireParty, viewedCharacter } from '../characters/find.ts';
import type { Context } from '../context.ts';
import { abilityForAll, applicableDifficulty } from './circumstances.ts';
import { planDice } from './free.ts';
import { adjustmentsFor, type RollOptions } from './record.ts';

export type OddsInput = RollOptions &
  Readonly<{ skill?: string; weapon?: string; dice?: string; difficulty?: string; as?: string }>;

/** Its outcomes come best first. */
export type OddsRow = RollOdds & Readonly<{ name: string; expression: Expression; target?: Comparison }>;

/** For one roll, the first row is the roll itself and any others are its variations. Several rolls, or a party, have a row each. */
export type Odds = Readonly<{
  title: string;
  rows: readonly OddsRow[];
  isParty: boolean;
  /** A difficulty would say more. */
  wantsDifficulty: boolean;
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

const row = (name: string, expression: Expression, judge: Judge, odds: RollOdds): OddsRow => ({
  ...odds,
  name,
  expression: once(expression),
  target: judge.target,
});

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
  const rows = parts.map((part, index) => {
    const judge = new Judge(undefined, part);
    return row(
      parts.length > 1 ? `Roll ${index + 1}` : 'As rolled',
      part.expression,
      judge,
      oddsOf(part.expression, judge, budget),
    );
  });
  const repeats = parts.some(({ expression }) => expression.kind === 'repeat');
  const title = clip(line.names.join(', '), LIMITS.note) || (repeats ? 'each repeat' : 'free dice');
  return {
    title,
    rows,
    isParty: false,
    labels: plan.labels,
    remarks: plan.notes,
    wantsDifficulty: !parts.some(({ target }) => target),
  };
}

function sheetOdds(ctx: Context, input: OddsInput): Odds {
  const forParty = isParty(input.as);
  const characters = forParty ? requireParty(ctx) : [viewedCharacter(ctx, input.as)];
  const [first] = characters as [Character];
  const book = ctx.bookFor(first);
  const attack = input.skill === undefined ? findAttack(book, first.sheet, input.weapon ?? '') : undefined;
  if (attack?.isOwn && forParty)
    refuse('invalid', `${attack.name} is one character's own attack. Name them in ${code('as')}.`);
  const subject = attack?.subject ?? book.game.skills(book).find(input.skill ?? '');
  const usesStanding =
    input.difficulty === undefined && input.weapon === undefined && ctx.table?.system === first.system;
  const standing = usesStanding ? applicableDifficulty(ctx, subject, true) : undefined;
  const rating = input.difficulty === undefined ? standing?.rating : readDifficulty(input.difficulty, book.game);
  const ability = abilityForAll(ctx, book, subject, input.ability, standing);
  const adjustments = adjustmentsFor(ctx, subject, { book, ability }, input);

  const variations: [string, Adjustments][] = [['As rolled', adjustments]];
  if (book.game.hasAdvantage && !forParty) {
    variations.push(
      ['With advantage', { ...adjustments, advantage: (adjustments.advantage ?? 0) + 1 }],
      ['With disadvantage', { ...adjustments, disadvantage: (adjustments.disadvantage ?? 0) + 1 }],
    );
  }
  // Damage only reaches a number or not, whatever the table calls a check's outcomes.
  const judgeOf = (plan: Plan) => new Judge(attack && !attack.onHit ? undefined : book, plan, rating);
  const plans = characters.flatMap((character) =>
    variations.flatMap(([name, varied], index) => {
      const plan = knownPlan(book, character, subject, varied, forParty || index > 0);
      return plan ? { name: forParty ? character.name : name, plan, judge: judgeOf(plan) } : [];
    }),
  );
  const [own] = plans;
  if (!own) refuse('nothing-to-do', `Nobody in the party can roll ${subject.name} yet.`);

  const budget = new Budget();
  const known = new Map<string, RollOdds>();
  const rows = plans.map(({ name, plan, judge }) => {
    const key = keyOfPlan(plan);
    const odds = known.get(key) ?? oddsOf(plan.expression, judge, budget);
    known.set(key, odds);
    return row(name, plan.expression, judge, odds);
  });
  const remarks: string[] = [];
  const { expression } = own.plan;
  for (const push of forParty || own.judge.outcomes.length === 0 ? [] : own.judge.rules.pushes) {
    const odds = unlessRefused(() => oddsWithPush(expression, own.judge, push, budget));
    if (odds) rows.push(row(`With ${push.name}, on a failure`, expression, own.judge, odds));
    else remarks.push(`Exact odds with ${push.name} would take too long for so many dice.`);
  }
  const wantsDifficulty = own.judge.rules.takesDifficulty && !own.judge.target;
  return {
    title: `${forParty ? 'the party' : first.name} · ${(attack ?? subject).name}`,
    rows,
    isParty: forParty,
    wantsDifficulty,
    remarks,
  };
}

function knownPlan(
  book: Rulebook,
  character: Character,
  subject: Subject,
  adjustments: Adjustments,
  maySkip: boolean,
): Plan | undefined {
  const planned = planRoll(book, character.sheet, subject, adjustments);
  // Several rolls of one attack's damage count together.
  if (isPlan(planned))
    return {
      ...planned,
      expression: partsOf(planned)
        .map(({ expression }) => expression)
        .reduce(plus),
    };
  if (maySkip) return undefined;
  refuse(
    'against-rules',
    'refusal' in planned
      ? planned.refusal
      : `${subject.name} has no Weapon Skill on that sheet yet. Roll it once with ${code('/attack')} to choose one.`,
  );
}
