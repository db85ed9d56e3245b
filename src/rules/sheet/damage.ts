import { bind, parse, printCompact } from '../../dice/index.ts';
import { idOf } from '../../text/names.ts';
import { code, quote } from '../../text/prose.ts';
import { refuse, refusingBadDice } from '../../text/refusal.ts';
import type { Rulebook } from '../game.ts';
import type { Damage } from './sheet.ts';

/** One of the game's types, or any one word where it has none. */
export function damageType(typed: string, { game }: Rulebook): string {
  const types = game.combat.damageTypes;
  if (types) return types.find(typed, `The types are ${types.all.map(({ name }) => name).join(', ')}.`).id;
  if (!/^\p{L}[\p{L}\p{M}]{0,23}$/u.test(typed)) {
    refuse('invalid', `A type of damage is one word, such as ${code('fire')}, and ${quote(typed)} is not.`);
  }
  return idOf(typed);
}

/** The dice run up to the first word that is neither a die nor a sheet value. */
const DAMAGE = /^(.+?)(?: (?!d[\d%]|df\b)(\p{L}.*?))??(?: damage)?$/iu;

/** `2d6 + 3 poison`, or `1d8 burn/physical`. */
export function readDamage(text: string, book: Rulebook): Damage {
  const [, dice = '', words] = DAMAGE.exec(text) ?? [];
  const types = words?.split(/ ?\/ ?| or /i) ?? [];
  const ability = types.find((word) => book.game.homebrew?.abilities.exact(word));
  if (ability) refuse('ambiguous', `To add ${ability} to the damage, write ${code(`${dice}+@${ability}`)}.`);
  const expression = refusingBadDice(
    () => parse(dice),
    ({ message }) => `${quote(dice)} won't do as damage. ${message}`,
  );
  return { dice: printCompact(expression), types: types.map((type) => damageType(type, book)) };
}

export const damageText = ({ dice, types }: Damage): string => `${dice} ${types.join('/')}`.trim();

/** The sheet values that its dice name. */
export function valuesIn({ dice }: Damage): string[] {
  const names: string[] = [];
  if (dice.includes('@')) bind(parse(dice), (name) => names.push(name));
  return names;
}
