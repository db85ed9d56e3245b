import { couldBeName } from './titles.js';
import { NAME } from './vocabulary.js';
/** From the widest division of a file to the narrowest. */
const DIVISIONS = [['page'], ['title'], ['title', 'heading']];
/** The name and the entries in "Mira (Warrior 5)". */
export function partsOfHeading(text, vocabulary) {
    const [name = '', ...others] = text.split(/ [-–—|·] | ?[,()] ?/).filter(Boolean);
    return others.some((other) => vocabulary.isEntry(other)) ? { name, entries: others } : { name: text, entries: [] };
}
/** "## Mira" and "## Magic" look alike. A heading names another character if it gives the first one's entries over again. */
export function withHeadingsAsNames(statements, vocabulary) {
    const hasName = ({ said }) => said.some(({ label, text }) => vocabulary.starting(label ?? text)?.field === NAME);
    const naming = (heading) => {
        const { name, entries } = partsOfHeading(heading.text, vocabulary);
        return [{ label: NAME.name, text: name }, ...entries.map((text) => ({ text }))];
    };
    for (const kinds of DIVISIONS) {
        const stretches = stretchesIn(statements, kinds, vocabulary);
        // A file that starts by giving a Name would give the others' too.
        if (stretches.length < 3 || stretches.slice(0, 2).some(hasName))
            continue;
        const numbers = stretches.map(({ heading, said }) => numbersIn(heading ? said : [], vocabulary));
        const first = numbers.find(({ size }) => size > 0);
        const startsCharacter = numbers.map((own) => first !== undefined && (own === first || isAnothers(own, first)));
        if (startsCharacter.filter(Boolean).length < 2)
            continue;
        return stretches.flatMap((stretch, at) => {
            const { heading, said } = stretch;
            if (!heading)
                return said;
            return [...(startsCharacter[at] && !hasName(stretch) ? naming(heading) : [heading]), ...said];
        });
    }
    return statements;
}
function numbersIn(said, vocabulary) {
    const numbers = new Map();
    for (const { label, text } of said) {
        const { field, rest = '' } = vocabulary.starting(label === undefined ? text : `${label} ${text}`) ?? {};
        const value = /^[\d.,/]*\d/.exec(rest)?.[0];
        if (value && (field?.takes === 'number' || field?.takes === 'counter'))
            numbers.set(field, value);
    }
    return numbers;
}
/** One sheet may well say its Health twice. */
function isAnothers(own, first) {
    const repeated = [...own].filter(([field]) => first.has(field));
    return repeated.length > 1 || repeated.some(([field, value]) => first.get(field) !== value);
}
/** The first is what comes before any heading. */
function stretchesIn(statements, kinds, vocabulary) {
    const stretches = [{ said: [] }];
    const isName = (text) => couldBeName(text) && !vocabulary.named(text) && !vocabulary.isEntry(text);
    for (const statement of statements) {
        const { kind, label, text } = statement;
        const isHeading = kinds.includes(kind) && label === undefined;
        if (isHeading && isName(partsOfHeading(text, vocabulary).name))
            stretches.push({ heading: statement, said: [] });
        else
            stretches.at(-1)?.said.push(statement);
    }
    return stretches;
}
