import type { Context } from '../../play/context.ts';
import { disclose, EVERYONE } from '../../play/disclose.ts';
import { applyHit, pendingHit } from '../../play/fights/hits.ts';
import { makeRoll } from '../../play/rolls/make.ts';
import type { Roll } from '../../store/index.ts';
import { damageWorking, hitText } from '../../views/fights/hit.ts';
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
    hint: `As it stands, ${damageWorking(hit.roll.detail.rolled.total, hit.defence)}`,
    value: String(hit.damage),
  };
  return withForm(ctx, { title: `Damage to ${hit.target.name}`, fields: [field] }, (field) =>
    appliedReply(ctx, applyHit(ctx, hit, field('damage')), onRoll),
  );
};

function appliedReply(ctx: Context, roll: Roll, onRoll: number): Reply {
  const [forChannel = '', forGm = ''] = [EVERYONE, ctx.viewer].map((audience) => {
    const hit = disclose(roll, audience)?.hit;
    return hit && hitText(hit);
  });
  const targets = ctx.journal.changes.flatMap(({ thing, after }) => (thing === 'character' && after) || []);
  const reply = { private: forGm === forChannel ? undefined : { content: forGm }, redraw: fightBoards(ctx, targets) };
  return onRoll
    ? { ...reply, update: showRoll(roll, EVERYONE, 'channel') }
    : { ...reply, public: { content: forChannel } };
}
