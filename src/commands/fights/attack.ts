import type { Context } from '../../play/context.ts';
import { discloseHealth, EVERYONE, maySeeSheet } from '../../play/disclose.ts';
import { applyBlow, type Blow, pendingBlow } from '../../play/fights/hits.ts';
import { carryOut } from '../../play/rolls/make.ts';
import { blowText } from '../../views/fights/fight.ts';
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
    run: ({ weapon, ...options }, ctx) => rollReply(ctx, carryOut(ctx, { ...options, kind: 'attack', what: weapon })),
  }),
);

export const apply: Press = (ctx, rollId, onRoll) =>
  appliedReply(ctx, applyBlow(ctx, pendingBlow(ctx, rollId)), onRoll);

export const adjust: Press = (ctx, rollId, onRoll) => {
  const blow = pendingBlow(ctx, rollId);
  const field = {
    key: 'damage',
    label: 'Damage to take off',
    hint: `As it stands, ${blow.working}`,
    value: String(blow.damage),
  };
  return withForm(ctx, { title: `Damage to ${blow.target.name}`, fields: [field] }, {}, () =>
    appliedReply(ctx, applyBlow(ctx, blow, ctx.answer('damage') ?? ''), onRoll),
  );
};

function appliedReply(ctx: Context, applied: Blow, onRoll: number): Reply {
  const { roll, target } = applied;
  const isOpen = maySeeSheet(target, EVERYONE) && roll.visibility === 'public';
  const forChannel = blowText(discloseHealth(target, EVERYONE), isOpen ? applied : undefined);
  const forGm = isOpen ? undefined : { content: blowText(discloseHealth(target, ctx.viewer), applied) };
  const shown = onRoll ? showRoll(roll, EVERYONE, 'channel') : undefined;
  const reply = { private: forGm, redraw: fightBoards(ctx, [target]) };
  return shown
    ? { ...reply, update: { ...shown, content: lines(shown.content, forChannel) } }
    : { ...reply, public: { content: forChannel } };
}
