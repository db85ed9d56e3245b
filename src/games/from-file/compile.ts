import { hasDice } from '../../dice/index.ts';
import type { Game } from '../../rules/game.ts';
import { PASS_OR_FAIL } from '../../rules/outcomes.ts';
import { keyOf, NameIndex, named } from '../../text/names.ts';
import { clip } from '../../text/prose.ts';
import { buildingFor } from './building.ts';
import { Catalog } from './catalog.ts';
import { combatFor } from './combat.ts';
import type { Definition, Report } from './definition.ts';
import { Formulas } from './formulas.ts';
import { guideOf } from './guide.ts';
import { plan } from './plan.ts';
import { type RollKind, RollKindReader } from './roll-kinds.ts';
import { sheetsFor } from './sheets.ts';
import { type FileSubject, OpenSubjects, subjectsOf } from './subjects.ts';
import { type Stats, Values } from './values.ts';

/** A game from a file keeps its definition, which is plain data, to be stored or sent to a worker. */
export type FileGame = Game<Stats> &
  Readonly<{ definition: Definition; catalog: Catalog; subjects: readonly FileSubject[] }>;

export const isFileGame = (game: Game): game is FileGame => 'definition' in game;

/** Files with one name are versions of one game, and a character of one can sit at a table of another. */
const systemOf = ({ name }: Pick<Definition, 'name'>): string => `file:${keyOf(String(name))}`;

const TURN_ORDER = named('Turn order', 'Initiative');

function mustBeSound(path: Parameters<Report>[0], text: string): never {
  throw new Error(`A game that was checked has a mistake at ${path.join('.')}: ${text}`);
}

/** With `report`, this is also how a new file's mistakes are found. */
export function compileGame(definition: Definition, edition?: string, report: Report = mustBeSound): FileGame {
  const catalog = new Catalog(definition, report);
  const formulas = new Formulas(catalog, report, report === mustBeSound);
  const values = new Values(catalog, definition, formulas);
  const planning = { catalog, values };
  const rolls = Object.keys(definition.rolls).map((name) =>
    new RollKindReader(name, definition.rolls, catalog, formulas).read(),
  );
  const [first] = rolls;
  if (!first) report(['rolls'], 'A game needs one roll at least.');

  const { turns } = definition;
  const order = turns && formulas.read(turns.by, ['turns', 'by'], { dice: true });
  const declared = subjectsOf(definition, catalog, rolls, report);
  if (order && hasDice(order)) {
    const roll = new RollKindReader('turns', { turns: { dice: turns.by } }, catalog, formulas).read();
    declared.push({ ...TURN_ORDER, kind: 'check', roll: { ...roll, name: '', path: ['turns', 'by'] } });
  }
  const subjects = definition.open && first ? new OpenSubjects(declared, first) : new NameIndex('skill', declared);
  if (declared.length === 0 && !definition.open) report(['rolls'], 'There is nothing to roll. Add values or skills.');
  const hasSides = ({ dice, reads }: RollKind) =>
    Boolean(dice.advantage ?? dice.disadvantage) || reads.has('advantage') || reads.has('disadvantage');

  const name = String(definition.name);
  return {
    id: systemOf(definition),
    name,
    aliases: [name],
    shortName: clip(name, 24),
    edition,
    definition,
    catalog,
    subjects: declared,
    abilities: new NameIndex(
      'ability',
      declared.some(({ takesAbility }) => takesAbility)
        ? catalog.entered.filter(({ type, isRolled }) => type === 'value' && isRolled)
        : [],
    ),
    hasAdvantage: rolls.some(hasSides),
    ignoresDifficulty: !rolls.some(({ rules }) => rules.takesDifficulty),
    ladder: Object.entries(definition.difficulties).map(([name, rating]) => ({ name, rating })),
    houseRules: values.switches,
    guide: guideOf(definition, catalog),
    sheets: sheetsFor(planning, definition, subjects, formulas),
    combat: combatFor({ definition, values, formulas, subjects: declared }),
    building: buildingFor(definition, catalog, declared),
    skills: () => subjects,
    plan: (stats, subject, ...rest) => plan(planning, stats, subject as FileSubject, ...rest),
    rollRules: (roll) => rolls.find((each) => each.name === roll)?.rules,
    defaultBands: () => PASS_OR_FAIL,
    turnOrder: (stats, book) => ({
      ...(order && hasDice(order)
        ? { skill: TURN_ORDER.id }
        : { score: order ? values.compute(order, stats, book) : 0 }),
      lowestFirst: turns?.first === 'lowest',
    }),
  };
}
