import { isDeepStrictEqual } from 'node:util';
import { dice, evaluate } from '../../dice/index.ts';
import { dyingOf, dyingState, upAgain } from '../../rules/combat/dying.ts';
import { withoutTimedEffects } from '../../rules/combat/effects.ts';
import type { HouseRule, RestDice, RestKind, Rulebook } from '../../rules/game.ts';
import { settingOf, withHouseRule } from '../../rules/house-rules.ts';
import type { Character } from '../../store/index.ts';
import { choicesAmong, choicesOf, NameIndex } from '../../text/names.ts';
import { code, listOf } from '../../text/prose.ts';
import { Problems, refuse } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { EVERYONE, maySeeSheet } from '../disclose.ts';
import { fightsOf } from '../fights/order.ts';
import { requireGm, requireRight } from '../permissions.ts';
import { setHouseRule } from '../tables/house-rules.ts';
import { actingCharacters } from './several.ts';
import type { Changed } from './sheets.ts';
import { reviseSheets } from './sheets.ts';

export const restKinds = ({ game }: Rulebook): NameIndex<RestKind> => new NameIndex('kind of rest', game.combat.rests);

/** Where the game publishes no number, the table's first rest asks for one, and it stays. */
function bookWith(ctx: Context, book: Rulebook, rule: HouseRule | undefined): Rulebook {
  if (!rule || settingOf(rule, book) !== rule.usual) return book;
  if (ctx.table) requireGm(ctx, 'call the first rest, which settles how much one restores');
  const prompt = `${rule.description} What is it${ctx.table ? ` at this table? For another amount, use ${code('/table rule')}.` : '?'}`;
  const value = ctx.dialogue.ask(rule.id, prompt, choicesAmong(rule.suggestions));
  if (ctx.table?.system === book.game.id) setHouseRule(ctx, rule.id, value);
  return { ...book, houseRules: withHouseRule(book, rule, value) };
}

const isFighting = ({ store }: Context, character: Character): boolean => fightsOf(store, character).length > 0;

const NOT_IN_A_FIGHT = `Nobody rests in a fight. A GM ends it with ${code('/fight end')}.`;

function requireAbleToRest(ctx: Context, character: Character, book: Rulebook): void {
  const { sheet } = character;
  if (isFighting(ctx, character)) refuse('against-rules', NOT_IN_A_FIGHT);
  const state = dyingState(sheet);
  if (state === 'dead') refuse('against-rules', 'The dead do not rest.');
  if (dyingOf(book, sheet) && state !== 'stable')
    refuse('against-rules', 'Someone who is dying has to be healed, or made stable, first.');
}

/** A GM rests the party, and a player their own character. With `alwaysAsks`, even a game's only kind is asked about. */
export function takeRest(
  ctx: Context,
  input: Readonly<{ kind?: string; who?: string; alwaysAsks?: boolean }>,
): Changed & Readonly<{ kind: string }> {
  const characters = actingCharacters(ctx, input.who ?? (ctx.isGm ? 'party' : undefined));
  const [first] = characters as [Character];
  if (characters.some(({ system }) => system !== first.system))
    refuse('invalid', 'Those play different games, so rest them apart.');
  // Before any question, which would be answered for nothing.
  if (characters.every((each) => isFighting(ctx, each))) refuse('against-rules', NOT_IN_A_FIGHT);
  const kinds = restKinds(ctx.bookFor(first));
  const [only, another] = kinds.all;
  const typed =
    input.kind ??
    (another || input.alwaysAsks ? ctx.dialogue.ask('kind', 'What kind of rest?', choicesOf(kinds.all)) : only?.id);
  const kind = kinds.find(
    typed ?? '',
    `It can be ${listOf(
      kinds.all.map(({ name }) => name),
      'or',
    )}.`,
  );
  const book = bookWith(ctx, ctx.bookFor(first), kind.needs);

  const notes: string[] = [];
  const problems = new Problems();
  const revisions = characters.flatMap((character) => {
    requireRight(ctx, character, 'play');
    const tell = (text: string) => maySeeSheet(character, EVERYONE) && notes.push(text);
    const roll: RestDice = (count, sides, what) => {
      const { total } = evaluate(dice(count, sides), ctx.services.dice);
      ctx.journal.describe('rolled rest');
      tell(`${character.name} rolls ${total} on ${count}d${sides} for ${what}.`);
      return total;
    };
    const rest = () => {
      requireAbleToRest(ctx, character, book);
      return upAgain(withoutTimedEffects(kind.restore(character.sheet, roll, book)));
    };
    const known = problems.count;
    const sheet = problems.attempt(rest, `${character.name} can't rest. `);
    for (const { text } of problems.all.slice(known)) tell(text);
    return sheet ? { character, sheet } : [];
  });
  // Those who can rest do, without those who can't.
  if (revisions.every(({ character, sheet }) => isDeepStrictEqual(sheet, character.sheet))) {
    problems.refuseIfAny();
    refuse(
      'nothing-to-do',
      `There is nothing for that rest to restore. For anything else, use ${code('/heal')} or ${code('/track')}.`,
    );
  }
  return { ...reviseSheets(ctx, 'rest', revisions, notes), kind: kind.name };
}
