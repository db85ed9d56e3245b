import { startGrowing } from '../../play/characters/building/moves.js';
import { trackCounter } from '../../play/characters/counters.js';
import { referenceTo, requireCharacter } from '../../play/characters/find.js';
import { addItem, giveItem, removeItem } from '../../play/characters/items.js';
import { checkable, requireViewed, sheetPage } from '../../play/characters/live-sheet.js';
import { setPortrait, writeNote } from '../../play/characters/words.js';
import { makeDyingSave } from '../../play/fights/dying.js';
import { fightsOf } from '../../play/fights/order.js';
import { requireControl, requireRight, sitsHere } from '../../play/permissions.js';
import { makeRoll } from '../../play/rolls/make.js';
import { readyAttacks } from '../../rules/combat/attacks.js';
import { dyingText } from '../../rules/combat/dying.js';
import { counterValue, HEALTH, healthOf } from '../../rules/sheet/counters.js';
import { itemText } from '../../rules/sheet/items.js';
import { readNumber, within } from '../../text/numbers.js';
import { quote } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { SHEET_ATTACK, SHEET_CHECK, SHEET_COUNTER, SHEET_HEALTH, SHEET_ITEM, SHEET_LEVEL, SHEET_NEW_ITEM, SHEET_NEW_NOTE, SHEET_NOTE, SHEET_PAGE, SHEET_PORTRAIT, SHEET_SAVE, SHEET_SPEND, } from '../../views/characters/buttons.js';
import { liveSheetMessage, readPage, valueFor } from '../../views/characters/live-sheet.js';
import { press } from '../framework/command.js';
import { chosenIn, menuFields, withForm } from '../framework/forms.js';
import { announce, changeReply } from '../replies.js';
import { rollReply } from '../rolls/replies.js';
import { builderReply } from './build.js';
import { itemCount } from './item.js';
// What can be done from an open sheet. Each of these is a typed command too.
const view = ({ characterId, tab, part }, ctx) => liveSheetMessage(sheetPage(ctx, requireViewed(ctx, characterId), tab), part);
const onSheet = (button, act, right = 'play') => press({
    button,
    view,
    run({ characterId }, ctx, [chosen]) {
        const character = requireViewed(ctx, characterId);
        // Before any form, so that nobody fills one in for nothing.
        if (right === 'roll')
            requireControl(ctx, character);
        else
            requireRight(ctx, character, right);
        return act(ctx, character, chosen);
    },
});
const chosenOf = (all = [], textOf, value) => all.find((each) => valueFor(textOf(each)) === value) ?? refuse('stale', 'That is no longer on the sheet.');
const CHANGE = { key: 'change', label: 'Change', hint: 'Such as -7, +2, 12/30 or +5 max' };
function changeHealth(ctx, character) {
    const health = healthOf(character.sheet.counters);
    const title = `${HEALTH}${health ? ` ${counterValue(health)}` : ''} · ${character.name}`;
    return withForm(ctx, { title, fields: [CHANGE] }, (field) => changeReply(ctx, trackCounter(ctx, [character], HEALTH, field('change'))));
}
function changeCounter(ctx, character) {
    const counters = character.sheet.counters.filter(({ name }) => name !== HEALTH);
    const choices = counters.map((each) => ({ name: `${each.name} ${counterValue(each)}`, value: valueFor(each.name) }));
    const which = { key: 'counter', label: 'Counter', choices, value: choices[0]?.value };
    if (choices.length === 0)
        refuse('stale', `${character.name} has no counter but Health.`);
    return withForm(ctx, { title: character.name, fields: [which, { ...CHANGE, value: '-1' }] }, (field) => {
        const { name } = chosenOf(counters, (each) => each.name, field('counter'));
        return changeReply(ctx, trackCounter(ctx, [character], name, field('change')));
    });
}
const COUNT = { key: 'count', label: 'How many', value: '1' };
function readCount(typed) {
    const count = readNumber(typed) ?? refuse('invalid', `How many takes a number, and ${quote(typed)} is not one.`);
    return within('How many', count, { ...itemCount, step: 0.01 });
}
function addNewItem(ctx, character) {
    return withForm(ctx, { title: `Gear of ${character.name}`, fields: [{ key: 'item', label: 'What' }, COUNT] }, (field) => {
        addItem(ctx, referenceTo(character), { name: field('item'), count: readCount(field('count')) });
        return announce(ctx);
    });
}
function useItem(ctx, character, chosen) {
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
        if (!deed || another)
            refuse('invalid', 'Choose one thing to do with it.');
        const [whose, item] = [referenceTo(character), { name: held.name, count: readCount(field('count')) }];
        if (deed === 'add' || deed === 'remove')
            (deed === 'add' ? addItem : removeItem)(ctx, whose, item);
        else
            giveItem(ctx, whose, deed, item);
        return announce(ctx);
    });
}
/** The table is not told of notes, and the page itself shows what was saved. */
function editNote(ctx, character, chosen) {
    const value = chosen === undefined ? undefined : chosenOf(character.sheet.notes, String, chosen);
    const hint = value ? 'Empty it to remove the note' : 'Only its player and the GM read this';
    const fields = [{ key: 'note', label: 'Note', hint, value, long: true, optional: value !== undefined }];
    return withForm(ctx, { title: character.name, fields }, (field) => {
        writeNote(ctx, character, field('note'), value);
        return {};
    });
}
function changePortrait(ctx, character) {
    const hint = 'The address of a picture, starting with https://. Empty for none.';
    const fields = [
        { key: 'portrait', label: 'Portrait', hint, value: character.sheet.portrait, long: true, optional: true },
    ];
    return withForm(ctx, { title: character.name, fields }, (field) => changeReply(ctx, setPortrait(ctx, character, field('portrait'))));
}
function rollSkill(ctx, character, chosen) {
    const book = ctx.bookFor(character);
    const { name } = chosenOf(checkable(book, character.sheet), (each) => each.name, chosen);
    return rollReply(ctx, makeRoll(ctx, { kind: 'check', what: name, as: referenceTo(character) }));
}
function rollAttack(ctx, character, chosen) {
    const { name } = chosenOf(readyAttacks(ctx.bookFor(character), character.sheet), (each) => each.name, chosen);
    return rollReply(ctx, makeRoll(ctx, { kind: 'attack', what: name, as: referenceTo(character) }));
}
function saveAgainstDying(ctx, character) {
    if (fightsOf(ctx.store, character).length > 0)
        refuse('against-rules', 'In a fight, that save is on the turn card.');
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
