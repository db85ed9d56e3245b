import { isDeepStrictEqual } from 'node:util';
import type { Draft } from '../../games/import/drafts.ts';
import { freshSheet } from '../../rules/combat/health.ts';
import type { GameRef } from '../../rules/game.ts';
import { writeScale } from '../../rules/lore.ts';
import { requireNoLoops } from '../../rules/prep/draws.ts';
import type { WrittenPrep } from '../../rules/prep/kinds.ts';
import { checkPrep } from '../../rules/prep/kinds.ts';
import { writeLore, writeTrap } from '../../rules/prep/requests.ts';
import type { Sheet } from '../../rules/sheet/sheet.ts';
import { writeSheet } from '../../rules/sheet/text.ts';
import type { Character, Fight, Prepared, RollRequest } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { groupedBy } from '../../text/lists.ts';
import { keyOf, withoutHints } from '../../text/names.ts';
import { code, grouped, isLongerThan, listOrCount, oneLine, quote } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { chooseGame, requirePlaced } from '../characters/drafts.ts';
import { readableNpcs, requireCharacter, sameName } from '../characters/find.ts';
import { freeName } from '../characters/names.ts';
import type { Context } from '../context.ts';
import { isNpc, maySeeSheet } from '../disclose.ts';
import { combatantIn, fighters, isHiddenIn, originalName } from '../fights/order.ts';
import { requireGm, requireSecretOf } from '../permissions.ts';
import { npcBookFor } from '../rulebooks.ts';
import { namesakeOf, preparedById, randomTableCalled, sizeOfLibrary } from './find.ts';

/** An entry before it is saved. */
export type Unsaved = Pick<Prepared, 'kind' | 'name' | 'system' | 'edition' | 'sheet' | 'text'>;

/** For one that has been checked, as a file's are in the worker. */
export const asUnsaved = (written: WrittenPrep): Unsaved => ({ ...written, system: null, edition: null, sheet: null });

export function unsavedText(written: WrittenPrep): Unsaved {
  checkPrep(written);
  return asUnsaved(written);
}

const unsavedNpc = (ctx: Context, name: string, { system, edition }: GameRef, sheet: Sheet): Unsaved => ({
  kind: 'npc',
  name,
  system,
  edition,
  sheet: freshSheet(ctx.bookFor({ system, edition }), sheet),
  text: null,
});

export function unsavedNpcs(ctx: Context, drafts: readonly Draft[], name?: string): Unsaved[] {
  const attempts = drafts.map((draft) => chooseGame(ctx, draft));
  const names = drafts.map((draft) => (drafts.length === 1 && name) || draft.name || draft.title);
  return requirePlaced(
    ctx,
    attempts,
    names.map((each) => each ?? 'No name'),
  ).map(({ sheet }, index) => unsavedNpc(ctx, freeName(names[index], []), attempts[index]?.game as GameRef, sheet));
}

/** A copy of one of this table's NPCs, if the caller has one of that name. */
export function copyOfNpc(ctx: Context, name: string): Unsaved | undefined {
  const found = readableNpcs(ctx).find((npc) => withoutHints(name).some((form) => sameName(npc.name, form)));
  return found && unsavedNpc(ctx, originalName(found), found, requireCharacter(ctx, found.id).sheet);
}

/** A request or lore that has been posted. */
export function copyOfRequest(ctx: Context, request: RollRequest, name: string): Unsaved {
  requireSecretOf(ctx, request, 'save that');
  const roll = { skill: request.label, ability: request.ability ?? undefined };
  if (request.kind === 'contest')
    refuse('invalid', 'A contest is between two characters, so there is nothing to keep.');
  if (request.kind === 'lore') {
    const { topic, scale } = request.detail;
    return unsavedText({ kind: 'lore', name, text: writeLore({ ...roll, topic, scale: writeScale(scale) }) });
  }
  const { difficulty, damage, note } = request.detail;
  const visibility = request.visibility === 'private' ? 'blind' : request.visibility;
  const trap = { ...roll, rating: difficulty?.rating.toString(), hidden: difficulty?.hidden, visibility, damage, note };
  return unsavedText({ kind: 'trap', name, text: writeTrap(trap) });
}

/** The NPCs of a fight, as an encounter, and each of them that the library lacks. */
export function copyOfFight(ctx: Context, fight: Fight, name: string): Unsaved[] {
  requireGm(ctx, 'save that');
  const npcs = fighters(ctx.store, fight).filter((each) => isNpc(each) && maySeeSheet(each, ctx.viewer));
  const lineOf = (npc: Character) =>
    `${originalName(npc)}${combatantIn(fight, npc.id)?.ally ? ' (ally)' : ''}${isHiddenIn(fight, npc) ? ' (hidden)' : ''}`;
  const text = [...groupedBy(npcs, lineOf)].map(([line, { length }]) => `${length} ${line}`).join('\n');
  const lacking = [...new Map(npcs.map((npc) => [originalName(npc), npc]))]
    .map(([called, npc]) => unsavedNpc(ctx, called, npc, npc.sheet))
    .filter((npc) => !namesakeOf(ctx, npc));
  return [unsavedText({ kind: 'encounter', name, text }), ...lacking];
}

function checkedName(typed: string): string {
  const name = oneLine(typed);
  if (name === '' || isLongerThan(name, LIMITS.name) || /^#\d+$|[[\]]/.test(name))
    refuse(
      'invalid',
      `An entry needs a name of up to ${LIMITS.name} characters, without square brackets. ${quote(name)} won't do.`,
    );
  return name;
}

/** Another entry of the same name gives way, after asking. `edited` is the one that this is a new form of. */
export function saveAll(ctx: Context, given: readonly Unsaved[], edited?: Prepared): Prepared[] {
  const entries = given.map((each) => ({
    ...each,
    name: checkedName(each.name),
    key: keyOf(each.name),
    userId: ctx.userId,
  }));
  const twice = [...groupedBy(entries, ({ kind, key, system }) => `${kind} ${key} ${system}`).values()].find(
    (same) => same[1],
  );
  if (twice?.[0]) refuse('invalid', `Two entries are called ${quote(twice[0].name)}. Rename one.`);
  const tables = entries.flatMap(({ kind, name, text }) => (kind === 'table' && text ? { name, text } : []));
  requireNoLoops(tables, (name) => randomTableCalled(ctx, name));
  const steps = entries.map((entry) => {
    const namesake = namesakeOf(ctx, entry);
    if (edited && namesake && namesake.id !== edited.id)
      refuse('invalid', `Your library already has ${namesake.name}.`);
    if (entry.edition && !ctx.store.editions.exists(entry.edition)) refuse('gone', 'That game is no longer here.');
    const old = edited ?? (namesake && preparedById(ctx, namesake.id));
    return { entry, old, isSame: old && isDeepStrictEqual(old, { ...entry, id: old.id }) };
  });
  if (steps.every(({ isSame }) => isSame))
    refuse('nothing-to-do', 'Your library already says that, so nothing changed.');
  if (sizeOfLibrary(ctx) + steps.filter(({ old }) => !old).length > LIMITS.library)
    refuse(
      'limit',
      `A library holds ${grouped(LIMITS.library)} entries at most. Make room with ${code('/library remove')}.`,
    );
  const replaced = edited ? [] : steps.flatMap(({ old, isSame }) => (old && !isSame ? old : []));
  if (replaced.length > 0) {
    const names = listOrCount(replaced.map(({ name }) => name));
    ctx.dialogue.confirm(
      `replace ${replaced.map(({ id }) => id).join()}`,
      `Your library already has ${names}. Replace what it has?`,
      'Replace',
    );
  }
  const { journal } = ctx;
  journal.describe('library');
  return steps.map(({ entry, old, isSame }) =>
    old ? (isSame ? old : journal.update('prepared', old, entry as Prepared)) : journal.add('prepared', entry),
  );
}

export function removePrepared({ journal }: Context, entry: Prepared): void {
  journal.describe('library');
  journal.remove('prepared', entry);
}

/** As it is shown and edited. */
export const textOfPrepared = (ctx: Context, entry: Prepared): string =>
  entry.kind === 'npc' ? writeSheet(npcBookFor(ctx, entry), entry.sheet) : entry.text;
