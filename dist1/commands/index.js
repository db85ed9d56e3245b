import { advance } from './characters/advance.js';
import { award } from './characters/award.js';
import { builderPresses } from './characters/build.js';
import { character } from './characters/character.js';
import { effect } from './characters/effect.js';
import { item } from './characters/item.js';
import { party } from './characters/party.js';
import { rest, restPress } from './characters/rest.js';
import { sheet } from './characters/sheet.js';
import { sheetPresses } from './characters/sheet-presses.js';
import { track } from './characters/track.js';
import { clock, clockPresses } from './clocks/clock.js';
import { attack, attackPresses } from './fights/attack.js';
import { damage, damageFailuresPress, heal } from './fights/damage.js';
import { fight } from './fights/fight.js';
import { turnPresses } from './fights/turn.js';
import { turnFormPresses } from './fights/turn-forms.js';
import { game } from './games/game.js';
import { help, helpPresses } from './help.js';
import { history } from './history/history.js';
import { privacy } from './history/privacy.js';
import { recap } from './history/recap.js';
import { undoCommand } from './history/undo.js';
import { saveToLibrary } from './library/copying.js';
import { library } from './library/library.js';
import { libraryPresses } from './library/presses.js';
import { nudgePresses } from './post/nudge.js';
import { waiting } from './post/waiting.js';
import { contest } from './requests/contest.js';
import { lore, lorePresses } from './requests/lore.js';
import { requestPresses } from './requests/presses.js';
import { request } from './requests/request.js';
import { check } from './rolls/check.js';
import { difficulty } from './rolls/difficulty.js';
import { odds } from './rolls/odds.js';
import { rollOptions } from './rolls/options.js';
import { pushPresses } from './rolls/push.js';
import { roll, rollPresses } from './rolls/roll.js';
import { saved } from './rolls/saved.js';
import { homebrew } from './tables/homebrew.js';
import { takeUpPress } from './tables/importing.js';
import { seatPresses } from './tables/seats.js';
import { table } from './tables/table.js';
export const commandGroups = [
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
export const messageCommands = [rollOptions, saveToLibrary];
export const commands = new Map([...commandGroups.flatMap((group) => group.commands), ...messageCommands].map((command) => [command.name, command]));
export const presses = new Map([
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
].map((each) => [each.button.name, each]));
