import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocketManager, WebSocketShardEvents } from '@discordjs/ws';
import { GatewayCloseCodes, GatewayIntentBits } from 'discord.js';
import { describeError } from './log.js';
import { closeReason, Fatal } from './login.js';
const { AuthenticationFailed, InvalidShard, ShardingRequired, InvalidAPIVersion, InvalidIntents, DisallowedIntents } = GatewayCloseCodes;
const FATAL_CODES = [
    AuthenticationFailed,
    InvalidShard,
    ShardingRequired,
    InvalidAPIVersion,
    InvalidIntents,
    DisallowedIntents,
];
/** A session is given up for a fresh login after this many tries at resuming it, or this long. */
const RESUME_TRIES = 6;
const RESUME_MILLISECONDS = 45_000;
const LONGEST_PAUSE = 30_000;
/** The connection to Discord, on as many shards as it asks for. Nothing is cached. */
export class Gateway {
    log;
    /** Rejects if Discord ends the connection for good. */
    failed;
    manager;
    sessions = new Map();
    outages = new Map();
    isStopped = false;
    constructor(token, rest, log, receive) {
        this.log = log;
        this.manager = new WebSocketManager({
            token,
            rest,
            intents: GatewayIntentBits.Guilds,
            retrieveSessionInfo: (shardId) => {
                const outage = this.outages.get(shardId);
                return outage?.isConnecting ? this.sessionToTry(shardId, outage) : (this.sessions.get(shardId) ?? null);
            },
            updateSessionInfo: (shardId, session) => void this.sessions.set(shardId, session),
        });
        const { Dispatch, Hello, Ready, Resumed, Closed, Error: Failed } = WebSocketShardEvents;
        this.manager.on(Dispatch, ({ data }) => receive(data));
        this.manager.on(Failed, ({ error }) => log.warn({ error: describeError(error) }, 'The gateway reported an error'));
        this.manager.on(Hello, ({ shardId }) => void Object.assign(this.outages.get(shardId) ?? {}, { isConnecting: false }));
        this.manager.on(Ready, ({ shardId }) => void this.outages.delete(shardId));
        this.manager.on(Resumed, ({ shardId }) => {
            this.outages.delete(shardId);
            log.info({ shardId }, 'Resumed the connection');
        });
        this.failed = new Promise((_, reject) => this.manager.on(Closed, ({ code, shardId }) => {
            if (FATAL_CODES.includes(code))
                reject(new Fatal(closeReason(code)));
            this.outages.set(shardId, {
                since: performance.now(),
                tries: 0,
                ...this.outages.get(shardId),
                isConnecting: true,
            });
        }));
        this.failed.catch(() => { });
    }
    connect() {
        return Promise.race([this.failed, this.manager.connect()]);
    }
    async stop() {
        this.isStopped = true;
        await this.manager.destroy();
    }
    /** The library asks for this before each try, and would otherwise try the same address twice a second for ever. */
    async sessionToTry(shardId, outage) {
        const tries = outage.tries++;
        if (tries > 0)
            await sleep(Math.min(LONGEST_PAUSE, 100 * 2 ** tries));
        if (this.isStopped)
            return new Promise(() => { });
        if (this.sessions.get(shardId) &&
            (tries >= RESUME_TRIES || performance.now() - outage.since > RESUME_MILLISECONDS)) {
            this.log.warn({ shardId }, 'The connection could not be resumed. Logging in afresh');
            this.sessions.delete(shardId);
        }
        return this.sessions.get(shardId) ?? null;
    }
}
