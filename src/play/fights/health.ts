import { healthOf, shifted } from '../../rules/sheet/counters.ts';
import { withNamed } from '../../rules/sheet/part.ts';
import type { Counter } from '../../rules/sheet/sheet.ts';
import type { Character } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { disclose, discloseHealth, EVERYONE, isNpc, type SeenHealth } from '../disclose.ts';
import type { Journal } from '../journal/journal.ts';

/** Returns the character's Health afterwards, if it has any. */
export function moveHealth(journal: Journal, character: Character, amount: number): Counter | undefined {
  const before = healthOf(character.sheet.counters);
  const after = before && shifted(before, amount);
  if (after && after.value !== before.value) {
    journal.update('character', character, {
      sheet: { ...character.sheet, counters: withNamed(character.sheet.counters, after) },
    });
  }
  return after;
}

/** The table was told in words of a hit on an NPC, so it is told the same way when one is taken back or returns. */
export function healthAfterHits({ journal, store }: Context): SeenHealth[] {
  return journal.changes.flatMap(({ thing, before, after }) => {
    const hit = thing === 'roll' && before?.hit !== after?.hit && (before?.hit ?? after?.hit);
    const target = hit && store.characters.get(hit.targetId);
    // Under the name that the table was told, since an NPC's new one is a secret.
    const name = target && after && disclose({ ...after, hit }, EVERYONE)?.hit?.target.name;
    return name && isNpc(target) ? discloseHealth({ ...target, name }, EVERYONE) : [];
  });
}
