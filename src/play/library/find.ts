import type { PrepKind } from '../../rules/prep/kinds.ts';
import { PREP_KINDS } from '../../rules/prep/kinds.ts';
import type { Prepared, PreparedListing, PreparedText } from '../../store/index.ts';
import { keyOf, withoutHints } from '../../text/names.ts';
import { code, quote } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { referenceIn } from '../characters/find.ts';
import type { Context } from '../context.ts';
import { builtInGames } from '../rulebooks.ts';

const EVERY_KIND = Object.keys(PREP_KINDS) as PrepKind[];

/** Some kinds of entry, and for NPCs a game. */
export type Shelf = Readonly<{ kinds?: readonly PrepKind[]; system?: string }>;

export const shelfOf = (kind: PrepKind | undefined): Shelf => ({ kinds: kind && [kind] });

const filterOf = ({ kinds = EVERY_KIND, system }: Shelf) => [kinds.join(), system ?? null] as const;

export const sizeOfLibrary = ({ store, userId }: Context, shelf: Shelf = {}): number =>
  store.library.count(userId, ...filterOf(shelf))?.count ?? 0;

export const searchLibrary = ({ store, userId }: Context, typed: string, shelf: Shelf): PreparedListing[] =>
  store.library.search(userId, keyOf(typed), ...filterOf(shelf));

export const pageOfLibrary = ({ store, userId }: Context, shelf: Shelf, skipped: number): PreparedListing[] =>
  store.library.page(userId, ...filterOf(shelf), skipped);

export const preparedCalled = ({ store, userId }: Context, name: string, { kinds, system }: Shelf): PreparedListing[] =>
  store.library
    .called(userId, keyOf(name))
    .filter((each) => (kinds?.includes(each.kind) ?? true) && (!system || (each.system ?? system) === system));

/** A library has one entry of a name for each kind, and for NPCs one for each game. */
export const namesakeOf = (
  ctx: Context,
  { name, kind, system }: Pick<Prepared, 'name' | 'kind' | 'system'>,
): PreparedListing | undefined => preparedCalled(ctx, name, { kinds: [kind], system: system ?? undefined })[0];

export function preparedById(ctx: Context, id: number): Prepared {
  const found = ctx.store.library.get(id);
  return found?.userId === ctx.userId ? found : refuse('gone', 'That is not in your library.');
}

export function randomTableCalled(ctx: Context, name: string): PreparedText | undefined {
  const found = namesakeOf(ctx, { name, kind: 'table', system: null });
  return found && (preparedById(ctx, found.id) as PreparedText);
}

/** What tells it from others of its name. */
export const kindText = ({ kind, system }: Pick<PreparedListing, 'kind' | 'system'>): string =>
  system === null ? PREP_KINDS[kind] : `NPC, ${builtInGames.get(system)?.name ?? system}`;

/** By its reference, its name, or the start of that. Of namesakes, those of other games than this table's come last. */
export function findPrepared(ctx: Context, typed: string, shelf: Shelf): Prepared {
  const reference = preparedCalled(ctx, typed, shelf).length > 0 ? undefined : referenceIn(typed);
  if (reference) return preparedById(ctx, Number(reference.slice(1)));
  const exact = withoutHints(typed)
    .map((form) => preparedCalled(ctx, form, shelf))
    .find(({ length }) => length > 0);
  const all = exact ?? searchLibrary(ctx, typed, shelf);
  const here = all.filter(({ system }) => !ctx.table || system === null || system === ctx.table.system);
  const fitting = here.length > 0 ? here : all;
  const [first, second] = fitting;
  if (!first)
    refuse(
      'unknown-name',
      `Your library has nothing called ${quote(typed)}. ${code('/library list')} shows what it has.`,
    );
  if (!second && (exact || first.key.startsWith(keyOf(typed)))) return preparedById(ctx, first.id);
  const choices = fitting.map((each) => ({ name: `${each.name} · ${kindText(each)}`, value: String(each.id) }));
  return preparedById(ctx, Number(ctx.dialogue.ask(`which ${typed}`, 'Which one?', choices)));
}
