import { GatewayDispatchEvents, type GatewayDispatchPayload } from 'discord.js';

/**
 * After its raw event, the client goes on to build and cache an object for every server, channel, member and
 * interaction. The bot uses none of them, so it empties whatever the connection itself does not need. This relies on
 * the client handling the same object that it has just emitted; a test fails if its caches ever fill.
 */
export function withholdFromClient(packet: GatewayDispatchPayload): void {
  if (packet.t === GatewayDispatchEvents.Ready) packet.d.guilds = [];
  else if (packet.t !== GatewayDispatchEvents.Resumed) Object.assign(packet, { t: 'HANDLED', d: null });
}
