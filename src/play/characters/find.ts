import type { Character, Listing } from '../../store/index.ts';
import { NameIndex, named, withoutHints } from '../../text/names.ts';
import { clip, code, quote } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { maySeeSheet } from '../disclose.ts';
import { controls, requireControl, requireTable, sitsHere } from '../permissions.ts';

export const isParty = (typed: string | undefined): boolean => /^(the )?party( · .*)?$/i.test(typed ?? '');

/** Names one character for certain, where names may repeat or change. */
export const referenceTo = ({ id }: Pick<Listing, 'id'>): string => `#${id}`;

/** The reference that was typed, or that ends a suggestion's label: a pasted command sends the label for the value. */
export const referenceIn = (typed: string): string | undefined => /(?:^|[,·] )(#\d+)$/.exec(typed)?.[1];

/** The label ends in the reference, however long the rest is. */
export const labelWithReference = (label: string, thing: Pick<Listing, 'id'>): string =>
  `${clip(label, 80)}${label.includes(' · ') ? ',' : ' ·'} ${referenceTo(thing)}`;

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
  const activeId = ctx.dialogue.answer('activeId');
  if (activeId !== undefined) {
    const earlier = ctx.store.characters.get(Number(activeId));
    const isAtHand = earlier && (earlier.tableId === null || sitsHere(ctx, earlier));
    return isAtHand
      ? earlier
      : refuse('stale', 'The character that this was for is no longer here. Run the command again.');
  }
  const active = activeCharacter(ctx);
  if (active) {
    ctx.dialogue.keep('activeId', active.id);
    return active;
  }
  const create = `Build one by tapping, or paste a sheet into ${code('/character create')}`;
  if (ctx.isGm) {
    refuse(
      'no-character',
      `You have no character here. As GM, name one with ${code('as')} on a roll, or ${code('character')} elsewhere.`,
    );
  }
  const elsewhere = ctx.store.characters
    .ownedBy(ctx.userId)
    .find(({ system }) => !ctx.table || system === ctx.table.system);
  if (!elsewhere) {
    refuse(
      'no-character',
      `You have no ${ctx.table ? `${ctx.bookFor(ctx.table).game.name} ` : ''}character yet. ${create}.`,
    );
  }
  const way = ctx.table
    ? `bring them here with ${code('/character use')}`
    : `name them in the ${code('as')} or ${code('character')} option`;
  refuse('no-character', `You have no character here: ${elsewhere.name} sits at another table. ${create}, or ${way}.`);
}

export const readableNpcs = (ctx: Context): Listing[] =>
  ctx.table && ctx.isGm ? ctx.store.characters.npcs(ctx.table.id).filter((npc) => maySeeSheet(npc, ctx.viewer)) : [];

/** Everyone whose sheet the caller may read, nearest first: theirs here, others here, theirs elsewhere. */
export function knownCharacters(ctx: Context): Listing[] {
  const { table, store } = ctx;
  const own = store.characters.ownedBy(ctx.userId);
  if (!table) return own;
  const others = store.characters.seated(table.id).filter(({ ownerId }) => ownerId !== ctx.userId);
  return [
    ...own.filter((each) => sitsHere(ctx, each)),
    ...others,
    ...readableNpcs(ctx),
    ...own.filter((each) => !sitsHere(ctx, each)),
  ];
}

export const controlledCharacters = (ctx: Context): Listing[] =>
  knownCharacters(ctx).filter((each) => controls(ctx, each));

/** The character named, or the active one, if the caller may read its sheet. */
export function viewedCharacter(ctx: Context, typed: string | undefined): Character {
  return typed === undefined ? requireActive(ctx) : findAmong(ctx, knownCharacters(ctx), typed);
}

/** The character named, or the active one, if the caller may act for it. */
export function actingCharacter(ctx: Context, typed: string | undefined): Character {
  const character = viewedCharacter(ctx, typed);
  requireControl(ctx, character);
  return character;
}

export function requireCharacter(ctx: Context, characterId: number): Character {
  const character = ctx.store.characters.get(characterId) ?? refuse('gone', 'That character no longer exists.');
  ctx.dialogue.concern(character);
  return character;
}

export function findAmong(ctx: Context, candidates: readonly Listing[], typed: string): Character {
  const reference = candidates.some(({ name }) => name === typed) ? undefined : referenceIn(typed);
  const found = reference ? candidates.find((each) => referenceTo(each) === reference) : byName(ctx, candidates, typed);
  if (!found)
    refuse('unknown-name', `No character here is ${quote(typed)}. Pick one from the list that appears as you type.`);
  return requireCharacter(ctx, found.id);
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
    const forGms = ctx.isGm ? ` ${code('/character create npc:True')} makes an NPC.` : '';
    const { id } = index.find(typed, `${code('/character list')} and ${code('/party')} show who there is.${forGms}`);
    matches = candidates.filter(({ name }) => named(name).id === id);
  }
  const here = matches.filter((each) => sitsHere(ctx, each));
  const yours = here.filter(({ ownerId }) => ownerId === ctx.userId);
  const [first, second] = [yours, here, matches].find(({ length }) => length > 0) ?? [];
  if (!first || second) {
    refuse(
      'ambiguous',
      `Several characters here are called ${quote(typed)}. Pick one from the list that appears as you type.`,
    );
  }
  return first;
}

export function requireParty(ctx: Context): Character[] {
  requireTable(ctx);
  const party = ctx.store.characters.party(ctx.table.id);
  if (party.length === 0) {
    refuse(
      'nothing-to-do',
      `Nobody sits at this table yet. Players join with ${code('/character build')} or ${code('/character use')}.`,
    );
  }
  return party;
}
