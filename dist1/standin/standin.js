import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { Application } from './application.js';
import { Exchange } from './exchange.js';
import { Gateway } from './gateway.js';
import { described, Messages } from './messages.js';
import { serveApi } from './rest.js';
import { Visitor } from './visitor.js';
import { APPLICATION_ID, PERMISSIONS, Recent, snowflake, USUAL_PERMISSIONS } from './world.js';
/** A Discord on the loopback interface: its gateway, the REST routes that a bot answers through, and its rules. */
export class StandIn extends EventEmitter {
    options;
    token = randomUUID();
    guildIds = new Set();
    users = new Map();
    channels = new Map();
    faults = [];
    logins = { total: 1000, remaining: 1000, reset_after: 86_400_000 };
    messages;
    exchanges;
    nonces = new Recent(1000);
    gateway;
    application = new Application();
    uploads = new Recent(50);
    address = '';
    server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
        const upload = request.method === 'GET' ? this.uploads.get(request.url ?? '') : undefined;
        if (request.headers.origin)
            response.writeHead(403).end();
        else if (upload)
            response.end(upload);
        else
            void serveApi(this, request, response);
    });
    constructor(options = {}) {
        super();
        this.options = options;
        const { memory = 5000, keepsMessages, shards = 1, guildDetails } = options;
        this.messages = new Messages(keepsMessages ? Infinity : memory, (event, message) => this.emit(event, message));
        this.exchanges = new Recent(memory);
        this.gateway = new Gateway(this.server, {
            token: this.token,
            shards,
            url: () => `ws://${this.address}`,
            guildIds: () => this.guildIds,
            describeGuild: (id) => ({
                id,
                name: 'A server',
                owner_id: APPLICATION_ID,
                unavailable: false,
                roles: [{ id, name: '@everyone', permissions: '0' }],
                channels: [],
                ...guildDetails?.(id),
            }),
        });
    }
    /** What to put in DISCORD_API_URL. */
    get apiUrl() {
        return `http://${this.address}/api`;
    }
    async start() {
        await once(this.server.listen(0, '127.0.0.1'), 'listening');
        this.address = `127.0.0.1:${this.server.address().port}`;
        return this;
    }
    async stop() {
        this.gateway.drop();
        this.server.close().closeAllConnections();
        await once(this.server, 'close');
    }
    visit(user, channel) {
        this.users.set(user.id, user);
        this.channels.set(channel.id, channel);
        return new Visitor(this, user, channel);
    }
    get commands() {
        return this.application.commands;
    }
    get leaves() {
        return this.application.leaves;
    }
    register(commands) {
        this.application.register(commands);
    }
    gatewayInformation() {
        const { shards = 1 } = this.options;
        const remaining = this.logins.remaining - this.gateway.identifies;
        return {
            url: `ws://${this.address}`,
            shards,
            session_start_limit: { ...this.logins, remaining, max_concurrency: shards },
        };
    }
    /** Serves a user's upload, as Discord's CDN does. */
    host({ name, data }) {
        const path = `/attachments/${randomUUID()}`;
        this.uploads.set(path, data);
        return { id: snowflake(), filename: name, size: data.length, url: `http://${this.address}${path}` };
    }
    interact(trigger, data) {
        const { type, user, channel, source } = trigger;
        const { guildId, parentId, userInstalled } = channel;
        const exchange = new Exchange(trigger, this.messages, this.options.deadline ?? 3000);
        const person = { id: user.id, username: user.name, discriminator: '0', global_name: user.name, avatar: null };
        const permissions = String(USUAL_PERMISSIONS | (user.managesChannels ? PERMISSIONS.manageChannels : 0n));
        exchange.payload = {
            id: exchange.id,
            application_id: this.application.id,
            type,
            token: exchange.token,
            version: 1,
            data,
            // An ordinary channel's parent is its category.
            channel: {
                id: channel.id,
                name: channel.name,
                type: guildId ? (parentId ? (channel.isPrivate ? 12 : 11) : 0) : 1,
                guild_id: guildId ?? undefined,
                parent_id: parentId ?? guildId,
            },
            guild_id: guildId ?? undefined,
            member: guildId ? { user: person, roles: [], permissions } : undefined,
            user: guildId ? undefined : person,
            message: source && described(source),
            app_permissions: String(channel.botPermissions ?? USUAL_PERMISSIONS),
            locale: 'en-US',
            context: guildId ? 0 : userInstalled ? 2 : 1,
            entitlements: [],
            authorizing_integration_owners: userInstalled ? { 1: user.id } : { 0: guildId ?? '0' },
        };
        this.exchanges.set(exchange.token, exchange);
        this.send(exchange);
        return exchange;
    }
    /** Discord may send an event more than once; so may a test. */
    send(exchange) {
        this.gateway.dispatch('INTERACTION_CREATE', exchange.payload, exchange.trigger.channel.guildId);
    }
}
