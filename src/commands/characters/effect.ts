import { addEffect, removeEffect } from '../../play/characters/effects.ts';
import { actingCharacters } from '../../play/characters/several.ts';
import type { Changed } from '../../play/characters/sheets.ts';
import type { Context } from '../../play/context.ts';
import { npcConditionChanges } from '../../play/fights/conditions.ts';
import { effectTargets } from '../../rules/sheet/effects.ts';
import { LIMITS } from '../../text/limits.ts';
import { asChoices, choicesAmong } from '../../text/names.ts';
import { unlessRefused } from '../../text/refusal.ts';
import { conditionLines } from '../../views/fights/conditions.ts';
import { firstRows } from '../../views/lists.ts';
import { MAX } from '../../views/message.ts';
import { lines } from '../../views/text.ts';
import type { Reply, Suggest } from '../framework/command.ts';
import { type CommandGroup, command } from '../framework/command.ts';
import { advantage, bonus, disadvantage, integer, name, required, several, text } from '../options.ts';
import { changeReply } from '../replies.ts';
import { booksInMind, containing } from '../suggestions.ts';

const conditions: Suggest = (typed, ctx) => [
  ...booksInMind(ctx).flatMap(({ game }) => asChoices(containing(typed, game.combat.conditions.all))),
  ...(typed ? [{ name: typed, value: typed }] : []),
];

const heldEffects: Suggest = (typed, ctx) => {
  const bearers = unlessRefused(() => actingCharacters(ctx, ctx.option('character'))) ?? [];
  const names = new Set(bearers.flatMap(({ sheet }) => sheet.effects.map(({ name }) => name)));
  return containing(typed, choicesAmong([...names]));
};

/** An NPC's sheet is the GM's, but the table is told of what the turn card shows. */
function effectReply(ctx: Context, changed: Changed): Reply {
  const news = conditionLines(npcConditionChanges(ctx));
  const reply = changeReply(ctx, changed);
  if (news.length === 0) return reply;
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
    on: text('A skill, checks, attacks, saves or DEF; every roll if left out', (typed, ctx) =>
      booksInMind(ctx).flatMap((book) => asChoices(effectTargets(book).search(typed).slice(0, 25))),
    ),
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

export const effect: CommandGroup = {
  name: 'effect',
  description: 'Traits, masteries and conditions',
  commands: [add, remove],
};
