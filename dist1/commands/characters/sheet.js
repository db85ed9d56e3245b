import { viewedCharacter } from '../../play/characters/find.js';
import { OVERVIEW, sheetPage } from '../../play/characters/live-sheet.js';
import { summariseSheet } from '../../play/characters/summary.js';
import { requireControl } from '../../play/permissions.js';
import { liveSheetMessage } from '../../views/characters/live-sheet.js';
import { sheetMessage } from '../../views/characters/sheet.js';
import { alone, command } from '../framework/command.js';
import { flag, text } from '../options.js';
import { knownOnes } from '../suggestions.js';
export const sheet = alone(command({
    name: 'sheet',
    description: 'Open a sheet, to read it and to play from it',
    options: {
        character: text('Whose, if not your active character', knownOnes),
        share: flag('Show all of it to the channel'),
    },
    run({ character: typed, share }, ctx) {
        const character = viewedCharacter(ctx, typed);
        if (!share)
            return { private: liveSheetMessage(sheetPage(ctx, character, OVERVIEW)) };
        requireControl(ctx, character);
        return { public: sheetMessage(summariseSheet(ctx, character)) };
    },
}));
