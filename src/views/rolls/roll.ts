import type { APIEmbed } from 'discord.js';
import { type Expression, eachTotal, leavesOf } from '../../dice/index.ts';
import { isSecret, type Result, type SeenRoll, type Verdict } from '../../play/disclose.ts';
import { STALE_AFTER } from '../../play/rolls/circumstances.ts';
import { targetText } from '../../rules/outcomes.ts';
import { partsOf } from '../../rules/plan.ts';
import { listOf, signed } from '../../text/prose.ts';
import { button, buttonRows } from '../buttons.ts';
import { ADJUST, APPLY } from '../fights/buttons.ts';
import { hitText } from '../fights/hit.ts';
import { type Detail, FULL, firstRows, lengthOf } from '../lists.ts';
import { COLOURS, MAX, type Message } from '../message.ts';
import { JOIN } from '../tables/buttons.ts';
import { ago, dotted, lines, mention, plain, shortName, written } from '../text.ts';
import { PUSH, REVEAL, ROLL_AGAIN, SEE_RESULT, VOID } from './buttons.ts';
import { poolLines, workingText } from './dice.ts';

const DICE_IN_A_LINE = 20;

function verdictText({ difficulty, operator = '>=', outcome }: Verdict): string {
  const against = difficulty?.rating === undefined ? 'a hidden DR' : targetText({ operator, value: difficulty.rating });
  return `${difficulty ? ` vs ${against}` : ''} · ${plain(outcome.name)}`;
}

export const afterOutcome = (result: Result): string =>
  remarksOn(result)
    .map((text) => ` · ${plain(text)}`)
    .join('');

/** What follows the outcome: `Raises 2`, `after Spend a token`. */
export function remarksOn({ tags, pushes }: Result): string[] {
  const said = tags.map(({ name, count }) => (count === undefined ? name : `${name} ${count}`));
  const taken = [...new Set(pushes)].map((name) => {
    const times = pushes.filter((each) => each === name).length;
    return times > 1 ? `${name} ×${times}` : name;
  });
  return [...said, ...(taken.length > 0 ? [`after ${listOf(taken)}`] : [])];
}

export const rollerOf = (roll: SeenRoll, { nameRoom }: Detail = FULL): string =>
  roll.name === null ? mention(roll.userId) : shortName(roll.name, nameRoom);

/** `3d10 [4, 7, 9] + 2.5 = **22.5**`, once for each total, in the most detail that fits. Several have their own verdicts. */
export function totalsText({ working, totals, readings, labels }: Result, room: number): string[] {
  const endings = totals.map((total, index) => {
    const { isCount, verdict } = readings[index] ?? {};
    const unit = isCount ? (total === 1 ? ' success' : ' successes') : '';
    return ` = **${total}**${unit}${verdict && totals.length > 1 ? verdictText(verdict) : ''}`;
  });
  if (working) {
    const parts = eachTotal(partsOf(working.plan));
    for (const most of [DICE_IN_A_LINE, 4, 0]) {
      const texts: string[] = [];
      let [used, nextPool] = [-1, 0];
      for (const { expression } of parts) {
        const pools = working.rolled.pools.slice(nextPool, nextPool + poolCount(expression));
        const text = workingText(expression, pools, most, labels, endings[texts.length]);
        nextPool += pools.length;
        used += text.length + 1;
        if (used > room) break;
        texts.push(text);
      }
      if (used <= room) return texts;
    }
  }
  return firstRows(
    endings.map((ending) => `total${ending}`),
    Math.max(room, 60),
  );
}

const poolCount = (expression: Expression): number =>
  leavesOf(expression).filter(({ kind }) => kind === 'dice' || kind === 'fixed').length;

/** The whole roll on one line: `Lailyn · Stealth: 3d10 [4, 7, 9] + 2.5 = **22.5** vs DR 16 · Success`. */
export function rollLine(roll: SeenRoll, detail: Detail = FULL, room = 200, separator = '; '): string {
  const { result } = roll;
  const target = result?.targetName ? ` → ${shortName(result.targetName, detail.nameRoom)}` : '';
  const heading = dotted(rollerOf(roll, detail), roll.label && shortName(roll.label, detail.nameRoom)) + target;
  let line = `${heading}: rolled ${roll.visibility === 'blind' ? 'blind' : 'in secret'}`;
  if (result) {
    const totals = totalsText(result, detail.full ? room : 0);
    const verdict = result.verdict ? verdictText(result.verdict) : '';
    line = `${heading}:${totals.length > 1 && separator === '\n' ? '\n' : ' '}${totals.join(separator)}${verdict}${afterOutcome(result)}`;
  }
  return roll.voided ? `${line} · **Void**` : line;
}

function verdictTitle({ outcome, margin }: Verdict): string {
  if (margin === undefined) return plain(outcome.name);
  return dotted(
    plain(outcome.name),
    margin === 0 ? 'exactly the DR' : `${Math.abs(margin)} ${margin > 0 ? 'over' : 'under'}`,
  );
}

/** Each die, each modifier by name, and the rules' notes. The dice give way first. */
function workingLines({ plan, rolled, first, passedOver }: NonNullable<Result['working']>, room: number): string {
  const rows = plan.notes.map(plain);
  if (passedOver !== undefined) rows.push(`The new roll of ${passedOver} was no better.`);
  else if (first) rows.push(`At first it was ${first.total}.`);
  if (rolled.rounded) rows.push('A division was rounded down.');
  if (plan.modifiers.length > 0) {
    rows.unshift(plan.modifiers.map(({ name, value }) => `${shortName(name, 80)} ${signed(value)}`).join(' · '));
  }
  const dice = poolLines(rolled.pools, Math.max(200, room - lengthOf(rows) - 1));
  return firstRows(dice.concat(rows), room).join('\n');
}

function rollEmbed({ at, voided }: SeenRoll, { working, verdict, note }: Result): APIEmbed[] {
  const isStale = verdict?.setAt !== undefined && at - verdict.setAt > STALE_AFTER;
  const remarks = lines(
    note && `Note: ${written(note)}`,
    verdict?.note && `GM: ${written(verdict.note)}`,
    isStale && `This difficulty was set ${ago(verdict?.setAt ?? 0)}.`,
  );
  const description = lines(working && workingLines(working, MAX.description - remarks.length - 1), remarks);
  if (!description && !verdict) return [];
  return [
    {
      title: verdict && verdictTitle(verdict),
      description: description || undefined,
      color: COLOURS[(!voided && verdict?.outcome.tone) || 'plain'],
    },
  ];
}

/** Whom a roll is drawn for: the channel, or privately a GM or a player. */
export type Reader = 'channel' | 'gm' | 'player';

function rollButtons(roll: SeenRoll, reader: Reader): Message['components'] {
  const { id: rollId, result, visibility, atTable, canApply, voided, joinId } = roll;
  const args = { rollId };
  const forGm = atTable && reader !== 'player' && visibility !== 'private';
  const hasSecret = !result?.working || isSecret(result.verdict);
  return buttonRows(
    [
      joinId !== undefined && button(JOIN, { characterId: joinId, rollId }),
      forGm && canApply && button(APPLY, args),
      forGm && canApply && button(ADJUST, args),
      roll.canRepeat && reader === 'channel' && button(ROLL_AGAIN, args),
      forGm && reader === 'channel' && hasSecret && button(SEE_RESULT, args),
      forGm && visibility !== 'public' && button(REVEAL, args),
      forGm && !voided && button(VOID, args),
    ],
    roll.offers.map(({ index, name }) =>
      button(PUSH, { rollId, index, step: result?.pushes.length ?? 0 }, { label: name }),
    ),
  );
}

export function rollMessage(roll: SeenRoll, reader: Reader): Message {
  return {
    content: lines(rollLine(roll, FULL, 1200, '\n'), roll.hit && hitText(roll.hit)),
    embeds: roll.result ? rollEmbed(roll, roll.result) : [],
    components: rollButtons(roll, reader),
    // Away from a table, nothing can happen to a roll.
    live: reader === 'channel' && roll.atTable ? { kind: 'roll', id: roll.id } : undefined,
  };
}
