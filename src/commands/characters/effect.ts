import { addEffect, removeEffect } from '../../play/characters/effects-and-counters.ts';
import { actingCharacters } from '../../play/characters/several.ts';
import { effectTargets } from '../../rules/plan.ts';
import { type CommandGroup, command } from '../framework/command.ts';
import { advantage, bonus, disadvantage, name, required, several, text } from '../options.ts';
import { changeReply } from '../replies.ts';
import { asChoices, booksInMind, characterInMind, containing } from '../suggestions.ts';

const add = command({
  name: 'effect add',
  description: 'Put a lasting modifier on a character: a trait, a mastery or a condition',
  options: {
    name: required(name('What it is called')),
    advantage,
    disadvantage,
    bonus,
    on: text('A skill, or checks, attacks or saves; every roll if left out', (typed, ctx) =>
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
