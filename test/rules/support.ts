import { writtenSheetOf } from '../../src/games/import/written-sheet.ts';
import { defaultRulebook, gameById } from '../../src/games/registry.ts';
import { planRoll, previewRoll, weaponsOf } from '../../src/rules/plan.ts';
import { readSheet } from '../../src/rules/sheet/text.ts';

export const IRON = defaultRulebook(gameById('iron-and-aether'));
export const ESSENCE = defaultRulebook(gameById('essence-and-energy'));

export const sheetOf = (book, text) => readSheet(book, writtenSheetOf(text).entries, { mode: 'create' });

/** A character's rolls in brief, under some house rules. */
export function rollsOf(usual, text, houseRules = {}) {
  const book = { ...usual, houseRules };
  const sheet = sheetOf(book, text);
  return {
    check: (skill, adjustments) => previewRoll(book, sheet, book.game.skills(book).find(skill), adjustments),
    attack: (weapon, adjustments) => previewRoll(book, sheet, weaponsOf(book).find(weapon), adjustments),
    plan: (skill, adjustments) => planRoll(book, sheet, book.game.skills(book).find(skill), adjustments),
  };
}
