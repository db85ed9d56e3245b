import type { AnsweredStep, BuildStep } from '../../../rules/building/steps.ts';
import { boundsOf, valueOfOption } from '../../../rules/building/steps.ts';
import type { BuildState } from '../../../store/index.ts';
import type { Context } from '../../context.ts';
import type { Glance } from '../glance.ts';
import { glanceAt } from '../glance.ts';
import type { BuildPress, Built } from './moves.ts';
import { NONE } from './moves.ts';
import { characterOf, positionOf } from './replay.ts';

export type ShownOption = Readonly<{ name: string; value: string; group?: string; hint(): string | undefined }>;

export type ShownStep = Pick<BuildStep, 'title' | 'prompt'> &
  Readonly<{
    options: readonly ShownOption[];
    least: number;
    most: number;
    /** What going on would keep, and whether the player chose it. */
    kept: readonly string[];
    isPicked: boolean;
  }>;

/** Without a `step`, it is the review at the end. `blanks` are what finishing will ask for, and `toCome` what it would take from this step on. */
export type BuilderScreen = BuildPress &
  Pick<BuildState, 'purpose' | 'page' | 'level'> &
  Readonly<{
    position: number;
    steps: number;
    step?: ShownStep;
    soFar: readonly string[];
    toCome: readonly string[];
    blanks: readonly string[];
    glance: Glance;
  }>;

function shownStep({ step, chosen, picked }: AnsweredStep): ShownStep {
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

export function builderScreen(ctx: Context, { build, replayed }: Built): BuilderScreen {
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
