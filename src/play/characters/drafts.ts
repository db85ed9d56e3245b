import { type Attempt, type Draft, draftsOf } from '../../games/import/drafts.ts';
import { readInItsGame, type Setting } from '../../games/import/setting.ts';
import { sheetsInTypedText } from '../../games/import/text.ts';
import { refOf } from '../../games/registry.ts';
import type { Sheet } from '../../rules/sheet/sheet.ts';
import { choicesOf, keyOf } from '../../text/names.ts';
import { Refusal } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { knownGames } from '../games/known.ts';
import { npcBookFor } from '../rulebooks.ts';

// What has to be asked of someone who wrote a sheet down: which character, which game, and what of the rest.

export const settingFor = (ctx: Context, system: string | undefined): Setting => ({
  books: knownGames(ctx).all.map((game) => npcBookFor(ctx, refOf(game))),
  system,
  tableSystem: ctx.table?.system,
});

export function draftsOfText(ctx: Context, text: string, system: string | undefined): Draft[] {
  const setting = settingFor(ctx, system);
  return draftsOf(
    readInItsGame((books) => sheetsInTypedText(text, books), setting),
    setting,
  );
}

/** Of several, a GM takes all and a player one. `name` picks one out, or else renames whichever is chosen. */
export function chooseDrafts(ctx: Context, drafts: readonly Draft[], name: string | undefined): readonly Draft[] {
  const called = drafts.find((draft) => name && keyOf(draft.name ?? '') === keyOf(name));
  if (called) return [called];
  if (drafts.length === 1 || (ctx.isGm && name === undefined)) return drafts;
  const choices = drafts.map((draft, index) => ({ name: draft.name ?? `Number ${index + 1}`, value: String(index) }));
  const prompt = `There are ${drafts.length} characters here. Which one is it to be?`;
  const chosen = Number(ctx.dialogue.ask(`which of ${drafts.length}`, prompt, choices));
  return drafts.slice(chosen, chosen + 1);
}

export function chooseGame(ctx: Context, { attempts }: Draft): Attempt {
  const [first, second] = attempts as [Attempt, ...Attempt[]];
  if (!second) return first;
  const possible = attempts.map(({ game }) => ctx.bookFor(game).game);
  const gameId =
    ctx.table?.system ?? ctx.dialogue.ask('system', 'Which game is this character for?', choicesOf(possible));
  return attempts.find((each) => each.game.system === gameId) ?? first;
}

const KEEP = { key: 'unplaced', choice: { name: 'Keep as notes', value: 'keep' } };

/** `kept` are the entries that could not be placed, and are among its notes. */
export type Placed = Readonly<{ sheet: Sheet; kept: readonly string[] }>;

/** Refuses with every problem, unless they are all entries that the caller has chosen to keep as notes. */
export function requirePlaced(ctx: Context, attempts: readonly Attempt[], names: readonly string[] = []): Placed[] {
  const problems = attempts.flatMap((attempt, index) =>
    attempt.problems.map((problem) => ({
      ...problem,
      text: attempts.length > 1 ? `${names[index]}: ${problem.text}` : problem.text,
    })),
  );
  const placed = attempts.flatMap(({ sheet, problems: own }) =>
    sheet ? { sheet, kept: own.flatMap(({ entry }) => entry ?? []) } : [],
  );
  const canKeep = placed.length === attempts.length;
  if (problems.length === 0 || (canKeep && ctx.dialogue.answer(KEEP.key))) return placed;
  throw new Refusal(problems, canKeep ? KEEP : undefined);
}
