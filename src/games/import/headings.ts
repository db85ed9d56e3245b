import type { Statement } from './rows.ts';
import { couldBeName } from './titles.ts';
import { NAME, type Vocabulary } from './vocabulary.ts';

/** A heading that could be a name, and what stands between it and the next. */
type Stretch = Readonly<{ heading?: Statement; said: Statement[] }>;

/** From the widest division of a file to the narrowest. */
const DIVISIONS: readonly (readonly Statement['kind'][])[] = [['page'], ['title'], ['title', 'heading']];

/** The name and the entries in "Mira (Warrior 5)". */
export function partsOfHeading(text: string, vocabulary: Vocabulary): Readonly<{ name: string; entries: string[] }> {
  const [name = '', ...others] = text.split(/ [-–—|·] | ?[,()] ?/).filter(Boolean);
  return others.some((other) => vocabulary.isEntry(other)) ? { name, entries: others } : { name: text, entries: [] };
}

/** "## Mira" and "## Magic" look alike. Headings name characters where the same entry stands under two of them. */
export function withHeadingsAsNames(statements: readonly Statement[], vocabulary: Vocabulary): readonly Statement[] {
  const fieldsIn = ({ said }: Stretch) => [
    ...new Set(said.map(({ label, text }) => vocabulary.starting(label ?? text)?.field)),
  ];
  const numbersIn = (stretch: Stretch) =>
    fieldsIn(stretch).filter((field) => field?.takes === 'number' || field?.takes === 'counter');
  const hasName = (stretch: Stretch) => fieldsIn(stretch).includes(NAME);
  const naming = (heading: Statement): Statement[] => {
    const { name, entries } = partsOfHeading(heading.text, vocabulary);
    return [{ label: NAME.name, text: name }, ...entries.map((text) => ({ text }))];
  };

  for (const kinds of DIVISIONS) {
    const stretches = stretchesIn(statements, kinds, vocabulary);
    // A file that starts by giving a Name would give the others' too.
    if (stretches.slice(0, 2).some(hasName)) continue;
    const numbers = stretches.slice(1).flatMap(numbersIn);
    if (new Set(numbers).size === numbers.length) continue;
    return stretches.flatMap((stretch) => {
      const { heading, said } = stretch;
      if (!heading) return said;
      return [...(hasName(stretch) || numbersIn(stretch).length === 0 ? [heading] : naming(heading)), ...said];
    });
  }
  return statements;
}

/** The first is what comes before any heading. */
function stretchesIn(
  statements: readonly Statement[],
  kinds: readonly Statement['kind'][],
  vocabulary: Vocabulary,
): Stretch[] {
  const stretches: Stretch[] = [{ said: [] }];
  const isName = (text: string) => couldBeName(text) && !vocabulary.named(text) && !vocabulary.isEntry(text);
  for (const statement of statements) {
    const { kind, label, text } = statement;
    const isHeading = kinds.includes(kind) && label === undefined;
    if (isHeading && isName(partsOfHeading(text, vocabulary).name)) stretches.push({ heading: statement, said: [] });
    else stretches.at(-1)?.said.push(statement);
  }
  return stretches;
}
