import {
  loreResults,
  makeRoomForLore,
  openLore,
  recall,
  recalled,
  requireScale,
  shareLore,
} from '../../play/requests/lore.ts';
import { abilityForAll } from '../../play/rolls/circumstances.ts';
import { rulebookOf } from '../../play/rulebooks.ts';
import { requireGmOrOpenTable } from '../../play/tables/opening.ts';
import { RECALL, SHARE } from '../../views/requests/buttons.ts';
import { loreResultsMessage, recollectionMessage, sharedLoreMessage } from '../../views/requests/lore.ts';
import { alone, command, press } from '../framework/command.ts';
import { withForm } from '../framework/forms.ts';
import { postLive } from '../framework/live.ts';
import { ability, note, required, text } from '../options.ts';
import { anySkills } from '../suggestions.ts';
import { onRequest } from './presses.ts';

const SCALE = {
  key: 'scale',
  label: 'What they know at each DR',
  hint: 'A line each. Leave it empty if the topic cannot be known.',
  placeholder: '6: It is an old watchtower.\n10: Smugglers use its cellar.',
  long: true,
  optional: true,
};

const SCALE_UNDER = {
  ...SCALE,
  label: 'What they know, by how far under they roll',
  hint: 'A line each. 0 is any success.',
  placeholder: '0: It is an old watchtower.\n20: Smugglers use its cellar.',
};

export const lore = alone(
  command({
    name: 'lore',
    description: 'GM: let each player recall what their roll reaches on a topic',
    options: {
      topic: required({ ...note, description: 'What it is about; players see this' }),
      skill: required(text('What they roll', anySkills)),
      ability,
    },
    run(args, ctx) {
      requireGmOrOpenTable(ctx, 'set out lore');
      const book = rulebookOf(ctx);
      const subject = book.game.skills(book).find(args.skill);
      const chosen = abilityForAll(ctx, book, subject, args.ability);
      requireScale(subject);
      makeRoomForLore(ctx);
      return withForm(ctx, { title: args.topic, fields: [subject.comparedWith ? SCALE_UNDER : SCALE] }, (field) => {
        const opened = openLore(ctx, subject, chosen, args.topic, field('scale'));
        return {
          ...postLive(ctx, { kind: 'request', id: opened.id }),
          private: loreResultsMessage(loreResults(ctx, opened)),
        };
      });
    },
  }),
);

export const lorePresses = [
  press({
    button: RECALL,
    ...onRequest,
    run: ({ requestId }, ctx) => ({ private: recollectionMessage(recall(ctx, requestId)) }),
  }),
  press({
    button: SHARE,
    view: ({ requestId }, ctx) => recollectionMessage(recalled(ctx, requestId)),
    run: ({ requestId }, ctx) => ({ public: sharedLoreMessage(shareLore(ctx, requestId)) }),
  }),
];
