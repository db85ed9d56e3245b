import { viewedCharacter } from '../../play/characters/find.ts';
import { summariseParty, summariseSheet } from '../../play/characters/summary.ts';
import { EVERYONE } from '../../play/disclose.ts';
import { requireControl } from '../../play/permissions.ts';
import { partyMessage, sheetMessage } from '../../views/characters/sheet.ts';
import { alone, command } from '../framework/command.ts';
import { flag, text } from '../options.ts';
import { anySkills, knownOnes } from '../suggestions.ts';

export const sheet = alone(
  command({
    name: 'sheet',
    description: 'See every number on a sheet, and how it comes about',
    options: {
      character: text('Whose, if not your active character', knownOnes),
      share: flag('Show it to the channel'),
    },
    run({ character: typed, share }, ctx) {
      const character = viewedCharacter(ctx, typed);
      if (share) requireControl(ctx, character);
      const summary = summariseSheet(ctx, character, share ? EVERYONE : ctx.viewer);
      return { [share ? 'public' : 'private']: sheetMessage(summary) };
    },
  }),
);

export const party = alone(
  command({
    name: 'party',
    description: "See everyone's numbers at a glance",
    options: { skill: text('Compare one skill', anySkills) },
    run({ skill }, ctx) {
      const { label, rows } = summariseParty(ctx, skill);
      return { private: partyMessage(label, rows) };
    },
  }),
);
