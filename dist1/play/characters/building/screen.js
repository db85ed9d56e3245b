import { boundsOf, valueOfOption } from '../../../rules/building/steps.js';
import { glanceAt } from '../glance.js';
import { NONE } from './moves.js';
import { characterOf, positionOf } from './replay.js';
function shownStep({ step, chosen, picked }) {
    const { least, most } = boundsOf(step);
    const options = step.options.map((option) => ({
        name: option.name,
        value: valueOfOption(option),
        group: option.group,
        hint: () => step.hint?.(option),
    }));
    const none = step.none && { name: step.none, value: NONE, group: options.at(-1)?.group, hint: () => undefined };
    return {
        title: step.title,
        prompt: step.prompt,
        options: none ? [...options, none] : options,
        least: Math.max(1, least),
        most,
        kept: chosen.length > 0 ? chosen.map(({ name }) => name) : [step.none ?? ''],
        isPicked: picked.length > 0 && picked.length === chosen.length,
    };
}
export function builderScreen(ctx, { build, replayed }) {
    const { purpose, page, shown, name, level } = build.state;
    const position = positionOf(replayed, shown);
    const answered = replayed.answered[position];
    const character = characterOf(ctx, build);
    const needsName = !character && !name;
    return {
        buildId: build.id,
        revision: build.revision,
        purpose,
        page,
        level,
        position,
        steps: replayed.answered.length,
        soFar: replayed.answered.slice(0, position).flatMap(({ chosen }) => chosen.map((option) => option.name)),
        toCome: replayed.answered
            .slice(position)
            .filter(({ chosen }) => chosen.length > 0)
            .map(({ step, chosen }) => `${step.title}: ${chosen.map((option) => option.name).join(', ')}`),
        step: answered && shownStep(answered),
        blanks: [...(needsName ? ['Name'] : []), ...replayed.blanks.map(({ label }) => label)],
        glance: glanceAt(ctx.bookFor(character ?? build), character?.name ?? name ?? 'New character', replayed.sheet),
    };
}
