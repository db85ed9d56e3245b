import type { Challenge, SeenStandingDifficulty } from '../../play/rolls/difficulty.ts';
import { ago, dotted, lines, plain } from '../text.ts';

export function challengeText({ bar, rung }: Challenge): string {
  if (bar.rating === undefined) return 'hidden DR';
  return `DR ${bar.rating}${rung ? ` (${rung})` : ''}${bar.hidden ? ', hidden from players' : ''}`;
}

const LASTS = { cleared: 'until cleared', each: 'one roll each', next: 'the next roll' } as const;

export function difficultyText(difficulty: SeenStandingDifficulty, withAge = false): string {
  const { skill, ability, lasts, note, setAt } = difficulty;
  const scope = `${skill ? plain(skill) : 'any check'}${ability ? ` with ${ability}` : ''}`;
  return lines(
    dotted(`**${challengeText(difficulty)}**`, scope, LASTS[lasts], withAge && `set ${ago(setAt)}`),
    note && `> ${plain(note)}`,
  );
}
