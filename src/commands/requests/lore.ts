import { requestBoard } from '../../play/boards.ts';
import { loreResults, openLore, recall as recallLore, shareLore } from '../../play/requests/lore.ts';
import { abilityForAll } from '../../play/rolls/circumstances.ts';
import { rulebookOf } from '../../play/rulebooks.ts';
import { requireGmOrOpenTable } from '../../play/tables/opening.ts';
import { loreResultsMessage, recollectionMessage, sharedLoreMessage } from '../../views/requests/lore.ts';
import { alone, command, type Press } from '../framework/command.ts';
import { withForm } from '../framework/forms.ts';
import { ability, note, required, text } from '../options.ts';
import { startBoard } from '../replies.ts';
import { anySkills } from '../suggestions.ts';

const SCALE = {
  key: 'scale',
  label: 'What they know at each DR',
  hint: 'A line each. Leave it empty if the topic cannot be known.',
  placeholder: '6: It is an old watchtower.\n10: Smugglers use its cellar.',
  long: true,
  optional: true,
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
      const book = rulebookOf(ctx.table);
      const subject = book.game.skills(book).find(args.skill);
      const chosen = abilityForAll(ctx, book, subject, args.ability);
      return withForm(ctx, { title: args.topic, fields: [SCALE] }, (field) => {
        const opened = openLore(ctx, subject, chosen, args.topic, field('scale'));
        return { ...startBoard(ctx, requestBoard(opened.id)), private: loreResultsMessage(loreResults(ctx, opened)) };
      });
    },
  }),
);

export const recall: Press = (ctx, loreId) => ({ private: recollectionMessage(recallLore(ctx, loreId)) });

export const share: Press = (ctx, loreId) => ({ public: sharedLoreMessage(shareLore(ctx, loreId)) });
