import { addEffect, removeEffect } from '../../play/characters/effects.js';
import { actingCharacters } from '../../play/characters/several.js';
import { npcConditionChanges } from '../../play/fights/conditions.js';
import { effectTargets } from '../../rules/sheet/effects.js';
import { LIMITS } from '../../text/limits.js';
import { asChoices } from '../../text/names.js';
import { unlessRefused } from '../../text/refusal.js';
import { conditionLines } from '../../views/fights/conditions.js';
import { firstRows } from '../../views/lists.js';
import { MAX } from '../../views/message.js';
import { lines } from '../../views/text.js';
import { command } from '../framework/command.js';
import { advantage, bonus, disadvantage, integer, name, required, several, text } from '../options.js';
import { changeReply } from '../replies.js';
import { booksInMind, containing } from '../suggestions.js';
const conditions = (typed, ctx) => [
    ...booksInMind(ctx).flatMap(({ game }) => asChoices(containing(typed, game.combat.conditions.all))),
    ...(typed ? [{ name: typed, value: typed }] : []),
];
const heldEffects = (typed, ctx) => {
    const bearers = unlessRefused(() => actingCharacters(ctx, ctx.option('character'))) ?? [];
    const names = new Set(bearers.flatMap(({ sheet }) => sheet.effects.map(({ name }) => name)));
    return asChoices(containing(typed, [...names].map((name) => ({ name }))));
};
/** An NPC's sheet is the GM's, but the table is told of what the turn card shows. */
function effectReply(ctx, changed) {
    const news = conditionLines(npcConditionChanges(ctx));
    const reply = changeReply(ctx, changed);
    if (news.length === 0)
        return reply;
    const room = MAX.content - (reply.public?.content.length ?? 0) - 1;
    return { ...reply, public: { ...reply.public, content: lines(reply.public?.content, ...firstRows(news, room)) } };
}
const add = command({
    name: 'effect add',
    description: 'Put a condition, a label or a lasting modifier on a character',
    options: {
        name: required(name('A condition, or any name', conditions)),
        rounds: integer("It ends after this many of the bearer's turns, or with the fight", 1, LIMITS.rounds),
        advantage,
        disadvantage,
        bonus,
        on: text('A skill, checks, attacks, saves or DEF; every roll if left out', (typed, ctx) => booksInMind(ctx).flatMap((book) => asChoices(effectTargets(book).search(typed).slice(0, 25)))),
        character: several,
    },
    run: ({ character: who, ...effect }, ctx) => effectReply(ctx, addEffect(ctx, actingCharacters(ctx, who), effect)),
});
const remove = command({
    name: 'effect remove',
    description: 'Take an effect off',
    options: {
        name: required(text('Which effect', heldEffects)),
        character: several,
    },
    run: (args, ctx) => effectReply(ctx, removeEffect(ctx, actingCharacters(ctx, args.character), args.name)),
});
export const effect = {
    name: 'effect',
    description: 'Traits, masteries and conditions',
    commands: [add, remove],
};
