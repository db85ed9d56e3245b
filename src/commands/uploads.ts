import type { Upload } from '../files/upload.ts';
import type { Context } from '../play/context.ts';
import { LIMITS } from '../text/limits.ts';
import { own } from '../text/names.ts';
import type { Input } from './framework/command.ts';
import { commands } from './index.ts';

const optionOf = ({ route }: Input, option: string) => own(commands.get(route)?.options ?? {}, option);

export const mostBytesFor = (input: Input, option: string): number => optionOf(input, option)?.max ?? LIMITS.fileBytes;

/** The input, with what its command takes from a file as that option's value. It runs before the commit, and only reads. */
export async function withUpload(input: Input, option: string, file: Upload, ctx: Context): Promise<Input> {
  const read = optionOf(input, option)?.read;
  return read ? { ...input, args: { ...input.args, [option]: await read(file, ctx, input.args) } } : input;
}
