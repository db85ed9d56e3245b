import type { APIEmbed } from 'discord.js';
import type { Glance } from '../../play/characters/glance.ts';
import { counterValue } from '../../rules/sheet/counters.ts';
import type { Counter } from '../../rules/sheet/sheet.ts';
import { firstFew } from '../lists.ts';
import { COLOURS } from '../message.ts';
import { dotted, lines, plain } from '../text.ts';

/** Only 0 is an empty bar, and only the maximum a full one. */
export function healthBar(health: Counter, width = 10): string {
  const share = health.max ? health.value / health.max : 1;
  const filled =
    share <= 0 || share >= 1 ? Math.min(1, share) * width : Math.min(width - 1, Math.max(1, Math.round(share * width)));
  return `${'▰'.repeat(filled)}${'▱'.repeat(width - filled)} ${counterValue(health)}`;
}

const labelled = (label: string, texts: readonly string[], most: number): string | false =>
  texts.length > 0 && `**${label}** ${firstFew(texts, most)}`;

export const glanceHeading = ({ name, headline }: Glance): string => dotted(`**${plain(name)}**`, plain(headline));

export function glanceEmbed(glance: Glance, ending?: string): APIEmbed {
  const { health, name, portrait } = glance;
  return {
    // As an icon, since a thumbnail would squeeze the text on a phone.
    author: portrait ? { name, icon_url: portrait } : undefined,
    description:
      lines(
        health && `**Health** ${healthBar(health)}`,
        firstFew(glance.counters, 4),
        labelled('Conditions', glance.conditions, 4),
        ...glance.keyNumbers.map(plain),
        labelled('Best at', glance.best, 4),
        labelled('Attacks', glance.attacks, 3),
        ending,
      ) || 'Nothing entered yet.',
    color: COLOURS.plain,
  };
}
