import { quote } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';

/** A line that is not blank, with its number in the text. */
export type WrittenLine = Readonly<{ number: number; text: string }>;

export function linesOf(text: string): WrittenLine[] {
  return text
    .split('\n')
    .map((line, index) => ({ number: index + 1, text: line.trim().replaceAll('\u00a0', ' ') }))
    .filter((line) => line.text !== '');
}

export const withoutBullet = (text: string): string => text.replace(/^[-*•+]\s+/, '');

export const lineName = ({ number, text }: WrittenLine): string => `Line ${number}, ${quote(text)},`;

/** Reads lines such as `Skill: Stealth`. Each key has the labels that it goes by. */
export function labelled<Key extends string>(text: string, labels: Readonly<Record<Key, string>>) {
  const values: Partial<Record<Key, string>> = {};
  const rest = linesOf(text).filter((line) => {
    const bare = withoutBullet(line.text).replaceAll('**', '');
    for (const key of Object.keys(labels) as Key[]) {
      const found = new RegExp(`^(?:${labels[key]})(?: ?[:=：]|\\s|$)\\s*(.*)`, 'i').exec(bare);
      if (!found) continue;
      if (key in values) refuse('invalid', `${lineName(line)} gives the ${key} a second time.`);
      values[key] = found[1] || undefined;
      return false;
    }
    return true;
  });
  return { values, rest };
}

/** The other way round. What has no value is left out. */
export const writeLabelled = (values: Readonly<Record<string, string | number | false | null | undefined>>): string[] =>
  Object.entries(values).flatMap(([label, value]) => (value || value === 0 ? `${label}: ${value}` : []));
