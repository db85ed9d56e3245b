import { sheetsInFile } from '../../src/files/sheets-file.ts';
import { draftsOf } from '../../src/games/import/drafts.ts';
import { sheetsInText } from '../../src/games/import/text.ts';
import { codedGames, defaultRulebook } from '../../src/games/registry.ts';
import { planRoll, previewRoll, weaponsOf } from '../../src/rules/plan.ts';
import { readSheet } from '../../src/rules/sheet/text.ts';

export const IRON = defaultRulebook(codedGames.get('iron-and-aether'));
export const ESSENCE = defaultRulebook(codedGames.get('essence-and-energy'));

export const sheetOf = (book, text) => readSheet(book, sheetsInText(text, [book])[0].entries, { mode: 'create' });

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

/** Each character in a file, as its name, its sheet or problems, and what the reply would remark on. */
export async function imported(name, contents, books = [IRON, ESSENCE]) {
  const { sheets } = await sheetsInFile({ name, bytes: Buffer.from(contents) }, { books });
  return draftsOf(sheets, { books }).map(({ name, title, remarks, attempts: [{ sheet, problems }] }) => ({
    name: name ?? title,
    sheet: problems.length > 0 ? undefined : sheet,
    problems: problems.map(({ text }) => text).join('\n'),
    canKeep: problems.length > 0 && sheet !== undefined,
    remarks,
  }));
}
