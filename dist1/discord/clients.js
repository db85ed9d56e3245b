import { STATUS_CODES } from 'node:http';
import { DefaultRestOptions, DefaultUserAgent, DiscordAPIError, HTTPError, REST } from 'discord.js';
import { Pool } from 'undici';
const TIMEOUT = DefaultRestOptions.timeout;
const HEADERS = ['content-type', 'application/json', 'user-agent', DefaultUserAgent];
/** Discord exempts an interaction's own routes from the bot's 50 requests a second, so they have their own client. */
export class Clients {
    asBot;
    byToken;
    pool;
    base;
    constructor(token, api = DefaultRestOptions.api) {
        const options = { api, handlerSweepInterval: 60_000 };
        const { origin, pathname } = new URL(`${api}/v${DefaultRestOptions.version}`);
        this.base = pathname;
        this.pool = new Pool(origin, { headersTimeout: TIMEOUT, bodyTimeout: TIMEOUT });
        this.asBot = new REST(options).setToken(token);
        this.byToken = new REST({ ...options, globalRequestsPerSecond: Infinity, retries: 0 });
    }
    /**
     * Nearly every request is a small answer to an interaction. That has no bucket to queue in, and `REST`'s queues and
     * timers would cost a sixth of a check, so it goes straight to the pool. It fails as `REST` does.
     */
    async answer(route, query, body) {
        const [status, text] = await this.post(`${this.base}${route}${query && `?${query}`}`, JSON.stringify(body));
        if (status < 300)
            return text === '' ? undefined : JSON.parse(text);
        if (status === 429)
            return this.byToken.post(route, { body, query: new URLSearchParams(query), auth: false });
        if (status >= 500)
            throw new HTTPError(status, STATUS_CODES[status] ?? '', 'POST', route, { body });
        const error = JSON.parse(text);
        throw new DiscordAPIError(error, error.code, status, 'POST', route, { body });
    }
    async close() {
        for (const client of [this.asBot, this.byToken]) {
            client.clearHandlerSweeper();
            client.clearHashSweeper();
        }
        await this.pool.close();
    }
    post(path, body) {
        return new Promise((resolve, reject) => {
            const chunks = [];
            let status = 0;
            this.pool.dispatch({ path, method: 'POST', headers: HEADERS, body }, {
                onConnect() { },
                onError: reject,
                onHeaders(statusCode) {
                    status = statusCode;
                    return true;
                },
                onData: (chunk) => chunks.push(chunk) > 0,
                onComplete: () => resolve([status, Buffer.concat(chunks).toString()]),
            });
        });
    }
}
