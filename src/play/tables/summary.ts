import { describeHomebrew } from '../../rules/homebrew.ts';
import { houseRulesOf, settingOf } from '../../rules/house-rules.ts';
import type { Clock, Listing } from '../../store/index.ts';
import { clocksHere } from '../clocks/clocks.ts';
import type { Context } from '../context.ts';
import { requireTable } from '../permissions.ts';
import { describeDifficulty, type SeenStandingDifficulty, standingDifficulty } from '../rolls/difficulty.ts';
import { rulebookOf } from '../rulebooks.ts';
import { arrivalsFor } from './arrivals.ts';
import { gmIdsOf } from './gms.ts';

export type TableSummary = Readonly<{
  name: string;
  game: string;
  guildId: string;
  gmIds: readonly string[];
  channelIds: readonly string[];
  players: readonly Pick<Listing, 'name' | 'ownerId'>[];
  rules: readonly Readonly<{ name: string; value: string }>[];
  homebrew: readonly string[];
  clocks: readonly Clock[];
  hasArrival: boolean;
  difficulty?: SeenStandingDifficulty;
  open: readonly Readonly<{ label: string; channelId: string; messageId: string | null }>[];
}>;

export function summariseTable(ctx: Context): TableSummary {
  requireTable(ctx);
  const { store, table } = ctx;
  const book = rulebookOf(ctx);
  const standing = standingDifficulty(ctx);
  // Lore stays open for long, and must not crowd out what is waiting for a roll.
  const open = store.requests.openAt(table.id).sort((a, b) => Number(a.kind === 'lore') - Number(b.kind === 'lore'));
  const requests = open.map(({ kind, label, detail, channelId, messageId }) => {
    return { label: kind === 'lore' ? `Lore: ${detail.topic}` : `${label} ${kind}`, channelId, messageId };
  });
  const fights = store.fights
    .atTable(table.id)
    .map(({ round, channelId, messageId }) => ({ label: `Fight, round ${round}`, channelId, messageId }));
  return {
    name: table.name,
    game: book.game.name,
    guildId: table.guildId,
    gmIds: gmIdsOf(store, table.id),
    channelIds: store.channels.ofTable(table.id).map(({ id }) => id),
    players: store.characters.seated(table.id),
    rules: houseRulesOf(book.game).map((rule) => ({ name: rule.name, value: settingOf(rule, table) })),
    homebrew: rulebookOf(ctx, ctx.viewer).homebrew.map(
      (entry) =>
        `${entry.name} (${describeHomebrew(entry, book)}${entry.gmGeneration === undefined ? '' : '; hidden'})`,
    ),
    clocks: clocksHere(ctx),
    hasArrival: arrivalsFor(ctx).length > 0,
    difficulty: standing && describeDifficulty(standing, book, ctx.viewer),
    open: [...fights, ...requests],
  };
}
