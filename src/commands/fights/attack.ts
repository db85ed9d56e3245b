import type { Context } from '../../play/context.ts';
import { disclose, EVERYONE } from '../../play/disclose.ts';
import { applyHit, pendingHit } from '../../play/fights/hits.ts';
import { makeRoll } from '../../play/rolls/make.ts';
import type { Roll } from '../../store/index.ts';
import { ADJUST, APPLY } from '../../views/fights/buttons.ts';
import { damageWorking, hitText } from '../../views/fights/hit.ts';
import { alone, command, press, type Reply } from '../framework/command.ts';
import { withForm } from '../framework/forms.ts';
import { ability, advantage, as, bonus, disadvantage, note, required, text, visibility } from '../options.ts';
import { onRoll, rollReply } from '../rolls/replies.ts';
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

function appliedReply(ctx: Context, roll: Roll): Reply {
  const [news, forGm] = [EVERYONE, ctx.viewer].map((audience) => {
    const hit = disclose(roll, audience)?.hit;
    return hit && hitText(hit);
  });
  return { news, private: forGm && forGm !== news ? { content: forGm } : undefined };
}

const apply = press({
  button: APPLY,
  ...onRoll,
  run: ({ rollId }, ctx) => appliedReply(ctx, applyHit(ctx, pendingHit(ctx, rollId))),
});

const adjust = press({
  button: ADJUST,
  ...onRoll,
  run({ rollId }, ctx) {
    const hit = pendingHit(ctx, rollId);
    const hint = `As it stands, ${damageWorking(hit.roll.detail.rolled.total, hit.defence)}`;
    const fields = [{ key: 'damage', label: 'Damage to take off', hint, value: String(hit.damage) }];
    return withForm(ctx, { title: `Damage to ${hit.target.name}`, fields }, (field) =>
      appliedReply(ctx, applyHit(ctx, hit, field('damage'))),
    );
  },
});

export const attackPresses = [apply, adjust];
