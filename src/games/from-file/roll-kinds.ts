import {
  AGAINST,
  canDeal,
  EVERY_GROUP,
  type Expression,
  inGroup,
  plus,
  RESERVED_WORDS,
  termsOf,
} from '../../dice/index.ts';
import type { Push, RollFormula, RollRules, Tone } from '../../rules/roll-rules.ts';
import { counterName } from '../../rules/sheet/counters.ts';
import { keyOf, own } from '../../text/names.ts';
import { code, quote } from '../../text/prose.ts';
import { type Catalog, OF_THE_ROLL } from './catalog.ts';
import { type Definition, KINDS, type Path, type RollDefinition } from './definition.ts';
import { type Allowed, breakCircles, type Formulas, variablesIn } from './formulas.ts';

/** One of a file's `rolls`, with its formulas read. */
export type RollKind = Readonly<{
  name: string;
  path: Path;
  lets: ReadonlyMap<string, Readonly<{ formula: Expression }>>;
  /** Each is a whole roll, with the bonus and any dice against it. */
  dice: Readonly<{ plain: Expression; advantage?: Expression; disadvantage?: Expression }>;
  target?: Expression;
  under?: Expression;
  /** The keys of all that its dice and target read. */
  reads: ReadonlySet<string>;
  /** What its rules read, as they spell it. */
  judgedBy: readonly string[];
  rules: RollRules;
}>;

const TONES: Readonly<Record<(typeof KINDS)[number], Tone>> = {
  fumble: 'failure',
  failure: 'failure',
  partial: 'partial',
  tie: 'partial',
  success: 'success',
  critical: 'success',
};
const EXTREMES: Readonly<Record<string, 1 | -1>> = { critical: 1, fumble: -1 };
const BONUS: Expression = { kind: 'variable', name: 'bonus' };

const poolsIn = (formula: Expression) =>
  termsOf(formula).flatMap((term) => (term.kind === 'sized' ? term.pool : term.kind === 'dice' ? term : []));

export class RollKindReader {
  private readonly roll: RollDefinition;
  private readonly allowed: Allowed;

  constructor(
    private readonly name: string,
    private readonly all: Definition['rolls'],
    private readonly catalog: Catalog,
    private readonly formulas: Formulas,
  ) {
    const { like, ...given } = all[name] as RollDefinition;
    const model: RollDefinition | undefined = like === undefined ? {} : own(all, like);
    if (!model || model.like)
      this.report(['rolls', name, 'like'], `${quote(like ?? '')} has to be another roll, that is not itself like one.`);
    this.roll = { ...model, for: undefined, called: undefined, ...given };
    this.allowed = { counters: true, names: [...OF_THE_ROLL, ...Object.keys(this.roll.let ?? {}).map(keyOf)] };
  }

  read(): RollKind {
    const { name, roll } = this;
    const path = ['rolls', name];
    const lets = this.readLets();
    const [target, under] = [this.optional('target'), this.optional('under')];
    if (target && under)
      this.report(path, `A roll has a ${code('target')} or rolls ${code('under')} a number, not both.`);
    const keysIn = (formulas: readonly (Expression | undefined)[]): Set<string> => {
      const keys = new Set(formulas.flatMap((formula) => (formula ? variablesIn(formula) : [])).map(keyOf));
      // A set's loop also visits what is added to it meanwhile.
      for (const key of keys) {
        const inner = lets.get(key);
        for (const name of inner ? variablesIn(inner.formula) : []) keys.add(keyOf(name));
      }
      return keys;
    };

    const against = this.optional('against', true);
    const whole = (key: 'dice' | 'advantage' | 'disadvantage'): Expression | undefined => {
      const formula = this.optional(key, true);
      const total = formula && (under || keysIn([formula]).has('bonus') ? formula : plus(formula, BONUS));
      return total && against ? { kind: 'call', name: 'vs', operands: [total, inGroup(against, AGAINST)] } : total;
    };
    if (roll.dice === undefined)
      this.report(path, `A roll needs ${code('dice')}, as in ${code('dice: 2d6 + @value')}.`);
    const dice = { plain: whole('dice') ?? BONUS, advantage: whole('advantage'), disadvantage: whole('disadvantage') };
    const wholeUnder = under && (keysIn([under, dice.plain]).has('bonus') ? under : plus(under, BONUS));
    const rules = this.readRules(
      Object.values(dice).flatMap((each) => (each ? poolsIn(each) : [])),
      Boolean(under),
    );
    const judging = [
      ...rules.outcomes.map(({ when }) => when?.formula),
      ...rules.tags.map(({ value }) => value.formula),
      ...rules.pushes.flatMap(({ when, total, keep, costs }) => [
        when?.formula,
        total,
        keep,
        ...costs.map(({ amount }) => amount),
      ]),
    ];
    return {
      name,
      path,
      lets,
      dice,
      target,
      under: wholeUnder,
      reads: keysIn([...Object.values(dice), target, wholeUnder]),
      judgedBy: [...new Set(judging.flatMap((formula) => (formula ? variablesIn(formula) : [])))],
      rules,
    };
  }

  private report(path: Path, text: string): void {
    this.formulas.report(path, text);
  }

  /** What is taken from another roll is reported there. */
  private pathOf(key: keyof RollDefinition): Path {
    const given = this.all[this.name] as RollDefinition;
    return ['rolls', given[key] === undefined ? (given.like ?? this.name) : this.name, key];
  }

  private optional(
    key: 'dice' | 'advantage' | 'disadvantage' | 'against' | 'target' | 'under',
    dice = false,
  ): Expression | undefined {
    const source = this.roll[key];
    return source === undefined ? undefined : this.formulas.read(source, this.pathOf(key), { ...this.allowed, dice });
  }

  private readLets(): RollKind['lets'] {
    const lets = new Map(
      Object.entries(this.roll.let ?? {}).map(([name, source]) => {
        const path = [...this.pathOf('let'), name];
        if (this.catalog.find(name) || OF_THE_ROLL.includes(keyOf(name)))
          this.report(path, `${quote(name)} is given twice.`);
        return [keyOf(name), { name, path, formula: this.formulas.read(source, path, this.allowed) }];
      }),
    );
    breakCircles(lets, keyOf, this.formulas.report);
    return lets;
  }

  private readRules(pools: ReturnType<typeof poolsIn>, isUnder: boolean): RollRules {
    const { outcomes = [], tags = [], pushes = [], ladder = false } = this.roll;
    const named = pools.flatMap(({ group }) => group ?? []);
    const misnamed = named.find((group) => [...RESERVED_WORDS, ...EVERY_GROUP].includes(group));
    if (misnamed)
      this.report(this.pathOf('dice'), `${code(misnamed)} means something else. Give those dice another name.`);
    const allowed = {
      ...this.allowed,
      results: ['total', 'target', 'margin', 'pushes'],
      groups: [...new Set([...EVERY_GROUP, ...named])],
    };
    const condition = (source: string | number, path: Path): RollFormula => {
      const formula = this.formulas.read(source, path, allowed);
      const terms = termsOf(formula);
      if (terms.some(({ kind }) => kind === 'faces') && !pools.every(canDeal)) {
        this.report(path, 'To read faces, write rerolls first, then one explosion, and last one keep or drop.');
      }
      return {
        formula,
        needsTarget: terms.some((term) => term.kind === 'result' && ['target', 'margin'].includes(term.name)),
      };
    };

    const ruled = outcomes.map(({ when, name, kind }, index) => {
      const path = [...this.pathOf('outcomes'), index];
      const isLast = index === outcomes.length - 1;
      if (isLast && when !== undefined)
        this.report(path, `The last outcome has to catch the rest. Add one without ${code('when')}.`);
      if (!isLast && when === undefined)
        this.report(path, `Only the last outcome goes without ${code('when')}, since none after it could happen.`);
      // Within one kind, what is listed first is the more special: better if it is good, and worse if it is bad.
      const place = outcomes.findIndex((other) => other.name === name);
      const rank = 100 * KINDS.indexOf(kind) + (TONES[kind] === 'failure' ? place : -place);
      return {
        outcome: { name, tone: TONES[kind], rank, extreme: EXTREMES[kind] },
        when: when === undefined ? undefined : condition(when, [...path, 'when']),
      };
    });
    const ruledTags = tags.map(({ name, when, count }, index) => {
      const path = [...this.pathOf('tags'), index];
      if ((when === undefined) === (count === undefined))
        this.report(path, `A tag has either ${code('when')} or ${code('count')}.`);
      const [value, isCount] = [condition(count ?? when ?? 0, path), count !== undefined];
      const showsSheet = isCount && termsOf(value.formula).some(({ kind }) => kind === 'variable' || kind === 'faces');
      return { name, value, isCount, showsSheet };
    });
    const asksForTarget = [...ruled.map(({ when }) => when), ...ruledTags.map(({ value }) => value)].some(
      (each) => each?.needsTarget,
    );
    return {
      outcomes: ruled,
      tags: ruledTags,
      pushes: pushes.map((push, index) => this.readPush(push, [...this.pathOf('pushes'), index], condition, pools)),
      takesDifficulty: !isUnder && (outcomes.length === 0 || asksForTarget),
      namesTotal: ladder,
    };
  }

  private readPush(
    { name, when, total, keep, best, times, cost }: NonNullable<RollDefinition['pushes']>[number],
    path: Path,
    condition: (source: string | number, path: Path) => RollFormula,
    pools: ReturnType<typeof poolsIn>,
  ): Push {
    if (total !== undefined && (keep !== undefined || best))
      this.report(path, `A push with a ${code('total')} rolls nothing again.`);
    if (keep !== undefined && pools.some(({ modifiers }) => modifiers?.length)) {
      this.report(path, `${code('keep')} is for dice that are not exploded, rerolled or dropped.`);
    }
    const costs = Object.entries(cost).map(([counter, source]) => {
      const declared = this.catalog.find(counter);
      if (declared?.type !== 'counter') this.report([...path, 'cost'], `No counter is called ${quote(counter)}.`);
      const { formula, needsTarget } = condition(source, [...path, 'cost', counter]);
      const isPrice = termsOf(formula).every(({ kind }) => kind === 'number' || kind === 'variable');
      return { counter: counterName(declared?.name ?? counter), amount: formula, isPrice, needsTarget };
    });
    const newTotal = total === undefined ? undefined : condition(total, [...path, 'total']);
    return {
      name,
      best,
      times,
      costs,
      when: when === undefined ? undefined : condition(when, [...path, 'when']),
      total: newTotal?.formula,
      needsTarget: [newTotal, ...costs].some((each) => each?.needsTarget),
      keep:
        keep === undefined
          ? undefined
          : this.formulas.read(keep, [...path, 'keep'], { ...this.allowed, results: ['face'] }),
    };
  }
}
