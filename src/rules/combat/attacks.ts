import { bind, constant, type Expression, eachTotal, mapLeaves, parse, plus, printCompact } from '../../dice/index.ts';
import type { Named } from '../../text/names.ts';
import { NameIndex, named, withoutHints } from '../../text/names.ts';
import { code } from '../../text/prose.ts';
import type { Rulebook } from '../game.ts';
import { isPlan, ownDraft, planRoll, previewRoll, sheetValue, weaponsOf } from '../plan.ts';
import { findNamed } from '../sheet/part.ts';
import type { Attack, Sheet } from '../sheet/sheet.ts';
import type { Subject } from '../subjects.ts';
import type { Blow } from './blows.ts';

/** A weapon or an `Attack` entry, as one character would make it. */
export type ReadyAttack = Omit<Blow, 'type'> &
  Readonly<{
    name: string;
    /** What is rolled first: the damage itself, or in some games the roll to hit. */
    subject: Subject;
    /** For an attack that rolls to hit, what a hit then rolls. */
    onHit?: readonly Expression[];
    /** For each roll of damage. */
    types: readonly (string | null)[];
    /** A catalog weapon's is counted only on a sheet that keeps count of it. */
    ammunition?: Readonly<{ name: string; isRequired: boolean }>;
    /** Its name is its owner's own words. */
    isOwn?: true;
  }>;

function fromWeapon({ game }: Rulebook, { stats }: Sheet, weapon: Subject): ReadyAttack {
  const name = game.combat.weapons?.ammunitionOf(weapon.id);
  return {
    name: weapon.name,
    subject: weapon,
    types: [null],
    ranged: game.combat.weapons?.isRanged(stats, weapon),
    ammunition: name === undefined ? undefined : { name, isRequired: false },
  };
}

function fromEntry(
  book: Rulebook,
  sheet: Sheet,
  { name, damage, ranged, piercing, ammunition, skill }: Attack,
): ReadyAttack {
  const { toHit, damageTypes } = book.game.combat;
  // Where any word can be a type, this one is too, and can be resisted.
  const untyped = piercing && !damageTypes ? 'piercing' : null;
  const rolls = damage.flatMap(({ dice, types: [type = untyped] }) => {
    const expression = bind(parse(dice), (value) => sheetValue(book, sheet, value) ?? 0);
    return eachTotal([{ expression }]).map((part) => ({ dice: part.expression, type }));
  });
  const dice = rolls.map((each) => each.dice);
  const hitsWith = toHit && ((skill && book.game.skills(book).get(skill)) || toHit.usualSkill(Boolean(ranged), book));
  return {
    name,
    subject: hitsWith ? { ...hitsWith, kind: 'attack' } : { id: skill ?? '', name, kind: 'attack', damage: dice },
    onHit: hitsWith ? dice.map((each) => ownDraft(book, each, {}).dice) : undefined,
    types: rolls.map(({ type }) => type),
    ranged,
    piercing,
    skill: hitsWith ? hitsWith.id : skill,
    ammunition: ammunition === undefined ? undefined : { name: ammunition, isRequired: true },
    isOwn: true,
  };
}

/** The weapons that are to hand, and then the sheet's own attacks. */
export function attacksOn(book: Rulebook, sheet: Sheet): ReadyAttack[] {
  const weapons = (sheet.wields ?? []).flatMap((id) => weaponsOf(book).get(id) ?? []);
  const entries = (sheet.attacks ?? []).map((attack) => fromEntry(book, sheet, attack));
  return [
    ...weapons.filter(({ name }) => !findNamed(entries, name)).map((weapon) => fromWeapon(book, sheet, weapon)),
    ...entries,
  ];
}

function bareHandsOf(book: Rulebook, sheet: Sheet): ReadyAttack[] {
  const { bareHands } = book.game.combat;
  if (typeof bareHands !== 'string') return bareHands ? [fromEntry(book, sheet, bareHands)] : [];
  return [fromWeapon(book, sheet, weaponsOf(book).get(bareHands) as Subject)];
}

/** Anyone can fight, where the game says how. */
export function readyAttacks(book: Rulebook, sheet: Sheet): ReadyAttack[] {
  const all = attacksOn(book, sheet);
  return all.length > 0 ? all : bareHandsOf(book, sheet);
}

/** One of the sheet's own, or any weapon of the game. */
export function findAttack(book: Rulebook, sheet: Sheet, typed: string): ReadyAttack {
  const own = [...bareHandsOf(book, sheet), ...attacksOn(book, sheet)];
  const exact = withoutHints(typed).flatMap((form) => findNamed(own.toReversed(), form) ?? [])[0];
  if (exact) return exact;
  const weapon = weaponsOf(book).exact(typed);
  if (weapon) return fromWeapon(book, sheet, weapon);
  const advice = `Give the sheet one with ${code(`/character set sheet:Attack Bite 2d6+3`)}.`;
  const found = new NameIndex<Named>('attack', [...weaponsOf(book).all, ...own.map(({ name }) => named(name))]).find(
    typed,
    advice,
  );
  return findNamed(own.toReversed(), found.name) ?? fromWeapon(book, sheet, found as Subject);
}

/** `3d6+3`, or `1d20+5 to hit, 1d8+3`. */
export function previewAttack(book: Rulebook, sheet: Sheet, { subject, onHit }: ReadyAttack): string {
  const first = previewRoll(book, sheet, subject);
  return onHit ? `${first} to hit, ${onHit.map(printCompact).join(' and ')}` : first;
}

/** A critical hit's damage. Dice that are kept or dropped would mean something else in greater number, so each pool is rolled again. */
export const timesDice = (damage: Expression, times: number): Expression =>
  mapLeaves(damage, (leaf) => {
    if (leaf.kind !== 'dice' || times === 1) return leaf;
    return leaf.modifiers
      ? new Array<Expression>(times).fill(leaf).reduce(plus)
      : { ...leaf, count: times * leaf.count };
  });

/** What a roll to hit has to reach: a number, or the target's own dice. */
export function defenceOf(book: Rulebook, target: Sheet): Readonly<{ name: string; dice: Expression }> | undefined {
  const defence = book.game.combat.toHit?.defence(target, book);
  if (!defence || 'value' in defence) return defence && { name: defence.name, dice: constant(defence.value) };
  const plan = planRoll(book, target, defence.roll, {}, { isDefence: true });
  return isPlan(plan) ? { name: plan.label, dice: plan.expression } : undefined;
}
