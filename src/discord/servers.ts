import { GatewayDispatchEvents, type GatewayDispatchPayload } from 'discord.js';
import type { Store } from '../store/index.ts';

/** The write that a gateway event calls for, if any: these start and stop the countdown to deleting a server's tables. */
export function serverChange(
  event: GatewayDispatchPayload,
  store: Store,
  now: number,
  shard: Readonly<{ id: number; count: number }>,
): (() => unknown) | undefined {
  switch (event.t) {
    case GatewayDispatchEvents.Ready: {
      // Catches up on servers that added or removed the bot while it was offline.
      const present = new Set(event.d.guilds.map(({ id }) => id));
      const isOnShard = (guildId: string): boolean =>
        Number((BigInt(guildId) >> 22n) % BigInt(shard.count)) === shard.id;
      const changed = store.tables
        .guilds()
        .filter(({ guildId, removedAt }) => present.has(guildId) !== (removedAt === null) && isOnShard(guildId));
      if (changed.length === 0) return undefined;
      return () =>
        changed.map(({ guildId }) =>
          present.has(guildId) ? store.tables.markPresent(guildId) : store.tables.markRemoved(guildId, now),
        );
    }
    case GatewayDispatchEvents.GuildCreate: {
      const { id } = event.d;
      return () => store.tables.markPresent(id);
    }
    case GatewayDispatchEvents.GuildDelete: {
      const { id, unavailable } = event.d;
      // "Unavailable" is an outage, not a removal.
      return unavailable ? undefined : () => store.tables.markRemoved(id, now);
    }
    case GatewayDispatchEvents.ChannelDelete:
    case GatewayDispatchEvents.ThreadDelete: {
      const { id } = event.d;
      return () => store.channels.unlink(id);
    }
    default:
      return undefined;
  }
}
