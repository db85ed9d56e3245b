import type { Character, Listing } from '../../store/index.ts';
import { withoutHints } from '../../text/names.ts';
import { quote } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { fighters, isEnemyIn, isHiddenIn, isOut } from '../fights/order.ts';
import { fightHere } from '../fights/scene.ts';
import { requireControl } from '../permissions.ts';
import { findAmong, isParty, knownCharacters, referenceIn, requireActive, requireParty, sameName } from './find.ts';

// Where a command takes a name, it also takes a list of them, the party, or a fight's enemies.

const isEnemies = (typed: string): boolean => /^(the |all )?(enemies|foes)( · .*)?$/i.test(typed);

const SEPARATOR = /\s*(?:[,;，、]\s*(?:and\s)?|\s(?:and|&|\+)\s)\s*/i;

/** A name can have a comma in it, as can a suggestion's label, so the longest run that is someone's whole name stays one. */
export function splitNames(typed: string, known: Iterable<Pick<Listing, 'name'>>): string[] {
  const pieces = typed.split(new RegExp(`(${SEPARATOR.source})`, 'i'));
  if (pieces.length === 1) return pieces.filter(Boolean);
  const names = new Set(Array.from(known, ({ name }) => name.toLowerCase()));
  const isName = (text = '') => names.has(text.toLowerCase());
  const parts: string[] = [];
  for (let start = 0, end = 0; start < pieces.length; start = end + 2) {
    const run = (last: number) => pieces.slice(start, last + 1).join('');
    for (end = pieces.length - 1; end > start && !isName(run(end)); ) end -= 2;
    parts.push(run(end));
  }
  // What follows a dot is a label's hints, unless the dot is within the first name.
  const hasHints = typed.includes(' · ') && !(isName(parts[0]) && parts[0]?.includes(' · '));
  return hasHints && (withoutHints(typed).some(isName) || referenceIn(typed)) ? [typed] : parts.filter(Boolean);
}

/** Those that the table can see, and that are still up if any are. */
function enemiesHere(ctx: Context): Character[] {
  const fight = fightHere(ctx);
  const enemies = fight
    ? fighters(ctx.store, fight).filter((each) => isEnemyIn(fight, each) && !isHiddenIn(fight, each))
    : [];
  if (enemies.length === 0) refuse('nothing-to-do', 'There are no enemies in a fight here.');
  return enemies.every(isOut) ? enemies : enemies.filter((each) => !isOut(each));
}

/** Each once, in the order named. */
export function findSeveral<Found extends Readonly<{ id?: number }>>(
  ctx: Context,
  typed: string,
  known: readonly Listing[],
  findOne: (name: string) => Found | Found[],
): (Found | Character)[] {
  const found = splitNames(typed, known).flatMap((name): (Found | Character)[] => {
    if (isParty(name)) return requireParty(ctx);
    return isEnemies(name) && !known.some((each) => sameName(each.name, name))
      ? enemiesHere(ctx)
      : ([findOne(name)].flat() as Found[]);
  });
  if (found.length === 0) refuse('invalid', `${quote(typed)} names nobody.`);
  return found.filter(({ id }, index) => id === undefined || found.findIndex((other) => other.id === id) === index);
}

export const severalAmong = (ctx: Context, known: readonly Listing[], typed: string): Character[] =>
  findSeveral(ctx, typed, known, (name) => findAmong(ctx, known, name));

/** Those named, or the active one, if the caller may act for them all. */
export function actingCharacters(ctx: Context, typed: string | undefined): Character[] {
  const all = typed === undefined ? [requireActive(ctx)] : severalAmong(ctx, knownCharacters(ctx), typed);
  for (const character of all) requireControl(ctx, character);
  return all;
}
