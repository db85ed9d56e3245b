import { PermissionFlagsBits, RESTJSONErrorCodes } from 'discord.js';
import { listOf } from '../text/prose.ts';
import { failedWith } from './api.ts';
import { grants, type Incoming } from './incoming.ts';

const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks, AttachFiles } = PermissionFlagsBits;

/** What the invite link asks for. */
export const BOT_PERMISSIONS = ViewChannel | SendMessages | SendMessagesInThreads | EmbedLinks | AttachFiles;

/** Why the bot could not post in a channel, and what would mend it. */
export function obstacle(error: unknown, { inThread, botPermissions }: Incoming): string {
  if (failedWith(error, RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.MissingPermissions)) {
    const needed = [
      { name: 'View Channel', bit: ViewChannel },
      inThread
        ? { name: 'Send Messages in Threads', bit: SendMessagesInThreads }
        : { name: 'Send Messages', bit: SendMessages },
      { name: 'Embed Links', bit: EmbedLinks },
    ];
    const lacking = needed.filter(({ bit }) => !grants(botPermissions, bit));
    const names = listOf((lacking.length > 0 ? lacking : needed).map(({ name }) => name));
    return `it needs ${names} here. Someone who manages the channel can allow that${inThread ? ', and a private thread must have the bot in it' : ''}`;
  }
  if (failedWith(error, RESTJSONErrorCodes.InvalidActionOnArchivedThread, RESTJSONErrorCodes.ThreadLocked)) {
    return 'this thread is archived or locked';
  }
  if (failedWith(error, RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration)) {
    return "the server's AutoMod blocked the message";
  }
  return 'Discord did not take the message';
}
