import { sumOf } from '../../rules/plan.ts';
import type { Character, Combatant, Fight } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { clip, code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { actingCharacter, findAmong } from '../characters/find.ts';
import { isCopyOf } from '../characters/targets.ts';
import type { Context } from '../context.ts';
import { type Audience, isNpc } from '../disclose.ts';
import { recordEvent } from '../journal/changes.ts';
import { requireGm, requireTable, sitsHere } from '../permissions.ts';
import { rollSubject } from '../rolls/record.ts';
import { requireGmOrOpenTable } from '../tables/tables.ts';
import { advanced, fighters, type Tracker, trackerOf, whoseTurn } from './turns.ts';

export function currentFight(ctx: Context): Fight {
  return (
    ctx.store.fights.inScene(requireTable(ctx).id, ctx.caller.channelId) ??
    refuse('nothing-to-do', `There is no fight here. A GM starts one with ${code('/fight start')}.`)
  );
}

export function fightsWith(ctx: Context, characters: readonly Character[]): Fight[] {
  const fights = ctx.table ? ctx.store.fights.atTable(ctx.table.id) : [];
  return fights.filter(({ combatants }) =>
    combatants.some(({ characterId }) => characters.some(({ id }) => id === characterId)),
  );
}

export function startFight(ctx: Context): Fight {
  const table = requireGmOrOpenTable(ctx, 'start a fight');
  const { channelId } = ctx.caller;
  if (ctx.store.fights.inScene(table.id, channelId)) {
    refuse(
      'nothing-to-do',
      `A fight is already on here. See it with ${code('/fight show')}, or finish it with ${code('/fight end')}.`,
    );
  }
  const fight = ctx.store.fights.add({
    ...ctx.sceneAt(table),
    messageId: null,
    round: 1,
    turn: null,
    step: 0,
    combatants: [],
  });
  recordEvent(ctx, 'Fight started');
  return enlist(ctx, fight, ctx.store.characters.party(table.id));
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

  const base = clip(character.fightId === null ? character.name : character.name.replace(/ \d+$/, ''), LIMITS.name - 4);
  const needsCopies = count > 1 || isIn || character.fightId !== null || present.some((each) => isCopyOf(each, base));
  const added = isNpc(character) && needsCopies ? copiesOf(ctx, fight, character, base, count) : [character];
  enlist(ctx, fight, added);
  recordEvent(ctx, `${isNpc(character) ? base : 'A character'} added to the fight`);
  return added;
}

/** Numbered from the first free name, and unhurt whatever has happened to the original. */
function copiesOf({ store }: Context, fight: Fight, original: Character, base: string, count: number): Character[] {
  const taken = new Set(store.characters.npcs(fight.tableId).map(({ name }) => name.toLowerCase()));
  const counters = original.sheet.counters.map((counter) => ({ ...counter, value: counter.max ?? counter.value }));
  const copy = { ...original, fightId: fight.id, revision: 0, sheet: { ...original.sheet, counters } };
  const copies: Character[] = [];
  for (let number = 1; copies.length < count; number++) {
    const name = `${base} ${number}`;
    if (!taken.has(name.toLowerCase())) copies.push(store.characters.add({ ...copy, name }));
  }
  return copies;
}

function enlist(ctx: Context, fight: Fight, newcomers: readonly Character[]): Fight {
  const staying = fight.combatants.filter(({ characterId }) => !newcomers.some(({ id }) => id === characterId));
  const combatants = [
    ...staying,
    ...newcomers.map((character) => ({ characterId: character.id, order: turnOrder(ctx, character) })),
  ];
  return ctx.store.fights.save({ ...fight, combatants: combatants.sort(byTurnOrder) });
}

function byTurnOrder(a: Combatant, b: Combatant): number {
  return a.order.map((score, index) => (b.order[index] ?? 0) - score).find((gap) => gap !== 0) ?? 0;
}

function turnOrder(ctx: Context, character: Character): number[] {
  const book = ctx.bookFor(character.system);
  const rule = book.game.turnOrder(character.sheet.stats);
  if ('score' in rule) return [rule.score];
  const subject = book.game.skills(book).find(rule.skill);
  const { rolled, plan } = rollSubject(
    ctx,
    character,
    subject,
    { book, visibility: 'public' },
    { note: 'turn order' },
  ).detail;
  return [rolled.total, sumOf(plan.modifiers), ctx.services.dice.roll(10)];
}

export function removeFromFight(ctx: Context, fight: Fight, typed: string): Character {
  requireGm(ctx, 'remove from a fight');
  const present = fighters(ctx.store, fight);
  const character = findAmong(ctx, present, typed);
  const moved =
    fight.turn !== null && whoseTurn(fight, present)?.id === character.id ? advanced(fight, present) : fight;
  ctx.store.fights.save({
    ...moved,
    combatants: fight.combatants.filter(({ characterId }) => characterId !== character.id),
  });
  recordEvent(ctx, `${isNpc(character) ? character.name : 'A character'} removed from the fight`);
  if (character.fightId === fight.id) ctx.store.characters.remove(character.id);
  return character;
}

export const combatantsHere = (ctx: Context): Character[] => fighters(ctx.store, currentFight(ctx));

/** Returns the tracker as it last stood. */
export function endFight(ctx: Context, audience: Audience): [Fight, Tracker] {
  requireGm(ctx, 'end a fight');
  const fight = currentFight(ctx);
  const last = trackerOf(ctx.store, fight, audience);
  ctx.store.fights.remove(fight.id);
  recordEvent(ctx, 'Fight ended');
  return [fight, last];
}
