import { isDeepStrictEqual } from 'node:util';
import { homebrewEntry, withHomebrew } from '../../rules/homebrew.js';
import { houseRulesOf, settingOf, withHouseRule } from '../../rules/house-rules.js';
import { NameIndex } from '../../text/names.js';
import { code, listOf } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { requireGm } from '../permissions.js';
import { rulebookOf } from '../rulebooks.js';
import { requireGmOrOpenTable } from './opening.js';
function changeRules({ journal, table }, rules) {
    journal.describe('rules');
    journal.update('table', table, rules);
}
export function setHouseRule(ctx, name, value) {
    requireGmOrOpenTable(ctx, 'change house rules');
    const book = rulebookOf(ctx);
    const rules = houseRulesOf(book.game);
    const rule = new NameIndex(`house rule of ${book.game.name}`, rules).find(name, `They are ${listOf(rules.map(({ id }) => code(id)))}.`);
    const houseRules = withHouseRule(book, rule, value);
    const [was, is] = [settingOf(rule, book), settingOf(rule, { houseRules })];
    if (was === is)
        refuse('nothing-to-do', `${code(rule.name)} is already ${is}, so nothing changed.`);
    changeRules(ctx, { houseRules });
}
/** A hidden entry stays so until `hidden` is false. */
export function addHomebrew(ctx, type, input, hidden) {
    requireGmOrOpenTable(ctx, 'add homebrew');
    const book = rulebookOf(ctx, ctx.viewer);
    const seen = homebrewEntry(book, type, input);
    const old = book.homebrew.find(({ id }) => id === seen.id);
    if (hidden && old?.gmGeneration === undefined && book.game.skills(book).get(seen.id))
        refuse('invalid', `The table already knows of ${seen.name}, so only something with a new name can be hidden.`);
    const gmGeneration = hidden === false ? undefined : (old?.gmGeneration ?? (hidden ? ctx.gmGeneration : undefined));
    const entry = gmGeneration === undefined ? seen : { ...seen, gmGeneration };
    if (isDeepStrictEqual(old, entry)) {
        refuse('nothing-to-do', `That is what this table's catalog already says of ${entry.name}, so nothing changed.`);
    }
    changeRules(ctx, { homebrew: withHomebrew(ctx.table.homebrew, entry) });
}
export function removeHomebrew(ctx, typed) {
    requireGm(ctx, 'remove homebrew');
    const entry = new NameIndex('homebrew entry', rulebookOf(ctx, ctx.viewer).homebrew).find(typed, `${code('/table show')} lists this table's homebrew.`);
    const homebrew = ctx.table.homebrew.filter((other) => other !== entry);
    changeRules(ctx, { homebrew });
}
