import { fightBoard } from '../../play/boards.ts';
import { controlledCharacters } from '../../play/characters/find.ts';
import type { Context } from '../../play/context.ts';
import { EVERYONE } from '../../play/disclose.ts';
import {
  addToFight,
  combatantsHere,
  currentFight,
  endFight,
  removeFromFight,
  startFight,
} from '../../play/fights/fights.ts';
import { nextTurn, trackerOf } from '../../play/fights/turns.ts';
import { sitsHere } from '../../play/permissions.ts';
import type { Fight } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { code, listOf } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { fightOverMessage, gmTrackerMessage } from '../../views/fights/fight.ts';
import { type CommandGroup, command, type Press, type Reply } from '../framework/command.ts';
import { integer, required, text } from '../options.ts';
import { publicly, startBoard, updateBoard } from '../replies.ts';
import { characters } from '../suggestions.ts';

const recruits = characters((ctx: Context) => {
  const here = controlledCharacters(ctx).filter((each) => sitsHere(ctx, each) && each.fightId === null);
  return here.toSorted((a, b) => Number(a.ownerId !== null) - Number(b.ownerId !== null));
});
const count = integer('How many copies of an NPC, each with its own Health', 1, LIMITS.combatants);

const start = command({
  name: 'fight start',
  description: 'GM: put the party in turn order',
  options: { character: text('An NPC to add at once', recruits), count },
  run(args, ctx) {
    const started = startFight(ctx);
    if (args.character) addToFight(ctx, started, args.character, args.count);
    else if (args.count) refuse('invalid', `Say what to copy in ${code('character')}.`);
    else ctx.notices.push(`Add foes with ${code('/fight add')}.`);
    return startBoard(ctx, fightBoard(started.id));
  },
});

const add = command({
  name: 'fight add',
  description: 'GM: bring a character, or copies of an NPC, into the fight',
  options: { character: required(text('Who joins', recruits)), count },
  run(args, ctx) {
    const current = currentFight(ctx);
    const names = addToFight(ctx, current, args.character, args.count).map(({ name }) => name);
    return {
      ...publicly(
        `${names.length > 6 ? `${names[0]} and ${names.length - 1} more` : listOf(names)} ${names.length > 1 ? 'join' : 'joins'} the fight.`,
      ),
      redraw: [fightBoard(current.id)],
    };
  },
});

const remove = command({
  name: 'fight remove',
  description: 'GM: take someone out of the fight',
  options: { character: required(text('Who leaves', characters(combatantsHere))) },
  run(args, ctx) {
    const current = currentFight(ctx);
    return {
      ...publicly(`${removeFromFight(ctx, current, args.character).name} leaves the fight.`),
      redraw: [fightBoard(current.id)],
    };
  },
});

/** A turn order that is no longer kept up to date loses its list and its button. */
function retire({ messageId }: Fight, content: string): Reply['edit'] {
  return messageId ? { messageId, message: { content, embeds: [], components: [] } } : undefined;
}

const show = command({
  name: 'fight show',
  description: "Post the turn order again; a GM also sees the NPCs' Health",
  run(_, ctx) {
    const current = currentFight(ctx);
    const forGm = ctx.isGm ? gmTrackerMessage(trackerOf(ctx.store, current, ctx.viewer)) : undefined;
    return {
      ...startBoard(ctx, fightBoard(current.id)),
      private: forGm,
      edit: retire(current, 'The turn order has moved further down.'),
    };
  },
});

const end = command({
  name: 'fight end',
  description: 'GM: end the fight, and discard its copies of NPCs',
  run(_, ctx) {
    const [ended, last] = endFight(ctx, EVERYONE);
    return { public: fightOverMessage(last), edit: retire(ended, `Round ${last.round} was the last of this fight.`) };
  },
});

export const fight: CommandGroup = {
  name: 'fight',
  description: 'Turn order and Health',
  commands: [start, add, remove, show, end],
};

export const next: Press = (ctx, id, step) => {
  nextTurn(ctx, id, step);
  return updateBoard(ctx, fightBoard(id));
};
