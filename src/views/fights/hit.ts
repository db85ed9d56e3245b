import type { SeenHealth, SeenHit } from '../../play/disclose.ts';
import type { Modifier } from '../../rules/game.ts';
import { plain } from '../text.ts';

export const healthText = ({ name, health, isExact }: SeenHealth): string =>
  `${name} is ${isExact ? 'at Health ' : ''}${health}.`;

export const damageWorking = (total: number, defence: Modifier): string =>
  `${total} - ${defence.name} ${defence.value}`;

export function hitText({ target, damage }: SeenHit): string {
  if (!damage) return plain(healthText(target));
  const working = damage.defence ? damageWorking(damage.total, damage.defence) : 'adjusted';
  return `${plain(target.name)} takes **${damage.taken}** (${working}), leaving Health ${target.health}.`;
}
