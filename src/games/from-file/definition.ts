import { z } from 'zod';
import { oneLine } from '../../text/prose.ts';

// The shape of a game file. The JSON Schema is made from this, so its descriptions are what editors show.

const words = (most: number) => z.string().overwrite(oneLine).min(1).max(most);
const NAME = String.raw`\p{L}[\p{L}\p{N} '’&-]{0,31}`;
const nameLike = (pattern: string) =>
  z.string().refine((name) => new RegExp(`^${pattern}$`, 'u').test(name), {
    error: 'A name starts with a letter, and has up to 32 letters, digits, spaces and hyphens.',
  });
const name = nameLike(NAME);
/** `STR/Strength` */
const aliased = nameLike(`${NAME}(?:/${NAME}){0,3}`);
const amount = z.number().min(-1000).max(1000);
const formula = z.union([words(200), amount], { error: 'This takes a formula or a number.' });
const few = <Value extends z.ZodType>(most: number, value: Value, key: z.ZodString = name) =>
  z
    .record(key, value)
    .refine((all) => Object.keys(all).length <= most, { error: `There can be ${most} of these at most.` });

const table = z.strictObject({
  by: formula.describe('The number to look up.'),
  table: few(30, amount, z.string().regex(/^-?\d{1,4}$/, 'Each row starts at a whole number.')).describe(
    'Each row holds from its number up. The first also holds below it.',
  ),
});
const derived = z.union([formula, table], { error: 'This takes a formula, or both "by" and "table".' });

const bounds = {
  min: amount.default(0),
  max: amount,
  default: amount.optional().describe('What it is until it is entered: the min, if left out.'),
  step: z.literal([1, 0.5, 0.25]).default(1),
  start: z.array(amount).max(30).optional().describe('Numbers that a new character places among these, one each.'),
  die: z.boolean().default(false).describe('It is the size of a die, written as d8.'),
};

const values = z.strictObject({
  names: z.array(aliased).min(1).max(30).describe('Other names follow a slash: STR/Strength.'),
  ...bounds,
  points: amount.optional().describe('How many a new character shares among these.'),
  modifier: derived.optional().describe('What a roll gets as @value, worked out from @score.'),
  rolled: z.boolean().default(true).describe('Whether these can be checked by themselves.'),
});

const ranks = z.strictObject({
  ...bounds,
  words: few(10, amount).default({}).describe("Words for ranks. A skill's name by itself means the first."),
});
const skillList = z.union([z.array(aliased).max(100), few(100, amount, aliased)]);

export const KINDS = ['fumble', 'failure', 'partial', 'tie', 'success', 'critical'] as const;

const outcome = z.strictObject({
  when: formula.optional().describe('The last outcome has none, and catches the rest.'),
  name: words(24),
  kind: z.enum(KINDS),
});

const push = z.strictObject({
  name: words(24).describe('The label of its button.'),
  when: formula.optional(),
  keep: formula.optional().describe('Which dice are not rolled again, by their face: face = 6.'),
  total: formula.optional().describe('A new total, in place of rolling again.'),
  best: z.boolean().default(false).describe('The better total stands.'),
  times: z.int().min(1).max(10).default(1),
  cost: few(4, formula).default({}).describe('What it takes from counters. A negative amount adds.'),
});

const roll = z.strictObject({
  like: name.optional().describe('Another roll, whose parts this one has unless it gives its own.'),
  for: z.array(name).max(100).optional().describe('What is rolled this way. The first roll takes all the rest.'),
  called: name.optional().describe('Makes this roll something to check by itself.'),
  let: few(10, derived).optional().describe('Names for numbers that its formulas share.'),
  dice: formula.optional(),
  advantage: formula.optional().describe('The dice with advantage.'),
  disadvantage: formula.optional().describe('The dice with disadvantage.'),
  against: formula.optional().describe('Dice that are rolled beside the total.'),
  target: formula.optional().describe('The difficulty, until a GM gives another.'),
  under: formula.optional().describe('The number to roll, or less.'),
  outcomes: z.array(outcome).max(12).optional().describe('The first that holds is the result.'),
  tags: z
    .array(z.strictObject({ name: words(24), when: formula.optional(), count: formula.optional() }))
    .max(4)
    .optional(),
  pushes: z.array(push).max(3).optional(),
  ladder: z.boolean().optional().describe('Names a total from the difficulties, when it meets none.'),
});

const rolls = z.array(name).max(10).default([]);

const condition = z.strictObject({
  advantage: rolls.describe(
    'On checks, attacks, saves or a skill; or on attacks against, melee against or ranged against.',
  ),
  disadvantage: rolls,
  fails: rolls,
  includes: z.array(name).max(5).default([]).describe('Other conditions that come with it.'),
  reminder: words(60).optional().describe("Named on its bearer's rolls."),
});

export const definitionSchema = z.strictObject({
  $schema: z.string().optional(),
  name: z.union([words(48), z.number()], { error: "This takes the game's name." }),
  credit: words(900).optional().describe('Whose game it is, with any notice that its licence asks for.'),
  about: z.array(words(300)).max(10).default([]).describe('Lines for /help.'),
  values: z.array(values).max(20).default([]),
  ranks: ranks.prefault({ max: 5 }).describe('The bounds of every skill.'),
  skills: z
    .union([z.array(aliased).max(100), few(100, z.union([skillList, amount]), aliased)], {
      error: 'This takes a list of skills, or lists under the values that they belong to.',
    })
    .default([]),
  derived: few(50, derived).default({}),
  counters: few(
    12,
    z.strictObject({
      min: z.int().min(-1000).max(0).optional().describe('How far below 0 it can go. Not for Health.'),
      max: derived.optional(),
      start: derived.optional(),
      rest: z.literal('full').optional(),
    }),
  ).default({}),
  switches: few(6, z.strictObject({ default: z.boolean(), about: words(200) }))
    .default({})
    .describe('House rules, which formulas read as 1 or 0.'),
  difficulties: few(20, amount).default({}),
  open: z.boolean().default(false).describe('A sheet can also hold any named rolls and numbers.'),
  rolls: few(12, roll),
  attack: z
    .strictObject({
      roll: name.describe('The roll that hits.'),
      hits: z.array(z.enum(KINDS)).min(1).describe('The kinds of outcome that do.'),
      against: formula.optional().describe("Its difficulty, from the target's sheet."),
      less: formula.optional().describe('What the target takes off the damage.'),
      critical: z.literal('double dice').optional().describe("A critical rolls the damage's dice twice."),
    })
    .optional(),
  conditions: few(25, condition).default({}),
  dying: z
    .strictObject({
      roll: name.describe('The roll that a character at 0 Health makes each turn.'),
      successes: z.int().min(1).max(10),
      failures: z.int().min(1).max(10),
      condition: name.optional().describe('What anyone at 0 Health has.'),
    })
    .optional(),
  turns: z.strictObject({ by: formula, first: z.enum(['highest', 'lowest']).default('highest') }).optional(),
});

export type Definition = z.output<typeof definitionSchema>;
export type RollDefinition = z.output<typeof roll>;
export type Derived = z.output<typeof derived>;
export type Bounds = Pick<z.output<typeof ranks>, keyof typeof bounds>;

/** Where in a file something is: its keys and indexes from the top. */
export type Path = readonly (string | number)[];
export type Report = (path: Path, text: string) => void;

export const sizeOf = (definition: Definition): number => JSON.stringify(definition).length;
