import { draftsOf } from '../../games/import/drafts.js';
import { readInItsGame } from '../../games/import/setting.js';
import { sheetsInTypedText } from '../../games/import/text.js';
import { refOf } from '../../games/registry.js';
import { choicesOf, keyOf } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import { knownGames } from '../games/known.js';
import { npcBookFor } from '../rulebooks.js';
// What has to be asked of someone who wrote a sheet down: which character, which game, and what of the rest.
export const settingFor = (ctx, system) => ({
    books: knownGames(ctx).all.map((game) => npcBookFor(ctx, refOf(game))),
    system,
    tableSystem: ctx.table?.system,
});
export function draftsOfText(ctx, text, system) {
    const setting = settingFor(ctx, system);
    return draftsOf(readInItsGame((books) => sheetsInTypedText(text, books), setting), setting);
}
/** Of several, a GM takes all and a player one. `name` picks one out, or else renames whichever is chosen. */
export function chooseDrafts(ctx, drafts, name) {
    const called = drafts.find((draft) => name && keyOf(draft.name ?? '') === keyOf(name));
    if (called)
        return [called];
    if (drafts.length === 1 || (ctx.isGm && name === undefined))
        return drafts;
    const choices = drafts.map((draft, index) => ({ name: draft.name ?? `Number ${index + 1}`, value: String(index) }));
    const prompt = `There are ${drafts.length} characters here. Which one is it to be?`;
    const chosen = Number(ctx.dialogue.ask(`which of ${drafts.length}`, prompt, choices));
    return drafts.slice(chosen, chosen + 1);
}
export function chooseGame(ctx, { attempts }) {
    const [first, second] = attempts;
    if (!second)
        return first;
    const possible = attempts.map(({ game }) => ctx.bookFor(game).game);
    const gameId = ctx.table?.system ?? ctx.dialogue.ask('system', 'Which game is this character for?', choicesOf(possible));
    return attempts.find((each) => each.game.system === gameId) ?? first;
}
const KEEP = { key: 'unplaced', choice: { name: 'Keep as notes', value: 'keep' } };
/** Refuses with every problem, unless they are all entries that the caller has chosen to keep as notes. */
export function requirePlaced(ctx, attempts, names = []) {
    const problems = attempts.flatMap((attempt, index) => attempt.problems.map((problem) => ({
        ...problem,
        text: attempts.length > 1 ? `${names[index]}: ${problem.text}` : problem.text,
    })));
    const placed = attempts.flatMap(({ sheet, problems: own }) => sheet ? { sheet, kept: own.flatMap(({ entry }) => entry ?? []) } : []);
    const canKeep = placed.length === attempts.length;
    if (problems.length === 0 || (canKeep && ctx.dialogue.answer(KEEP.key)))
        return placed;
    throw new Refusal(problems, canKeep ? KEEP : undefined);
}
