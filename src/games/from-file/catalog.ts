import { counterName, HEALTH } from '../../rules/sheet/counters.ts';
import { idOf, keyOf, type Named, named } from '../../text/names.ts';
import { boundsProblem } from '../../text/numbers.ts';
import { code, quote } from '../../text/prose.ts';
import type { Bounds, Definition, Derived, Path, Report } from './definition.ts';

/** A number that a sheet holds. A skill's `parent` is the id of what it is rolled with. */
export type Entered = Named &
  Readonly<{ type: 'value' | 'skill'; bounds: Bounds; usual: number; isRolled: boolean; parent?: string }>;

/** `of` is the id of the value whose modifier it is, which its formula knows as @score. */
export type Worked = Named & Readonly<{ type: 'derived'; source: Derived; path: Path; of?: string }>;

export type Declared = Entered | Worked | (Named & Readonly<{ type: 'counter' | 'switch' }>);

/** What a roll's formulas know of the one check being made. */
export const OF_THE_ROLL = ['value', 'score', 'skill', 'bonus', 'advantage', 'disadvantage'];
const RESERVED = [...OF_THE_ROLL, 'name', 'game', 'system', 'homebrew', 'party', 'counter', 'effect'];
const MOST_ENTERED = 200;
/** The id of the value that a game with levels keeps them in. */
export const LEVEL = 'level';

export const modifierKey = (id: string): string => `${id.replaceAll(' ', '')}mod`;

/** How a formula spells a name. */
export const variableFor = ({ name }: Named): string => `@${name.replace(/[^\p{L}\p{N}]/gu, '')}`;

/** Everything that a game file gives a name to. */
export class Catalog {
  readonly entered: Entered[] = [];
  readonly worked: Worked[] = [];
  private readonly byKey = new Map<string, Declared>();

  constructor(
    definition: Definition,
    private readonly report: Report,
  ) {
    definition.values.forEach((group, index) => {
      this.checkBounds(group, ['values', index]);
      this.checkPoints(group, ['values', index, 'points']);
      for (const names of group.names) {
        const value = this.enter(names, ['values', index, 'names'], {
          type: 'value',
          bounds: group,
          isRolled: group.rolled,
        });
        if (group.modifier === undefined) continue;
        this.work({
          ...named(`${value.name} mod`),
          source: group.modifier,
          path: ['values', index, 'modifier'],
          of: value.id,
        });
      }
    });
    for (const [name, source] of Object.entries(definition.derived))
      this.work({ ...named(name), source, path: ['derived', name] });
    this.enterSkills(definition);
    for (const type of ['counter', 'switch'] as const) {
      const key = type === 'counter' ? 'counters' : 'switches';
      for (const name of Object.keys(definition[key])) this.declare({ ...named(name), type }, [key, name]);
    }
    if (this.entered.length > MOST_ENTERED) report(['skills'], `A game has ${MOST_ENTERED} values and skills at most.`);
  }

  find(name: string): Declared | undefined {
    return this.byKey.get(name) ?? this.byKey.get(keyOf(name));
  }

  get names(): Named[] {
    return [...new Set(this.byKey.values())];
  }

  private enterSkills({ skills, ranks }: Definition): void {
    this.checkBounds(ranks, ['ranks']);
    const enter = (names: string, path: Path, parent?: string, usual?: number): void => {
      const bounds = usual === undefined ? ranks : { ...ranks, default: usual };
      if (usual !== undefined) this.checkBounds(bounds, path);
      this.enter(names, path, { type: 'skill', bounds, isRolled: true, parent });
    };
    if (Array.isArray(skills)) {
      for (const [index, names] of skills.entries()) enter(names, ['skills', index]);
      return;
    }
    for (const [key, held] of Object.entries(skills)) {
      const path = ['skills', key];
      const parent = this.find(key);
      if (typeof held === 'number') enter(key, path, undefined, held);
      else if (parent?.type !== 'value' && parent?.type !== 'derived') {
        this.report(
          path,
          `No value is called ${quote(key)}. Skills are listed under the value that they are rolled with.`,
        );
      } else if (Array.isArray(held)) for (const names of held) enter(names, path, parent.id);
      else for (const [names, usual] of Object.entries(held)) enter(names, [...path, names], parent.id, usual);
    }
  }

  private checkBounds({ min, max, default: usual = min, start = [] }: Bounds, path: Path): void {
    if (min > max) this.report(path, `The min, ${min}, is above the max, ${max}.`);
    else if (usual < min || usual > max) this.report(path, `The default, ${usual}, is not from ${min} to ${max}.`);
    else if (start.some((each) => each < min || each > max))
      this.report([...path, 'start'], `Each of these is from ${min} to ${max}.`);
  }

  private checkPoints({ points, names, min, max, step, die }: Definition['values'][number], path: Path): void {
    if (points === undefined) return;
    if (die) this.report(path, `Sizes of dice are not bought with points. Give ${code('start')} instead.`);
    const [problem] = boundsProblem('Their sum', points, { min: min * names.length, max: max * names.length, step });
    if (problem && min <= max) this.report(path, problem.text);
  }

  private enter(
    names: string,
    path: Path,
    { type, bounds, isRolled, parent }: Omit<Entered, keyof Named | 'usual'>,
  ): Entered {
    const [name = '', ...aliases] = names.split('/').map((each) => each.trim());
    const entered = {
      id: idOf(name),
      name,
      aliases,
      type,
      bounds,
      isRolled,
      parent,
      usual: bounds.default ?? bounds.min,
    };
    if (this.declare(entered, path)) this.entered.push(entered);
    return entered;
  }

  private work(worked: Omit<Worked, 'type'>): void {
    const declared = { ...worked, type: 'derived' } as const;
    if (this.declare(declared, worked.path)) this.worked.push(declared);
  }

  private declare(declared: Declared, path: Path): boolean {
    const { name, aliases = [], type } = declared;
    const names = [name, ...aliases];
    const taken = names.find((each) => this.find(each) || RESERVED.includes(keyOf(each)));
    if (taken)
      this.report(path, `${quote(taken)} ${this.find(taken) ? 'is given twice' : 'means something else here'}.`);
    else for (const each of names) this.byKey.set(keyOf(each), declared);
    if (type !== 'counter' && counterName(name) === HEALTH) this.report(path, `${quote(name)} belongs under counters.`);
    return !taken;
  }
}
