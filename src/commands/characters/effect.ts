import { addEffect, removeEffect } from '../../play/characters/effects-and-counters.ts';
import { actingCharacters } from '../../play/characters/several.ts';
import { effectTargets } from '../../rules/plan.ts';
import { LIMITS } from '../../text/limits.ts';
import type { Suggest } from '../framework/command.ts';
import { type CommandGroup, command } from '../framework/command.ts';
import { advantage, bonus, disadvantage, integer, name, required, several, text } from '../options.ts';
import { changeReply } from '../replies.ts';
import { asChoices, booksInMind, characterInMind, containing } from '../suggestions.ts';

const conditions: Suggest = (typed, ctx) => [
  ...booksInMind(ctx).flatMap(({ game }) => asChoices(containing(typed, game.combat.conditions.all))),
  ...(typed ? [{ name: typed, value: typed }] : []),
];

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
  run: ({ character: who, ...effect }, ctx) => changeReply(ctx, addEffect(ctx, actingCharacters(ctx, who), effect)),
});

const remove = command({
  name: 'effect remove',
  description: 'Take an effect off',
  options: {
    name: required(
      text('Which effect', (typed, ctx) => asChoices(containing(typed, characterInMind(ctx)?.sheet.effects ?? []))),
    ),
    character: several,
  },
  run: (args, ctx) => changeReply(ctx, removeEffect(ctx, actingCharacters(ctx, args.character), args.name)),
});

export const effect: CommandGroup = {
  name: 'effect',
  description: 'Traits, masteries and conditions',
  commands: [add, remove],
};
