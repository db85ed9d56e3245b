import { Steps } from '../../rules/building/steps.ts';
import { dyingSaveOf } from '../../rules/combat/dying.ts';
import type { Rulebook } from '../../rules/game.ts';
import { previewRoll } from '../../rules/plan.ts';
import { GEAR_TITLE } from '../../rules/sheet/items.ts';
import type { Item, Sheet } from '../../rules/sheet/sheet.ts';
import type { Section } from '../../rules/sheet/shown.ts';
import type { Subject } from '../../rules/subjects.ts';
import type { Character, Right } from '../../store/index.ts';
import { groupedBy, inGroupsOf } from '../../text/lists.ts';
import { refuse, unlessRefused } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { maySeeNotes, maySeeSheet } from '../disclose.ts';
import { controls, requireRight, sitsHere } from '../permissions.ts';
import { requireCharacter } from './find.ts';
import type { Glance } from './glance.ts';
import { glanceAt } from './glance.ts';
import type { Rollable } from './rollables.ts';
import { attackOptions, likeliestSkills } from './rollables.ts';
import { pendingFor, summariseSheet } from './summary.ts';

// The pages of an open sheet, for a caller who is known to be allowed it.

export const OVERVIEW = 0;
const [GEAR, NOTES, SKILLS] = [1, 2, 3];

/** A message has five rows, and one is for turning the page. */
const [MENUS_ON_A_PAGE, OPTIONS] = [4, 25];

export type RollMenu = Readonly<{ title: string; options: readonly Rollable[] }>;

/** What the reader may do from the sheet. */
type Abilities = Readonly<{ mayRoll: boolean; mayPlay: boolean; mayEdit: boolean }>;

export type SheetPage = Abilities &
  Readonly<{
    characterId: number;
    name: string;
    tab: number;
    tabs: readonly Readonly<{ tab: number; name: string }>[];
  }> &
  Readonly<
    | {
        kind: 'overview';
        glance: Glance;
        pending: readonly string[];
        canSpend: boolean;
        /** The save that a dying character has to make. */
        save?: string;
        skills: readonly Rollable[];
        attacks: readonly Rollable[];
      }
    | { kind: 'skills'; sections: readonly Section[]; menus: readonly RollMenu[] }
    | { kind: 'gear'; items: readonly Item[] }
    | { kind: 'notes'; notes: readonly string[] }
  >;

type Listed = Readonly<{ title: string; subjects: readonly Subject[] }>;

/** The game's own, and in an open game the rolls that this sheet names. */
export const checkable = (book: Rulebook, { stats }: Sheet): Subject[] => [
  ...book.game.skills(book).all,
  ...book.game.sheets.highlights(stats, []),
];

/** A group stays on one page where it fits on one. */
function skillPages(book: Rulebook, sheet: Sheet): Listed[][] {
  const pages: Listed[][] = [[]];
  let menus = 0;
  for (const [title, group] of groupedBy(checkable(book, sheet), (subject) => subject.group ?? 'Rolls')) {
    for (const subjects of inGroupsOf(MENUS_ON_A_PAGE * OPTIONS, group)) {
      const needed = Math.ceil(subjects.length / OPTIONS);
      if (menus + needed > MENUS_ON_A_PAGE) {
        pages.push([]);
        menus = 0;
      }
      pages.at(-1)?.push({ title, subjects });
      menus += needed;
    }
  }
  return pages;
}

function hasSomethingToBuy(book: Rulebook, sheet: Sheet): boolean {
  const steps = new Steps({ picks: {}, roll: () => [], hasRolled: () => false });
  book.game.building.spend?.(steps, sheet, book);
  return steps.answered.length > 0;
}

export function requireViewed(ctx: Context, characterId: number): Character {
  const character = requireCharacter(ctx, characterId);
  const isInSight =
    character.ownerId === ctx.userId || (sitsHere(ctx, character) && maySeeSheet(character, ctx.viewer));
  return isInSight ? character : refuse('not-yours', 'That sheet is not yours to see from here.');
}

function abilitiesOver(ctx: Context, character: Character): Abilities {
  const has = (right: Right) => unlessRefused(() => [requireRight(ctx, character, right)]) !== undefined;
  const mayRoll = controls(ctx, character) && (ctx.table?.system ?? character.system) === character.system;
  return { mayRoll, mayPlay: has('play'), mayEdit: has('edit') };
}

export function sheetPage(ctx: Context, character: Character, wanted: number): SheetPage {
  const { id, name, sheet } = character;
  const book = ctx.bookFor(character);
  const pages = skillPages(book, sheet);
  const tabs = [
    { tab: OVERVIEW, name: 'Overview' },
    ...pages.map((page, index) => ({
      tab: SKILLS + index,
      name: index === 0 ? 'Skills' : `More skills: ${page[0]?.title}`,
    })),
    { tab: GEAR, name: 'Gear' },
    ...(maySeeNotes(character, ctx.viewer) ? [{ tab: NOTES, name: 'Notes' }] : []),
  ];
  const tab = tabs.some((each) => each.tab === wanted) ? wanted : OVERVIEW;
  const abilities = abilitiesOver(ctx, character);
  const common = { ...abilities, characterId: id, name, tab, tabs };
  const rollable = (subjects: readonly Subject[]): Rollable[] =>
    abilities.mayRoll
      ? subjects.map((subject) => ({ name: subject.name, preview: previewRoll(book, sheet, subject) }))
      : [];
  if (tab === GEAR) return { ...common, kind: 'gear', items: sheet.items ?? [] };
  if (tab === NOTES) return { ...common, kind: 'notes', notes: sheet.notes ?? [] };
  if (tab !== OVERVIEW) {
    const menus = (pages[tab - SKILLS] ?? []).map(({ title, subjects }) => ({ title, options: rollable(subjects) }));
    const sections =
      tab === SKILLS ? summariseSheet(ctx, character).sections.filter(({ title }) => title !== GEAR_TITLE) : [];
    return { ...common, kind: 'skills', sections, menus };
  }
  const pending = pendingFor(ctx, character);
  return {
    ...common,
    kind: 'overview',
    glance: glanceAt(book, name, sheet),
    pending,
    canSpend: pending.length > 0 && hasSomethingToBuy(book, sheet),
    skills: rollable(likeliestSkills(book, sheet)),
    attacks: abilities.mayRoll ? attackOptions(book, sheet) : [],
    save: dyingSaveOf(book, sheet),
  };
}
