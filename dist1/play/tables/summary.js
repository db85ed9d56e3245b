import { describeHomebrew } from '../../rules/homebrew.js';
import { houseRulesOf, settingOf } from '../../rules/house-rules.js';
import { clocksHere } from '../clocks/clocks.js';
import { requireTable } from '../permissions.js';
import { describeDifficulty, standingDifficulty } from '../rolls/difficulty.js';
import { rulebookOf } from '../rulebooks.js';
import { arrivalsFor } from './arrivals.js';
export function houseRuleSettings(game, table) {
    return houseRulesOf(game).map((rule) => ({
        name: rule.name,
        value: settingOf(rule, table),
        description: rule.description,
    }));
}
export function summariseTable(ctx) {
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
        gmIds: store.gms.ofTable(table.id).map(({ userId }) => userId),
        channelIds: store.channels.ofTable(table.id).map(({ id }) => id),
        players: store.characters.seated(table.id),
        rules: houseRuleSettings(book.game, table),
        homebrew: rulebookOf(ctx, ctx.viewer).homebrew.map((entry) => `${entry.name} (${describeHomebrew(entry, book)}${entry.gmGeneration === undefined ? '' : '; hidden'})`),
        clocks: clocksHere(ctx),
        hasArrival: arrivalsFor(ctx).length > 0,
        difficulty: standing && describeDifficulty(standing, book, ctx.viewer),
        open: [...fights, ...requests],
    };
}
