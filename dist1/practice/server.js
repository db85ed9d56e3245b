import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { complete } from './completions.js';
// The page is built into dist, and this path reaches it from src as well.
const PUBLIC = new URL('../../dist/practice/public/', import.meta.url);
const PAGE = {
    '/': ['index.html', 'text/html'],
    '/main.js': ['main.js', 'text/javascript'],
    '/style.css': ['style.css', 'text/css'],
};
const HEADERS = {
    'content-security-policy': "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
    'cross-origin-resource-policy': 'same-origin',
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-store',
};
const LARGEST_REQUEST = 2 * 1024 * 1024;
export async function servePractice(channel, port) {
    const listeners = new Set();
    const announce = () => {
        for (const listener of listeners)
            listener.write('data: changed\n\n');
    };
    channel.standIn.on('message', announce).on('removal', announce);
    const server = createServer((request, response) => {
        response.setHeaders(new Map(Object.entries(HEADERS)));
        if (!isOwnOrigin(request))
            response.writeHead(403).end('The practice table answers only its own page.');
        else if (request.url === '/api/changes') {
            listeners.add(response.on('close', () => listeners.delete(response)));
            response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: open\n\n');
        }
        else {
            answer(channel, request, response).catch(() => response.writeHead(400).end('That request could not be read.'));
        }
    });
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return server;
}
/** The Host check stops DNS rebinding, and the Origin check stops other pages in the same browser. */
function isOwnOrigin({ headers: { host, origin }, socket }) {
    const hosts = ['127.0.0.1', 'localhost'].map((name) => `${name}:${socket.localPort}`);
    return hosts.includes(host ?? '') && (origin === undefined || origin === `http://${host}`);
}
async function answer(channel, request, response) {
    const { pathname, searchParams } = new URL(request.url ?? '/', 'http://localhost');
    const visitor = channel.visitor(Object.fromEntries(searchParams));
    const send = (type, body) => void response.writeHead(200, { 'content-type': type }).end(body);
    const sendJson = (body) => send('application/json', JSON.stringify(body));
    if (request.method === 'POST') {
        if (!(Number(request.headers['content-length']) <= LARGEST_REQUEST)) {
            return sendJson({ error: 'That is too large to send.' });
        }
        if (pathname === '/api/act')
            return sendJson(await channel.act(visitor, (await json(request))));
        if (pathname === '/api/complete') {
            return sendJson(await complete(channel.standIn, visitor, String(await json(request))));
        }
    }
    if (pathname === '/api/view') {
        const [earlier, later] = ['earlier', 'later'].map((side) => Number(searchParams.get(side)) || 0);
        return sendJson(channel.view(visitor, { at: searchParams.get('at') ?? undefined, earlier, later }));
    }
    const page = PAGE[pathname];
    if (page)
        return send(`${page[1]}; charset=utf-8`, await readFile(new URL(page[0], PUBLIC)));
    const [, messageId = '', fileId] = /^\/files\/(\d+)\/(\d+)$/.exec(pathname) ?? [];
    const message = channel.standIn.messages.byId.get(messageId);
    const file = (message?.onlyFor ?? visitor.user.id) === visitor.user.id
        ? message?.files.find(({ id }) => id === fileId)
        : undefined;
    if (file)
        send(file.contentType, file.data);
    else
        response.writeHead(404).end('Not found.');
}
