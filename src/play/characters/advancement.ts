import type { Purchase } from '../../rules/advancement.ts';
import type { Rulebook } from '../../rules/game.ts';
import type { Character } from '../../store/index.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { EVERYONE, maySeeSheet } from '../disclose.ts';
import { requireRight, sitsHere } from '../permissions.ts';
import { requireGmOrOpenTable } from '../tables/opening.ts';
import { severalAmong } from './several.ts';
import { type Changed, reviseSheets, revisionsOf } from './sheets.ts';

function advancementOf({ game }: Rulebook) {
  return (
    game.advancement ?? refuse('against-rules', `${game.name} has no advancement here. Use ${code('/character set')}.`)
  );
}

/** A level brings points, so where sheets are locked it is a GM's to give. */
export function gainLevel(ctx: Context, characters: readonly Character[], choice: string | undefined): Changed {
  const notes: string[] = [];
  const revisions = revisionsOf(characters, (character) => {
    requireRight(ctx, character, 'edit');
    const step = advancementOf(ctx.bookFor(character)).level(character.sheet.stats, choice);
    const told = (step.notes ?? []).map((note) => (characters.length > 1 ? `${character.name}: ${note}` : note));
    // The others' notes go to the channel, and an NPC's are worked out from its sheet.
    (maySeeSheet(character, EVERYONE) ? notes : ctx.notices).push(...told);
    return { ...character.sheet, stats: step.stats };
  });
  return reviseSheets(ctx, 'level', revisions, notes);
}

const buyerOf = (ctx: Context, character: Character): Purchase['buyer'] =>
  !sitsHere(ctx, character) || ctx.isGm ? 'gm' : ctx.isLockedOut ? 'locked' : 'player';

export function buy(
  ctx: Context,
  character: Character,
  what: 'skill' | 'expertise',
  wanted: Omit<Purchase, 'buyer'>,
): Changed {
  requireRight(ctx, character, 'play');
  const book = ctx.bookFor(character);
  const buyer = buyerOf(ctx, character);
  const { stats, notes } = advancementOf(book)[what](character.sheet.stats, { ...wanted, buyer }, book);
  return reviseSheets(ctx, 'purchase', [{ character, sheet: { ...character.sheet, stats } }], notes);
}

export function giveAward(ctx: Context, amount: number, to: string | undefined, reason: string | undefined): Changed {
  requireGmOrOpenTable(ctx, 'make awards');
  const { id } = ctx.table;
  if (amount === 0) refuse('nothing-to-do', 'An award of 0 changes nothing. A negative amount takes points back.');
  const rules = advancementOf(ctx.bookFor(ctx.table));
  const recipients = severalAmong(ctx, ctx.store.characters.seated(id), to ?? 'party');
  const revisions = recipients.map((character) => ({
    character,
    sheet: { ...character.sheet, stats: rules.award(character.sheet.stats, amount) },
  }));
  ctx.journal.describe('award', reason);
  return reviseSheets(
    ctx,
    'award',
    revisions,
    amount > 0 ? [`Spend from ${code('/sheet')}, or with ${code('/advance')}.`] : [],
  );
}
