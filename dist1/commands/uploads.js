import { LIMITS } from '../text/limits.js';
import { own } from '../text/names.js';
import { commands } from './index.js';
const optionOf = ({ route }, option) => own(commands.get(route)?.options ?? {}, option);
export const mostBytesFor = (input, option) => optionOf(input, option)?.max ?? LIMITS.fileBytes;
/** The input, with what its command takes from a file as that option's value. It runs before the commit, and only reads. */
export async function withUpload(input, option, file, ctx) {
    const read = optionOf(input, option)?.read;
    return read ? { ...input, args: { ...input.args, [option]: await read(file, ctx, input.args) } } : input;
}
