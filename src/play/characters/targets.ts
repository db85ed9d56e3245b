import type { Character, Listing } from '../../store/index.ts';
import { refuse } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { isNpc, maySeeSheet } from '../disclose.ts';
import { findAmong, referenceTo, sameName } from './find.ts';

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
  // A player may also name, in full, an NPC that the GM has told them of.
  const told = ctx.store.characters
    .npcs(ctx.tableId ?? 0)
    .filter((npc) => npc.gmGeneration === ctx.gmGeneration && sameName(npc.name, typed));
  const candidates = [...new Map([...possibleTargets(ctx), ...told].map((each) => [each.id, each])).values()];
  const target = findAmong(ctx, candidates, typed);
  const fighting = fightersHere(ctx);
  if (!isNpc(target) || fighting.has(target.id)) return target;

  // "Ork", while Ork 1 and Ork 2 are fighting, means one of them and not the sheet that they were copied from.
  const copies = candidates.filter((each) => fighting.has(each.id) && isCopyOf(each, target.name));
  const choices = copies.map((copy) => ({ name: copy.name, value: referenceTo(copy) }));
  const key = `which ${target.id}`;
  const chosen =
    ctx.dialogue.answer(key) ??
    (choices.length > 1 ? ctx.dialogue.ask(key, `Which ${target.name}?`, choices) : choices[0]?.value);
  if (chosen && !choices.some(({ value }) => value === chosen)) {
    refuse('stale', 'That one is no longer in the fight. Run the command again.');
  }
  return chosen ? findAmong(ctx, copies, chosen) : target;
}

/** A copy's name without its number. */
export const originalName = ({ fightId, name }: Listing): string =>
  fightId === null ? name : name.replace(/ \d+$/, '');

export const isCopyOf = (character: Listing, original: string): boolean =>
  character.fightId !== null && sameName(originalName(character), original);
