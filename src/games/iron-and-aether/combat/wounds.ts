import type { Rulebook } from '../../../rules/game.ts';
import { settingOf } from '../../../rules/house-rules.ts';
import { healthOf } from '../../../rules/sheet/counters.ts';
import type { Effect, Sheet } from '../../../rules/sheet/sheet.ts';
import type { Subject } from '../../../rules/subjects.ts';
import { wounds } from '../house-rules.ts';
import type { Stats } from '../stats.ts';
import type { IronSubject } from '../subjects.ts';

/** The share of Health, in hundredths, under which each begins. The worst comes first. */
const WOUNDS = { "Death's Door": 10, Bloodied: 20, Injured: 30 } as const;

type Wound = keyof typeof WOUNDS;

function has(wound: Wound, { counters }: Sheet<Stats>, book: Rulebook): boolean {
  const health = settingOf(wounds, book) === 'on' ? healthOf(counters) : undefined;
  return Boolean(health?.max && health.value * 100 < health.max * WOUNDS[wound]);
}

export const woundOf = (sheet: Sheet<Stats>, book: Rulebook): string | undefined =>
  (Object.keys(WOUNDS) as Wound[]).find((wound) => has(wound, sheet, book));

const hindrance = (name: string): Effect => ({ name, advantage: 0, disadvantage: 1, bonus: 0, on: null });

export function ruleEffects(sheet: Sheet<Stats>, subject: Subject, book: Rulebook): Effect[] {
  const found = subject.kind === 'attack' && subject.id === 'long range rifle' ? [hindrance(subject.name)] : [];
  const wound = subject.kind === 'check' ? 'Injured' : "Death's Door";
  return (subject as IronSubject).type !== 'ability' && has(wound, sheet, book) ? [...found, hindrance(wound)] : found;
}
