import { refOf } from '../../../games/registry.js';
import { boundsOf, optionsNamed, valueOfOption } from '../../../rules/building/steps.js';
import { checkSheet } from '../../../rules/sheet/checks.js';
import { choicesOf } from '../../../text/names.js';
import { code } from '../../../text/prose.js';
import { refuse } from '../../../text/refusal.js';
import { findGame, knownGames } from '../../games/known.js';
import { ownershipFor, requireRoomForOne } from '../creation.js';
import { freeName } from '../names.js';
import { basisOf, positionOf, replay } from './replay.js';
/** The value of the option that chooses nothing. */
export const NONE = '-';
/** Keeps whatever was rolled on the way, so that nothing is ever rolled twice. */
function save(ctx, build, replayed, position, page = 0) {
    const shown = replayed.answered[position(replayed)]?.step.key ?? null;
    const row = {
        ...build,
        at: ctx.now,
        revision: build.revision + 1,
        state: { ...build.state, faces: replayed.faces, shown, page },
    };
    const saved = row.id === undefined ? ctx.store.builds.add(row) : ctx.store.builds.save(row);
    // Rolling takes away the step that offered it.
    return {
        build: saved,
        replayed: replayed.rolls.length > 0 ? { ...replay(ctx, saved), rolls: replayed.rolls } : replayed,
    };
}
const withPicks = (build, picks) => ({
    ...build,
    state: { ...build.state, picks },
});
/** Carries on with the caller's earlier build, if it is of the same thing. Its dice stay either way. */
function open(ctx, game, characterId, wanted) {
    const { userId, tableId, store } = ctx;
    const held = store.builds.find(userId, tableId, characterId);
    const isSame = held?.system === game.system && held.state.purpose === wanted.purpose && held.state.basis === wanted.basis;
    const earlier = isSame ? held.state : { picks: {}, faces: held?.state.faces ?? {}, shown: '', page: 0 };
    const state = {
        ...earlier,
        ...Object.fromEntries(Object.entries(wanted).filter(([, value]) => value !== undefined)),
    };
    const { system, edition } = game;
    const build = { revision: 0, ...held, userId, tableId, characterId, system, edition, at: ctx.now, state };
    return save(ctx, build, replay(ctx, build), (replayed) => positionOf(replayed, state.shown));
}
export function startCharacter(ctx, options) {
    const { name, level, system } = options;
    const ownership = ownershipFor(ctx, {});
    requireRoomForOne(ctx, ownership);
    const gameId = () => ctx.table?.system ?? ctx.dialogue.ask('system', 'Which game is it for?', choicesOf(knownGames(ctx).all));
    const game = system === undefined ? (knownGames(ctx).get(gameId()) ?? findGame(ctx, gameId())) : findGame(ctx, system);
    const { highestLevel } = game.building;
    if (level && level > highestLevel)
        refuse('against-rules', highestLevel > 1 ? `Level ${highestLevel} is the highest in ${game.name}.` : `${game.name} has no levels.`);
    return open(ctx, refOf(game), null, { purpose: 'create', level, name: name && freeName(name, ownership.siblings) });
}
export function startGrowing(ctx, character, purpose) {
    const built = open(ctx, character, character.id, { purpose, basis: basisOf(character) });
    // What Finish would refuse, such as one counter too many, is better said before anything is chosen.
    checkSheet(ctx.bookFor(character), built.replayed.sheet, undefined, character.sheet);
    if (purpose === 'spend' && built.replayed.answered.length === 0)
        refuse('nothing-to-do', `There is nothing that ${character.name} can buy just now.`);
    return built;
}
export function findBuild(ctx, buildId) {
    const build = ctx.store.builds.get(buildId) ??
        refuse('gone', `That builder is finished. ${code('/character build')} starts another.`);
    if (build.userId !== ctx.userId)
        refuse('not-yours', `That builder is someone else's. Start your own with ${code('/character build')}.`);
    if (build.tableId !== ctx.tableId)
        refuse('elsewhere', `This channel's table has changed since. Start again with ${code('/character build')}.`);
    return build;
}
export function currentBuild(ctx, { buildId, revision }) {
    const build = findBuild(ctx, buildId);
    return build.revision === revision
        ? build
        : refuse('stale', 'The builder had already moved on from there, so that press changed nothing.');
}
export const lookAtBuild = (ctx, build) => ({
    build,
    replayed: replay(ctx, build, { onlyLooks: true }),
});
/** A choice that is complete moves on. Where a list takes several menus, one that is not stays for the rest. */
export function choose(ctx, build, values) {
    const before = replay(ctx, build);
    const { step, picked: earlier } = before.answered.find((each) => each.step.key === build.state.shown) ??
        refuse('stale', 'That step is no longer there.');
    const { least, most } = boundsOf(step);
    const given = optionsNamed(step.options, values);
    if (given.length < values.filter((value) => value !== NONE).length || (given.length === 0 && least > 0))
        refuse('stale', 'That is no longer among the choices.');
    const picked = earlier.length < least && given.length < least ? [...new Set([...earlier, ...given])] : given;
    if (picked.length > most)
        refuse('against-rules', `That makes ${picked.length}, and this step takes ${most} at most.`);
    step.check?.(picked);
    const chosen = withPicks(build, { ...build.state.picks, [step.key]: picked.map(valueOfOption) });
    const replayed = replay(ctx, chosen);
    const isComplete = picked.length >= least;
    return save(ctx, chosen, replayed, (now) => positionOf(now, step.key) + Number(isComplete), isComplete ? 0 : build.state.page);
}
/** Going on keeps the step's suggestion. */
export const move = (ctx, build, by) => save(ctx, build, replay(ctx, build), (now) => Math.max(0, positionOf(now, build.state.shown) + by));
export const turnPage = (ctx, build) => save(ctx, build, replay(ctx, build), (now) => positionOf(now, build.state.shown), build.state.page + 1);
export function surprise(ctx, build) {
    const from = positionOf(replay(ctx, build), build.state.shown);
    const replayed = replay(ctx, build, { surprise: { from, dice: ctx.services.dice } });
    const picks = replayed.answered.slice(from).map(({ step, chosen }) => [step.key, chosen.map(valueOfOption)]);
    const filled = withPicks(build, { ...build.state.picks, ...Object.fromEntries(picks) });
    // Played again, since a menu gives its choices in its own order.
    const kept = { ...filled, state: { ...filled.state, faces: replayed.faces } };
    return save(ctx, kept, { ...replay(ctx, kept), rolls: replayed.rolls }, ({ answered }) => answered.length);
}
export function startOver(ctx, build) {
    const cleared = withPicks(build, {});
    return save(ctx, cleared, replay(ctx, cleared), () => 0);
}
