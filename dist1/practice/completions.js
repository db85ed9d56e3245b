import { readLine } from '../standin/command-line.js';
import { OPTION } from '../standin/command-rules.js';
/** What the command box offers for a line, worked out from the registered definitions alone. */
export async function complete(standIn, visitor, line) {
    const read = readLine(line, standIn.leaves);
    if (!read) {
        const typed = line.replace(/^\//, '').toLowerCase();
        const found = standIn.leaves
            .filter(({ name }) => name.includes(typed))
            .sort((a, b) => Number(b.name.startsWith(typed)) - Number(a.name.startsWith(typed)));
        return {
            isCommand: false,
            options: [],
            items: found.map((leaf) => ({
                label: `/${leaf.name}`,
                hint: leaf.description,
                line: withNextRequired(`/${leaf.name}`, { leaf, typed: [] }),
            })),
        };
    }
    const { leaf, typed } = read;
    const current = typed.at(-1);
    const values = current ? await valuesFor(standIn, visitor, line, current) : [];
    const before = line.slice(0, current?.start);
    return {
        isCommand: true,
        hint: current ? `${current.option.name}: ${current.option.description}` : leaf.description,
        items: values.map(({ name, value }) => ({
            label: name,
            line: withNextRequired(`${before}${current?.option.name}:${value}`, read),
        })),
        options: unused(read).map(({ name, description }) => ({
            label: name,
            hint: description,
            line: `${line.trimEnd()} ${name}:`,
        })),
        fileOption: leaf.options.find(({ type }) => type === OPTION.file)?.name,
    };
}
const unused = ({ leaf, typed }) => leaf.options.filter((option) => option.type !== OPTION.file && !typed.some((each) => each.option === option));
function withNextRequired(line, read) {
    const next = unused(read).find(({ required }) => required);
    return next ? `${line} ${next.name}:` : `${line} `;
}
async function valuesFor(standIn, visitor, line, { option, text }) {
    if (option.autocomplete)
        return (await visitor.suggest(line).answered).choices ?? [];
    const named = (names) => names.map((name) => ({ name, value: name }));
    const people = option.type === OPTION.user ? named([...standIn.users.values()].map(({ name }) => `@${name}`)) : [];
    const fixed = option.choices ?? (option.type === OPTION.boolean ? named(['True', 'False']) : people);
    return fixed.filter(({ name, value }) => `${name} ${value}`.toLowerCase().includes(text.toLowerCase()));
}
