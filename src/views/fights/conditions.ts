import type { ConditionChange } from '../../play/fights/conditions.ts';
import { counted, listOrCount } from '../../text/prose.ts';
import { prose } from '../text.ts';

const stateText = ({ name, rounds, isRemoved }: ConditionChange): string =>
  isRemoved ? `no longer ${name}` : `${name}${rounds ? ` for ${counted(rounds, 'round')}` : ''}`;

/** `Ork 1 and Ork 2 are Prone for 2 rounds.` A line for each change, with all who share it. */
export function conditionLines(changes: readonly ConditionChange[]): string[] {
  return [...new Set(changes.map(stateText))].map((state) => {
    const names = changes.filter((each) => stateText(each) === state).map(({ bearer }) => bearer);
    const who = listOrCount(names, 10);
    return prose(`${who} ${names.length > 1 ? 'are' : 'is'} ${state}.`);
  });
}
