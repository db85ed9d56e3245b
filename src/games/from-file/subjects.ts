import { isOpposed } from '../../dice/index.ts';
import type { Subject } from '../../rules/subjects.ts';
import { keyOf, NameIndex, named } from '../../text/names.ts';
import { quote } from '../../text/prose.ts';
import type { Catalog, Declared } from './catalog.ts';
import type { Definition, Report } from './definition.ts';
import type { RollKind } from './roll-kinds.ts';

/** Something to check: by which kind of roll, and with which of the sheet's numbers as @value and @skill. */
export type FileSubject = Subject & Readonly<{ roll: RollKind; value?: Declared; skill?: Declared; isOwn?: true }>;

/** Enough to size up a difficulty by, and few enough to do that as someone types. */
const EVERYDAY = 20;

export function subjectsOf(
  definition: Definition,
  catalog: Catalog,
  rolls: readonly RollKind[],
  report: Report,
): FileSubject[] {
  const chosen = new Map<Declared, RollKind>();
  const alone: FileSubject[] = [];
  for (const roll of rolls) {
    const { for: names = [], called } = definition.rolls[roll.name] ?? {};
    for (const name of names) {
      const declared = catalog.find(name);
      if (declared && declared.type !== 'switch') chosen.set(declared, roll);
      else report([...roll.path, 'for'], `No value or skill is called ${quote(name)}.`);
    }
    if (called && catalog.find(called)) report([...roll.path, 'called'], `${quote(called)} is given twice.`);
    else if (called)
      alone.push({
        ...named(called),
        kind: kindOf(roll),
        group: 'Other rolls',
        roll,
        comparedWith: comparedWith(roll),
      });
  }

  const skills = catalog.entered.filter(({ type }) => type === 'skill');
  const values = catalog.entered.filter(({ type, isRolled }) => type === 'value' && isRolled);
  const subjects = [...new Set([...skills, ...values, ...chosen.keys()])].flatMap(
    (declared, index): FileSubject | [] => {
      const { id, name, aliases, type } = declared;
      const roll = chosen.get(declared) ?? rolls[0];
      const parent = 'parent' in declared && declared.parent ? catalog.find(declared.parent) : undefined;
      const [skill, value] = type === 'skill' ? [declared, parent] : [undefined, declared];
      const takesAbility = parent?.type === 'value' && roll?.reads.has('value');
      return roll
        ? {
            id,
            name,
            aliases,
            kind: kindOf(roll),
            group: roll === rolls[0] ? (skill ? 'Skills' : 'Values') : 'Other rolls',
            roll,
            skill,
            value,
            takesAbility,
            comparedWith: comparedWith(roll),
            everyday: index < EVERYDAY && roll === rolls[0],
          }
        : [];
    },
  );
  return [...subjects, ...alone];
}

const kindOf = ({ name }: RollKind): Subject['kind'] =>
  (['save', 'attack'] as const).find((kind) => keyOf(name).endsWith(kind)) ?? 'check';

const comparedWith = ({ under, dice: { plain } }: RollKind): Subject['comparedWith'] =>
  under ? 'own number' : isOpposed(plain) ? 'other dice' : undefined;

/** In an open game any name can be checked, and the sheet says whether it has such a roll. */
export class OpenSubjects extends NameIndex<FileSubject> {
  constructor(
    declared: readonly FileSubject[],
    private readonly roll: RollKind,
  ) {
    super('skill', declared);
  }

  own(name: string): FileSubject {
    return { ...named(name), kind: 'check', roll: this.roll, isOwn: true };
  }

  override get(id: string): FileSubject {
    return super.get(id) ?? this.own(id.replace(/(?<=^| )\p{L}/gu, (letter) => letter.toUpperCase()));
  }

  override match(text: string): FileSubject | undefined {
    const [name = ''] = text.split(' · ');
    return this.exact(name) ?? (/^\p{L}.{0,63}$/u.test(name) ? this.own(name) : undefined);
  }
}
