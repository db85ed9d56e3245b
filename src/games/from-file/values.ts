import { compute, type Expression } from '../../dice/index.ts';
import type { HouseRule, Rulebook } from '../../rules/game.ts';
import { settingOf, switchRule } from '../../rules/house-rules.ts';
import { findCounter } from '../../rules/sheet/counters.ts';
import type { Counter } from '../../rules/sheet/sheet.ts';
import { own } from '../../text/names.ts';
import { refusingBadDice } from '../../text/refusal.ts';
import type { Catalog, Declared, Entered } from './catalog.ts';
import type { Definition, Path } from './definition.ts';
import { breakCircles, type Formulas } from './formulas.ts';

/** Every value is stored, its default too, so that a new version of the file changes no sheet. */
export type Stats = Readonly<{
  values: Readonly<Record<string, number>>;
  /** In an open game: by id, a name with its dice or its number. */
  named?: Readonly<Record<string, Readonly<{ name: string; dice: string }>>>;
}>;

export const enteredOn = ({ values }: Stats, { id, usual }: Entered): number => own(values, id) ?? usual;

/** The values that this version of the game has no name for. */
export const dormantOn = ({ values }: Stats, { entered }: Catalog): [id: string, value: number][] =>
  Object.entries(values).filter(([id]) => !entered.some((each) => each.id === id));

export const ownOn = ({ named = {} }: Stats) => Object.values(named);

/** Works out what each name in a game stands for on a sheet. */
export class Values {
  readonly switches: readonly HouseRule[];
  private readonly derived = new Map<string, Readonly<{ name: string; formula: Expression; path: Path }>>();
  /** A sheet shows every roll, and each would work out the same values again. */
  private readonly known = new WeakMap<Stats, Readonly<{ houseRules: object; values: Map<string, number> }>>();

  constructor(
    private readonly catalog: Catalog,
    definition: Definition,
    formulas: Formulas,
  ) {
    this.switches = Object.entries(definition.switches).map(([name, rule]) =>
      switchRule(name, rule.about, rule.default ? 'on' : 'off'),
    );
    for (const { id, name, source, path, of } of catalog.worked) {
      this.derived.set(id, { name, path, formula: formulas.read(source, path, { names: of ? ['score'] : [] }) });
    }
    breakCircles(this.derived, (variable) => catalog.find(variable)?.id ?? '', formulas.report);
  }

  of(declared: Declared, stats: Stats, book: Rulebook, counters: readonly Counter[] = []): number {
    if ('usual' in declared) return enteredOn(stats, declared);
    if (declared.type === 'counter') return findCounter(counters, declared.name)?.value ?? 0;
    if (!('source' in declared)) {
      const rule = this.switches.find(({ id }) => id === declared.id);
      return Number(rule && settingOf(rule, book) === 'on');
    }
    if (this.known.get(stats)?.houseRules !== book.houseRules)
      this.known.set(stats, { houseRules: book.houseRules, values: new Map() });
    const values = this.known.get(stats)?.values as Map<string, number>;
    const lookUp = (name: string) => this.named(/^score$/i.test(name) ? (declared.of ?? '') : name, stats, book) ?? 0;
    const value =
      values.get(declared.id) ?? computeOrRefuse(this.derived.get(declared.id)?.formula as Expression, lookUp);
    values.set(declared.id, value);
    return value;
  }

  named(name: string, stats: Stats, book: Rulebook, counters?: readonly Counter[]): number | undefined {
    const declared = this.catalog.find(name);
    return declared && this.of(declared, stats, book, counters);
  }

  /** A formula that needs only the sheet. */
  compute(formula: Expression, stats: Stats, book: Rulebook): number {
    return computeOrRefuse(formula, (name) => this.named(name, stats, book) ?? 0);
  }
}

function computeOrRefuse(formula: Expression, value: (name: string) => number): number {
  const explain = ({ message }: Error) => `One of the game's formulas fails on that sheet. ${message}`;
  return refusingBadDice(() => compute(formula, { value }), explain, 'against-rules');
}
