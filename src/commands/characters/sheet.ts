import { viewedCharacter } from '../../play/characters/find.ts';
import { OVERVIEW, sheetPage } from '../../play/characters/live-sheet.ts';
import { summariseSheet } from '../../play/characters/summary.ts';
import { requireControl } from '../../play/permissions.ts';
import { liveSheetMessage } from '../../views/characters/live-sheet.ts';
import { sheetMessage } from '../../views/characters/sheet.ts';
import { alone, command } from '../framework/command.ts';
import { flag, text } from '../options.ts';
import { knownOnes } from '../suggestions.ts';

export const sheet = alone(
  command({
    name: 'sheet',
    description: 'Open a sheet, to read it and to play from it',
    options: {
      character: text('Whose, if not your active character', knownOnes),
      share: flag('Show all of it to the channel'),
    },
    run({ character: typed, share }, ctx) {
      const character = viewedCharacter(ctx, typed);
      if (!share) return { private: liveSheetMessage(sheetPage(ctx, character, OVERVIEW)) };
      requireControl(ctx, character);
      return { public: sheetMessage(summariseSheet(ctx, character)) };
    },
  }),
);
