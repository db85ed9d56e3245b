import type { TargetOdds } from '../../play/fights/odds.ts';
import { firstFew, listMessage } from '../lists.ts';
import type { Message } from '../message.ts';
import { dotted, percent, plain, shortName } from '../text.ts';

export const targetOddsMessage = ({ title, rows, reasons }: TargetOdds): Message =>
  listMessage(
    `Odds for ${plain(title)}`,
    ({ nameRoom }) =>
      rows.map(({ name, toHit, toFell, meanDamage }) =>
        dotted(
          `**${shortName(name, nameRoom)}**`,
          `hits **${percent(toHit)}**`,
          toFell !== undefined && `fells **${percent(toFell)}**`,
          `mean damage ${Number(meanDamage.toFixed(2))}`,
        ),
      ),
    reasons.length > 0 ? `-# With ${firstFew(reasons, 8, ', ')}` : undefined,
  );
