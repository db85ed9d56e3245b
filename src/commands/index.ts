import type { Action } from '../views/buttons.ts';
import { advance, award } from './advance.ts';
import { adjust, apply, attack } from './attack.ts';
import { character } from './character/index.ts';
import { approve, join } from './character/seats.ts';
import { check } from './check.ts';
import type { Family, Press } from './command.ts';
import { contest } from './contest.ts';
import { difficulty } from './difficulty.ts';
import { effect } from './effect.ts';
import { fight, next } from './fight.ts';
import { help } from './help.ts';
import { history, undo } from './history.ts';
import { homebrew } from './homebrew.ts';
import { lore, recall, share } from './lore.ts';
import { odds } from './odds.ts';
import { privacy } from './privacy.ts';
import { close, request, rest, results, revealAll, rollNow, rollWith } from './request.ts';
import { again, reveal, roll, see, voidIt } from './roll.ts';
import { saved } from './saved.ts';
import { party, sheet } from './sheet.ts';
import { table } from './table.ts';
import { track } from './track.ts';

export const families: readonly Family[] = [
  check,
  attack,
  roll,
  sheet,
  character,
  advance,
  effect,
  track,
  contest,
  party,
  odds,
  saved,
  history,
  undo,
  table,
  difficulty,
  request,
  lore,
  fight,
  award,
  homebrew,
  help,
  privacy,
];

export const commands = new Map(
  families.flatMap((family) => family.commands).map((command) => [command.name, command]),
);

export const presses: Readonly<Record<Action, Press>> = {
  again,
  see,
  reveal,
  void: voidIt,
  apply,
  adjust,
  join,
  approve,
  roll: rollNow,
  'roll-with': rollWith,
  rest,
  close,
  results,
  'reveal-all': revealAll,
  recall,
  share,
  next,
};
