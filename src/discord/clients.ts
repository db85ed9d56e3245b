import { STATUS_CODES } from 'node:http';
import { DefaultRestOptions, REST, type RESTOptions, type ResponseLike } from 'discord.js';
import { Pool, util } from 'undici';

const TIMEOUT = DefaultRestOptions.timeout;

/** Discord exempts an interaction's own routes from the bot's 50 requests a second, so they have their own client. */
export class Clients {
  readonly asBot: REST;
  readonly byToken: REST;
  private readonly pool: Pool;
  private readonly origin: string;

  constructor(token: string, api: string = DefaultRestOptions.api) {
    const options = { api, handlerSweepInterval: 60_000 };
    this.origin = new URL(api).origin;
    this.pool = new Pool(this.origin, { headersTimeout: TIMEOUT, bodyTimeout: TIMEOUT });
    this.asBot = new REST(options).setToken(token);
    this.byToken = new REST({
      ...options,
      globalRequestsPerSecond: Infinity,
      retries: 0,
      makeRequest: this.makeRequest,
    });
  }

  async close(): Promise<void> {
    for (const client of [this.asBot, this.byToken]) {
      client.clearHandlerSweeper();
      client.clearHashSweeper();
    }
    await this.pool.close();
  }

  /** Nearly every request is a small JSON answer, and the library's general way of sending one costs a quarter of a check. */
  private readonly makeRequest: RESTOptions['makeRequest'] = (url, init) => {
    const { method, headers, body } = init;
    if (typeof body !== 'string') return DefaultRestOptions.makeRequest(url, init);
    const request = {
      path: url.slice(this.origin.length),
      method: method as 'POST',
      headers: headers as Record<string, string>,
      body,
    };
    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      let [status, received] = [0, [] as Buffer[]];
      this.pool.dispatch(request, {
        onConnect() {},
        onError: reject,
        onHeaders(statusCode, rawHeaders) {
          [status, received] = [statusCode, rawHeaders];
          return true;
        },
        onData: (chunk) => chunks.push(chunk) > 0,
        onComplete: () => resolve(responseOf(status, received, Buffer.concat(chunks))),
      });
    });
  };
}

function responseOf(status: number, rawHeaders: Buffer[], body: Buffer): ResponseLike {
  const headers = util.parseHeaders(rawHeaders);
  const get = (name: string) => headers[name.toLowerCase()]?.toString() ?? null;
  return {
    status,
    statusText: STATUS_CODES[status] ?? '',
    ok: status >= 200 && status < 300,
    headers: { get, has: (name: string) => get(name) !== null } as ResponseLike['headers'],
    body: null,
    bodyUsed: false,
    text: async () => body.toString(),
    json: async () => JSON.parse(body.toString()),
    arrayBuffer: async () => new Uint8Array(body).buffer,
  };
}
