import { createHash } from 'node:crypto';
import { dice } from '../../../dice/index.ts';
import type { AnsweredStep, Answering, Blank, BuildDice } from '../../../rules/building/steps.ts';
import { Steps } from '../../../rules/building/steps.ts';
import type { Plan } from '../../../rules/plan.ts';
import type { Sheet } from '../../../rules/sheet/sheet.ts';
import { withoutEmptyParts } from '../../../rules/sheet/sheet.ts';
import type { Build, BuildState, Character, Roll } from '../../../store/index.ts';
import { code } from '../../../text/prose.ts';
import { refuse } from '../../../text/refusal.ts';
import type { Context } from '../../context.ts';
import { EVERYONE, maySeeSheet } from '../../disclose.ts';
import { requireRight } from '../../permissions.ts';
import { recordRoll } from '../../rolls/record.ts';
import { requireCharacter } from '../find.ts';

// Works out a builder's steps and its sheet from what has been chosen.

/** `faces` are all that have been rolled for it, and `rolls` those that were just made in public. */
export type Replay = Readonly<{
  answered: readonly AnsweredStep[];
  blanks: readonly Blank[];
  sheet: Sheet;
  faces: BuildState['faces'];
  rolls: readonly Roll[];
  /** It relies on dice that everyone saw. */
  isRolled: boolean;
}>;

/** A level or a purchase is chosen for the stats as they were then. */
export const basisOf = ({ sheet }: Character): string =>
  createHash('sha1').update(JSON.stringify(sheet.stats)).digest('base64');

/** The character that a build grows, if the caller may still do that. */
export function characterOf(
  ctx: Context,
  { characterId, state }: Pick<Build, 'characterId' | 'state'>,
): Character | undefined {
  if (characterId === null) return undefined;
  const character = requireCharacter(ctx, characterId);
  requireRight(ctx, character, state.purpose === 'level' ? 'edit' : 'play');
  if (basisOf(character) !== state.basis)
    refuse('stale', `The sheet of ${character.name} has changed since this began. Start again from ${code('/sheet')}.`);
  return character;
}

function rollFor(ctx: Context, character: Character | undefined, { count, sides, note }: BuildDice): [number[], Roll?] {
  if (note === undefined) return [Array.from({ length: count }, () => ctx.services.dice.roll(sides))];
  const plan: Plan = { kind: 'dice', label: '', expression: dice(count, sides), modifiers: [], notes: [] };
  // The dice and their note would give an NPC's level away.
  const visibility = character && !maySeeSheet(character, EVERYONE) ? 'private' : 'public';
  const roll = recordRoll(ctx, character, plan, { visibility }, { note });
  return [roll.detail.rolled.pools.flatMap((pool) => pool.dice.map(({ face }) => face)), roll];
}

type Extras = Pick<Answering, 'typed' | 'surprise'> & Readonly<{ onlyLooks?: boolean }>;

export function replay(ctx: Context, build: Omit<Build, 'id'>, { onlyLooks, ...extras }: Extras = {}): Replay {
  const { purpose, picks, level = 1 } = build.state;
  const character = characterOf(ctx, build);
  const book = ctx.bookFor(character ?? build);
  const faces = { ...build.state.faces };
  const rolls: Roll[] = [];
  const keyFor = (key: string) => `${build.system} ${key}`;
  let isRolled = false;
  const steps = new Steps({
    ...extras,
    picks,
    hasRolled: (key) => keyFor(key) in faces,
    roll(wanted) {
      isRolled ||= wanted.note !== undefined;
      const held = faces[keyFor(wanted.key)];
      if (held) return held;
      if (onlyLooks) refuse('stale', 'The rules have changed since this was drawn.');
      const [rolled, roll] = rollFor(ctx, character, wanted);
      if (roll) rolls.push(roll);
      faces[keyFor(wanted.key)] = rolled;
      return rolled;
    },
  });
  const { create, levelUp, spend } = book.game.building;
  const grow = purpose === 'level' ? levelUp : spend;
  const sheet = character ? (grow?.(steps, character.sheet, book) ?? character.sheet) : create(steps, level, book);
  return { answered: steps.answered, blanks: steps.blanks, sheet: withoutEmptyParts(sheet), faces, rolls, isRolled };
}

/** Past the last step is the review. */
export function positionOf({ answered }: Replay, shown: string | null): number {
  const index = answered.findIndex(({ step }) => step.key === shown);
  return shown === null ? answered.length : Math.max(0, index);
}
