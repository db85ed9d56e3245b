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
import { LIMITS } from '../../text/limits.ts';
import { code, listOf } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { NEXT } from '../../views/fights/buttons.ts';
import { fightOverMessage, gmTrackerMessage } from '../../views/fights/fight.ts';
import { type CommandGroup, command, press } from '../framework/command.ts';
import { postLive } from '../framework/live.ts';
import { integer, required, text } from '../options.ts';
import { publicly } from '../replies.ts';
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
    return postLive(ctx, { kind: 'fight', id: started.id });
  },
});

const add = command({
  name: 'fight add',
  description: 'GM: bring a character, or copies of an NPC, into the fight',
  options: { character: required(text('Who joins', recruits)), count },
  run(args, ctx) {
    const current = currentFight(ctx);
    const names = addToFight(ctx, current, args.character, args.count).map(({ name }) => name);
    const who = names.length > 6 ? `${names[0]} and ${names.length - 1} more` : listOf(names);
    return publicly(`${who} ${names.length > 1 ? 'join' : 'joins'} the fight.`);
  },
});

const remove = command({
  name: 'fight remove',
  description: 'GM: take someone out of the fight',
  options: { character: required(text('Who leaves', characters(combatantsHere))) },
  run: (args, ctx) => publicly(`${removeFromFight(ctx, currentFight(ctx), args.character).name} leaves the fight.`),
});

const show = command({
  name: 'fight show',
  description: "Post the turn order again; a GM also sees the NPCs' Health",
  run(_, ctx) {
    const current = currentFight(ctx);
    const forGm = ctx.isGm ? gmTrackerMessage(trackerOf(ctx.store, current, ctx.viewer)) : undefined;
    return { ...postLive(ctx, { kind: 'fight', id: current.id }), private: forGm };
  },
});

const end = command({
  name: 'fight end',
  description: 'GM: end the fight, and discard its copies of NPCs',
  run: (_, ctx) => ({ public: fightOverMessage(endFight(ctx, EVERYONE)) }),
});

export const fight: CommandGroup = {
  name: 'fight',
  description: 'Turn order and Health',
  commands: [start, add, remove, show, end],
};

export const next = press({
  button: NEXT,
  on: ({ fightId }) => ({ kind: 'fight', id: fightId }),
  run({ fightId, step }, ctx) {
    nextTurn(ctx, fightId, step);
    return {};
  },
});
