import { DICE_LIMITS, DiceError, inText, tooLong } from '../errors.ts';
import {
  type Comparison,
  constant,
  dice,
  type Expression,
  type FaceQuestion,
  type FunctionName,
  hasDice,
  mapLeaves,
  type ResultName,
} from '../expression.ts';
import { CALLABLE } from '../functions.ts';
import { Parser } from '../parse.ts';
import { parseAfterSides, parsePool } from '../parse-pool.ts';
import { folded, Scanner } from '../scanner.ts';

/** A game's formula: dice notation, with functions, conditions, named groups and dice that a value counts or sizes. */
export function parseFormula(text: string): Expression {
  if (text.length > DICE_LIMITS.length) throw tooLong();
  // A comma parts operands here, and is never a decimal mark.
  return inText(text, () => new FormulaParser(new Scanner(text, folded(text).replaceAll(',', ';'))).formula());
}

/** Stands for the top face until a pool's sides are known. */
export const UNSIZED = DICE_LIMITS.sides + 1;

const RESULTS: readonly string[] = ['total', 'target', 'margin', 'pushes', 'face'] satisfies ResultName[];
const MEASURES: readonly string[] = ['count', 'all', 'any', 'highest', 'lowest', 'sum', 'same'];
export const RESERVED_WORDS = [...RESULTS, ...MEASURES, ...Object.keys(CALLABLE), 'and', 'or', 'not'];

const WORD = /(?!d(?:[\d%(@]|f\b|f[^a-z]|fk))[a-z][a-z_]*/y;
const COMPARISON = /<=|>=|!=|==?|<|>|≤|≥/y;
const DIE = / *d(?= *[\d%(@f])/y;

const call = (name: FunctionName, ...operands: Expression[]): Expression => ({ kind: 'call', name, operands });

/**
 *     formula    = both {"or" both}
 *     both       = comparison {"and" comparison}
 *     comparison = "not" comparison | sum [("<" | "<=" | "=" | "!=" | ">=" | ">") sum]
 *     term       = (count "d" sides | function | question | result | group | any other term) ["[" group "]"]
 */
class FormulaParser extends Parser {
  formula(): Expression {
    const formula = this.either();
    this.requireEnd();
    return formula;
  }

  protected override term(): Expression {
    const term = this.worded() ?? this.sizedOrPlain();
    if (!this.scanner.take('[')) return term;
    const group = this.match(WORD);
    if (!group || !this.scanner.take(']')) throw this.scanner.expected('one word that names these dice, and a ],');
    if (!hasDice(term)) throw new DiceError('Only dice can have a name.', this.scanner.position);
    return inGroup(term, group);
  }

  protected override bracketed(read = () => this.either()): Expression {
    return super.bracketed(read);
  }

  private either(): Expression {
    let left = this.both();
    while (this.match(/or\b/y)) left = call('or', left, this.both());
    return left;
  }

  private both(): Expression {
    let left = this.comparison();
    while (this.match(/and\b/y)) left = call('and', left, this.comparison());
    return left;
  }

  private comparison(): Expression {
    if (this.match(/not\b/y)) return call('not', this.comparison());
    const left = this.sum();
    const operator = this.operator();
    return operator ? call(operator, left, this.sum()) : left;
  }

  private operator(): Comparison['operator'] | '!=' | undefined {
    const sign = this.match(COMPARISON);
    return ({ '==': '=', '≤': '<=', '≥': '>=' }[sign ?? ''] ?? sign) as Comparison['operator'] | '!=' | undefined;
  }

  private worded(): Expression | undefined {
    const word = this.match(WORD);
    if (!word) return undefined;
    if (Object.hasOwn(CALLABLE, word)) return this.call(word as keyof typeof CALLABLE);
    if (RESULTS.includes(word)) return { kind: 'result', name: word as ResultName };
    if (!MEASURES.includes(word)) {
      if (this.scanner.peek() !== '(') return { kind: 'faces', measure: 'sum', group: word };
      throw new DiceError(`There is no function called ${word}.`, this.scanner.position - word.length);
    }
    const question = () => this.question(word as FaceQuestion['measure']);
    return this.scanner.take('(') ? this.bracketed(question) : question();
  }

  private call(name: keyof typeof CALLABLE): Expression {
    const { scanner } = this;
    if (!scanner.take('(')) throw scanner.expected(`a bracket after ${name}`);
    return this.bracketed(() => {
      const operands = [this.either()];
      while (scanner.take(';')) operands.push(this.either());
      const [fewest, most] = CALLABLE[name];
      if (operands.length < fewest || operands.length > most) {
        const count = fewest === most ? fewest : `${fewest} or more`;
        throw new DiceError(`${name} takes ${count}, with commas between them.`, scanner.position);
      }
      if (name === 'if' && hasDice(operands[0] as Expression))
        throw new DiceError("The test of an if can't roll dice.");
      return call(name, ...(['floor', 'ceil', 'round'].includes(name) ? operands.map(unrounded) : operands));
    });
  }

  private question(measure: FaceQuestion['measure']): Expression {
    const group = this.match(WORD);
    if (!group) throw this.scanner.expected(`dice, or the name of some, as in ${measure}(dice),`);
    const isTested = measure === 'count' || measure === 'all' || measure === 'any';
    const operator = isTested ? this.operator() : undefined;
    if (operator === '!=' || (!operator && isTested && measure !== 'count')) {
      throw this.scanner.expected(`=, <, <=, > or >=, as in ${measure} dice = 6,`);
    }
    return { kind: 'faces', measure, group, test: operator && { operator, value: this.sum() } };
  }

  private sizedOrPlain(): Expression {
    const { scanner } = this;
    const start = scanner.position;
    const count = /[(@]/.test(scanner.peek()) ? super.term() : constant(scanner.wholeNumber() ?? 1);
    const isWhole = count.kind === 'number' && !/[(@]/.test(scanner.text.slice(start, scanner.position));
    const isPool = this.match(DIE) !== undefined;
    const hasSidesToCome = isPool && /[(@]/.test(scanner.peek());
    if (isWhole && !hasSidesToCome) {
      scanner.position = start;
      return super.term();
    }
    if (!isPool) return count;
    const sides = hasSidesToCome ? super.term() : undefined;
    const pool = sides ? parseAfterSides(scanner, dice(1, UNSIZED)) : parsePool(scanner, 1);
    if ([count, sides].some((each) => each && hasDice(each))) {
      throw new DiceError("Dice can't decide how many dice there are, or their size.", start);
    }
    return { kind: 'sized', pool, operands: [count, sides ?? constant(pool.sides)] };
  }

  private match(pattern: RegExp): string | undefined {
    const { scanner } = this;
    scanner.peek();
    pattern.lastIndex = scanner.position;
    const found = pattern.exec(scanner.text)?.[0];
    scanner.position += found?.length ?? 0;
    return found;
  }
}

export const inGroup = (node: Expression, group: string): Expression =>
  mapLeaves(node, (leaf) => {
    if (leaf.kind === 'sized') return { ...leaf, pool: { ...leaf.pool, group } };
    return leaf.kind === 'dice' ? { ...leaf, group } : leaf;
  });

/** Inside floor, ceil and round, a division leaves the rounding to them. */
function unrounded(node: Expression): Expression {
  if (node.kind === 'negate') return { ...node, operand: unrounded(node.operand) };
  if (node.kind !== 'binary') return node;
  const [left, right] = [unrounded(node.left), unrounded(node.right)];
  return node.operator === '/' ? call('over', left, right) : { ...node, left, right };
}
