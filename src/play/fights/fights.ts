import { sumOf } from '../../rules/plan.ts';
import { findNamed } from '../../rules/sheet/part.ts';
import type { Character, Combatant, Fight } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { clip, code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { actingCharacter, findAmong } from '../characters/find.ts';
import { isCopyOf, originalName } from '../characters/targets.ts';
import { type Context, sceneOf } from '../context.ts';
import { type Audience, isNpc } from '../disclose.ts';
import { requireGm, requireTable, sitsHere } from '../permissions.ts';
import { rollSubject } from '../rolls/record.ts';
import { leaveFight, removeCharacter } from '../tables/door.ts';
import { requireGmOrOpenTable } from '../tables/opening.ts';
import { removeFight } from '../tables/scenes.ts';
import { fighters } from './order.ts';
import { type Tracker, trackerOf } from './turns.ts';

export function currentFight(ctx: Context): Fight {
  requireTable(ctx);
  return (
    ctx.store.fights.inScene(ctx.table.id, ctx.caller.channelId) ??
    refuse('nothing-to-do', `There is no fight here. A GM starts one with ${code('/fight start')}.`)
  );
}

export function startFight(ctx: Context): Fight {
  requireGmOrOpenTable(ctx, 'start a fight');
  if (ctx.store.fights.inScene(ctx.table.id, ctx.caller.channelId)) {
    refuse(
      'nothing-to-do',
      `A fight is already on here. See it with ${code('/fight show')}, or finish it with ${code('/fight end')}.`,
    );
  }
  ctx.journal.describe('fight');
  const fight = ctx.journal.add('fight', {
    ...sceneOf(ctx),
    messageId: null,
    round: 1,
    turn: null,
    step: 0,
    combatants: [],
  });
  return enlist(ctx, fight, ctx.store.characters.party(ctx.table.id));
}

/** One NPC fights as itself. Several, or one that is already in, are copies with their own Health. */
export function addToFight(ctx: Context, fight: Fight, typed: string, count = 1): Character[] {
  requireGm(ctx, 'add to a fight');
  const character = actingCharacter(ctx, typed);
  if (!sitsHere(ctx, character)) {
    refuse('elsewhere', `${character.name} has no seat at this table. ${code('/character use')} takes one.`);
  }
  const present = fighters(ctx.store, fight);
  if (present.length + count > LIMITS.combatants) {
    refuse('limit', `A fight holds ${LIMITS.combatants} at most. Make room with ${code('/fight remove')}.`);
  }
  const isIn = present.some(({ id }) => id === character.id);
  if (!isNpc(character) && (isIn || count > 1)) {
    refuse(
      'invalid',
      isIn ? `${character.name} is already in the fight.` : `Only NPCs have copies. Leave ${code('count')} out.`,
    );
  }

  const base = clip(originalName(character), LIMITS.name - 4);
  const needsCopies = count > 1 || isIn || character.fightId !== null || present.some((each) => isCopyOf(each, base));
  ctx.journal.describe('fight');
  const added = isNpc(character) && needsCopies ? copiesOf(ctx, fight, character, base, count) : [character];
  enlist(ctx, fight, added);
  return added;
}

/** Numbered from the first free name, and unhurt whatever has happened to the original. */
function copiesOf(ctx: Context, fight: Fight, original: Character, base: string, count: number): Character[] {
  const { store, journal } = ctx;
  const taken = new Set(store.characters.npcs(fight.tableId).map(({ name }) => name.toLowerCase()));
  const book = ctx.bookFor(original);
  // Some counters, such as wounds, start empty.
  const starts =
    book.game.sheets.counters?.(original.sheet.stats, book).filter(({ value, max }) => value !== max) ?? [];
  const counters = original.sheet.counters.map((counter) => ({
    ...counter,
    value: findNamed(starts, counter.name)?.value ?? counter.max ?? counter.value,
  }));
  const copy = { ...original, fightId: fight.id, revision: 0, sheet: { ...original.sheet, counters } };
  const copies: Character[] = [];
  for (let number = 1; copies.length < count; number++) {
    const name = `${base} ${number}`;
    if (!taken.has(name.toLowerCase())) copies.push(journal.add('character', { ...copy, name }));
  }
  return copies;
}

function enlist(ctx: Context, fight: Fight, newcomers: readonly Character[]): Fight {
  const added = newcomers.map((character) => ({ characterId: character.id, order: turnOrder(ctx, character) }));
  return ctx.journal.update('fight', fight, { combatants: [...fight.combatants, ...added].sort(byTurnOrder) });
}

function byTurnOrder(a: Combatant, b: Combatant): number {
  return a.order.map((score, index) => (b.order[index] ?? 0) - score).find((gap) => gap !== 0) ?? 0;
}

function turnOrder(ctx: Context, character: Character): number[] {
  const book = ctx.bookFor(character);
  const rule = book.game.turnOrder(character.sheet.stats, book);
  const sign = rule.lowestFirst ? -1 : 1;
  if ('score' in rule) return [sign * rule.score];
  const subject = book.game.skills(book).find(rule.skill);
  const { rolled, plan } = rollSubject(
    ctx,
    character,
    subject,
    { book, visibility: 'public' },
    { note: 'turn order' },
  ).detail;
  return [sign * rolled.total, sumOf(plan.modifiers), ctx.services.dice.roll(10)];
}

export function removeFromFight(ctx: Context, fight: Fight, typed: string): Character {
  requireGm(ctx, 'remove from a fight');
  const present = fighters(ctx.store, fight);
  const character = findAmong(ctx, present, typed);
  ctx.journal.describe('fight');
  leaveFight(ctx.journal, fight, present, character.id);
  if (character.fightId === fight.id) removeCharacter(ctx.journal, character);
  return character;
}

export const combatantsHere = (ctx: Context): Character[] => fighters(ctx.store, currentFight(ctx));

/** Returns the tracker as it last stood. */
export function endFight(ctx: Context, audience: Audience): Tracker {
  requireGm(ctx, 'end a fight');
  const fight = currentFight(ctx);
  const last = trackerOf(ctx.store, fight, audience);
  ctx.journal.describe('fight');
  removeFight(ctx.journal, fight);
  return last;
}
