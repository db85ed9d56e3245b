import type { Upload } from '../files/file.ts';
import type { Context } from '../play/context.ts';
import { own } from '../text/names.ts';
import type { Input } from './framework/command.ts';
import { commands } from './index.ts';

/** The input, with what its command takes from a file as that option's value. It runs before the commit, and only reads. */
export async function withUpload(input: Input, option: string, file: Upload, ctx: Context): Promise<Input> {
  const read = own(commands.get(input.route)?.options ?? {}, option)?.read;
  return read ? { ...input, args: { ...input.args, [option]: await read(file, ctx, input.args) } } : input;
}
