import { startGrowing } from '../../play/characters/building/moves.ts';
import { trackCounter } from '../../play/characters/counters.ts';
import { referenceTo, requireCharacter } from '../../play/characters/find.ts';
import { addItem, giveItem, removeItem } from '../../play/characters/items.ts';
import { checkable, requireViewed, sheetPage } from '../../play/characters/live-sheet.ts';
import { setPortrait, writeNote } from '../../play/characters/words.ts';
import type { Context } from '../../play/context.ts';
import { makeDyingSave } from '../../play/fights/dying.ts';
import { fightsOf } from '../../play/fights/order.ts';
import { requireControl, requireRight, sitsHere } from '../../play/permissions.ts';
import { makeRoll } from '../../play/rolls/make.ts';
import { readyAttacks } from '../../rules/combat/attacks.ts';
import { dyingText } from '../../rules/combat/dying.ts';
import { counterValue, HEALTH, healthOf } from '../../rules/sheet/counters.ts';
import { itemText } from '../../rules/sheet/items.ts';
import type { Character, Right } from '../../store/index.ts';
import { requireNumber, within } from '../../text/numbers.ts';
import { refuse } from '../../text/refusal.ts';
import type { Button } from '../../views/buttons.ts';
import {
  SHEET_ATTACK,
  SHEET_CHECK,
  SHEET_COUNTER,
  SHEET_HEALTH,
  SHEET_ITEM,
  SHEET_LEVEL,
  SHEET_NEW_ITEM,
  SHEET_NEW_NOTE,
  SHEET_NOTE,
  SHEET_PAGE,
  SHEET_PORTRAIT,
  SHEET_SAVE,
  SHEET_SPEND,
} from '../../views/characters/buttons.ts';
import type { SheetPlace } from '../../views/characters/live-sheet.ts';
import { liveSheetMessage, readPage, valueFor } from '../../views/characters/live-sheet.ts';
import type { Message } from '../../views/message.ts';
import type { Reply } from '../framework/command.ts';
import { press } from '../framework/command.ts';
import { chosenIn, menuFields, withForm } from '../framework/forms.ts';
import { announce, changeReply } from '../replies.ts';
import { rollReply } from '../rolls/replies.ts';
import { builderReply } from './build.ts';
import { itemCount } from './item.ts';

// What can be done from an open sheet. Each of these is a typed command too.

const view = ({ characterId, tab, part }: SheetPlace, ctx: Context): Message =>
  liveSheetMessage(sheetPage(ctx, requireViewed(ctx, characterId), tab), part);

const onSheet = (
  button: Button<keyof SheetPlace>,
  act: (ctx: Context, character: Character, chosen: string | undefined) => Reply,
  right: Right | 'roll' = 'play',
) =>
  press({
    button,
    view,
    run({ characterId }, ctx, [chosen]) {
      const character = requireViewed(ctx, characterId);
      // Before any form, so that nobody fills one in for nothing.
      if (right === 'roll') requireControl(ctx, character);
      else requireRight(ctx, character, right);
      return act(ctx, character, chosen);
    },
  });

const chosenOf = <T>(all: readonly T[] = [], textOf: (each: T) => string, value: string | undefined): T =>
  all.find((each) => valueFor(textOf(each)) === value) ?? refuse('stale', 'That is no longer on the sheet.');

const CHANGE = { key: 'change', label: 'Change', hint: 'Such as -7, +2, 12/30 or +5 max' };

function changeHealth(ctx: Context, character: Character): Reply {
  const health = healthOf(character.sheet.counters);
  const title = `${HEALTH}${health ? ` ${counterValue(health)}` : ''} · ${character.name}`;
  return withForm(ctx, { title, fields: [CHANGE] }, (field) =>
    changeReply(ctx, trackCounter(ctx, [character], HEALTH, field('change'))),
  );
}

function changeCounter(ctx: Context, character: Character): Reply {
  const counters = character.sheet.counters.filter(({ name }) => name !== HEALTH);
  const choices = counters.map((each) => ({ name: `${each.name} ${counterValue(each)}`, value: valueFor(each.name) }));
  const which = { key: 'counter', label: 'Counter', choices, value: choices[0]?.value };
  if (choices.length === 0) refuse('stale', `${character.name} has no counter but Health.`);
  return withForm(ctx, { title: character.name, fields: [which, { ...CHANGE, value: '-1' }] }, (field) => {
    const { name } = chosenOf(counters, (each) => each.name, field('counter'));
    return changeReply(ctx, trackCounter(ctx, [character], name, field('change')));
  });
}

const COUNT = { key: 'count', label: 'How many', value: '1' };

const readCount = (typed: string): number =>
  within(COUNT.label, requireNumber(COUNT.label, typed), { ...itemCount, step: 0.01 });

function addNewItem(ctx: Context, character: Character): Reply {
  return withForm(
    ctx,
    { title: `Gear of ${character.name}`, fields: [{ key: 'item', label: 'What' }, COUNT] },
    (field) => {
      addItem(ctx, referenceTo(character), { name: field('item'), count: readCount(field('count')) });
      return announce(ctx);
    },
  );
}

function useItem(ctx: Context, character: Character, chosen: string | undefined): Reply {
  const held = chosenOf(character.sheet.items, ({ name }) => name, chosen);
  const others = sitsHere(ctx, character) ? ctx.store.characters.seated(character.tableId) : [];
  ctx.dialogue.concern(...others);
  const choices = [
    { name: 'Use, spend or drop', value: 'remove' },
    ...(ctx.isLockedOut && sitsHere(ctx, character) ? [] : [{ name: 'Get more', value: 'add' }]),
    ...(sitsHere(ctx, character) ? [{ name: "Put in the party's stash", value: 'party' }] : []),
    ...others
      .filter(({ id }) => id !== character.id)
      .map((each) => ({ name: `Give to ${each.name}`, value: referenceTo(each) })),
  ];
  const fields = [...menuFields({ key: 'deed', label: 'What to do', choices }), COUNT];
  return withForm(ctx, { title: itemText(held), fields }, (field) => {
    const [deed, another] = chosenIn(ctx, 'deed');
    if (!deed || another) refuse('invalid', 'Choose one thing to do with it.');
    const [whose, item] = [referenceTo(character), { name: held.name, count: readCount(field('count')) }];
    if (deed === 'add' || deed === 'remove') (deed === 'add' ? addItem : removeItem)(ctx, whose, item);
    else giveItem(ctx, whose, deed, item);
    return announce(ctx);
  });
}

/** The table is not told of notes, and the page itself shows what was saved. */
function editNote(ctx: Context, character: Character, chosen: string | undefined): Reply {
  const value = chosen === undefined ? undefined : chosenOf(character.sheet.notes, String, chosen);
  const hint = value ? 'Empty it to remove the note' : 'Only its player and the GM read this';
  const fields = [{ key: 'note', label: 'Note', hint, value, long: true, optional: value !== undefined }];
  return withForm(ctx, { title: character.name, fields }, (field) => {
    writeNote(ctx, character, field('note'), value);
    return {};
  });
}

function changePortrait(ctx: Context, character: Character): Reply {
  const hint = 'The address of a picture, starting with https://. Empty for none.';
  const fields = [
    { key: 'portrait', label: 'Portrait', hint, value: character.sheet.portrait, long: true, optional: true },
  ];
  return withForm(ctx, { title: character.name, fields }, (field) =>
    changeReply(ctx, setPortrait(ctx, character, field('portrait'))),
  );
}

function rollSkill(ctx: Context, character: Character, chosen: string | undefined): Reply {
  const book = ctx.bookFor(character);
  const { name } = chosenOf(checkable(book, character.sheet), (each) => each.name, chosen);
  return rollReply(ctx, makeRoll(ctx, { kind: 'check', what: name, as: referenceTo(character) }));
}

function rollAttack(ctx: Context, character: Character, chosen: string | undefined): Reply {
  const { name } = chosenOf(readyAttacks(ctx.bookFor(character), character.sheet), (each) => each.name, chosen);
  return rollReply(ctx, makeRoll(ctx, { kind: 'attack', what: name, as: referenceTo(character) }));
}

function saveAgainstDying(ctx: Context, character: Character): Reply {
  if (fightsOf(ctx.store, character).length > 0) refuse('against-rules', 'In a fight, that save is on the turn card.');
  const roll = makeDyingSave(ctx, character);
  ctx.notices.push(dyingText(ctx.bookFor(character), requireCharacter(ctx, character.id)));
  return rollReply(ctx, roll);
}

export const sheetPresses = [
  press({
    button: SHEET_PAGE,
    view,
    run: (place, ctx, [page]) => ({ screen: view({ ...place, ...readPage(page) }, ctx) }),
  }),
  onSheet(SHEET_CHECK, rollSkill, 'roll'),
  onSheet(SHEET_ATTACK, rollAttack, 'roll'),
  onSheet(SHEET_SAVE, saveAgainstDying),
  onSheet(SHEET_HEALTH, changeHealth),
  onSheet(SHEET_COUNTER, changeCounter),
  onSheet(SHEET_LEVEL, (ctx, character) => builderReply(ctx, startGrowing(ctx, character, 'level')), 'edit'),
  onSheet(SHEET_SPEND, (ctx, character) => builderReply(ctx, startGrowing(ctx, character, 'spend'))),
  onSheet(SHEET_ITEM, useItem),
  onSheet(SHEET_NEW_ITEM, addNewItem, 'edit'),
  onSheet(SHEET_NOTE, editNote),
  onSheet(SHEET_NEW_NOTE, editNote),
  onSheet(SHEET_PORTRAIT, changePortrait),
];
