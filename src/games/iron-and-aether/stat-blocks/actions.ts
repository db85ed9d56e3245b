import type { StatBlock } from '../../../rules/game.ts';
import { damageTypes } from '../catalog.ts';

const ATTACK = /^(.{1,60}?)[.:] ((?:Melee|Ranged)\b[^;]*)/i;
const TERM = String.raw`(?:\d*d\d+|\d*\.\d+|\d+)`;
const ROLL = new RegExp(`^(${TERM}(?: ?[-+−–] ?${TERM}){0,4})(?: (.*))?$`, 'i');

/** `2d4 +1 physical damage` is a roll, and `1 target` and `3s` are not. */
function rollIn(piece: string): string | [] {
  const [, dice, words = ''] = ROLL.exec(piece) ?? [];
  const [types = '', rider] = words.split(/ ?\bdamage\b/i);
  const isDamage = rider !== undefined || (types ? damageTypes.exact(types.split('/')[0] ?? '') : /[d+]/.test(piece));
  return dice && isDamage ? `${dice.replace(/(?<!\d)\./g, '0.').replace(/[−–]/g, '-')} ${types}`.trim() : [];
}

/** `physical and burn damage` is one roll of two types, and `2d4 physical damage and 1d6 burn damage` is two. */
const rollsIn = (sentence: string): string[] =>
  sentence
    .replace(/\b(\p{L}{1,12}) (?:and|or) (?=\p{L}{1,12} damage)/gu, (all, type) =>
      damageTypes.exact(type) ? `${type}/` : all,
    )
    .split(/, (?:and |plus )?| (?:and|plus) |(?<=damage) \+ ?/)
    .flatMap(rollIn);

/** A narrow page breaks an action over several lines. */
function unwrapped(lines: readonly string[]): string[] {
  const actions: string[][] = [];
  for (const line of lines) {
    const last = actions.at(-1);
    if (last && !last.at(-1)?.endsWith('.') && !ATTACK.test(line)) last.push(line);
    else actions.push([line]);
  }
  return actions.map((parts) => parts.join(' '));
}

/** The attacks among some actions. Their ranges, times and riders stay in the prose. */
export function readActions(lines: readonly string[]): Pick<StatBlock, 'entries' | 'unplaced'> {
  const counts = new Map<string, number>();
  const [entries, unplaced]: [string[], string[]] = [[], []];
  for (const action of unwrapped(lines)) {
    const [, name, text = ''] = ATTACK.exec(action) ?? [];
    if (!name) continue;
    const [sentence = ''] = text.split(/\.(?: (?=\p{Lu})|$)/u);
    const rolls = rollsIn(sentence);
    if (rolls.length === 0) {
      unplaced.push(`${name}, which gives no roll of damage`);
      continue;
    }
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    const label = `${name.replace(/["“”„]/g, "'")}${count > 1 ? ` ${count}` : ''}`;
    entries.push(`Attack "${label}" ${rolls.join(' and ')}${/^ranged/i.test(sentence) ? ' ranged' : ''}`);
  }
  return { entries, unplaced };
}
