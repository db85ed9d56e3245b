import { NameIndex, named, withoutHints } from '../rules/names.ts';
import { code, quote } from '../rules/prose.ts';
import { refuse } from '../rules/refusal.ts';
import type { Character, Listing } from '../store/index.ts';
import { controls, requireControl, requireOwner, sitsHere } from './authority.ts';
import type { Context } from './context.ts';
import { isNpc, maySeeSheet } from './disclose.ts';

export const isParty = (typed: string | undefined): boolean => /^(the )?party( · .*)?$/i.test(typed ?? '');

/** Names one character for certain, where names may repeat or change. */
export const referenceTo = ({ id }: Pick<Listing, 'id'>): string => `#${id}`;

export const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** The caller's character at this table, else their latest unseated one of its game. */
export function activeCharacter(ctx: Context): Character | undefined {
  const { table, store, userId } = ctx;
  return (
    (table && store.characters.latest(userId, table.id, null)) ??
    store.characters.latest(userId, null, table?.system ?? null)
  );
}

export function requireActive(ctx: Context): Character {
  const active = activeCharacter(ctx);
  if (active) return active;
  const create = `Make one with ${code('/character create')}`;
  if (ctx.isGm)
    refuse(
      `You have no character here. As GM, name one with ${code('as')} on a roll, or ${code('character')} elsewhere.`,
    );
  const elsewhere = ctx.store.characters
    .ownedBy(ctx.userId)
    .find(({ system }) => !ctx.table || system === ctx.table.system);
  if (!elsewhere)
    refuse(`You have no ${ctx.table ? `${ctx.bookFor(ctx.table.system).game.name} ` : ''}character yet. ${create}.`);
  const way = ctx.table
    ? `bring them here with ${code('/character use')}`
    : `name them in the ${code('as')} or ${code('character')} option`;
  refuse(`You have no character here: ${elsewhere.name} sits at another table. ${create}, or ${way}.`);
}

/** Everyone whose sheet the caller may read, nearest first: theirs here, others here, theirs elsewhere. */
export function knownCharacters(ctx: Context): Listing[] {
  const { table, store } = ctx;
  const own = store.characters.ownedBy(ctx.userId);
  if (!table) return own;
  const others = store.characters.seated(table.id).filter(({ ownerId }) => ownerId !== ctx.userId);
  const npcs = ctx.isGm ? store.characters.npcs(table.id).filter((npc) => maySeeSheet(npc, ctx.viewer)) : [];
  return [
    ...own.filter((each) => sitsHere(ctx, each)),
    ...others,
    ...npcs,
    ...own.filter((each) => !sitsHere(ctx, each)),
  ];
}

export const controlledCharacters = (ctx: Context): Listing[] =>
  knownCharacters(ctx).filter((each) => controls(ctx, each));

function fightersHere({ store, tableId, caller }: Context): Set<number> {
  return new Set(
    store.fights.inScene(tableId ?? 0, caller.channelId)?.combatants.map(({ characterId }) => characterId),
  );
}

/** Who can be attacked or challenged. A player knows of the NPCs that are in this scene's fight. */
export function possibleTargets(ctx: Context): Listing[] {
  const { table, store } = ctx;
  if (!table) return [];
  const fighting = fightersHere(ctx);
  const npcs = store.characters.npcs(table.id);
  const bystanders = npcs.filter((npc) => !fighting.has(npc.id) && maySeeSheet(npc, ctx.viewer));
  return [...npcs.filter(({ id }) => fighting.has(id)), ...store.characters.seated(table.id), ...bystanders];
}

export function findTarget(ctx: Context, typed: string): Character {
  const candidates = possibleTargets(ctx);
  const fighters = fightersHere(ctx);
  // A player may also name, in full, an NPC that the GM has told them of.
  const told =
    ctx.table && !ctx.isGm
      ? ctx.store.characters.npcs(ctx.table.id).filter((npc) => npc.era === ctx.era && sameName(npc.name, typed))
      : [];
  const target = pick(
    ctx,
    [...candidates, ...told.filter(({ id }) => !candidates.some((each) => each.id === id))],
    typed,
  );
  // "Ork", while Ork 1 and Ork 2 are fighting, means one of them and not the sheet that they were copied from.
  const copies =
    isNpc(target) && !fighters.has(target.id)
      ? candidates.filter((each) => fighters.has(each.id) && isCopyOf(each, target.name))
      : [];
  if (copies.length === 0) return target;
  const choices = copies.map((copy) => ({ name: copy.name, value: referenceTo(copy) }));
  return pick(
    ctx,
    copies,
    copies.length === 1 ? (choices[0]?.value ?? '') : ctx.ask(`which ${target.id}`, `Which ${target.name}?`, choices),
  );
}

export const isCopyOf = ({ fightId, name }: Listing, original: string): boolean =>
  fightId !== null && name.replace(/ \d+$/, '') === original;

/** The character named, or the active one, if the caller may read its sheet. */
export function viewedCharacter(ctx: Context, typed: string | undefined): Character {
  return typed === undefined ? requireActive(ctx) : pick(ctx, knownCharacters(ctx), typed);
}

/** The character named, or the active one, if the caller may act for it. */
export function actingCharacter(ctx: Context, typed: string | undefined): Character {
  const character = viewedCharacter(ctx, typed);
  requireControl(ctx, character);
  return character;
}

/** For a button that only a character's owner may press. */
export function findOwnCharacter(ctx: Context, characterId: number): Character {
  const character = ctx.store.characters.get(characterId) ?? refuse('That character no longer exists.');
  requireOwner(ctx, character, 'press that');
  return character;
}

export function pick(ctx: Context, candidates: readonly Listing[], typed: string): Character {
  const referenced = candidates.find((each) => referenceTo(each) === typed);
  const { id } = referenced ?? byName(ctx, candidates, typed);
  return ctx.store.characters.get(id) ?? refuse('That character no longer exists.');
}

function byName(ctx: Context, candidates: readonly Listing[], typed: string): Listing {
  const called = (name: string): Listing[] => {
    const lower = name.toLowerCase();
    return candidates.filter((each) => each.name.toLowerCase() === lower);
  };
  let matches = withoutHints(typed)
    .map(called)
    .find(({ length }) => length > 0);
  if (!matches) {
    const index = new NameIndex(
      'character here',
      candidates.map(({ name }) => named(name)),
    );
    const { id } = index.find(typed, `${code('/character list')} and ${code('/party')} show who there is.`);
    matches = candidates.filter(({ name }) => named(name).id === id);
  }
  const here = matches.filter((each) => sitsHere(ctx, each));
  const yours = here.filter(({ ownerId }) => ownerId === ctx.userId);
  const [first, second] = [yours, here, matches].find(({ length }) => length > 0) ?? [];
  if (!first || second)
    refuse(`Several characters here are called ${quote(typed)}. Pick one from the list that appears as you type.`);
  return first;
}

export function requireParty(ctx: Context, tableId: number): Character[] {
  const party = ctx.store.characters.party(tableId);
  if (party.length === 0)
    refuse(
      `Nobody sits at this table yet. Players join with ${code('/character create')} or ${code('/character use')}.`,
    );
  return party;
}
