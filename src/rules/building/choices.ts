import type { Named } from '../../text/names.ts';
import { idOf, named } from '../../text/names.ts';
import { labelOf } from '../sheet/entries.ts';
import type { StepOption, Steps } from './steps.ts';

// Steps that several games share.

const optionsOf = (...names: readonly string[]): Named[] => names.map((name) => named(name));

export const OWN = { id: 'own', name: 'Another, that I will name' };

/** The name that was chosen, or for `OWN` the one that is typed at the end. */
export function nameChosen(steps: Steps, chosen: StepOption, label: string): string | undefined {
  if (chosen.id !== OWN.id) return chosen.name;
  const typed = steps.text({ key: idOf(label), label });
  return typed === undefined ? undefined : labelOf(typed);
}

const DAMAGE_DICE = ['1d4', '1d6', '1d8', '1d10', '1d12', '2d4', '2d6', '2d8'];

/** For games whose weapons' dice the bot does not know. */
export const chooseDamageDice = (steps: Steps, weapon: string): string =>
  steps.one({
    key: 'damage dice',
    title: 'Damage',
    prompt: `Which dice does ${weapon} deal? The bot has no list of them, so ask your GM.`,
    options: optionsOf(...DAMAGE_DICE),
  }).name;
