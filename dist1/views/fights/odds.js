import { firstFew, listMessage } from '../lists.js';
import { dotted, percent, plain, shortName } from '../text.js';
export const targetOddsMessage = ({ title, rows, reasons }) => listMessage(`Odds for ${plain(title)}`, ({ nameRoom }) => rows.map(({ name, toHit, toFell, meanDamage }) => dotted(`**${shortName(name, nameRoom)}**`, `hits **${percent(toHit)}**`, toFell !== undefined && `fells **${percent(toFell)}**`, `mean damage ${Number(meanDamage.toFixed(2))}`)), reasons.length > 0 ? `-# With ${firstFew(reasons, 8, ', ')}` : undefined);
