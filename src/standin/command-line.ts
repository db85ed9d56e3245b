import { type Definition, OPTION } from './command-rules.ts';

/** Something that Discord's own app would not let a person send. */
export class ClientError extends Error {}

/** A command that can be run, under its full name: `character create`. */
export type Leaf = Readonly<{ name: string; description: string; options: readonly Definition[] }>;

export function leavesOf(commands: readonly Definition[]): Leaf[] {
  return commands.flatMap(({ name, description, options = [] }) => {
    const hasSubcommands = options.some(({ type }) => type === OPTION.subcommand || type === OPTION.group);
    return hasSubcommands
      ? leavesOf(options).map((leaf) => ({ ...leaf, name: `${name} ${leaf.name}` }))
      : { name, description, options };
  });
}

/** `start` is where in the line the option begins. */
export type Typed = Readonly<{ option: Definition; text: string; start: number }>;
export type CommandLine = Readonly<{ leaf: Leaf; typed: readonly Typed[] }>;

/** Reads `/check skill:Stealth advantage:1`, as Discord shows a command. The first option needs no name. */
export function readLine(line: string, leaves: readonly Leaf[]): CommandLine | undefined {
  const spaced = line.replace(/\s/g, ' ');
  const opening = `${spaced.slice(0, 70).toLowerCase()} `;
  const leaf = leaves.find(({ name }) => opening.startsWith(`/${name} `));
  if (!leaf) return undefined;

  const from = leaf.name.length + 1;
  const marks = leaf.options.flatMap((option) => {
    const index = spaced.indexOf(` ${option.name}:`, from);
    return index < 0 ? [] : { option, start: index + 1, valueStart: index + option.name.length + 2 };
  });
  marks.sort((a, b) => a.start - b.start);
  const unnamed = leaf.options.find((option) => !marks.some((mark) => mark.option === option));
  if (unnamed && line.slice(from, marks[0]?.start).trim() !== '') {
    marks.unshift({ option: unnamed, start: from + 1, valueStart: from });
  }
  return {
    leaf,
    typed: marks.map(({ option, start, valueStart }, index) => ({
      option,
      start,
      text: line.slice(valueStart, marks[index + 1]?.start).trim(),
    })),
  };
}
