import { tidy } from './arithmetic.ts';
import { DICE_LIMITS, DiceError, inText, tooLong, tooManyDice } from './errors.ts';
import { constant, type Expression } from './expression.ts';
import { parsePool } from './parse-pool.ts';
import { Scanner } from './scanner.ts';

/** One plain expression. `readLine` reads all that people type around one. */
export function parse(text: string): Expression {
  if (text.length > DICE_LIMITS.length) throw tooLong();
  return inText(text, () => new Parser(new Scanner(text)).roll());
}

/**
 *     roll    = [number "x"] sum
 *     sum     = product {("+" | "-") product}
 *     product = term {("*" | "x" | "/") term}
 *     term    = ("+" | "-") term | "(" sum ")" | "@" name | [number] ("d" | "w") pool | number
 */
export class Parser {
  private depth = 0;
  protected diceNamed = 0;

  constructor(protected readonly scanner: Scanner) {}

  roll(): Expression {
    const start = this.scanner.position;
    const times = this.repeats(start);
    const operand = this.sum();
    this.requireEnd();
    if (this.diceNamed * (times ?? 1) > DICE_LIMITS.dice) throw tooManyDice();
    if (times === undefined) return operand;
    if (this.diceNamed === 0) {
      // With nothing to roll again, "2x3" is a product.
      this.scanner.position = start;
      return this.sum();
    }
    if (times < 1 || times > DICE_LIMITS.repeats) throw new DiceError('A roll repeats from 1 to 100 times.', start);
    return { kind: 'repeat', times, operand };
  }

  protected requireEnd(): void {
    if (this.scanner.peek() !== '') throw this.scanner.expected('+, -, * or /');
  }

  private repeats(start: number): number | undefined {
    const times = this.scanner.wholeNumber();
    if (times !== undefined && this.scanner.take('x')) return times;
    this.scanner.position = start;
    return undefined;
  }

  protected sum(): Expression {
    let left = this.product();
    for (let sign = this.scanner.peek(); sign === '+' || sign === '-'; sign = this.scanner.peek()) {
      this.scanner.position++;
      left = { kind: 'binary', operator: sign, left, right: this.product() };
    }
    return left;
  }

  private product(): Expression {
    let left = this.term();
    for (let sign = this.scanner.peek(); sign === '*' || sign === 'x' || sign === '/'; sign = this.scanner.peek()) {
      this.scanner.position++;
      left = { kind: 'binary', operator: sign === '/' ? '/' : '*', left, right: this.term() };
    }
    return left;
  }

  protected term(): Expression {
    const { scanner } = this;
    const whole = scanner.wholeNumber();
    if (scanner.take('d') || scanner.take('w')) {
      // An empty pool is stored and shown like any other, so it is not free.
      this.diceNamed += Math.max(1, whole ?? 1);
      return parsePool(scanner, whole ?? 1);
    }
    const fraction = scanner.fraction();
    if (whole !== undefined || fraction !== undefined) return constant(tidy((whole ?? 0) + (fraction ?? 0)));
    if (scanner.take('-')) return { kind: 'negate', operand: this.term() };
    if (scanner.take('+')) return this.term();
    if (scanner.take('(')) return this.bracketed();
    if (/[a-z]/.test(scanner.peek())) {
      throw new DiceError('A sheet value starts with @, as in 2d6 + @STR.', scanner.position);
    }
    if (!scanner.take('@')) throw scanner.expected('dice or a number, as in 2d6 + 3,');
    const name = scanner.name();
    if (!name) throw scanner.expected('the name of a sheet value');
    return { kind: 'variable', name };
  }

  protected bracketed(read = () => this.sum()): Expression {
    if (++this.depth > DICE_LIMITS.depth) {
      throw new DiceError('Brackets go 20 deep at most.', this.scanner.position - 1);
    }
    const inner = read();
    if (!this.scanner.take(')')) throw this.scanner.expected('a closing bracket');
    this.depth--;
    return inner;
  }
}
