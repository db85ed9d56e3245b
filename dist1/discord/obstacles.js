import { PermissionFlagsBits, RESTJSONErrorCodes } from 'discord.js';
import { listOf } from '../text/prose.js';
import { failedWith, isBlockedByAutoMod } from './failures.js';
import { grants } from './incoming.js';
const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks, AttachFiles } = PermissionFlagsBits;
/** What the invite link asks for. */
export const BOT_PERMISSIONS = ViewChannel | SendMessages | SendMessagesInThreads | EmbedLinks | AttachFiles;
const NO_MEMBER = 'this server has its commands but not the bot itself. Someone who manages the server can add it with the invite link that its host has';
/** Whether the bot can edit messages here by itself. */
export const canView = ({ isBotMember, botPermissions }) => isBotMember && grants(botPermissions, ViewChannel);
const neededIn = (inThread) => [
    { name: 'View Channel', bit: ViewChannel },
    inThread
        ? { name: 'Send Messages in Threads', bit: SendMessagesInThreads }
        : { name: 'Send Messages', bit: SendMessages },
    { name: 'Embed Links', bit: EmbedLinks },
];
function needs(permissions, inThread) {
    const names = listOf(permissions.map(({ name }) => name));
    return `it needs ${names} here. Someone who manages the channel can allow that${inThread ? ', and a private thread must have the bot in it' : ''}`;
}
/** What an interaction shows to be missing, before anything is tried. */
export function missing({ isBotMember, inThread, botPermissions }) {
    if (!isBotMember)
        return NO_MEMBER;
    const lacking = neededIn(inThread).filter(({ bit }) => !grants(botPermissions, bit));
    return lacking.length > 0 ? needs(lacking, inThread) : undefined;
}
/** Why the bot could not post or edit in a channel, and what would mend it. */
export function obstacle(error, incoming) {
    if (failedWith(error, RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.MissingPermissions)) {
        return missing(incoming) ?? needs(neededIn(incoming.inThread), incoming.inThread);
    }
    if (failedWith(error, RESTJSONErrorCodes.InvalidActionOnArchivedThread, RESTJSONErrorCodes.ThreadLocked)) {
        return 'the thread is archived or locked';
    }
    return isBlockedByAutoMod(error) ? "the server's AutoMod blocked the message" : 'Discord did not take the message';
}
