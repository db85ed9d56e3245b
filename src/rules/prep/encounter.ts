import type { Expression } from '../../dice/index.ts';
import { parse } from '../../dice/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { narrow, within } from '../../text/numbers.ts';
import { code, isLongerThan, oneLine } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { lineName, linesOf, withoutBullet } from './lines.ts';

export type Squad = Readonly<{ name: string; count: Expression; ally: boolean; hidden: boolean }>;

const COUNT = String.raw`\d{0,2}d\d{1,3}(?:[-+]\d{1,2})?|\d{1,4}`;
const BEFORE = new RegExp(`^(${COUNT})(?: ?[x×*:] | ?× ?| )(.+)`, 'i');
const AFTER = new RegExp(String.raw`^(.+?)(?: x ?| ?[×*:(] ?)(${COUNT})\)?$`, 'i');
const MARK = / ?\((ally|allies|hidden)\)/gi;

/** A line each: `3 Ork`, `Ork Chief (hidden)`, `1d4 Wolf`. */
export function readEncounter(text: string): Squad[] {
  const squads = linesOf(text).map((line): Squad => {
    const written = withoutBullet(oneLine(narrow(line.text))).replaceAll('**', '');
    const bare = written.replace(MARK, '').replace(/[,;]$/, '').trim();
    const [, countBefore, nameAfter] = BEFORE.exec(bare) ?? [];
    const [, nameBefore, countAfter] = nameAfter ? [] : (AFTER.exec(bare) ?? []);
    const [name, count] = [nameAfter ?? nameBefore ?? bare, countBefore ?? countAfter ?? '1'];
    if (/^\d*$/.test(name) || isLongerThan(name, LIMITS.name))
      refuse('invalid', `${lineName(line)} should be an NPC's name, as in ${code('3 Ork')}.`);
    if (/^\d+$/.test(count)) within(`The number of ${name}`, Number(count), { min: 1, max: LIMITS.combatants });
    const marks = written.match(MARK)?.join() ?? '';
    return { name, count: parse(count), ally: /all/i.test(marks), hidden: /hidden/i.test(marks) };
  });
  if (squads.length === 0) refuse('invalid', `An encounter names its NPCs, as in ${code('3 Ork, Ork Chief')}.`);
  if (squads.length > LIMITS.combatants) refuse('limit', `A fight holds ${LIMITS.combatants} at most.`);
  return squads;
}
