import { previewRoll } from '../../rules/plan.ts';
import { healthOf } from '../../rules/sheet/counters.ts';
import type { Item } from '../../rules/sheet/sheet.ts';
import type { Context } from '../context.ts';
import { conditionsSeen } from '../disclose.ts';
import { requireTable } from '../permissions.ts';
import { rulebookOf } from '../rulebooks.ts';
import { requireParty } from './find.ts';
import { bestRolls, type Glance } from './glance.ts';
import { stashOf } from './items.ts';

/** With a `skill`, each row's `rolls` is that one. */
export type PartySummary = Readonly<{
  skill?: string;
  rows: readonly (Pick<Glance, 'name' | 'headline' | 'health' | 'conditions'> &
    Readonly<{ ownerId: string | null; rolls: readonly string[] }>)[];
  stash: readonly Item[];
}>;

export function summariseParty(ctx: Context, skill: string | undefined): PartySummary {
  requireTable(ctx);
  const book = rulebookOf(ctx);
  const subject = skill === undefined ? undefined : book.game.skills(book).find(skill);
  const rows = requireParty(ctx).map(({ name, ownerId, sheet }) => ({
    name,
    ownerId,
    headline: book.game.sheets.headline(sheet.stats),
    health: healthOf(sheet.counters),
    conditions: conditionsSeen(sheet, book, true),
    rolls: subject ? [previewRoll(book, sheet, subject)] : bestRolls(book, sheet, 3),
  }));
  return { skill: subject?.name, rows, stash: subject ? [] : stashOf(ctx) };
}
