import type { DiceSource } from '../../dice/index.ts';
import { evaluate, parse } from '../../dice/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { keyOf } from '../../text/names.ts';
import { refuse } from '../../text/refusal.ts';
import { lineName, linesOf } from './lines.ts';
import { diceIn, INLINE_DICE, readRandomTable } from './random-table.ts';

// Rolling on random tables, which name each other in [brackets].

type Source = Readonly<{ name: string; text: string }>;
export type FindTable = (name: string) => Source | undefined;

const REFERENCE = /\[\[?([^[\]\n]{1,64})\]\]?/g;
const REFERENCE_OR_DICE = new RegExp(`${REFERENCE.source}|${INLINE_DICE.source}`, 'giu');

/** `missing` are the names in brackets that no table has. They stay as they were written. */
export type Drawn = Readonly<{ die: string; face: number; text: string; missing: readonly string[] }>;

export function drawFrom(source: Source, find: FindTable, dice: DiceSource): Drawn {
  const missing = new Set<string>();
  let draws = 0;
  function draw({ text }: Source): Omit<Drawn, 'missing'> {
    if (++draws > LIMITS.draws) refuse('limit', `One roll draws from tables ${LIMITS.draws} times at most.`);
    const { die, results } = readRandomTable(text);
    const face = evaluate(parse(die), dice).total;
    const result = results.find(({ to }) => face <= to)?.text ?? '';
    const filled = result.replace(REFERENCE_OR_DICE, (written, name: string | undefined) => {
      if (name === undefined) return String(evaluate(diceIn(written), dice).total);
      const other = find(name);
      if (other) return draw(other).text;
      if (name.match(INLINE_DICE)?.[0] === name) return String(evaluate(diceIn(name), dice).total);
      missing.add(name);
      return written;
    });
    return { die, face, text: filled };
  }
  return { ...draw(source), missing: [...missing] };
}

/** `saving` are tables that are about to take the place of any that `find` has under their names. */
export function requireNoLoops(saving: readonly Source[], find: FindTable): void {
  const given = new Map(saving.map((source) => [keyOf(source.name), source]));
  const clear = new Set<string>();
  let reached = 0;
  function follow(source: Source, path: readonly Source[], where?: string): void {
    const trail = [...path, source];
    for (const line of linesOf(source.text)) {
      for (const [, name = ''] of line.text.matchAll(REFERENCE)) {
        const key = keyOf(name);
        if (clear.has(key)) continue;
        const start = where ?? `${lineName(line)} of ${source.name}`;
        const again = trail.find((each) => keyOf(each.name) === key);
        if (again)
          refuse(
            'invalid',
            `${start} leads round in a loop: ${[...trail, again].map((each) => each.name).join(' → ')}.`,
          );
        if (!given.has(key) && ++reached > LIMITS.linkedTables * saving.length)
          refuse('limit', `A random table leads to ${LIMITS.linkedTables} others at most.`);
        const other = given.get(key) ?? find(name);
        if (other) follow(other, trail, start);
        clear.add(key);
      }
    }
  }
  for (const source of saving) follow(source, []);
}
