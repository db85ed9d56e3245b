import { isAtTable } from '../../play/context.js';
import { rulebookOf } from '../../play/rulebooks.js';
import { addHomebrew, removeHomebrew } from '../../play/tables/house-rules.js';
import { asChoices } from '../../text/names.js';
import { command } from '../framework/command.js';
import { flag, name, required, text } from '../options.js';
import { announce } from '../replies.js';
import { booksInMind, containing } from '../suggestions.js';
const groups = (type) => (typed, ctx) => booksInMind(ctx).flatMap(({ game }) => asChoices(game.homebrew?.[type] ? game.homebrew.groups(type).search(typed) : []));
const abilities = (typed, ctx) => /[,/ ]/.test(typed)
    ? []
    : booksInMind(ctx).flatMap(({ game }) => asChoices(game.homebrew?.abilities.search(typed) ?? []));
const hidden = flag('Only GMs and their NPCs have it, until you give it again with False');
const skill = command({
    name: 'homebrew skill',
    description: "GM: add a skill to this table's catalog, or correct one",
    options: {
        name: required(name('A new name, or the skill to correct')),
        ability: text('Its ability, or its statistics with the untrained one first', abilities),
        section: text('What kind of skill it is', groups('skill')),
        hidden,
    },
    run(args, ctx) {
        addHomebrew(ctx, 'skill', { name: args.name, group: args.section, abilities: args.ability }, args.hidden);
        return announce(ctx);
    },
});
const weapon = command({
    name: 'homebrew weapon',
    description: "GM: add a weapon to this table's catalog, or correct one",
    options: {
        name: required(name('A new name, or the weapon to correct')),
        category: text('Its Weapon Skill', groups('weapon')),
        die: text('Its base die, such as d8'),
        ability: text('What it adds; with several, as in STR or DEX, the highest', abilities),
        hidden,
    },
    run(args, ctx) {
        addHomebrew(ctx, 'weapon', { name: args.name, group: args.category, die: args.die, abilities: args.ability }, args.hidden);
        return announce(ctx);
    },
});
const remove = command({
    name: 'homebrew remove',
    description: 'GM: remove an entry; sheets keep what they had in it',
    options: {
        name: required(text('Which entry', (typed, ctx) => asChoices(containing(typed, isAtTable(ctx) ? rulebookOf(ctx, ctx.viewer).homebrew : [])))),
    },
    run(args, ctx) {
        removeHomebrew(ctx, args.name);
        return announce(ctx, ['Sheets keep what they had in it.']);
    },
});
export const homebrew = {
    name: 'homebrew',
    description: "Add to or correct this table's catalog",
    commands: [skill, weapon, remove],
};
