import { tidy } from '../../dice/index.ts';
import { dyingState } from '../../rules/combat/dying.ts';
import { freshSheet } from '../../rules/combat/health.ts';
import { sumOf } from '../../rules/plan.ts';
import { healthOf } from '../../rules/sheet/counters.ts';
import type { Sheet } from '../../rules/sheet/sheet.ts';
import type { Character, Combatant, Fight } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { clip, code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { findAmong, isParty, requireCharacter, sameName } from '../characters/find.ts';
import { newNpc } from '../characters/npcs.ts';
import { actingCharacters, findSeveral, severalAmong } from '../characters/several.ts';
import { isCopyOf } from '../characters/targets.ts';
import type { TableContext } from '../context.ts';
import { type Context, sceneOf } from '../context.ts';
import type { SeenHealth } from '../disclose.ts';
import { discloseHealth, EVERYONE, isNpc, maySeeSheet } from '../disclose.ts';
import { requireGm, sitsHere } from '../permissions.ts';
import type { Terms } from '../post/terms.ts';
import { askedHere, isAskedBy, timeAllowed } from '../post/terms.ts';
import { rollSubject } from '../rolls/record.ts';
import { leaveFight, removeCharacter } from '../tables/door.ts';
import { requireGmOrOpenTable } from '../tables/opening.ts';
import { endTimedEffects, removeFight } from '../tables/scenes.ts';
import { combatantIn, fighters, isForming, isHiddenIn, isInFight, originalName, whoseTurn } from './order.ts';
import { currentFight, fightHere } from './scene.ts';

/** How those who join a fight come in. */
export type Entrance = Readonly<{ count?: number; ally?: boolean; hidden?: boolean }>;

export function startFight(ctx: Context, terms: Terms = {}): Fight {
  requireGmOrOpenTable(ctx, 'start a fight');
  if (fightHere(ctx)) {
    refuse(
      'nothing-to-do',
      `A fight is already on here. See it with ${code('/fight show')}, or finish it with ${code('/fight end')}.`,
    );
  }
  const { store, table } = ctx;
  const who = askedHere(ctx, terms);
  const party = store.characters.party(table.id).filter((each) => isAskedBy({ who }, each));
  const turnTime = timeAllowed(ctx, terms);
  ctx.journal.describe('fight');
  const fight = ctx.journal.add('fight', {
    ...sceneOf(ctx),
    messageId: null,
    round: 1,
    turn: null,
    step: 0,
    attacks: 0,
    turnTime,
    dueAt: turnTime && ctx.now + turnTime,
    nudgedAt: null,
    combatants: [],
  });
  return enlist(ctx, fight, party);
}

/** They keep their places, and are passed over in the first round. */
export function catchBySurprise(ctx: Context, typed: string): void {
  const fight = currentFight(ctx);
  const present = fighters(ctx.store, fight);
  const ids = findSeveral(ctx, typed, present, (name) => withCopies(ctx, present, name)).map(({ id }) => id);
  const combatants = fight.combatants.map((each) =>
    ids.includes(each.characterId) ? { ...each, surprised: true as const, from: 2 } : each,
  );
  if (combatants.every(({ surprised }) => surprised))
    refuse('invalid', 'If everyone is surprised, nobody is. Name one side.');
  ctx.journal.update('fight', fight, { combatants });
}

/** "Ork" is all of its copies. */
function withCopies(ctx: Context, present: readonly Character[], name: string): Character[] {
  const copies = present.filter((each) => isCopyOf(each, name));
  return copies.length > 0 ? copies : [findAmong(ctx, present, name)];
}

export function addToFight(ctx: Context, typed: string, entrance: Entrance): Character[] {
  requireGm(ctx, 'add to a fight');
  const isIn = (each: Character) => isInFight(currentFight(ctx), each.id);
  const all = actingCharacters(ctx, typed);
  const wanted = isParty(typed) && !all.every(isIn) ? all.filter((each) => !isIn(each)) : all;
  return wanted.flatMap((character) => addOne(ctx, character, entrance));
}

/** One NPC fights as itself. Several, or one that is already in, are copies with their own Health. */
export function addOne(ctx: Context, character: Character, { count = 1, ...entrance }: Entrance): Character[] {
  const fight = currentFight(ctx);
  if (!sitsHere(ctx, character)) {
    refuse('elsewhere', `${character.name} has no seat at this table. ${code('/character use')} takes one.`);
  }
  requireRoomIn(fight, count);
  const isIn = isInFight(fight, character.id);
  if (!isNpc(character) && isIn) refuse('invalid', `${character.name} is already in the fight.`);
  if (!isNpc(character) && (count > 1 || entrance.ally || entrance.hidden))
    refuse(
      'invalid',
      `${character.name} is a player's. Only NPCs take ${code('count')}, ${code('ally')} and ${code('hidden')}.`,
    );

  const base = clip(originalName(character), LIMITS.name - 4);
  const hasCopies = ctx.store.characters
    .npcs(fight.tableId)
    .some((each) => each.fightId === fight.id && isCopyOf(each, base));
  const needsCopies = count > 1 || isIn || character.fightId !== null || hasCopies;
  ctx.journal.describe('fight');
  const added = isNpc(character) && needsCopies ? copiesOf(ctx, fight, character, base, count) : [character];
  enlist(ctx, fight, added, entrance);
  return added;
}

/** NPCs that the table has no sheet for, and that last as long as the fight. One alone needs no number. */
export function addFresh(
  ctx: TableContext,
  name: string,
  sheet: Sheet,
  { count = 1, ...entrance }: Entrance,
): Character[] {
  const fight = currentFight(ctx);
  requireRoomIn(fight, count);
  const npc = newNpc(ctx.table, name, sheet, fight.id);
  const isAlone =
    count === 1 &&
    !ctx.store.characters.npcs(ctx.table.id).some((each) => sameName(each.name, name) || isCopyOf(each, name));
  ctx.journal.describe('fight');
  const added = isAlone
    ? [ctx.journal.add('character', npc)]
    : copiesOf(ctx, fight, npc, clip(name, LIMITS.name - 4), count);
  enlist(ctx, fight, added, entrance);
  return added;
}

function requireRoomIn({ combatants }: Fight, more: number): void {
  if (combatants.length + more > LIMITS.combatants)
    refuse('limit', `A fight holds ${LIMITS.combatants} at most. Make room with ${code('/fight remove')}.`);
}

/** Numbered from the first free name, and unhurt whatever has happened to the original. */
function copiesOf(
  ctx: Context,
  fight: Fight,
  original: Omit<Character, 'id'>,
  base: string,
  count: number,
): Character[] {
  const { store, journal } = ctx;
  const taken = new Set(store.characters.npcs(fight.tableId).map(({ name }) => name.toLowerCase()));
  const copy = {
    ...original,
    fightId: fight.id,
    revision: 0,
    sheet: freshSheet(ctx.bookFor(original), original.sheet),
  };
  const copies: Character[] = [];
  for (let number = 1; copies.length < count; number++) {
    const name = `${base} ${number}`;
    if (!taken.has(name.toLowerCase())) copies.push(journal.add('character', { ...copy, name }));
  }
  return copies;
}

function enlist(ctx: Context, fight: Fight, newcomers: readonly Character[], { ally, hidden }: Entrance = {}): Fight {
  const combatants = [...fight.combatants];
  for (const character of newcomers) {
    const waits = !isForming(fight) && ctx.bookFor(character).game.combat.latecomersWait;
    const health = isNpc(character) ? undefined : healthOf(character.sheet.counters)?.value;
    const added: Combatant = {
      characterId: character.id,
      order: turnOrder(ctx, character, hidden),
      ...(waits && { from: fight.round + 1 }),
      ...(ally && { ally }),
      ...(hidden && { hidden }),
      ...(health !== undefined && { health }),
    };
    // The others keep their order, which a GM may have changed.
    const next = combatants.findIndex((other) => goesBefore(added, other));
    combatants.splice(next < 0 ? combatants.length : next, 0, added);
  }
  return ctx.journal.update('fight', fight, { combatants });
}

function goesBefore({ order }: Combatant, other: Combatant): boolean {
  const place = order.findIndex((score, index) => score !== (other.order[index] ?? 0));
  return (order[place] ?? 0) > (other.order[place] ?? 0);
}

function turnOrder(ctx: Context, character: Character, isHidden = false): number[] {
  const book = ctx.bookFor(character);
  const rule = book.game.turnOrder(character.sheet.stats, book);
  const sign = rule.lowestFirst ? -1 : 1;
  if ('score' in rule) return [sign * rule.score];
  const subject = book.game.skills(book).find(rule.skill);
  const visibility = isHidden ? 'private' : 'public';
  const { rolled, plan } = rollSubject(ctx, character, subject, { book, visibility }, { note: 'turn order' }).detail;
  return [sign * rolled.total, sumOf(plan.modifiers), ctx.services.dice.roll(10)];
}

export function removeFromFight(ctx: Context, typed: string): Readonly<Record<'seen' | 'hidden', Character[]>> {
  requireGm(ctx, 'remove from a fight');
  const before = currentFight(ctx);
  const leavers = severalAmong(ctx, fighters(ctx.store, before), typed).filter(({ id }) => isInFight(before, id));
  if (leavers.length === 0) refuse('nothing-to-do', 'None of those is in this fight.');
  ctx.journal.describe('fight');
  for (const { id, fightId } of leavers) {
    const fight = currentFight(ctx);
    leaveFight(ctx.journal, fight, fight.turn === id ? fighters(ctx.store, fight) : [], id);
    if (fightId === fight.id) removeCharacter(ctx.journal, requireCharacter(ctx, id));
    else endTimedEffects(ctx.journal, id);
  }
  const hidden = leavers.filter((each) => isHiddenIn(before, each));
  return { hidden, seen: leavers.filter((each) => !hidden.includes(each)) };
}

/** To just after someone, or else to the top. Whose turn it is stays as it was. */
export function moveInFight(ctx: Context, typed: string, after: string | undefined): void {
  requireGm(ctx, 'change the turn order');
  const fight = currentFight(ctx);
  const present = fighters(ctx.store, fight);
  const [mover, anchor] = [typed, after].map(
    (name) => name && combatantIn(fight, findAmong(ctx, present, name).id),
  ) as [Combatant, Combatant?];
  const others = fight.combatants.filter((each) => each !== mover);
  const place = anchor ? others.indexOf(anchor) + 1 : 0;
  if (anchor === mover || place === fight.combatants.indexOf(mover))
    refuse('nothing-to-do', 'That is where they are already.');
  ctx.journal.describe('fight');
  // It takes its neighbour's score, by which latecomers are placed.
  const combatants = others.toSpliced(place, 0, { ...mover, order: (anchor ?? others[0] ?? mover).order });
  ctx.journal.update('fight', fight, {
    combatants,
    turn: isForming(fight) ? null : (whoseTurn(fight, present)?.id ?? null),
  });
}

export function combatantsHere(ctx: Context): Character[] {
  const fight = currentFight(ctx);
  return fighters(ctx.store, fight).filter((each) => !isHiddenIn(fight, each) || maySeeSheet(each, ctx.viewer));
}

/** `cost` is the Health that each of the party is down by. */
export type Aftermath = Readonly<{
  rounds: number;
  fallen: readonly string[];
  costs: readonly Readonly<{ seen: SeenHealth; cost: number }>[];
}>;

export function endFight(ctx: Context): Aftermath {
  requireGm(ctx, 'end a fight');
  const fight = currentFight(ctx);
  const seen = fighters(ctx.store, fight).filter((each) => !isHiddenIn(fight, each));
  const costs = seen.flatMap((each) => {
    const [before, now] = [combatantIn(fight, each.id)?.health, healthOf(each.sheet.counters)?.value];
    return before !== undefined && now !== undefined && now < before
      ? { seen: discloseHealth(each, EVERYONE), cost: tidy(before - now) }
      : [];
  });
  ctx.journal.describe('fight');
  removeFight(ctx.journal, fight);
  return { rounds: fight.round, fallen: seen.filter(({ sheet }) => dyingState(sheet)).map(({ name }) => name), costs };
}
