import { WebSocketServer } from 'ws';
import { APPLICATION_ID, snowflake } from './world.js';
const KEPT_FOR_RESUME = 512;
const RESUME_PATH = '/resume';
/** Discord's side of the WebSocket: login, heartbeats, dispatch and resume. */
export class Gateway {
    world;
    identifies = 0;
    resumes = 0;
    /** While this is set, the address for resuming answers 503. It counts the tries. */
    resumeOutage;
    server;
    sessions = new Map();
    constructor(http, world) {
        this.world = world;
        // A browser always sends an Origin, and no web page has any business here.
        this.server = new WebSocketServer({
            server: http,
            maxPayload: 4096,
            verifyClient: ({ origin, req }, answer) => {
                const outage = req.url?.startsWith(RESUME_PATH) ? this.resumeOutage : undefined;
                if (outage)
                    outage.tries++;
                answer(!origin && !outage, outage ? 503 : 401);
            },
        });
        this.server.on('connection', (socket) => {
            socket.on('error', () => socket.terminate());
            socket.on('message', (data) => {
                try {
                    this.receive(socket, JSON.parse(String(data)));
                }
                catch {
                    socket.close(4002, 'Decode error');
                }
            });
            socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
        });
    }
    dispatch(type, data, guildId) {
        const session = this.sessions.get(guildId ? this.shardOf(guildId) : 0);
        if (session)
            this.send(session, type, data);
    }
    /** Cuts every connection: with a close code, or as a network failure does. */
    drop(code) {
        for (const socket of this.server.clients) {
            if (code)
                socket.close(code);
            else
                socket.terminate();
        }
        for (const session of this.sessions.values())
            session.socket = undefined;
    }
    shardOf(guildId) {
        return this.world.shards === 1 ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(this.world.shards));
    }
    send(session, type, data) {
        const frame = JSON.stringify({ op: 0, s: ++session.sequence, t: type, d: data });
        session.recent[session.sequence % KEPT_FOR_RESUME] = frame;
        session.socket?.send(frame);
    }
    receive(socket, { op, d }) {
        if (op === 1)
            socket.send('{"op":11}');
        else if (op !== 2 && op !== 6)
            return;
        else if (d?.token !== this.world.token)
            socket.close(4004, 'Authentication failed');
        else if (op === 2)
            this.identify(socket, d.shard?.[0] ?? 0);
        else
            this.resume(socket, d.session_id, d.seq ?? 0);
    }
    identify(socket, shard) {
        this.identifies++;
        const session = { id: snowflake(), socket, sequence: 0, recent: [] };
        this.sessions.set(shard, session);
        const guildIds = [...this.world.guildIds()].filter((id) => this.shardOf(id) === shard);
        this.send(session, 'READY', {
            v: 10,
            user: { id: APPLICATION_ID, username: 'Tableside', bot: true },
            application: { id: APPLICATION_ID, flags: 0 },
            guilds: guildIds.map((id) => ({ id, unavailable: true })),
            session_id: session.id,
            resume_gateway_url: this.world.url() + RESUME_PATH,
            shard: [shard, this.world.shards],
        });
        for (const id of guildIds)
            this.send(session, 'GUILD_CREATE', this.world.describeGuild(id));
    }
    resume(socket, sessionId, lastSeen) {
        const session = [...this.sessions.values()].find(({ id }) => id === sessionId);
        if (!session || session.sequence - lastSeen > KEPT_FOR_RESUME) {
            socket.send('{"op":9,"d":false}');
            return;
        }
        this.resumes++;
        session.socket = socket;
        for (let missed = lastSeen + 1; missed <= session.sequence; missed++) {
            socket.send(session.recent[missed % KEPT_FOR_RESUME] ?? '');
        }
        this.send(session, 'RESUMED', {});
    }
}
