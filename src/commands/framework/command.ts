import type { Upload } from '../../files/upload.ts';
import type { Context } from '../../play/context.ts';
import type { Args, Form, Invocation, Live, Redraw } from '../../store/index.ts';
import type { Choice, RefusalCode } from '../../text/refusal.ts';
import type { ArgsOfButton, Button } from '../../views/buttons.ts';
import type { Message } from '../../views/message.ts';

/**
 * What to send, as data. Wherever there is a `private` part, that is the answer and `public` is posted apart, so the
 * command's options are shown to the channel only when there is nothing private about it.
 */
export type Reply = Readonly<{
  public?: Message;
  private?: Message;
  /** Takes the place of the private message that was pressed. Where there is none, it is sent privately. */
  screen?: Message;
  /** For the channel, unless the public message that was pressed shows it already. */
  news?: string;
}>;

/** Everything that one interaction sends. The first of `form`, `update`, `private` and `public` is its answer. */
export type Outgoing = Omit<Reply, 'news' | 'screen'> &
  Readonly<{
    form?: Readonly<{ pendingId: number; form: Form }>;
    /** Replaces the message whose button was pressed. */
    update?: Message;
    /** Follows `public`, where that is live and so can't carry it. */
    aside?: Message;
    /** Other live messages that are now out of date. */
    redraws?: readonly Redraw[];
    /** It changed something that running it again would change again. */
    tookEffect?: boolean;
    /** In place of all else: look for this message, and then run the command again. */
    lookFor?: Live;
    /** Why it was refused, for the log. */
    refusal?: RefusalCode;
  }>;

/** What a menu lets one choose. */
export type Offered = Readonly<{ values: readonly string[]; most: number }>;

/** The message under a button or a menu, or under the one that opened a form. */
export type Pressed = Readonly<{
  messageId: string;
  isPrivate: boolean;
  buttonIds: readonly string[];
  offered?: Offered;
}>;

/** What one interaction asks for. `fields` is there when it is a submitted form. */
export type Input = Omit<Invocation, 'answers'> & Readonly<{ pressed?: Pressed }>;

/** A command that is still being typed. */
export type Typing = Context & Readonly<{ option(name: string): string | undefined }>;
export type Suggest = (typed: string, ctx: Typing) => readonly Choice[];

type Values = { text: string; integer: number; number: number; boolean: boolean; user: string; file: object };

export type Option = Readonly<{
  type: keyof Values;
  description: string;
  required?: true;
  choices?: readonly Choice[];
  suggest?: Suggest;
  /** For numbers, the bounds; for text, `max` is its length, and for a file its bytes. */
  min?: number;
  max?: number;
  /** Keeps line breaks. */
  long?: true;
  /** It says how a roll is made up, which for an NPC is a secret. */
  revealsNumbers?: true;
  /** Takes what the command needs from a file. Only that is kept while a question waits. */
  read?(file: Upload, ctx: Context, args: Args): Promise<object>;
}>;

type Options = Readonly<Record<string, Option>>;
type ValueOf<O extends Option> = O extends { choices: readonly { value: infer Value }[] }
  ? Value
  : O extends { read(...given: never[]): Promise<infer Read> }
    ? Read
    : Values[O['type']];
type ArgsOf<O extends Options> = {
  readonly [Name in keyof O as O[Name] extends { required: true } ? Name : never]: ValueOf<O[Name]>;
} & {
  readonly [Name in keyof O as O[Name] extends { required: true } ? never : Name]?: ValueOf<O[Name]>;
};

export type Command<O extends Options = Options> = Readonly<{
  /** With a space for a subcommand: `character create`. */
  name: string;
  description: string;
  options?: O;
  run(args: ArgsOf<O>, ctx: Context): Reply;
}>;

/** Ties a handler to its definition, from which the type of its arguments is derived. */
export const command = <const O extends Options = Record<never, Option>>(definition: Command<O>): Command =>
  definition as unknown as Command;

/** One slash command, with its subcommands if it has any. */
export type CommandGroup = Readonly<{
  name: string;
  description: string;
  /** Also in DMs, and for those who have added the app to their own account. */
  anywhere?: true;
  commands: readonly Command[];
}>;

export const alone = (only: Command, anywhere?: true): CommandGroup => ({
  name: only.name,
  description: only.description,
  anywhere,
  commands: [only],
});

/** One that is run on a message, from that message's own menu. */
export const messageCommand = (name: string, run: (messageId: string, ctx: Context) => Reply): Command =>
  command({
    name,
    description: '',
    options: { message: { type: 'text', description: 'The message that it is run on', required: true } },
    run: ({ message }, ctx) => run(message, ctx),
  });

/** What a button or a menu does, and what the message under it shows, so that a press can bring that up to date. */
export type Press<Arg extends string = string> = Readonly<{
  button: Button<Arg>;
  run(args: ArgsOfButton<Arg>, ctx: Context, chosen: readonly string[]): Reply;
  /** In public. */
  on?(args: ArgsOfButton<Arg>, ctx: Context): Live | undefined;
  /** In private. */
  view?(args: ArgsOfButton<Arg>, ctx: Context): Message;
}>;

export const press = <Arg extends string>(definition: Press<Arg>): Press => definition as unknown as Press;

/** A button that runs a command with no options. */
export const shortcut = (button: Button<never>, { run }: Command): Press =>
  press({ button, run: (_, ctx) => run({}, ctx) });
