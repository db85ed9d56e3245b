// What the practice page and its server say to each other. The page imports these types and nothing else of ours.

type Person = Readonly<{ id: string; name: string; isAbsent: boolean }>;
type Place = Readonly<{ id: string; name: string; isThread: boolean }>;
export type Seat = Readonly<{ user: string; channel: string }>;

export type Byline = Readonly<{ text: string; hasIcon: boolean }>;
/** The addresses of its pictures stay on the server, so that the page can't fetch them. */
export type ShownEmbed = Readonly<{
  title?: string;
  description?: string;
  color?: number;
  author?: Byline;
  footer?: Byline;
  hasThumbnail: boolean;
  fields?: readonly Readonly<{ name: string; value: string; inline?: boolean }>[];
}>;
/** A link button has a `url`. */
export type ShownButton = Readonly<{ label: string; id: string; url?: string; look: string; isOff: boolean }>;
export type ShownMenu = Readonly<{
  id: string;
  placeholder: string;
  options: readonly Readonly<{ label: string; value: string; hint?: string }>[];
  fewest: number;
  most: number;
  isOff: boolean;
}>;
type Choice = Readonly<{ menu: ShownMenu; value: readonly string[] }>;
export type ShownRow = Choice | Readonly<{ buttons: readonly ShownButton[] }>;
export type ShownFile = Readonly<{ name: string; url: string; bytes: number; isImage: boolean; description?: string }>;

export type ShownMessage = Readonly<{
  id: string;
  isPrivate: boolean;
  pingsReader: boolean;
  /** `name` has its slash, unless it is a message command. `line` is what was typed, for whoever typed it. */
  command?: Readonly<{ by: string; name: string; options: string; line?: string }>;
  content: string;
  embeds: readonly ShownEmbed[];
  rows: readonly ShownRow[];
  files: readonly ShownFile[];
}>;

/** A stretch of a channel: its end, or the messages around `at`, and so many more pages on either side. */
export type Stretch = Readonly<{ at?: string; earlier?: number; later?: number }>;

export type View = Readonly<{
  seat: Seat;
  people: readonly Person[];
  places: readonly Place[];
  messages: readonly ShownMessage[];
  messageCommands: readonly string[];
  hasEarlier: boolean;
  hasLater: boolean;
  /** The newest message that only the reader can see, in this stretch or not. */
  lastPrivateId?: string;
  welcome: string;
  ideas: readonly string[];
}>;

/** Picking a completion puts its `line` in the command box. */
export type Completion = Readonly<{ label: string; hint?: string; line: string }>;
export type Completions = Readonly<{
  isCommand: boolean;
  hint?: string;
  items: readonly Completion[];
  options: readonly Completion[];
  fileOption?: string;
}>;

type Typing = Readonly<{
  value: string;
  placeholder?: string;
  isLong: boolean;
  required: boolean;
  maxLength?: number;
}>;
export type ShownField = Readonly<{ id: string; label: string; hint?: string }> & (Typing | Choice);
/** `sourceId` is the message whose button or menu opened it. */
export type ShownForm = Readonly<{ id: string; sourceId?: string; title: string; fields: readonly ShownField[] }>;

export type Act =
  | Readonly<{ kind: 'command'; line: string; file?: Readonly<{ option: string; name: string; base64: string }> }>
  | Readonly<{ kind: 'press'; messageId: string; buttonId: string }>
  | Readonly<{ kind: 'choose'; messageId: string; menuId: string; values: readonly string[] }>
  | Readonly<{ kind: 'runOn'; messageId: string; name: string }>
  | Readonly<{ kind: 'dismiss'; messageId: string }>
  | Readonly<{
      kind: 'submit';
      formId: string;
      sourceId?: string;
      values: Readonly<Record<string, ShownField['value']>>;
    }>;

export type Outcome = Readonly<{ error?: string; form?: ShownForm; replyId?: string }>;
