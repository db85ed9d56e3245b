import { previewRoll } from '../../rules/plan.js';
import { healthOf } from '../../rules/sheet/counters.js';
import { conditionsSeen } from '../disclose.js';
import { requireTable } from '../permissions.js';
import { rulebookOf } from '../rulebooks.js';
import { requireParty } from './find.js';
import { bestSkills } from './glance.js';
import { stashOf } from './items.js';
export function summariseParty(ctx, skill) {
    requireTable(ctx);
    const book = rulebookOf(ctx);
    const subject = skill === undefined ? undefined : book.game.skills(book).find(skill);
    const rows = requireParty(ctx).map(({ name, ownerId, sheet }) => ({
        name,
        ownerId,
        headline: book.game.sheets.headline(sheet.stats),
        health: healthOf(sheet.counters),
        conditions: conditionsSeen(sheet, book, true),
        rolls: subject
            ? [previewRoll(book, sheet, subject)]
            : bestSkills(book, sheet)
                .slice(0, 3)
                .map((each) => `${each.name} ${previewRoll(book, sheet, each)}`),
    }));
    return { skill: subject?.name, rows, stash: subject ? [] : stashOf(ctx) };
}
