import { constant, DiceError, type Expression, hasDice, parseFormula, termsOf } from '../../dice/index.ts';
import { keyOf, NameIndex, named } from '../../text/names.ts';
import { code, listOf, quote } from '../../text/prose.ts';
import { type Catalog, variableFor } from './catalog.ts';
import type { Derived, Path, Report } from './definition.ts';

/** What a formula may hold where it stands, besides numbers and a sheet's values. */
export type Allowed = Readonly<{
  dice?: boolean;
  /** Keys of the names that only this place knows. */
  names?: readonly string[];
  results?: readonly string[];
  groups?: readonly string[];
  /** They change in play, so nothing that a sheet is made of can depend on them. */
  counters?: boolean;
}>;

export const variablesIn = (formula: Expression): string[] =>
  termsOf(formula)
    .filter((term) => term.kind === 'variable')
    .map(({ name }) => name);

/** Reads a file's formulas. One that is wrong is reported and stands as 0, so that the rest can still be checked. */
export class Formulas {
  /** Rolls that are `like` another would each parse and hold its formulas again. */
  private readonly parsed = new Map<string, Expression>();

  constructor(
    private readonly catalog: Catalog,
    readonly report: Report,
    private readonly isChecked: boolean,
  ) {}

  read(source: Derived, path: Path, allowed: Allowed = {}): Expression {
    if (typeof source === 'number') return constant(source);
    if (typeof source === 'object') return lookUp(this.read(source.by, [...path, 'by'], allowed), source.table);
    try {
      const formula = this.parsed.get(source) ?? parseFormula(source);
      this.parsed.set(source, formula);
      if (this.isChecked) return formula;
      const problems = termsOf(formula).flatMap((term) => this.problemWith(term, allowed) ?? []);
      if (hasDice(formula) && !allowed.dice) problems.push("Dice can't be rolled here.");
      for (const problem of problems) this.report(path, problem);
      return problems.length > 0 ? constant(0) : formula;
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
      const rest = source.slice(error.position).trim();
      this.report(path, `In ${quote(source)}${error.position && rest ? `, at ${quote(rest)}` : ''}: ${error.message}`);
      return constant(0);
    }
  }

  private problemWith(term: Expression, { names = [], results = [], groups, counters }: Allowed): string | undefined {
    if (term.kind === 'result' && !results.includes(term.name)) return `${code(term.name)} is not known here.`;
    if (term.kind === 'faces' && !groups?.includes(term.group)) {
      if (this.catalog.find(term.group) || names.includes(term.group))
        return `A value starts with @, as in ${code(`@${term.group}`)}.`;
      const known = groups ? ` These dice are ${listOf(groups.map(code))}.` : ' A value starts with @.';
      return `${code(term.group)} is not known here.${known}`;
    }
    if (term.kind !== 'variable' || names.includes(keyOf(term.name))) return undefined;
    const declared = this.catalog.find(term.name);
    if (declared)
      return declared.type === 'counter' && !counters ? `Only a roll can use the counter @${term.name}.` : undefined;
    const all = new NameIndex('value', [...this.catalog.names, ...names.map((name) => named(name))]);
    const [near] = all.resembling(term.name);
    return `No value is called @${term.name}.${near ? ` Did you mean ${variableFor(near)}?` : ''}`;
  }
}

function lookUp(by: Expression, table: Readonly<Record<string, number>>): Expression {
  const [first, ...rows] = Object.entries(table).sort(([a], [b]) => Number(a) - Number(b));
  return rows.reduce<Expression>(
    (below, [from, value]) => ({
      kind: 'call',
      name: 'if',
      operands: [{ kind: 'call', name: '>=', operands: [by, constant(Number(from))] }, constant(value), below],
    }),
    constant(first?.[1] ?? 0),
  );
}

/** Reports each circle of formulas that need each other, once. They are then left out, so that nothing goes round it. */
export function breakCircles(
  formulas: Map<string, Readonly<{ name: string; formula: Expression; path: Path }>>,
  keyFor: (variable: string) => string,
  report: Report,
): void {
  const finished = new Set<string>();
  function visit(key: string, chain: readonly string[]): void {
    const entry = formulas.get(key);
    if (!entry || finished.has(key)) return;
    if (chain.includes(key)) {
      const names = [...chain.slice(chain.indexOf(key)), key].map((each) => formulas.get(each)?.name);
      report(entry.path, `These depend on each other in a circle: ${names.join(' → ')}.`);
      formulas.set(key, { ...entry, formula: constant(0) });
    } else for (const variable of new Set(variablesIn(entry.formula))) visit(keyFor(variable), [...chain, key]);
    finished.add(key);
  }
  for (const key of formulas.keys()) visit(key, []);
}
