import type { SeenDifficulty } from '../../play/disclose.ts';
import type { SeenStandingDifficulty } from '../../play/rolls/difficulty.ts';
import { ago, dotted, lines, plain, written } from '../text.ts';

export function difficultyText({ rating, name, hidden }: SeenDifficulty): string {
  if (rating === undefined) return 'hidden DR';
  return `DR ${rating}${name ? ` (${name})` : ''}${hidden ? ', hidden from players' : ''}`;
}

const LASTS = { cleared: 'until cleared', each: 'one roll each', next: 'the next roll' } as const;

export function standingDifficultyText(standing: SeenStandingDifficulty, withAge = false): string {
  const { difficulty, skill, ability, lasts, note, setAt } = standing;
  const scope = `${skill ? plain(skill) : 'any check'}${ability ? ` with ${ability}` : ''}`;
  return lines(
    dotted(`**${difficultyText(difficulty)}**`, scope, LASTS[lasts], withAge && `set ${ago(setAt)}`),
    note && `> ${written(note)}`,
  );
}
