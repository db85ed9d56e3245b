import { described, unknownMessage } from './messages.js';
import { ApiError, PERMISSIONS, USUAL_PERMISSIONS } from './world.js';
function exchangeOf(standIn, token, whenUnknown) {
    const exchange = standIn.exchanges.get(token);
    if (!exchange)
        throw new ApiError(404, ...whenUnknown);
    return exchange;
}
function requireChannel(standIn, channelId, posting, withFiles = false) {
    const channel = standIn.channels.get(channelId);
    if (!channel || channel.deleted)
        throw new ApiError(404, 10003, 'Unknown Channel');
    const permissions = channel.botPermissions ?? USUAL_PERMISSIONS;
    const isOutside = channel.userInstalled || (channel.guildId !== null && !standIn.guildIds.has(channel.guildId));
    if (isOutside || !(permissions & PERMISSIONS.viewChannel)) {
        throw new ApiError(403, 50001, 'Missing Access');
    }
    const needed = channel.parentId ? PERMISSIONS.sendMessagesInThreads : PERMISSIONS.sendMessages;
    if ((posting && !(permissions & needed)) || (withFiles && !(permissions & PERMISSIONS.attachFiles)))
        throw new ApiError(403, 50013, 'Missing Permissions');
}
function messageAt(standIn, [channelId = '', messageId = '']) {
    requireChannel(standIn, channelId, false);
    const message = standIn.messages.byId.get(messageId);
    if (message?.channelId !== channelId || message.onlyFor)
        throw unknownMessage();
    return message;
}
/** These carry an interaction's token in place of the bot's. */
const TOKEN_ROUTES = [
    [
        /^POST \/interactions\/\d+\/([^/]+)\/callback$/,
        (standIn, request, token = '') => {
            const exchange = exchangeOf(standIn, token, [10062, 'Unknown interaction']);
            exchange.callback(request);
            if (!request.query.includes('with_response=true'))
                return undefined;
            const { id, trigger, callbackType, original } = exchange;
            return {
                interaction: { id, type: trigger.type },
                resource: { type: callbackType, message: original && described(original) },
            };
        },
    ],
    [
        /^PATCH \/webhooks\/\d+\/([^/]+)\/messages\/(?:(?:@|%40)original|(\d+))$/,
        (standIn, request, token = '', messageId) => described(exchangeOf(standIn, token, [10015, 'Unknown Webhook']).edit(request, messageId)),
    ],
    [
        /^POST \/webhooks\/\d+\/([^/]+)$/,
        (standIn, request, token = '') => described(exchangeOf(standIn, token, [10015, 'Unknown Webhook']).followUp(request)),
    ],
];
const BOT_ROUTES = [
    [/^GET \/gateway\/bot$/, (standIn) => standIn.gatewayInformation()],
    [/^GET \/applications\/@me$/, ({ application }) => application.described],
    [/^GET \/applications\/\d+\/commands$/, ({ application }) => application.listed],
    [/^PUT \/applications\/\d+\/commands$/, ({ application }, { body }) => application.overwrite(body)],
    [
        /^POST \/channels\/(\d+)\/messages$/,
        (standIn, request, channelId = '') => {
            requireChannel(standIn, channelId, true, request.uploads.length > 0);
            const { nonce, enforce_nonce } = (request.body ?? {});
            const message = (enforce_nonce && nonce && standIn.nonces.get(nonce)) ||
                standIn.messages.create({ channelId, onlyFor: null }, request);
            if (nonce)
                standIn.nonces.set(nonce, message);
            return described(message);
        },
    ],
    [
        /^PATCH \/channels\/(\d+)\/messages\/(\d+)$/,
        (standIn, request, ...place) => described(standIn.messages.edit(messageAt(standIn, place), request)),
    ],
    [
        /^DELETE \/channels\/(\d+)\/messages\/(\d+)$/,
        (standIn, _, ...place) => standIn.messages.remove(messageAt(standIn, place)),
    ],
];
export async function serveApi(standIn, incoming, response) {
    const reply = (status, body) => {
        if (body === undefined)
            response.writeHead(204).end();
        else {
            response
                .writeHead(status, { 'content-type': 'application/json', ...(status === 429 && { 'retry-after': '0.05' }) })
                .end(JSON.stringify(body));
        }
    };
    const [path = '', query = ''] = (incoming.url ?? '').replace('/api/v10', '').split('?');
    const line = `${incoming.method} ${path}`;
    const fault = standIn.faults.find(({ route, times = 1 }) => times > 0 && route.test(line));
    if (fault)
        fault.times = (fault.times ?? 1) - 1;
    try {
        const request = { method: incoming.method ?? '', path, query, ...(await readBody(incoming)) };
        standIn.emit('request', request);
        const result = fault && !fault.landed ? undefined : route(standIn, line, request, incoming.headers.authorization);
        if (!fault)
            reply(200, result);
        else if (!fault.status)
            response.destroy();
        else
            reply(fault.status, { code: fault.code ?? 0, message: 'A fault that was asked for', retry_after: 0.05 });
    }
    catch (error) {
        const { status, code, message } = error instanceof ApiError ? error : new ApiError(400, 50109, `The request could not be read: ${error}`);
        standIn.emit('rejection', { line, code, message });
        reply(status, { code, message });
    }
}
function route(standIn, line, request, authorization) {
    for (const routes of [TOKEN_ROUTES, BOT_ROUTES]) {
        if (routes === BOT_ROUTES && authorization !== `Bot ${standIn.token}`) {
            throw new ApiError(401, 0, '401: Unauthorized');
        }
        for (const [pattern, handle] of routes) {
            const match = pattern.exec(line);
            if (match)
                return handle(standIn, request, ...match.slice(1));
        }
    }
    throw new ApiError(404, 0, '404: Not Found');
}
async function readBody(incoming) {
    const bytes = await new Promise((resolve, reject) => {
        const chunks = [];
        incoming
            .on('data', (chunk) => chunks.push(chunk))
            .on('end', () => resolve(Buffer.concat(chunks)))
            .on('error', reject);
    });
    const type = incoming.headers['content-type'] ?? '';
    if (!type.startsWith('multipart/')) {
        return { body: bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined, uploads: [] };
    }
    const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
    const uploads = [];
    for (let file = form.get('files[0]'); file && typeof file !== 'string'; file = form.get(`files[${uploads.length}]`)) {
        uploads.push({ name: file.name, contentType: file.type, data: Buffer.from(await file.arrayBuffer()) });
    }
    return { body: JSON.parse(String(form.get('payload_json'))), uploads };
}
