import { buy, gainLevel } from '../../play/characters/advancement.js';
import { actingCharacter } from '../../play/characters/find.js';
import { actingCharacters } from '../../play/characters/several.js';
import { LIMITS } from '../../text/limits.js';
import { command } from '../framework/command.js';
import { character, flag, integer, required, several, text } from '../options.js';
import { advanceReply } from '../replies.js';
import { characterInMind, matching } from '../suggestions.js';
/** Suggests what the character can buy now, with its price and effect. */
function offers(list) {
    return (typed, ctx) => {
        const buyer = characterInMind(ctx);
        const book = buyer && ctx.bookFor(buyer);
        if (!buyer || !book?.game.advancement)
            return [];
        return matching(typed, list(book.game.advancement, buyer.sheet.stats, book, ctx)).map(({ name, label }) => ({
            name: label,
            value: name,
        }));
    };
}
const cost = integer('Talents to pay in all, where the table has set no price', 0, LIMITS.amount);
const level = command({
    name: 'advance level',
    description: 'Gain a level',
    options: {
        class: text('The class that gains it', offers((rules, stats) => rules.levelOffers(stats))),
        character: several,
    },
    run: (args, ctx) => advanceReply(ctx, gainLevel(ctx, actingCharacters(ctx, args.character), args.class)),
});
const skill = command({
    name: 'advance skill',
    description: 'Spend SP, or buy skill points with talents',
    options: {
        skill: required(text('The skill to raise', offers((rules, stats, book) => rules.skillOffers(stats, book)))),
        points: integer('By how much; 1 if left out', 1, 10),
        cost,
        character,
        exception: flag('GM only: allow this skill to reach 6'),
    },
    run: ({ character: who, points = 1, ...order }, ctx) => advanceReply(ctx, buy(ctx, actingCharacter(ctx, who), 'skill', { ...order, points })),
});
const expertise = command({
    name: 'advance expertise',
    description: 'Take a skill as expertise, or choose a Proficient Weapon Skill',
    options: {
        skill: required(text('The skill', offers((rules, stats, book) => rules.expertiseOffers(stats, book)))),
        statistic: text('What it is based on, where there is a choice', offers((rules, stats, book, ctx) => rules.statisticOffers(stats, ctx.option('skill') ?? '', book))),
        cost,
        character,
    },
    run: ({ character: who, ...order }, ctx) => advanceReply(ctx, buy(ctx, actingCharacter(ctx, who), 'expertise', { ...order, points: 0 })),
});
export const advance = {
    name: 'advance',
    description: 'Grow a character by the rules',
    commands: [level, skill, expertise],
};
