import { GatewayDispatchEvents } from 'discord.js';
import { noteBotPresent, noteBotRemoved } from '../play/tables/expiry.js';
import { leaveChannel } from '../play/tables/scenes.js';
/**
 * Keeps `servers`, those that the bot is a member of, up to date. Returns the write that an event calls for, if any:
 * these start and stop the countdown to deleting a server's tables.
 */
export function serverChange(event, store, servers) {
    switch (event.t) {
        case GatewayDispatchEvents.Ready: {
            // Catches up on servers that added or removed the bot while it was offline.
            const present = new Set(event.d.guilds.map(({ id }) => id));
            const [shardId, shards] = event.d.shard ?? [0, 1];
            const isOnShard = (guildId) => Number((BigInt(guildId) >> 22n) % BigInt(shards)) === shardId;
            for (const id of servers)
                if (isOnShard(id))
                    servers.delete(id);
            for (const id of present)
                servers.add(id);
            const changed = store.tables
                .guilds()
                .filter(({ guildId, hasBot }) => present.has(guildId) !== Boolean(hasBot) && isOnShard(guildId));
            if (changed.length === 0)
                return undefined;
            return (journal) => changed.map(({ guildId }) => present.has(guildId) ? noteBotPresent(journal, guildId) : noteBotRemoved(journal, guildId));
        }
        case GatewayDispatchEvents.GuildCreate: {
            const { id } = event.d;
            servers.add(id);
            return (journal) => noteBotPresent(journal, id);
        }
        case GatewayDispatchEvents.GuildDelete: {
            const { id, unavailable } = event.d;
            // "Unavailable" is an outage, not a removal.
            if (unavailable)
                return undefined;
            servers.delete(id);
            return (journal) => noteBotRemoved(journal, id);
        }
        case GatewayDispatchEvents.ChannelDelete:
        case GatewayDispatchEvents.ThreadDelete: {
            const { id } = event.d;
            return (journal) => leaveChannel(journal, id);
        }
        default:
            return undefined;
    }
}
