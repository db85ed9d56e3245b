import { print } from '../../dice/index.ts';
import type { Odds, OddsRow } from '../../play/rolls/odds.ts';
import { targetText } from '../../rules/outcomes.ts';
import { chartFile } from '../charts/canvas.ts';
import { distributionChart, partyChart } from '../charts/odds.ts';
import { type Detail, firstRows, listMessage } from '../lists.ts';
import { type Message, oneFile } from '../message.ts';
import { dotted, lines, percent, plain, shortName } from '../text.ts';

function spread({ distribution: { mean, lowest, highest, endless } }: OddsRow): string {
  if (lowest === highest) return `always ${lowest}`;
  const range =
    endless.length > 1
      ? 'no limit either way'
      : endless[0]
        ? `range ${endless[0] === 'up' ? lowest : highest} and ${endless[0]}`
        : `range ${lowest} to ${highest}`;
  return `mean ${Number(mean.toFixed(2))}, ${range}`;
}

const chances = ({ outcomes }: OddsRow, bold: string, show: (text: string) => string): string[] =>
  outcomes.map(({ name, chance, tags }) => {
    const along = Array.from(tags, ([tag, share]) => `${tag} ${percent(share)}`).join(', ');
    return `${show(name)} ${bold}${show(percent(chance))}${bold}${along && ` (${show(along)})`}`;
  });

const versus = ({ target }: OddsRow): string => (target ? ` vs ${targetText(target)}` : '');

export function oddsMessage(odds: Odds): Message {
  const [first] = odds.rows as [OddsRow];
  const isShared = odds.rows.every((row) => versus(row) === versus(first));
  const against = isShared ? versus(first) : '';
  const rowsAt = ({ nameRoom, full }: Detail): string[] =>
    odds.rows.map((row) => {
      const name = `**${shortName(row.name, nameRoom)}**`;
      if (!full) return dotted(name, chances(row, '', plain)[0] ?? spread(row));
      return lines(
        `${name}: ${print(row.expression, undefined, (index) => plain(odds.labels?.[index] ?? ''))}${isShared ? '' : versus(row)}`,
        ...[dotted(...chances(row, '**', plain)), spread(row)].map((part) => part && `> ${part}`),
      );
    });
  const summary = odds.isParty
    ? 'A bar for each character.'
    : `${dotted(spread(first), ...chances(first, '', String))}.`;
  const draw = odds.isParty
    ? partyChart(odds)
    : distributionChart(first, odds.rows.length > 1 ? first.name : undefined);
  return {
    ...listMessage(
      `Odds for ${plain(odds.title)}${against}`,
      rowsAt,
      lines(
        ...firstRows((odds.remarks ?? []).map(plain), 400),
        odds.wantsDifficulty && 'Add `dr` for the chance of each outcome.',
      ),
    ),
    files: oneFile(() => chartFile('odds.png', `Chart of the odds for ${odds.title}${against}. ${summary}`, draw)),
  };
}
