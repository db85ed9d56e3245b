import { finishCharacter, finishGrowing } from '../../play/characters/building/finishing.js';
import { choose, currentBuild, findBuild, lookAtBuild, move, startCharacter, startOver, surprise, turnPage, } from '../../play/characters/building/moves.js';
import { characterOf, positionOf, replay } from '../../play/characters/building/replay.js';
import { builderScreen } from '../../play/characters/building/screen.js';
import { requireCharacter } from '../../play/characters/find.js';
import { glanceAt } from '../../play/characters/glance.js';
import { OVERVIEW, sheetPage } from '../../play/characters/live-sheet.js';
import { unlessRefused } from '../../text/refusal.js';
import { BUILDER_CLOSED, BUILDER_OUTDATED, builderMessage } from '../../views/characters/builder.js';
import { BUILD, BUILD_BACK, BUILD_CHOOSE, BUILD_FINISH, BUILD_MORE, BUILD_NEXT, BUILD_START_OVER, BUILD_SURPRISE, } from '../../views/characters/buttons.js';
import { glanceEmbed } from '../../views/characters/glance.js';
import { liveSheetMessage } from '../../views/characters/live-sheet.js';
import { plain } from '../../views/text.js';
import { command, press, shortcut } from '../framework/command.js';
import { fixable, withForm } from '../framework/forms.js';
import { integer, name, system } from '../options.js';
import { advanceReply } from '../replies.js';
import { rollReply } from '../rolls/replies.js';
import { createdReply } from './create.js';
/** Dice that were rolled on the way are the channel's to see. */
export function builderReply(ctx, built) {
    const [roll] = built.replayed.rolls;
    return { ...(roll && rollReply(ctx, roll)), screen: builderMessage(builderScreen(ctx, built)) };
}
export const build = command({
    name: 'character build',
    description: 'Make a character from nothing, by tapping',
    options: {
        name: name('What they are called; asked at the end if left out'),
        level: integer('The level to start at; 1 if left out', 1, 100),
        system,
    },
    run: (args, ctx) => builderReply(ctx, startCharacter(ctx, args)),
});
function view({ buildId }, ctx) {
    const held = unlessRefused(() => findBuild(ctx, buildId));
    const built = held && unlessRefused(() => lookAtBuild(ctx, held));
    if (built)
        return builderMessage(builderScreen(ctx, built));
    return held?.state.purpose === 'create' ? BUILDER_OUTDATED : BUILDER_CLOSED;
}
const onBuilder = (button, act) => press({ button, view, run: (args, ctx, chosen) => builderReply(ctx, act(ctx, currentBuild(ctx, args), chosen)) });
/** From the first step of a level or a purchase, the way back is to the sheet. */
const back = press({
    button: BUILD_BACK,
    view,
    run(args, ctx) {
        const held = currentBuild(ctx, args);
        const character = characterOf(ctx, held);
        const isFirst = positionOf(replay(ctx, held, { onlyLooks: true }), held.state.shown) === 0;
        return character && isFirst ? { screen: openSheet(ctx, character) } : builderReply(ctx, move(ctx, held, -1));
    },
});
const openSheet = (ctx, character) => liveSheetMessage(sheetPage(ctx, character, OVERVIEW));
function finishReply(ctx, held) {
    const typed = ctx.dialogue.fields ?? {};
    const character = characterOf(ctx, held);
    if (character) {
        const changed = finishGrowing(ctx, held, character, typed);
        return { ...advanceReply(ctx, changed), screen: openSheet(ctx, requireCharacter(ctx, character.id)) };
    }
    const created = finishCharacter(ctx, held, typed);
    const { name: called, sheet } = created.character;
    const glance = glanceAt(ctx.bookFor(created.character), called, sheet);
    const card = { ...glanceEmbed(glance), title: plain(glance.headline) || undefined };
    const { public: shown, private: aside } = createdReply(ctx, created, card);
    const screen = openSheet(ctx, created.character);
    return { public: shown, screen: aside ? { ...screen, content: aside.content } : screen };
}
const finish = press({
    button: BUILD_FINISH,
    view,
    run(args, ctx) {
        const held = currentBuild(ctx, args);
        const { purpose, name: value } = held.state;
        const { blanks } = replay(ctx, held, { onlyLooks: true });
        const naming = purpose === 'create' ? [{ key: 'name', label: 'Name', value }] : [];
        const form = { title: purpose === 'create' ? 'New character' : 'One more thing', fields: [...naming, ...blanks] };
        if (form.fields.length === 0)
            return finishReply(ctx, held);
        return (value && blanks.length === 0 ? fixable : withForm)(ctx, form, () => finishReply(ctx, held));
    },
});
export const builderPresses = [
    shortcut(BUILD, build),
    onBuilder(BUILD_CHOOSE, choose),
    onBuilder(BUILD_NEXT, (ctx, held) => move(ctx, held, 1)),
    onBuilder(BUILD_MORE, turnPage),
    onBuilder(BUILD_SURPRISE, surprise),
    onBuilder(BUILD_START_OVER, startOver),
    back,
    finish,
];
