import { type Definition, OPTION, type Registered, slashCommandsOf } from './command-rules.ts';
import { isPasted, type Label, labelsIn, mistakeIn, unescaped } from './labels.ts';

/** Something that Discord's own app would not let a person send. */
export class ClientError extends Error {}

/** A command that can be run, under its full name: `character create`. */
export type Leaf = Readonly<{ name: string; description: string; options: readonly Definition[] }>;

export const leavesOf = (commands: readonly Registered[]): Leaf[] => leavesUnder(slashCommandsOf(commands));

function leavesUnder(commands: readonly Definition[]): Leaf[] {
  return commands.flatMap(({ name, description, options = [] }) => {
    const hasSubcommands = options.some(({ type }) => type === OPTION.subcommand || type === OPTION.group);
    return hasSubcommands
      ? leavesUnder(options).map((leaf) => ({ ...leaf, name: `${name} ${leaf.name}` }))
      : { name, description, options };
  });
}

/** `start` is where in the line the option begins. */
export type Typed = Readonly<{ option: Definition; text: string; start: number }>;
/** A line with a `mistake` can be completed, but not sent. */
export type CommandLine = Readonly<{ leaf: Leaf; typed: readonly Typed[]; mistake?: string }>;

type Mark = Readonly<{ option: Definition; start: number; valueStart: number }>;

/** Reads `/check skill:Stealth advantage:1`, as Discord shows a command. The first option needs no name. */
export function readLine(line: string, leaves: readonly Leaf[]): CommandLine | undefined {
  const [opening = '', first, second] = /^\/(\S+)(?:\s+(\S+))?/.exec(line.toLowerCase()) ?? [];
  const leaf = leaves.find(({ name }) => name === first || name === `${first} ${second}`);
  if (!leaf) return undefined;

  const from = leaf.name === first ? first.length + 1 : opening.length;
  const { marks, others } = findOptions(leaf, labelsIn(line, from));
  const unused = leaf.options.filter((option) => !marks.some((mark) => mark.option === option));
  const loose = line.slice(from, marks[0]?.start).trim();
  if (unused[0] && loose) marks.unshift({ option: unused[0], start: from + 1, valueStart: from });

  const mistakes = others.map((label) => {
    const within = marks.findLast(({ start }) => start <= label.start)?.option;
    return mistakeIn(label, { command: leaf.name, options: leaf.options, unused, within });
  });
  if (loose && !unused[0]) mistakes.push(`/${leaf.name} has no place for “${loose}”.`);
  return {
    leaf,
    mistake: mistakes.find(Boolean),
    typed: marks.map(({ option, start, valueStart }, index) => ({
      option,
      start,
      text: unescaped(line.slice(valueStart, marks[index + 1]?.start).trim()),
    })),
  };
}

/** Tells the labels that begin an option from the others, which lie within a value. */
function findOptions({ options }: Leaf, labels: readonly Label[]): { marks: Mark[]; others: Label[] } {
  const marks: Mark[] = [];
  const others: Label[] = [];
  for (const label of labels) {
    const option = options.find(({ name }) => label.isWellFormed && name === label.word);
    if (option && !marks.some((mark) => mark.option === option) && !isPasted(label, marks.at(-1)?.option)) {
      marks.push({ option, start: label.start, valueStart: label.end });
    } else others.push(label);
  }
  return { marks, others };
}
