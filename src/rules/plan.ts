import {
  type Comparison,
  type Expression,
  isRollUnder,
  type Part,
  plusNumber,
  printCompact,
  tidy,
} from '../dice/index.ts';
import { NameIndex } from '../text/names.ts';
import { code, counted } from '../text/prose.ts';
import { refuse } from '../text/refusal.ts';
import type { GameCondition, Influence } from './combat/condition.ts';
import { ATTACKS_AGAINST, influencesOf } from './combat/condition.ts';
import { conditionsOf, DEFENCE, isLabel } from './combat/effects.ts';
import type { Rulebook } from './game.ts';
import type { Ruling } from './roll-rules.ts';
import { findCounter } from './sheet/counters.ts';
import type { Effect, Sheet } from './sheet/sheet.ts';
import type { Adjustments, Modifier, RollDraft, Subject, Unavailable, Undecided } from './subjects.ts';

/** A roll that is ready to make. Rolling, odds, autocomplete and the sheet all read this. */
export type Plan = Readonly<{
  kind: Subject['kind'] | 'dice' | 'damage' | 'healing';
  label: string;
  expression: Expression;
  /** The parts of the expression's flat number, by name. */
  modifiers: readonly Modifier[];
  /** A word or three for each thing that shaped the dice. */
  reasons?: readonly string[];
  /** Sentences, for what a reader might not expect. */
  notes: readonly string[];
  /** The names of the effects that touched it, if any did. */
  effects?: readonly string[];
  ranged?: boolean;
  ruling?: Ruling;
  /** What the total is judged by, where that is the roll's own and no difficulty. */
  target?: Comparison;
  /** A condition decides it, whatever the dice show. */
  result?: Influence['result'];
  /** The rolls that follow a `;`, or an attack's further rolls of damage. */
  others?: readonly Part[];
  /** The text of the expressions' labels. Like a note, it is the roller's own, and is erased with their data. */
  labels?: readonly string[];
}>;

export const partsOf = (plan: Plan): Part[] => [plan, ...(plan.others ?? [])];

/** Plans with one key have the same odds. */
export const keyOfPlan = ({ expression, target, ruling, others, result }: Plan): string =>
  JSON.stringify([expression, target, ruling, others, result]);

export const isPlan = (planned: Plan | Undecided | Unavailable): planned is Plan => 'expression' in planned;

/** What bears on a roll from outside its sheet. */
export type Situation = Readonly<{
  ranged?: boolean;
  /** The conditions of whoever is attacked. */
  target?: readonly GameCondition[];
  /** It meets an attack. */
  isDefence?: boolean;
  /** Neither wounds nor conditions count. */
  isUnhampered?: boolean;
}>;

export function planRoll(
  book: Rulebook,
  sheet: Sheet,
  subject: Subject,
  adjustments: Adjustments = {},
  situation: Situation = {},
): Plan | Undecided | Unavailable {
  let { advantage = 0, disadvantage = 0 } = adjustments;
  requireAdvantageRule(book, adjustments);
  const bonuses: Modifier[] = [];
  const sources: string[] = [];
  const influences = influencesOn(book, sheet, subject, situation);
  for (const influence of influences) {
    advantage += influence.advantage ?? 0;
    disadvantage += influence.disadvantage ?? 0;
    if (influence.bonus) bonuses.push({ name: influence.name, value: influence.bonus });
    else sources.push(reasonFor(influence));
  }
  if (adjustments.bonus) bonuses.push({ name: 'Bonus', value: adjustments.bonus });

  const { ability, abilityChosenBy } = adjustments;
  const all = { advantage, disadvantage, ability, abilityChosenBy, bonus: sumOf(bonuses) };
  const forced = influences.find((each) => each.dice)?.dice;
  const [own, ...others] = (forced ? [forced] : (subject.damage ?? [])).map((each) => ownDraft(book, each, all));
  const draft = own ?? book.game.plan(sheet.stats, subject, all, book, sheet.counters);
  if (!('dice' in draft)) return draft;
  const modifiers = [...draft.modifiers, ...bonuses];
  const isWhole = draft.ruling || (own && modifiers.length === 0);
  const results = influences.map(({ result }) => result);
  return {
    kind: subject.kind,
    label: subject.name,
    expression: isWhole ? draft.dice : plusNumber(draft.dice, sumOf(modifiers)),
    others: others.length > 0 ? others.map(({ dice }) => ({ expression: dice })) : undefined,
    ruling: draft.ruling,
    target: draft.target,
    result: results.includes('passes') ? 'passes' : results.find(Boolean),
    modifiers,
    reasons: [...draft.reasons, ...sources],
    notes: [],
    effects: influences.length > 0 ? [...new Set(influences.map(({ name }) => name))] : undefined,
    ranged: situation.ranged,
  };
}

export const ownDraft = (book: Rulebook, dice: Expression, adjustments: Adjustments): RollDraft => ({
  modifiers: [],
  ...(book.game.combat.damageDice?.(dice, adjustments, book) ?? { dice, reasons: [] }),
});

function reasonFor({ name, reminder, result }: Influence): string {
  const remark = reminder ?? result;
  return remark ? `${name} (${remark})` : name;
}

/** A planned roll without its flat number. */
export const diceOf = ({ expression }: Plan): Expression =>
  expression.kind === 'binary' ? expression.left : expression;

export const sumOf = (modifiers: readonly Modifier[]): number =>
  tidy(modifiers.reduce((sum, { value }) => sum + value, 0));

/** The sheet's own effects, those of the rules, and the conditions on either side. */
function influencesOn(
  book: Rulebook,
  sheet: Sheet,
  subject: Subject,
  situation: Situation,
): readonly (Influence & Partial<Pick<Effect, 'bonus'>>)[] {
  const { ranged, target = [], isDefence, isUnhampered } = situation;
  const byRule = (!isUnhampered && book.game.ruleEffects?.(sheet, subject, book)) || [];
  const conditions = isUnhampered ? [] : conditionsOf(book, sheet);
  if (sheet.effects.length + conditions.length + target.length === 0) return byRule;
  const on = [`${subject.kind}s`, subject.id, book.game.parentOf?.(sheet.stats, subject) ?? subject.id];
  if (isDefence) on.push(DEFENCE.id);
  const keys = [...on, ranged ? 'ranged' : 'melee'];
  return [
    ...sheet.effects.filter((effect) => !isLabel(effect) && (effect.on === null || on.includes(effect.on))),
    ...byRule,
    ...influencesOf(conditions, on, keys),
    ...influencesOf(target, [ATTACKS_AGAINST], keys).map((each) => ({ ...each, name: `Target ${each.name}` })),
  ];
}

export function describeSources({ advantage, disadvantage }: Pick<Effect, 'advantage' | 'disadvantage'>): string[] {
  const describe = (count: number, word: string) => (count === 0 ? [] : [count === 1 ? word : counted(count, word)]);
  return [...describe(advantage, 'advantage'), ...describe(disadvantage, 'disadvantage')];
}

export function requireAdvantageRule({ game }: Rulebook, { advantage, disadvantage }: Adjustments): void {
  if ((advantage || disadvantage) && !game.hasAdvantage) {
    refuse(
      'against-rules',
      `${game.name} has no advantage or disadvantage. Use ${code('bonus')} instead, negative for a penalty.`,
    );
  }
}

/** The id of an ability that was named for a roll, or for any roll when there is no subject. */
export function findAbility({ game }: Rulebook, typed: string, subject?: Subject): string {
  const abilities = game.abilities.all;
  if (abilities.length === 0) {
    refuse(
      'against-rules',
      `In ${game.name} a skill can't be rolled with another statistic. Leave ${code('ability')} out.`,
    );
  }
  if (subject && !subject.takesAbility) {
    refuse('against-rules', `${subject.name} always uses its own score. Leave ${code('ability')} out.`);
  }
  return game.abilities.find(typed, `The abilities are ${abilities.map(({ name }) => name).join(', ')}.`).id;
}

const NO_WEAPONS = new NameIndex<Subject>('weapon', []);

export const weaponsOf = (book: Rulebook): NameIndex<Subject> => book.game.combat.weapons?.in(book) ?? NO_WEAPONS;

/** A roll in brief, for lists: `3d10+2.5`. */
export function previewRoll(book: Rulebook, sheet: Sheet, subject: Subject, adjustments?: Adjustments): string {
  const planned = planRoll(book, sheet, subject, adjustments);
  if (isPlan(planned))
    return (
      partsOf(planned)
        .map(({ expression }) => printCompact(expression))
        .join(' and ') + (isRollUnder(planned.target) ? ` ≤ ${planned.target?.value}` : '')
    );
  return 'preview' in planned ? planned.preview : 'not available';
}

/** What `@name` stands for in dice. */
export const sheetValue = (book: Rulebook, sheet: Sheet, name: string): number | undefined =>
  book.game.sheets.value(sheet.stats, name, book) ?? findCounter(sheet.counters, name)?.value;
