import { advance } from './characters/advance.ts';
import { award } from './characters/award.ts';
import { builderPresses } from './characters/build.ts';
import { character } from './characters/character.ts';
import { effect } from './characters/effect.ts';
import { item } from './characters/item.ts';
import { party } from './characters/party.ts';
import { rest, restPress } from './characters/rest.ts';
import { sheet } from './characters/sheet.ts';
import { sheetPresses } from './characters/sheet-presses.ts';
import { track } from './characters/track.ts';
import { clock, clockPresses } from './clocks/clock.ts';
import { attack, attackPresses } from './fights/attack.ts';
import { damage, damageFailuresPress, heal } from './fights/damage.ts';
import { fight } from './fights/fight.ts';
import { turnPresses } from './fights/turn.ts';
import { turnFormPresses } from './fights/turn-forms.ts';
import type { Command, CommandGroup } from './framework/command.ts';
import { game } from './games/game.ts';
import { help, helpPresses } from './help.ts';
import { history } from './history/history.ts';
import { privacy } from './history/privacy.ts';
import { recap } from './history/recap.ts';
import { undoCommand } from './history/undo.ts';
import { saveToLibrary } from './library/copying.ts';
import { library } from './library/library.ts';
import { libraryPresses } from './library/presses.ts';
import { nudgePresses } from './post/nudge.ts';
import { waiting } from './post/waiting.ts';
import { contest } from './requests/contest.ts';
import { lore, lorePresses } from './requests/lore.ts';
import { requestPresses } from './requests/presses.ts';
import { request } from './requests/request.ts';
import { check } from './rolls/check.ts';
import { difficulty } from './rolls/difficulty.ts';
import { odds } from './rolls/odds.ts';
import { rollOptions } from './rolls/options.ts';
import { pushPresses } from './rolls/push.ts';
import { roll, rollPresses } from './rolls/roll.ts';
import { saved } from './rolls/saved.ts';
import { homebrew } from './tables/homebrew.ts';
import { takeUpPress } from './tables/importing.ts';
import { seatPresses } from './tables/seats.ts';
import { table } from './tables/table.ts';

export const commandGroups: readonly CommandGroup[] = [
  check,
  attack,
  damage,
  heal,
  roll,
  sheet,
  character,
  advance,
  effect,
  track,
  item,
  rest,
  contest,
  party,
  odds,
  saved,
  history,
  recap,
  waiting,
  undoCommand,
  table,
  difficulty,
  request,
  lore,
  fight,
  award,
  library,
  clock,
  homebrew,
  game,
  help,
  privacy,
];

export const messageCommands: readonly Command[] = [rollOptions, saveToLibrary];

export const commands = new Map(
  [...commandGroups.flatMap((group) => group.commands), ...messageCommands].map((command) => [command.name, command]),
);

export const presses = new Map(
  [
    ...builderPresses,
    ...sheetPresses,
    ...helpPresses,
    ...rollPresses,
    ...pushPresses,
    ...attackPresses,
    ...seatPresses,
    ...requestPresses,
    ...lorePresses,
    ...libraryPresses,
    ...clockPresses,
    ...nudgePresses,
    takeUpPress,
    ...turnPresses,
    ...turnFormPresses,
    damageFailuresPress,
    restPress,
  ].map((each) => [each.button.name, each]),
);
