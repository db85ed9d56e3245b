import { OPTION, slashCommandsOf } from './command-rules.js';
import { isPasted, labelsIn, mistakeIn, unescaped } from './labels.js';
/** Something that Discord's own app would not let a person send. */
export class ClientError extends Error {
}
export const leavesOf = (commands) => leavesUnder(slashCommandsOf(commands));
function leavesUnder(commands) {
    return commands.flatMap(({ name, description, options = [] }) => {
        const hasSubcommands = options.some(({ type }) => type === OPTION.subcommand || type === OPTION.group);
        return hasSubcommands
            ? leavesUnder(options).map((leaf) => ({ ...leaf, name: `${name} ${leaf.name}` }))
            : { name, description, options };
    });
}
/** Reads `/check skill:Stealth advantage:1`, as Discord shows a command. The first option needs no name. */
export function readLine(line, leaves) {
    const [opening = '', first, second] = /^\/(\S+)(?:\s+(\S+))?/.exec(line.toLowerCase()) ?? [];
    const leaf = leaves.find(({ name }) => name === first || name === `${first} ${second}`);
    if (!leaf)
        return undefined;
    const from = leaf.name === first ? first.length + 1 : opening.length;
    const { marks, others } = findOptions(leaf, labelsIn(line, from));
    const unused = leaf.options.filter((option) => !marks.some((mark) => mark.option === option));
    const loose = line.slice(from, marks[0]?.start).trim();
    if (unused[0] && loose)
        marks.unshift({ option: unused[0], start: from + 1, valueStart: from });
    const mistakes = others.map((label) => {
        const within = marks.findLast(({ start }) => start <= label.start)?.option;
        return mistakeIn(label, { command: leaf.name, options: leaf.options, unused, within });
    });
    if (loose && !unused[0])
        mistakes.push(`/${leaf.name} has no place for “${loose}”.`);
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
function findOptions({ options }, labels) {
    const marks = [];
    const others = [];
    for (const label of labels) {
        const option = options.find(({ name }) => label.isWellFormed && name === label.word);
        if (option && !marks.some((mark) => mark.option === option) && !isPasted(label, marks.at(-1)?.option)) {
            marks.push({ option, start: label.start, valueStart: label.end });
        }
        else
            others.push(label);
    }
    return { marks, others };
}
