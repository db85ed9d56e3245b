import { damageTypes } from '../catalog.ts';

const ATTACK = /^(.{1,60}?)[.:] ((?:Melee|Ranged)\b[^;]*)/i;
const TERM = String.raw`(?:\d*d\d+|\d*\.?\d+)`;
const ROLL = new RegExp(`^(${TERM}(?: ?[-+−–] ?${TERM}){0,4})(?: (.*))?$`, 'i');

/** `2d4 +1 physical damage` is a roll, and `1 target` and `3s` are not. */
function rollIn(piece: string): string | [] {
  const [, dice, words = ''] = ROLL.exec(piece) ?? [];
  const [types = '', rider] = words.split(/ ?\bdamage\b/i);
  const isDamage = rider !== undefined || (types ? damageTypes.exact(types.split('/')[0] ?? '') : /[d+]/.test(piece));
  return dice && isDamage ? `${dice.replace(/(?<!\d)\./g, '0.').replace(/[−–]/g, '-')} ${types}`.trim() : [];
}

/** The attacks among some actions. Their ranges, times and riders stay in the prose. */
export function attackEntries(actions: readonly string[]): string[] {
  const names = new Map<string, number>();
  return actions.flatMap((action) => {
    const [, name, text] = ATTACK.exec(action) ?? [];
    const [sentence = ''] = text?.split(/\.(?: (?=\p{Lu})|$)/u) ?? [];
    const rolls = sentence.split(/, (?:and |plus )?| (?:and|plus) |(?<=damage) \+ ?/).flatMap(rollIn);
    if (!name || rolls.length === 0) return [];
    const count = (names.get(name) ?? 0) + 1;
    names.set(name, count);
    const label = `${name.replace(/["“”„]/g, "'")}${count > 1 ? ` ${count}` : ''}`;
    return `Attack "${label}" ${rolls.join(' and ')}${/^ranged/i.test(sentence) ? ' ranged' : ''}`;
  });
}
