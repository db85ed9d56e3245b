import type { Context } from '../../play/context.ts';
import { discloseHealth, EVERYONE, maySeeSheet } from '../../play/disclose.ts';
import { applyHit, type PendingHit, pendingHit } from '../../play/fights/hits.ts';
import { makeRoll } from '../../play/rolls/make.ts';
import { hitText } from '../../views/fights/fight.ts';
import { lines } from '../../views/text.ts';
import { alone, command, type Press, type Reply } from '../framework/command.ts';
import { withForm } from '../framework/forms.ts';
import { ability, advantage, as, bonus, disadvantage, note, required, text, visibility } from '../options.ts';
import { fightBoards, rollReply, showRoll } from '../replies.ts';
import { ownWeapons, targets } from '../suggestions.ts';

export const attack = alone(
  command({
    name: 'attack',
    description: "Roll a weapon's damage",
    options: {
      weapon: required(text('Which weapon', ownWeapons)),
      target: text('Who is hit; the GM can then apply the damage', targets),
      advantage,
      disadvantage,
      ability,
      bonus,
      as,
      visibility,
      note,
    },
    run: ({ weapon, ...options }, ctx) => rollReply(ctx, makeRoll(ctx, { ...options, kind: 'attack', what: weapon })),
  }),
);

export const apply: Press = (ctx, rollId, onRoll) => appliedReply(ctx, applyHit(ctx, pendingHit(ctx, rollId)), onRoll);

export const adjust: Press = (ctx, rollId, onRoll) => {
  const hit = pendingHit(ctx, rollId);
  const field = {
    key: 'damage',
    label: 'Damage to take off',
    hint: `As it stands, ${hit.working}`,
    value: String(hit.damage),
  };
  return withForm(ctx, { title: `Damage to ${hit.target.name}`, fields: [field] }, (field) =>
    appliedReply(ctx, applyHit(ctx, hit, field('damage')), onRoll),
  );
};

function appliedReply(ctx: Context, applied: PendingHit, onRoll: number): Reply {
  const { roll, target } = applied;
  const isOpen = maySeeSheet(target, EVERYONE) && roll.visibility === 'public';
  const forChannel = hitText(discloseHealth(target, EVERYONE), isOpen ? applied : undefined);
  const forGm = isOpen ? undefined : { content: hitText(discloseHealth(target, ctx.viewer), applied) };
  const shown = onRoll ? showRoll(roll, EVERYONE, 'channel') : undefined;
  const reply = { private: forGm, redraw: fightBoards(ctx, [target]) };
  return shown
    ? { ...reply, update: { ...shown, content: lines(shown.content, forChannel) } }
    : { ...reply, public: { content: forChannel } };
}
